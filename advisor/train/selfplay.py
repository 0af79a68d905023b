"""Plays practice deals and turns each decision into a lesson for the two networks."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

import numpy as np

from advisor.estimate.appraiser import DEAREST_HAND, JUDGE_OUTPUTS, TAIL_COSTS, Appraiser
from advisor.estimate.network import Matrix, Model
from advisor.position import Move, Position
from advisor.ranking import Choice, rank
from advisor.table import baselines
from advisor.table.deal import Deal
from advisor.table.dealer import Bot, lay_out, play_out
from solver.cards import FACES
from solver.rules import PRESETS, Rules

import os
TRACE = float(os.environ.get("TRACE", 0.6))  # the λ of TD(λ): how far a lesson trusts what happened over the next estimate
NOISE = 0.25  # points of jitter on each option, so that close seconds get played
WANDER = 0.015  # the share of moves made at random, so that bad hands are judged too
READ_SHARE = 0.04  # the share of decisions that also teach the reader
SPARRING = (baselines.mindist, baselines.mindist, baselines.mindist_opp, baselines.outs, baselines.minscore)


class Lessons(NamedTuple):
    inputs: Matrix
    targets: Matrix


def practise(model: Model, game: str, seeds: list[str]) -> tuple[Lessons, Lessons]:
    """The reader's and the judge's lessons from one deal for each seed."""
    readings: list[tuple[Matrix, Matrix]] = []
    judgements: list[tuple[Matrix, Matrix]] = []
    for seed in seeds:
        rng = Random(f"{seed}/table")
        rules, players = _table(game, rng)
        deal = Deal(rules, lay_out(rules, players, seed))
        pupils = [_Pupil(model, deal, seat, rng.random(), readings) for seat in range(players)]
        bots: list[Bot] = list(pupils)
        if rng.random() < 0.3:
            bots[1:] = [rng.choice(SPARRING)] * (players - 1)
        play_out(deal, bots, seed)
        for pupil in pupils:
            judgements += pupil.lessons()
    return _stack(readings), _stack(judgements)


def _stack(pairs: list[tuple[Matrix, Matrix]]) -> Lessons:
    return Lessons(*(np.vstack(column) for column in zip(*pairs, strict=True)))


def _table(game: str, rng: Random) -> tuple[Rules, int]:
    if game == "open-sequence":
        return PRESETS[game], 4
    rules = PRESETS[rng.choice(["points", "points", "points", "deals", "pool101", "pool201"])]
    if rng.random() < 0.5:
        rules = rules.without_drops()
    if rng.random() < 0.1:
        rules = replace(rules, wild_rank=False)
    return rules, 2 if rng.random() < 0.8 else rng.randint(3, 6)


def _ending(won: bool, gain: float, cost: float) -> Matrix:
    """A deal's end, in the judge's terms."""
    return np.array([won, gain / DEAREST_HAND, cost / DEAREST_HAND, *(cost >= c for c in TAIL_COSTS)], np.float32)


@dataclass
class _Pupil:
    model: Model
    deal: Deal
    seat: int
    memory: float
    readings: list[tuple[Matrix, Matrix]]
    steps: list[tuple[Matrix | None, Matrix, Matrix]] = field(default_factory=list)  # seen, said, said of the best

    def __call__(self, position: Position, rng: Random) -> Move:
        legal = position.may_take_open
        position = self.recalled(position)
        if rng.random() < READ_SHARE:
            self.readings.append((Appraiser(position, self.model).card_inputs, self.truth(position)))
        choices = [c for c in rank(position, model=self.model) if legal or c.action != "open"]
        best = chosen = choices[0]
        if not best.shows:
            playing = [choice for choice in choices if choice.action != "drop"]
            if rng.random() < (0.15 if best.action == "drop" else WANDER):
                chosen = rng.choice(playing[: rng.choice([2, 4, 14])])
            else:
                chosen = max(choices, key=lambda choice: choice.value + rng.gauss(0, NOISE))
        # The draw of a known card is judged as its discard, which is the next decision's lesson.
        repeats = chosen.discard is not None and not position.must_discard
        inputs = chosen.outlook.inputs.copy() if chosen.outlook and not repeats else None
        self.steps.append((inputs, self.said(position, chosen), self.said(position, best)))
        return chosen.move

    def recalled(self, position: Position) -> Position:
        """Users often name few of the cards that have gone, so some pupils forget them too."""
        if self.memory > 0.14:
            return position
        return replace(position, thrown=(), seen=(), picked=position.picked if self.memory > 0.1 else ())

    def said(self, position: Position, choice: Choice) -> Matrix:
        if choice.outlook is None:
            return _ending(False, 0, position.drop_price or 0)
        if choice.shows:
            return _ending(True, DEAREST_HAND * float(choice.outlook.outputs[1]), 0)
        return choice.outlook.outputs

    def truth(self, position: Position) -> Matrix:
        """For each face: the share of its unseen copies that a closed draw could bring, and if it feeds."""
        deal = self.deal
        wanted = position.kernel.prospect(deal.hands[deal.next_after(self.seat)]).board
        unseen = position.unseen
        drawable = deal.hidden if deal.rules.closed_deck else [deal.closed]
        blind = deal.rules.closed_deck or deal.closed not in (None, position.closed)
        return np.array(
            [
                (min(1, drawable.count(card) / unseen[card]) if blind and card in unseen else np.nan, wanted >> card & 1)
                for card in FACES
            ],
            np.float32,
        )

    def lessons(self) -> list[tuple[Matrix, Matrix]]:
        """λ-returns. Each step counts from the best move's estimate, so exploring costs nothing."""
        result = self.deal.result(self.seat)
        won = self.deal.winner == self.seat
        stake = self.deal.rules.stake(self.deal.players)
        target = _ending(won, max(result, 0) / stake, max(-result, 0))
        assert len(target) == JUDGE_OUTPUTS
        lessons = []
        for inputs, said, best in reversed(self.steps):
            if inputs is not None:
                lessons.append((inputs, target))
            target = best + (1 if inputs is None else TRACE**0.5) * (target - said)
        return lessons
