"""Are the estimates true? python -m benchmarks.calibration [KIND] [HOW MANY].

KIND is deals, bare, matches, open-sequence or 21-card.
The advisor sits with its equals and assumes `strong`, or with strangers and assumes `casual`. With `bare`
one seat is told only its hand, the cut card, the open card, the turn and the number of players.
"""

import sys
from dataclasses import replace
from functools import partial

import numpy as np

from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, lay_out, play_out, seated
from advisor.game.events import Dealt, Moved
from advisor.game.match import Match
from advisor.game.rules import PRESETS
from advisor.parallel.workers import Workers
from advisor.training.memory import Memory
from benchmarks.strangers import STRANGERS

RULES = PRESETS["pool101"]
TABLES = [("casual", 2), ("casual", 5), ("strong", 2), ("strong", 4), ("strong", 6)]
OTHER_GAMES = {
    "open-sequence": [("casual", 4), ("strong", 4)],
    "21-card": [("casual", 2), ("casual", 4), ("strong", 2), ("strong", 4)],
}
FIFTHS = np.array([0.2, 0.4, 0.6, 0.8])
FEWEST = 20  # games, for an interval to mean anything
A_TASK = 20


def table(opponents, players, said, seed, is_bare=False):
    """The advisor in seat 0. Each advisor notes its advice in `said`."""

    def advisor(seat, position, rng):
        best = Ranking(Memory(is_whole=seat > 0 or not is_bare).recalled(position)).best
        if seat == 0 or not is_bare:
            said.append((seat, best))
        return best.move

    is_advised = [seat == 0 or opponents == "strong" for seat in range(players)]
    return seated(
        [partial(advisor, seat) if is_advised[seat] else STRANGERS for seat in range(players)], seed
    )


def deal_forecasts(opponents, players, seed, is_bare=False, rules=RULES):
    """Rows of win chance, won, expected cost and cost. Shows, drops and void deals are left out."""
    said = []
    deal = Deal(rules, replace(lay_out(rules, players, seed), opponents=opponents))
    play_out(deal, table(opponents, players, said, seed, is_bare), seed)
    rows = [
        (best.win_chance, deal.winner == seat, best.expected_cost, deal.points(seat))
        for seat, best in said
        if best.action != "drop" and not best.shows and deal.winner is not None
    ]
    return np.array(rows, float).reshape(-1, 4)


def match_forecasts(opponents, players, seed):
    """Rows of match chance and won, for each move of one match."""
    said, match = [], Match(RULES, "ABCDEF"[:players], opponents=opponents)
    bots = table(opponents, players, said, seed)
    while match.winner is None and (opponents == "strong" or not match.is_out(0)):
        deal_seed = f"{seed}/{len(match.deals)}"
        match.add(Dealt(match.next_layout(deal_seed)))
        while not match.deal.over:
            match.add(Moved(match.deal.seat, bot_move(match.deal, bots[match.deal.seat], deal_seed)))
    return np.array([(best.match_chance, match.winner == seat) for seat, best in said], float).reshape(-1, 2)


def gaps(games, column, edges):
    """For each fifth: in how many games it came up, and what happened less what was said, with its margin.

    The forecasts of one game share its outcome, so the interval counts games.
    """
    rows = np.vstack(games)
    game = np.repeat(np.arange(len(games)), [len(one) for one in games])
    fifth, error = np.searchsorted(edges, rows[:, column]), rows[:, column + 1] - rows[:, column]
    for chosen in (fifth == number for number in range(5)):
        gap = error[chosen].mean() if chosen.any() else np.nan
        by_game = np.bincount(game[chosen], error[chosen] - gap)
        yield len(set(game[chosen])), gap, 1.96 * np.sqrt((by_game**2).sum()) / max(1, chosen.sum())


def report(title, found, scale):
    cells = (
        f"{scale * gap:+.1f} ± {scale * margin:.1f}" if count >= FEWEST else "too few"
        for count, gap, margin in found
    )
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def some(forecasts, opponents, players, numbers):
    return [
        forecasts(opponents, players, f"bench/truth/{opponents}/{players}/{number}") for number in numbers
    ]


if __name__ == "__main__":
    kind = sys.argv[1] if sys.argv[1:] else "deals"
    in_matches = kind == "matches"
    forecasts = match_forecasts if in_matches else partial(deal_forecasts, is_bare=kind == "bare")
    tables = TABLES
    if kind in OTHER_GAMES:
        forecasts, tables = partial(deal_forecasts, rules=PRESETS[kind]), OTHER_GAMES[kind]
    count = int(sys.argv[2]) if sys.argv[2:] else 1000 if in_matches else 10_000
    with Workers() as workers:
        for opponents, players in tables:
            work = partial(some, forecasts, opponents, players)
            tasks = (range(start, min(count, start + A_TASK)) for start in range(0, count, A_TASK))
            games = [game for done in workers.map(work, tasks) for game in done]
            name = f"{opponents}, {players} seats"
            report(f"`{'match' if in_matches else 'win'}_chance`, {name}", gaps(games, 0, FIFTHS), 100)
            if not in_matches:
                edges = np.quantile(np.vstack(games)[:, 2], FIFTHS)
                report(f"`expected_cost`, {name}", gaps(games, 2, edges), 1)
