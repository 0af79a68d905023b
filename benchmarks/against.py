"""Times a full answer here and in another install: python -m benchmarks.against OTHER_PYTHON."""

import json
import subprocess
import sys
from statistics import fmean

from advisor.game.rules import PRESETS
from benchmarks.deals import batch_keys, interval, played
from solver.cards import codes

ROUNDS, HANDS = 8, 150
TIMER = """
import json, sys, time, rummy_advise
lines = json.load(sys.stdin)
for keys in lines[:20]:
    rummy_advise.advise(**keys).to_json()
for finish in (lambda advice: advice.options[0].why, lambda advice: advice.to_json()):
    start = time.process_time()
    for keys in lines:
        finish(rummy_advise.advise(**keys))
    print((time.process_time() - start) / len(lines))
"""


def from_play():
    """At a pool of five, where hands are often weak."""
    for number in range(HANDS):
        for position in played("casual", "casual", PRESETS["pool101"], f"bench/against/{number}", 5)[1]:
            cards = {key: codes(getattr(position, key)) for key in ("hand", "picked", "thrown", "seen")}
            singles = {key: card.code for key in ("open", "taken") if (card := getattr(position, key))}
            yield (
                cards
                | singles
                | {"wild": position.cut.code, "turn": position.turn, "players": 5, "rules": "pool101"}
            )


def seconds(python, lines):
    said = subprocess.check_output([python, "-I", "-c", TIMER], input=json.dumps(lines), text=True)
    return list(map(float, said.split()))


if __name__ == "__main__":
    for title, lines in (("random hands", batch_keys(HANDS)), ("hands from play", list(from_play())[:HANDS])):
        rounds = [(seconds(sys.executable, lines), seconds(sys.argv[1], lines)) for _ in range(ROUNDS)]
        for place, job in enumerate(("the best move's reasons", "the whole JSON")):
            own = 1000 * fmean(mine[place] for mine, _ in rounds)
            ratio = interval(mine[place] / theirs[place] for mine, theirs in rounds)
            print(f"{title}, {job}: {own:.1f} ms, or {ratio.lstrip('+')} of the other's time")
