"""What is each correction worth? python -m benchmarks.corrections [DEALS].

The advisor plays the same deals against strangers with the correction and without it.
"""

import sys
from functools import partial
from unittest.mock import patch

from advisor.arena.bots import expecting
from advisor.engine import corrections
from advisor.game.rules import POINTS, PRESETS
from benchmarks.opponents import gain, points
from benchmarks.strangers import STRANGERS

STAND_INS = {
    "demote_outclassed": lambda ratings: [0] * len(ratings.outlooks.rows),
    "charge_feeding": lambda ratings: None,
    "demote_narrow": lambda ratings: None,
    "demote_idle_pick": lambda ratings, discard: None,
    "charge_going_round": lambda ratings: None,
}
WITH_A_DECK = ("demote_outclassed", "charge_feeding", "demote_narrow", "demote_idle_pick")
TABLES = {
    "two seats": (POINTS, 2, 1, WITH_A_DECK),
    "pool of five": (PRESETS["pool101"], 5, 0.5, WITH_A_DECK),
    "Open Sequence": (PRESETS["open-sequence"], 4, 0.2, tuple(STAND_INS)),
}


def without(name, position, rng):
    with patch.object(corrections, name, STAND_INS[name]):
        return expecting("casual", position, rng)


if __name__ == "__main__":
    for title, (rules, players, share, names) in TABLES.items():
        table = (STRANGERS, rules, players, int(share * int(sys.argv[1] if sys.argv[1:] else 10_000)))
        corrected = points(partial(expecting, "casual"), *table)
        for name in names:
            gained = gain(corrected, points(partial(without, name), *table))
            print(f"| `{name}` | {title} | {table[-1]:,} | {gained} |", flush=True)
