"""Is a closed draw valued as the advisor values what follows it? python -m benchmarks.blind_draw [DEALS].

Its value is set beside the mean, over all the unseen cards, of the best discard's value after each.
"""

import sys
from statistics import fmean, median, quantiles

from advisor.engine.ranking import Ranking
from advisor.game.rules import PRESETS
from benchmarks.deals import interval, played

TABLES = (("points", 2), ("pool101", 5), ("21-card", 2), ("21-card", 4), ("21-card", 6))


def error(position):
    closed = next(option for option in Ranking(position).options if option.action == "closed")
    unseen = position.unseen
    after = [Ranking(position.after_closed(card)).best.value for card in unseen]
    return closed.value - fmean(after, unseen.values())


if __name__ == "__main__":
    for preset, players in TABLES:
        seeds = (f"bench/blind/{number}" for number in range(int(sys.argv[1]) if sys.argv[1:] else 40))
        deals = (played("advisor", "casual", PRESETS[preset], seed, players, "casual")[1] for seed in seeds)
        errors = [error(one) for positions in deals for one in positions if not one.must_discard]
        sizes = list(map(abs, errors))
        cells = (len(errors), interval(errors), f"{median(sizes):.1f}", f"{quantiles(sizes, n=10)[-1]:.1f}")
        print(f"| `{preset}`, {players} seats | {' | '.join(map(str, cells))} |", flush=True)
