"""How do costs grow with what a family has saved? python -m benchmarks.growth."""

import os
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from advisor.arena.bots import BOTS
from advisor.flows.play import Play
from advisor.formats.saved import saved_deals
from advisor.game.rules import POINTS
from benchmarks.commands import PROGRAM, STARTS, cost, seconds
from tests.serving import client

RECORDS, DEALS, SHEETS = (200, 2000), (300, 3000), (500,)
RUNS = 5


def write_record(home, number):
    flow, rng = Play.new(POINTS, seed=number, coached=False), Random(number)
    player = BOTS["casual"].draw(rng)
    while flow.is_my_turn:
        flow.apply(player(flow.deal.position(), rng))
    (home / f"play-{number}.deal").write_text(flow.ledger.text, encoding="utf-8")


def timed(work, runs=RUNS):
    def once():
        start = perf_counter()
        work()
        return perf_counter() - start

    return median(once() for _ in range(runs))


def records(home, count):
    for number in range(count):
        write_record(home, number)
    filling, memory = cost([PROGRAM, "progress"])
    again = median(seconds([PROGRAM, "progress"]) for _ in range(RUNS))
    _, memory_again = cost([PROGRAM, "progress"])
    cold = median(seconds(STARTS["a hand"]) for _ in range(RUNS))
    key, browser = next(iter(saved_deals(home).mistakes)), client()
    fields = {"theme": "mistakes", "mistakes": key}
    answer = timed(lambda: browser.post("/learn/quiz", params=fields, data={"answer": "closed"}))
    print(
        f"{count:,} records: first progress {filling:.1f} s and {memory}; then {again:.2f} s, "
        f"or {again / cold:.1f} cold starts, and {memory_again}; an answer on the page {answer:.2f} s",
        flush=True,
    )


def poll(home, count):
    lines = ["rummy-score 3", "players A, B, C, D", *["deal A=won, B=20, C=34, D=drop"] * count]
    (home / "long.score").write_text("\n".join(lines), encoding="utf-8")
    with client() as browser:
        milliseconds = 1000 * timed(lambda: browser.get("/score/long.score/stamp").raise_for_status(), 200)
    print(f"{count:,} deals: a poll {milliseconds:.1f} ms", flush=True)


def season(home, count):
    rng, names = Random(count), "Asha, Ravi, Meena, Kiran, Dev"
    for number in range(count):
        deals = (
            "deal "
            + ", ".join(
                f"{name}={'won' if seat == deal % 5 else rng.randint(2, 12)}"
                for seat, name in enumerate(names.split(", "))
            )
            for deal in range(15)
        )
        lines = [
            "rummy-score 3",
            "rules pool201",
            f"players {names}",
            "entry 100",
            *deals,
            "agreed split Asha=300, Dev=200",
        ]
        (home / f"score-{number}.score").write_text("\n".join(lines), encoding="utf-8")
    league = median(seconds([PROGRAM, "score", "league"]) for _ in range(RUNS))
    cold = median(seconds(STARTS["a hand"]) for _ in range(RUNS))
    print(
        f"{count:,} sheets of 15 deals: the league {league:.2f} s, or {league / cold:.1f} cold starts",
        flush=True,
    )


if __name__ == "__main__":
    for measure, sizes in ((season, SHEETS), (poll, DEALS), (records, RECORDS)):
        for size in sizes:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["RUMMY_ADVISE_HOME"] = folder
                measure(Path(folder), size)
