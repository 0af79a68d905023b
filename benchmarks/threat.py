"""Is the threat true? python -m benchmarks.threat [DEALS for each table].

The advisor sits with strangers. Each threat is set against whether someone did show before its next turn.
"""

import sys
from functools import partial

import numpy as np

from advisor.advice.threat import threat_in
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import lay_out, play_out, seated
from advisor.parallel.workers import Workers
from benchmarks.calibration import A_TASK, FIFTHS, RULES, gaps, report
from benchmarks.strangers import STRANGERS

TABLES = [(2, "watched"), (5, "watched"), (5, "picks alone")]


def forecasts(players, knowledge, seed):
    deal, said = Deal(RULES, lay_out(RULES, players, seed)), []

    def advisor(position, rng):
        ranking = Ranking(position if knowledge == "watched" else position.forgetting(position.picked))
        if ranking.best.action != "drop" and (threat := threat_in(ranking)):
            said.append((threat.chance, position.turn))
        return ranking.best.move

    play_out(deal, seated([advisor, *[STRANGERS] * (players - 1)], seed), seed)
    is_caught = deal.moves[-1][1].action == "show" and deal.winner != 0 and 0 not in deal.paid
    return np.array([(chance, is_caught and turn == deal.turns[0]) for chance, turn in said], float).reshape(
        -1, 2
    )


def some(players, knowledge, numbers):
    return [forecasts(players, knowledge, f"bench/threat/{players}/{number}") for number in numbers]


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 4000
    with Workers() as workers:
        for players, knowledge in TABLES:
            tasks = (range(start, start + A_TASK) for start in range(0, count, A_TASK))
            games = [game for done in workers.map(partial(some, players, knowledge), tasks) for game in done]
            name = f"`threat`, {players} seats, {knowledge}"
            report(name, gaps(games, 0, FIFTHS), 100)
            report(
                f"{name}, in equal shares", gaps(games, 0, np.quantile(np.vstack(games)[:, 0], FIFTHS)), 100
            )
