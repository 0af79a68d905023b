"""Times whole commands: python -m benchmarks.commands [LINES of the longer batch]."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.deals import batch_keys

PROGRAM = Path(sys.executable).with_name("rummy-advise")
HAND = "AS 2S 3S 5H 6H JK 9D 9C 9H KS QD 4C 4D"
STARTS = {
    "import cp_model": [sys.executable, "-c", "from ortools.sat.python import cp_model"],
    "a hand": [PROGRAM, HAND, "--wild", "7", "--open", "4S"],
    "a hand, --deep": [PROGRAM, HAND, "8C", "--wild", "7", "--deep"],
    "--help": [PROGRAM, "--help"],
    "rules": [PROGRAM, "rules"],
    "a refused hand": [PROGRAM, "AS AS AS"],
}
ROUNDS = 15
# A child's peak memory starts from its parent's, so a small process in between starts it.
MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


def seconds(command):
    start = perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return perf_counter() - start


def cost(command):
    """Seconds, and the peak memory of the largest process, where the system tells."""
    if os.name == "nt":
        return seconds(command), "unknown"
    start = perf_counter()
    megabytes = float(subprocess.check_output([sys.executable, "-c", MEASURED, *command]))
    return perf_counter() - start, f"{megabytes:.0f} MB"


def cold_starts():
    for package in ("solver", "advisor"):  # as an install does; a clone may never have kept its bytecode
        compileall.compile_dir(Path(__file__).parent.parent / package, quiet=1)
    rounds = [[seconds(command) for command in STARTS.values()] for _ in range(ROUNDS)]
    times = dict(zip(STARTS, zip(*rounds, strict=True), strict=True))
    print(f"\n{'cold start':<18}{'median':>8}{'slowest':>9}{'ratio':>7}   of {ROUNDS} runs")
    for job, runs in times.items():
        ratio = median(runs) / median(times["import cp_model"])
        print(f"{job:<18}{median(runs):7.3f}s{max(runs):8.3f}s{ratio:7.2f}", flush=True)
    print(f"peak memory for a hand: {cost(STARTS['a hand'])[1]}\n")


def batches(most):
    with tempfile.TemporaryDirectory() as folder:
        for lines in (most // 10, most):
            path = Path(folder, "hands.jsonl")
            path.write_text("".join(f"{json.dumps(keys)}\n" for keys in batch_keys(lines, kinds=2)))
            time, memory = cost([PROGRAM, "batch", path, "--jobs"])
            print(f"batch of {lines:,} lines on all cores: {time:.1f} s, {memory}", flush=True)


if __name__ == "__main__":
    cold_starts()
    arena = [PROGRAM, "arena", "advisor", "mindist", "--deals", "2000"]
    print(f"arena advisor mindist: {2000 / seconds(arena):.0f} deals a second")
    batches(int(sys.argv[1]) if sys.argv[1:] else 10_000)
