"""The measurements behind some constants: python -m benchmarks.losses.

What simple bots lose per decision sets the grades and the levels.
The cost of a lost deal sets the price of going out of a pool.
"""

from functools import partial

import numpy as np

from advisor.arena.standing import Z_95
from advisor.coach.grades import THRESHOLDS
from advisor.coach.review import review
from advisor.game.rules import POINTS
from advisor.parallel.workers import Workers
from benchmarks.deals import played

BOTS = ("random", "novice", "casual", "mindist", "advisor-win", "advisor-blind")
DEALS = 300
RULES = POINTS.without_drops()


def losses(bot, number):
    deal, _ = played(bot, "casual", RULES, f"losses/{number}", opponents="casual")
    return [(decision.loss, decision.is_real) for decision in review(deal, 0).decisions]


def mean_loss(deals):
    """Over all the decisions, with an interval that counts deals."""
    sums, counts = np.array([(sum(deal), len(deal)) for deal in deals]).T
    mean = sums.sum() / counts.sum()
    return f"{mean:.2f} ± {Z_95 * np.linalg.norm(sums - mean * counts) / counts.sum():.2f}"


def payment(number):
    return -played("advisor", "advisor", POINTS, f"payments/{number}")[0].result(0)


if __name__ == "__main__":
    with Workers() as workers:
        for bot in BOTS:
            deals = list(workers.map(partial(losses, bot), range(DEALS)))
            each = np.array([loss for deal in deals for loss, _ in deal])
            real = [[loss for loss, is_real in deal if is_real] for deal in deals]
            shares = " | ".join(f"{np.mean(each >= least):.1%}" for least in THRESHOLDS.values())
            print(f"| `{bot}` | {mean_loss(real)} | {shares} |", flush=True)
        paid = np.array([max(0, points) for points in workers.map(payment, range(2000))])
    print(
        f"E[X²] / 2E[X] of the points paid in {len(paid):,} deals: {np.mean(paid**2) / 2 / paid.mean():.1f}"
    )
