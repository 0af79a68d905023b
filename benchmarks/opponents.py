"""What does assuming `casual` gain over assuming `strong`? python -m benchmarks.opponents [DEALS].

Both settings play the same deals against the same opponents.
"""

import sys
from functools import partial
from statistics import fmean

from advisor.arena.bots import BOTS, expecting
from advisor.arena.contest import Contest
from advisor.game.rules import POINTS, PRESETS
from benchmarks.deals import interval
from benchmarks.strangers import STRANGERS

SEED = 19
NO_DROPS, POOL = POINTS.without_drops(), PRESETS["pool101"]
# Each with its share of the deals.
TABLES = {
    "strangers, two seats, no drops": (STRANGERS, NO_DROPS, 2, 1),
    "strangers, two seats": (STRANGERS, POINTS, 2, 1),
    "strangers, pool of five": (STRANGERS, POOL, 5, 0.5),
    "`mindist`, two seats, no drops": (BOTS["mindist"], NO_DROPS, 2, 0.5),
    "`mindist`, pool of five": (BOTS["mindist"], POOL, 5, 0.25),
    "`advisor`, two seats": (BOTS["advisor"], POINTS, 2, 0.5),
    "`advisor`, pool of five": (BOTS["advisor"], POOL, 5, 0.25),
}


def points(first, second, rules, players, deals, seed=SEED):
    """The first player's mean points for each shuffle."""
    contest = Contest(first, second, rules, players, seed)
    return [fmean(game.points for game in games) for games in contest.run(deals)]


def gain(better, worse):
    return interval(one - other for one, other in zip(better, worse, strict=True))


if __name__ == "__main__":
    for title, (*table, share) in TABLES.items():
        deals = int(share * int(sys.argv[1] if sys.argv[1:] else 20_000))
        casual, strong = (points(partial(expecting, kind), *table, deals) for kind in ("casual", "strong"))
        print(f"| {title} | {deals:,} | {interval(casual)} | {gain(casual, strong)} |", flush=True)
