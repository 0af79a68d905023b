"""The measurements behind two constants: python -m benchmarks.losses.

What simple bots lose per decision sets the grades.
The cost of a lost deal sets the price of going out of a pool.
"""

from functools import partial

import numpy as np

from advisor.coach.grades import THRESHOLDS
from advisor.coach.review import review
from advisor.game.rules import POINTS
from advisor.parallel.workers import Workers
from benchmarks.audit import interval
from benchmarks.deals import played

DEALS = 300
RULES = POINTS.without_drops()


def losses(bot, number):
    deal, _ = played(bot, "mindist", RULES, f"losses/{number}")
    return [decision.loss for decision in review(deal, 0).decisions], deal.result(0)


def payment(number):
    return -played("advisor", "advisor", POINTS, f"payments/{number}")[0].result(0)


if __name__ == "__main__":
    with Workers() as workers:
        for bot in ("random", "casual", "minscore", "mindist", "outs"):
            deals, results = zip(*workers.map(partial(losses, bot), range(DEALS)), strict=True)
            each = np.concatenate(deals)
            shares = ", ".join(
                f"{np.mean(each >= least):.1%} lose {least} or more" for least in THRESHOLDS.values()
            )
            print(
                f"{bot}: {interval(map(np.mean, filter(None, deals)))} lost a decision; {shares}", flush=True
            )
        paid = np.array([max(0, points) for points in workers.map(payment, range(2000))])
    print(
        f"E[X²] / 2E[X] of the points paid in {len(paid):,} deals: {np.mean(paid**2) / 2 / paid.mean():.1f}"
    )
