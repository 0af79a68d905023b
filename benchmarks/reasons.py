"""How often does a gap get a reason that can be counted? python -m benchmarks.reasons [POSITIONS]."""

import sys
from collections import Counter
from random import Random

from advisor.advice.answer import explained
from advisor.engine.ranking import Ranking
from advisor.game.rules import PRESETS
from benchmarks.deals import played

LEAST_GAP = 1


def position_for(seed):
    """From the advisor's play at 2 to 6 seats."""
    rng = Random(seed)
    rules = PRESETS[rng.choice(["points", "pool101"])]
    if rng.random() < 0.3:
        rules = rules.without_drops()
    while True:
        if positions := played("advisor", "advisor", rules, f"{seed}/{rng.random()}", rng.randint(2, 6))[1]:
            return rng.choice(positions)


def is_counted(reason):
    """The model's bare word is the one reason with neither a card nor a figure in its text."""
    return any(char.isdigit() or char in "♠♥♦♣" for char in reason.text) or "JK" in reason.text


if __name__ == "__main__":
    found = {"every option": [], "the advised move": []}
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 1000):
        best, *others = explained(Ranking(position_for(f"bench/reasons/{number}"))).options
        for option in others:
            if best.value - option.value >= LEAST_GAP:
                found["every option"].append(option.reasons[0])
                if option.move == best.versus:
                    found["the advised move"].append(best.reasons[0])
    for title, reasons in found.items():
        share = sum(map(is_counted, reasons)) / len(reasons)
        margin = 1.96 * (share * (1 - share) / len(reasons)) ** 0.5
        print(f"{title}: {share:.1%} ± {100 * margin:.1f} of {len(reasons):,} gaps")
        print("  ", dict(Counter(reason.kind for reason in reasons).most_common()))
