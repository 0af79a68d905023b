"""How long is the first screen, and what does it say? python -m benchmarks.screens [SCREENS [SEED]].

With a seed, the screens themselves are printed, for someone to read.
"""

import io
import re
import sys
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import count
from random import Random
from statistics import median, quantiles

from advisor.advice.analysis import analyse
from advisor.advice.plan import plan_for
from advisor.cli.views.advice import show_advice
from advisor.game.rules import PRESETS
from benchmarks.deals import played
from solver.cards import names

TABLES = ("points", "points", "pool101", "pool101", "pool101", "pool201", "open-sequence", "21-card")


def position_from_play(seed):
    """One of a family player's positions, at any table. Half of the pools have their totals."""
    rng = Random(seed)
    rules = PRESETS[rng.choice(TABLES)]
    players = rng.choice([size for size in rules.table_sizes if size <= 6])
    positions = played("casual", "casual", rules, seed, players, "casual")[1][:24]
    if not positions:
        return position_from_play(f"{seed}/again")
    position = rng.choice(positions)
    totals = tuple(rng.randint(0, 80) for _ in range(players))
    if rules.match == "pool" and rng.random() < 0.5:
        return replace(position, total=totals[0], totals=totals)
    return replace(position, total=None, totals=None)


def first_screen(analysis):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        show_advice(analysis)
        out.seek(0)
        return out.read()


def word_count(screen):
    """Cards and figures are not words."""
    return sum(bool(re.search("[a-z]", word)) for word in screen.split())


def facts_of(position):
    lists = {name: getattr(position, name) for name in ("hand", "picked", "thrown", "seen")}
    given = {name: names(sorted(cards)) for name, cards in lists.items()}
    given |= {name: getattr(position, name) for name in ("cut", "open", "taken", "closed", "totals")}
    return "; ".join(f"{name}: {value}" for name, value in given.items() if value)


def first_discards(size):
    deals = (
        played("casual", "casual", PRESETS["pool101"], f"bench/first/{n}", 2 + n % 5, "casual")
        for n in count()
    )
    firsts = (position for _, positions in deals for position in positions[1:2])
    return [position for position, _ in zip(firsts, range(size), strict=False)]


if __name__ == "__main__":
    size, seed = int(sys.argv[1]) if sys.argv[1:] else 1000, "".join(sys.argv[2:])
    analyses = [analyse(position_from_play(f"bench/screens/{seed}/{number}")) for number in range(size)]
    screens = list(map(first_screen, analyses))
    for number, (analysis, screen) in enumerate(zip(analyses, screens, strict=True), 1) if seed else ():
        print(f"=== {number}. {facts_of(analysis.position)}\n{screen}")
    if not seed:
        words = list(map(word_count, screens))
        print(f"words: median {median(words)}, 90th percentile {quantiles(words, n=10)[-1]}")
        print(f"close calls: {sum(analysis.close_call for analysis in analyses)} of {size}")
        plans = Counter(plan_for(analyse(position)).KIND for position in first_discards(size))
        print(f"plans at {size} first discards: {dict(plans)}")
