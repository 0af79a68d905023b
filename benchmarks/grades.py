"""Do playouts bear out the coach's losses in weak hands? python -m benchmarks.grades [DEALS].

A stranger who never drops plays weak hands in a pool of four to six. Each move of theirs that the coach
grades is played out against the best move, from the deal as it really lay, with the advice then followed.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean

from advisor.arena.bots import advisor
from advisor.coach.grades import THRESHOLDS, Decision
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import bot_move, lay_out, play_out, seated, with_drawn_card
from advisor.game.rules import PRESETS
from advisor.parallel.workers import Workers
from benchmarks.deals import interval
from benchmarks.strangers import STRANGERS

RULES = PRESETS["pool101"]
WEAK = 0.15  # the most that a weak hand's win chance is
PLAYOUTS = 3  # of each move, with the deck shuffled anew
A_TASK = 20


def real_loss(deal, decision, others, seed):
    """Both moves meet the same deck."""
    margins = []
    for move in (decision.best.move, decision.move):
        twin = deal.copy()
        twin.play(with_drawn_card(twin, move, seed))
        margins.append(play_out(twin, [advisor, *others], seed).margin(0))
    return margins[0] - margins[1]


def graded_moves(number):
    """For each: its kind, its grade, the loss said, and the loss found."""
    seed, players = f"bench/grades/{number}", 4 + number % 3
    deal = Deal(RULES, lay_out(RULES, players, seed))
    player, *others = seated([STRANGERS] * players, seed)
    bots, found, should_have_dropped = [replace(player, drops=0), *others], [], False
    while not deal.over:
        move = bot_move(deal, bots[deal.seat], seed)
        if deal.seat == 0:
            decision = Decision(Ranking(deal.position()), move)
            is_drop = decision.best.action == "drop"
            is_sampled = decision.grade != "inaccuracy" or Random(f"{seed}/{len(deal.moves)}").random() < 0.3
            if decision.grade and decision.win_chance < WEAK and is_sampled:
                kind = "Playing on" if is_drop else "A discard" if move.action == "discard" else "A draw"
                if should_have_dropped and not is_drop:
                    kind += ", after an advised drop"
                losses = (real_loss(deal, decision, others, f"{seed}/{again}") for again in range(PLAYOUTS))
                found.append((kind, decision.is_at_least("mistake"), decision.loss, fmean(losses)))
            should_have_dropped |= is_drop
        deal.play(move)
    return found


def some(numbers):
    return [graded_moves(number) for number in numbers]


if __name__ == "__main__":
    count, rows = int(sys.argv[1]) if sys.argv[1:] else 3000, defaultdict(list)
    with Workers() as workers:
        for deals in workers.map(some, (range(start, start + A_TASK) for start in range(0, count, A_TASK))):
            for kind, is_mistake, *losses in (move for deal in deals for move in deal):
                rows[kind if is_mistake else f"Any that lose {THRESHOLDS['inaccuracy']} to 3"].append(losses)
    for kind, losses in sorted(rows.items()):
        said, seen = zip(*losses, strict=True)
        print(f"| {kind} | {len(said):,} | {fmean(said):.2f} | {interval(seen)} |")
