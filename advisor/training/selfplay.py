"""Practice deals, over the tables that a model must serve."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from advisor.arena import baselines
from advisor.engine.features.inputs import Matrix
from advisor.engine.model import Model, scale_of
from advisor.engine.ranking import Ranking
from advisor.engine.reading import Reading
from advisor.game.deal import Deal
from advisor.game.dealer import Bot, bot_move, lay_out, play_out
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import PRESETS, Rules
from advisor.training.student import Notebook, Student, others_mean

# Shares of the deals, or of the players in them.
TWO_SEATS = 0.6
CASUAL = 0.15
NO_WILD = 0.05
CORNERED_TABLES, CORNERED = 0.3, 0.4  # tables with totals, and players at them who cannot afford a drop
WANDERERS = 0.3
TRIAL_DROPS = 0.011  # of the draws with two or more opponents in
TRIAL_WEIGHT = 8  # copies of each such lesson, which would be lost among the clock's others


class Lessons(NamedTuple):
    inputs: Matrix
    targets: Matrix


class Practice(NamedTuple):
    """A batch of deals for one worker."""

    model: Model
    game: str
    seeds: list[str]
    wander: float


def practise(practice: Practice) -> list[Lessons]:
    """The lessons for the reader, the judge and the clock, from one deal for each seed."""
    notebook = Notebook([], [], [])
    for seed in practice.seeds:
        _play(practice, seed, notebook)
    return [Lessons(*map(np.vstack, zip(*lessons, strict=True))) for lessons in notebook]


def _play(practice: Practice, seed: str, notebook: Notebook) -> None:
    rng = Random(f"{seed}/table")
    deal = practice_deal(practice.game, seed, rng)
    students = {
        seat: Student(
            practice.model, notebook, deal, seat, rng.random(), practice.wander * (rng.random() < WANDERERS)
        )
        for seat in (deal.dealt_to if deal.layout.opponents == "strong" else [0])
    }
    while not deal.over:
        position = deal.position()
        has_rivals = position.players - position.dropped > 2
        share = TRIAL_DROPS * (3 if position.turn == 1 else 1)  # most drops are first drops
        if deal.seat in students and has_rivals and not deal.drew and rng.random() < share:
            _try_dropping(practice.model, deal, students[deal.seat].recalled(position), seed, notebook)
        deal.play(bot_move(deal, students.get(deal.seat) or baselines.casual, seed))
    for student in students.values():
        student.write_up(rng)


def _try_dropping(model: Model, deal: Deal, position: Position, seed: str, notebook: Notebook) -> None:
    """Teach the clock what the others pay without this player, on a copy of the deal."""
    seat, trial = deal.seat, deal.copy()
    trial.leave(position.drop_price or 0)
    play_out(trial, [player(model, deal.layout.opponents == "casual")] * deal.seats, seed)
    truth = np.array([np.nan, np.nan, others_mean(trial, seat) / scale_of(deal.rules)], np.float32)
    notebook.clock.extend([(Reading(position, model).drop_inputs, truth)] * TRIAL_WEIGHT)


def player(model: Model, is_casual: bool) -> Bot:
    def by_value(position: Position, rng: Random) -> Move:
        return Ranking(position, "value", model).best.move

    return baselines.casual if is_casual else by_value


def practice_deal(game: str, seed: str, rng: Random, casual_share: float = CASUAL) -> Deal:
    rules, players, absent = _table(game, rng)
    layout = lay_out(rules, players, seed, absent=absent)
    if rng.random() < casual_share:
        layout = replace(layout, opponents="casual")
    if rules.match == "pool" and rules.first_drop and rng.random() < CORNERED_TABLES:
        brink = rules.headroom(0) or 0
        totals = (
            brink if rng.random() < CORNERED else rng.choice([0, 0, brink - 30]) for _ in range(players)
        )
        layout = replace(layout, totals=tuple(totals))
    return Deal(rules, layout)


def _table(game: str, rng: Random) -> tuple[Rules, int, tuple[int, ...]]:
    """Rules, seats, and the seats that are out of the match."""
    if game == "open-sequence":
        return PRESETS[game], 4, rng.choice([()] * 12 + [(1,), (2,), (3,), (1, 2), (2, 3)])
    if rng.random() < TWO_SEATS:
        players, names, no_drops = 2, ["points", "pool101", "pool101", "pool201"], 0.6
    else:
        players, names, no_drops = (
            rng.choice([3, 4, 4, 5, 6, 6]),
            ["points"] * 2 + ["pool101"] * 4 + ["pool201"],
            0.15,
        )
    rules = PRESETS[rng.choice(names)]
    if rng.random() < no_drops:
        rules = rules.without_drops()
    if rng.random() < NO_WILD:
        rules = replace(rules, wild_rank=False)
    return rules, players, ()
