"""Practice deals, over the tables that a model must serve."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from advisor.arena import baselines
from advisor.engine.network import Matrix, Model, Network
from advisor.game.deal import Deal
from advisor.game.dealer import Bot, lay_out, play_out
from advisor.game.rules import PRESETS, Rules
from advisor.training.student import Notebook, Student

SPARRING = (*[baselines.mindist] * 3, *[baselines.mindist_opp] * 2, baselines.outs, baselines.minscore)
SPARRING_SHARE = 0.5


class Lessons(NamedTuple):
    inputs: Matrix
    targets: Matrix


def practise(model: Model, clock: Network, game: str, seeds: list[str]) -> list[Lessons]:
    """The lessons for the reader, the judge and the clock, from one deal for each seed."""
    notebook = Notebook([], [], [])
    for seed in seeds:
        rng = Random(f"{seed}/table")
        rules, players, absent = _table(game, rng)
        deal = Deal(rules, lay_out(rules, players, seed, absent=absent))
        students = [Student(model, clock, notebook, deal, seat, rng.random()) for seat in range(players)]
        bots: list[Bot] = list(students)
        if rng.random() < SPARRING_SHARE:
            bots[1:] = [rng.choice(SPARRING)] * (players - 1)
        play_out(deal, bots, seed)
        for student in students:
            student.write_up()
    return [Lessons(*map(np.vstack, zip(*lessons, strict=True))) for lessons in notebook]


def _table(game: str, rng: Random) -> tuple[Rules, int, tuple[int, ...]]:
    """Rules, seats, and the seats that are out of the match."""
    if game == "open-sequence":
        return PRESETS[game], 4, rng.choice([()] * 16 + [(1,), (2,), (3,), (1, 2)])
    rules = PRESETS[rng.choice(["points", "points", "points", "deals", "pool101", "pool201"])]
    if rng.random() < 0.55:
        rules = rules.without_drops()
    if rng.random() < 0.07:
        rules = replace(rules, wild_rank=False)
    return rules, 2 if rng.random() < 0.9 else rng.randint(3, 6), ()
