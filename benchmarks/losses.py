"""The measurements behind three constants: python -m benchmarks.losses.

What simple bots lose per decision sets the grades. How far a second ply moves the gap between the two
best discards sets "about equal". The cost of a lost deal sets the price of going out of a pool.
"""

from functools import partial

import numpy as np

from advisor.arena.standing import Tally
from advisor.coach.grades import THRESHOLDS
from advisor.coach.review import review
from advisor.engine.ranking import Ranking
from advisor.game.rules import POINTS
from advisor.parallel.workers import Workers
from benchmarks.deals import played

DEALS = 300
RULES = POINTS.without_drops()


def losses(bot, number):
    deal, _ = played(bot, "mindist", RULES, f"losses/{number}")
    return [decision.loss for decision in review(deal, 0).decisions], deal.result(0)


def gap_changes(number):
    changes = []
    for position in played("advisor", "advisor", RULES, f"gaps/{number}")[1]:
        first, *others = Ranking(position).options
        if position.must_discard and not first.shows and first.value - others[0].value < 1:
            deep = {choice.move: choice for choice in Ranking(position, deep=True).options}
            moved = [
                np.subtract((deep[one.move].value, deep[one.move].win_chance), (one.value, one.win_chance))
                for one in (first, others[0])
            ]
            changes.append(abs(moved[0] - moved[1]))
    return changes


def payment(number):
    return -played("advisor", "advisor", POINTS, f"payments/{number}")[0].result(0)


def interval(samples):
    tally = Tally()
    for sample in samples:
        tally.add(sample)
    return "{:.2f} ± {:.2f}".format(*tally.estimate)


if __name__ == "__main__":
    with Workers() as workers:
        for bot in ("random", "minscore", "mindist", "outs", "advisor"):
            deals, results = zip(*workers.map(partial(losses, bot), range(DEALS)), strict=True)
            each = np.concatenate(deals)
            shares = ", ".join(
                f"{np.mean(each >= least):.1%} lose {least} or more" for least in THRESHOLDS.values()
            )
            print(
                f"{bot}: {interval(map(np.mean, filter(None, deals)))} lost a decision; {shares}", flush=True
            )
        changes = np.array([change for deal in workers.map(gap_changes, range(200)) for change in deal])
        value, win = np.quantile(changes, 0.9, axis=0)
        print(f"9 in 10 of {len(changes)} close gaps move under {value:.2f} points and {win:.2%}")
        paid = np.array([max(0, points) for points in workers.map(payment, range(2000))])
    print(
        f"E[X²] / 2E[X] of the points paid in {len(paid):,} deals: {np.mean(paid**2) / 2 / paid.mean():.1f}"
    )
