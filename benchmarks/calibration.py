"""Is win_chance true? python -m benchmarks.calibration [DEALS in self-play; as many against the bots]."""

import sys
from functools import partial

import numpy as np

from advisor.arena.bots import BOTS
from advisor.engine.network import shipped
from advisor.parallel.workers import Workers
from advisor.training.calibrate import forecasts

OTHERS = ("minscore", "mindist", "mindist-opp", "outs")


def tally(other, numbers):
    """For each deal and each fifth of the range: forecasts, their sum, and the wins that followed."""
    rows = np.zeros((len(numbers), 5, 3))
    for row, number in zip(rows, numbers, strict=True):
        bot = None if other == "advisor" else BOTS[other]
        for chance, won, *_ in forecasts(shipped("indian"), bot, f"bench/calibration/{other}/{number}"):
            row[min(4, int(5 * chance))] += (1, chance, won)
    return rows


def report(title, rows):
    """Forecasts within a deal share its outcome, so the interval counts deals."""
    print(f"\n{title}, {len(rows):,} deals\n  fifth    forecasts    said     won   difference")
    for fifth, (count, said, won) in enumerate(rows.transpose(1, 2, 0)):
        gap = (won - said).sum() / count.sum()
        margin = 1.96 * np.sqrt(((won - said - gap * count) ** 2).sum()) / count.sum()
        means = "".join(f"{part.sum() / count.sum():8.1%}" for part in (said, won))
        span, difference = f"{20 * fifth}-{20 * fifth + 20}", f"{100 * gap:+5.1f} ± {100 * margin:.1f}"
        print(f"  {span:<7}{count.sum():11,.0f}{means}  {difference}")


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 8000
    with Workers() as workers:

        def against(other, count):
            tasks = (range(start, min(count, start + 50)) for start in range(0, count, 50))
            return np.vstack(list(workers.map(partial(tally, other), tasks)))

        report("Self-play", against("advisor", deals))
        each = {bot: against(bot, deals // len(OTHERS)) for bot in OTHERS}
    report("Against the four bots", np.vstack(list(each.values())))
    for bot, rows in each.items():
        report(f"Against {bot}", rows)
