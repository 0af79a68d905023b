"""Plays practice deals, and gathers their lessons."""

from random import Random
from typing import NamedTuple

import numpy as np

from advisor.arena.people.person import CASUAL
from advisor.engine.features.inputs import Matrix
from advisor.engine.model import Model, scale_of
from advisor.engine.reading import Reading
from advisor.game.deal import Deal
from advisor.game.dealer import Bot, bot_move, play_out
from advisor.game.position import Position
from advisor.training.memory import drawn_memory
from advisor.training.student import Notebook, Student, others_mean
from advisor.training.tables import Course, advisor_with, practice_deal, rivals

WANDERERS = 0.3  # the share of the students
STUBBORN = 0.45  # the share of deals in which the first seat seldom drops, so that weak hands are learned
TRIAL_DROPS = 0.05  # of the draws with two or more opponents in, shared among the students
TRIAL_WEIGHT = 8  # copies of each such lesson, which would be lost among the clock's others


class Lessons(NamedTuple):
    inputs: Matrix
    targets: Matrix


class Practice(NamedTuple):
    """A batch of deals for one worker."""

    model: Model
    course: Course
    seeds: list[str]
    wander: float


def practise(practice: Practice) -> list[Lessons]:
    """Play one deal for each seed, and return the lessons for the reader, the value network and the clock."""
    notebook = Notebook([], [], [])
    for seed in practice.seeds:
        _play(practice, seed, notebook)
    return [Lessons(*map(np.vstack, zip(*lessons, strict=True))) for lessons in notebook]


def _play(practice: Practice, seed: str, notebook: Notebook) -> None:
    rng, model, course = Random(f"{seed}/table"), practice.model, practice.course
    deal = practice_deal(course, seed, rng)
    bots = rivals(course, advisor_with(model), deal.seats, seed)
    students = {
        seat: Student(
            model,
            notebook,
            deal,
            seat,
            drawn_memory(rng),
            CASUAL.draw(rng),
            wander=practice.wander * (rng.random() < WANDERERS),
            is_stubborn=seat == 0 and rng.random() < STUBBORN,
        )
        for seat in (deal.dealt_to if course.opponents == "strong" else [0])
    }
    while not deal.over:
        share = TRIAL_DROPS / len(students) * (3 if deal.position().turn == 1 else 1)  # most drops come first
        if deal.seat in students and not deal.drew and rng.random() < share:
            position = students[deal.seat].memory.recalled(deal.position())
            if position.players - position.dropped > 2:
                _try_dropping(model, deal, position, bots, seed, notebook)
        deal.play(bot_move(deal, students.get(deal.seat) or bots[deal.seat], seed))
    for student in students.values():
        student.write_up(rng)


def _try_dropping(
    model: Model, deal: Deal, position: Position, bots: list[Bot], seed: str, notebook: Notebook
) -> None:
    """Teach the clock what the others pay without this player, on a copy of the deal."""
    seat, trial = deal.seat, deal.copy()
    trial.leave(position.drop_price or 0)
    play_out(trial, bots, seed)
    truth = np.array([np.nan, np.nan, others_mean(trial, seat) / scale_of(deal.rules)], np.float32)
    notebook.clock.extend([(Reading(position, model).drop_inputs, truth)] * TRIAL_WEIGHT)
