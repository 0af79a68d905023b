"""Makes the value network's figures true to how deals really end, at each kind of table.

Learning from its own later estimates leaves it a little hopeful about poor hands. A slope and a shift for
each output, fitted to real endings, take that out and leave the order of the hands by each as it was.
"""

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from advisor.engine.features.inputs import Matrix
from advisor.engine.model import TABLE_KINDS, Model, table_kind
from advisor.engine.pool import Array
from advisor.engine.ranking import Ranking
from advisor.game.dealer import play_out
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.parallel.workers import Workers
from advisor.training.memory import drawn_memory
from advisor.training.student import ending_of
from advisor.training.tables import Course, practice_deal, rivals

FIT_SHARES = (0.25, 0.75)  # of the deals. A truer network drops other hands, so the fit is made again
STUBBORN = 0.25  # the share of deals in which the first seat will not drop for its first turns
STUBBORN_TURNS = 3
DEALS_A_TASK = 100
NEWTON_STEPS = 12
LONGEST_STEP = 2  # in log-odds. From far off, a whole step of Newton's method overshoots
SUREST = 1e-4
DOUBT = 100  # in forecasts: the weight of the belief that a kind of table is like the others

KINDS = list(np.ndindex(TABLE_KINDS))


class Forecasts(NamedTuple):
    """What was said and what happened, with a row for each move that played on."""

    kinds: Array  # places in KINDS
    said: Matrix
    happened: Matrix


def calibrated(model: Model, course: Course, deals: int, seed: int, workers: Workers) -> Model:
    for fit, share in enumerate(FIT_SHARES if deals else ()):
        tasks = (
            [f"train/{seed}/calibration/{fit}/{start + number}" for number in range(DEALS_A_TASK)]
            for start in range(0, int(share * deals), DEALS_A_TASK)
        )
        done = workers.map(partial(_forecasts, model, course), tasks)
        kinds, said, happened = map(np.concatenate, zip(*done, strict=True))
        fits = [slopes_and_shifts(kinds, *output) for output in zip(said.T, happened.T, strict=True)]
        slopes, shifts = np.array(fits, np.float32).transpose(1, 2, 0).reshape(2, *TABLE_KINDS, -1)
        calibration = model.calibration * slopes[..., None, :]
        calibration[..., 1, :] += shifts
        model = replace(model, calibration=calibration)
    return model


def _traits() -> Array:
    """Return the traits of each kind of table. Kinds share them, so that the rare learn from the common."""
    watched, dropping, size, later = np.array(KINDS).T
    sizes = np.eye(TABLE_KINDS[2])[size]
    by_size = [
        np.eye(trait.max() + 1)[trait][:, :, None] * sizes[:, None] for trait in (watched, dropping, later)
    ]
    return np.hstack([np.ones((len(KINDS), 1)), *(one.reshape(len(KINDS), -1) for one in by_size)])


def slopes_and_shifts(kinds: Array, said: Array, happened: Array) -> tuple[Array, Array]:
    """Fit, for each kind of table, a logistic regression of what happened on the log-odds said."""
    chances = np.clip(said.astype(float), SUREST, 1 - SUREST)
    odds, traits = np.log(chances / (1 - chances)), _traits()
    inputs = np.hstack([traits[kinds] * odds[:, None], traits[kinds]])
    change = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        now = 1 / (1 + np.exp(-odds - inputs @ change))
        curvature = (inputs.T * (now * (1 - now))) @ inputs + DOUBT * np.eye(len(change))
        step = np.linalg.solve(curvature, inputs.T @ (happened - now) - DOUBT * change)
        change += step / max(1, np.abs(inputs @ step).max() / LONGEST_STEP)
    steeper, shifted = change.reshape(2, -1)
    return 1 + traits @ steeper, traits @ shifted


def _forecasts(model: Model, course: Course, seeds: list[str]) -> Forecasts:
    rows = [row for seed in seeds for row in _of_one_deal(model, course, seed)]
    return Forecasts(*map(np.array, zip(*rows, strict=True)))


def _of_one_deal(model: Model, course: Course, seed: str) -> list[tuple[int, Matrix, Matrix]]:
    """Return one deal's forecasts. One counts only if the advice was followed from then on."""
    table_rng = Random(f"{seed}/table")
    deal = practice_deal(course, seed, table_rng)
    memories = [drawn_memory(table_rng) for _ in range(deal.seats)]
    stubborn_turns = table_rng.randint(1, STUBBORN_TURNS) * (table_rng.random() < STUBBORN)
    said: list[tuple[int, int, Matrix]] = []
    has_strayed = False

    def advisor(position: Position, rng: Random) -> Move:
        nonlocal has_strayed
        ranking = Ranking(memories[deal.seat].recalled(position), "value", model)
        best, outlooks = ranking.best, ranking.outlooks
        if best.action == "drop" and deal.seat == 0 and position.turn <= stubborn_turns:
            best, has_strayed = ranking.best_to_play_on, True
            said.clear()
        is_judged_here = best.action != "drop" and not (best.action == "closed" and best.draw)
        if is_judged_here and not best.shows and (deal.seat == 0 or not has_strayed):
            kind = KINDS.index(table_kind(ranking.position))
            said.append((deal.seat, kind, outlooks.outputs[outlooks.row_of(best.draw, best.discard)]))
        return best.move

    play_out(deal, [advisor, *rivals(course, advisor, deal.seats, seed)[1:]], seed)
    if deal.winner is None:  # it is dealt again, and its fifty turns would drown the real endings
        return []
    endings = {seat: ending_of(deal, seat) for seat in {seat for seat, _, _ in said}}
    return [(kind, outputs, endings[seat]) for seat, kind, outputs in said]
