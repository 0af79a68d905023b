"""A player who turns each of its decisions into a lesson, by TD(λ) with much of the luck taken out.

Options differ by tenths of a point and results by tens, so the two largest kinds of luck are
replaced by their expectations: whether a closed draw is an out, and whether somebody shows before
the student's next turn. A third network, the clock, learns the latter from the table alone.
"""

from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

import numpy as np

from advisor.engine.features import DISCARD_FEATURES, HAND_FEATURES
from advisor.engine.network import Matrix, Model, Network
from advisor.engine.option import Option
from advisor.engine.ranking import Ranking
from advisor.engine.reading import GAIN, TAIL_COSTS, Outlook
from advisor.game.deal import Deal
from advisor.game.moves import Move
from advisor.game.position import Position
from solver.cards import DEAREST_HAND, FACES

TRACE = 0.5  # λ for each half turn: how far a lesson trusts what happened over the next estimate
NOISE = 0.2  # points of jitter on each option, so that close seconds get played
WANDER = 0.03  # the share of moves made at random, so that bad hands are judged too
PLAY_ON = 0.15  # the share of advised drops that are played instead
READ_SHARE = 0.04  # the share of decisions that also teach the reader
CLOCK_FROM = HAND_FEATURES - DISCARD_FEATURES  # the clock sees the judge's inputs from here on

Lesson = tuple[Matrix, Matrix]


class Notebook(NamedTuple):
    """Inputs and targets for each network."""

    reader: list[Lesson]
    judge: list[Lesson]
    clock: list[Lesson]


class _Step(NamedTuple):
    inputs: Matrix | None  # None where there is nothing to teach
    said: Matrix  # of the move made
    best: Matrix  # of the best move
    caught: Matrix | None  # after a discard: the ending if somebody shows now
    shows: bool


def _ending(won: bool, gain: float, cost: float) -> Matrix:
    """A deal's end, in the judge's terms."""
    return np.array(
        [won, gain / DEAREST_HAND, cost / DEAREST_HAND, *(cost >= c for c in TAIL_COSTS)], np.float32
    )


def _outlook(ranking: Ranking, option: Option) -> Outlook:
    position, reading = ranking.position, ranking.reading
    if option.discard is None:
        return reading.before_draw(position.hand)
    hand = (*option.kept(position.hand), option.discard)
    return reading.after_discards(hand, option.action == "open" or position.taken is not None)[option.discard]


def _said(ranking: Ranking, option: Option) -> Matrix:
    if option.action == "drop":
        return _ending(False, 0, option.expected_cost)
    outputs = _outlook(ranking, option).outputs
    return _ending(True, DEAREST_HAND * float(outputs[GAIN]), 0) if option.shows else outputs


@dataclass
class Student:
    model: Model
    clock: Network
    notebook: Notebook
    deal: Deal
    seat: int
    memory: float  # from 0 to 1
    steps: list[_Step] = field(default_factory=list)

    def __call__(self, position: Position, rng: Random) -> Move:
        position = self.recalled(position)
        ranking = Ranking(position, model=self.model)
        if rng.random() < READ_SHARE:
            self.notebook.reader.append((ranking.reading.card_inputs, self.truth(position)))
        choices = ranking.options
        chosen = self.explore(choices, rng)
        best = _said(ranking, choices[0])
        if position.must_discard and not position.taken and position.rules.closed_deck:
            best = self.over_both_lucks(position, best, rng)
        caught = None
        if chosen.action == "discard":
            caught = _ending(False, 0, position.kernel.points(chosen.kept(position.hand)))
        # The draw of a known card is judged as its discard, which is the next decision's lesson.
        repeats = chosen.discard is not None and not position.must_discard
        inputs = None if repeats or chosen.action == "drop" else _outlook(ranking, chosen).inputs.copy()
        self.steps.append(_Step(inputs, _said(ranking, chosen), best, caught, chosen.shows))
        return chosen.move

    def recalled(self, position: Position) -> Position:
        """Users often name few of the cards that have gone, so some students forget them too."""
        if self.memory > 0.1:
            return position
        return position.forgetting(picks=self.memory < 0.07)

    def explore(self, choices: list[Option], rng: Random) -> Option:
        if choices[0].shows:
            return choices[0]
        if rng.random() < (PLAY_ON if choices[0].action == "drop" else WANDER):
            return rng.choice(
                [choice for choice in choices if choice.action != "drop"][: rng.choice([2, 5, 14])]
            )
        return max(choices[:4], key=lambda choice: choice.value + rng.gauss(0, NOISE))

    def over_both_lucks(self, position: Position, best: Matrix, rng: Random) -> Matrix:
        """Having drawn an out, try a miss as well, or the other way round, and weigh the two."""
        *hand, drawn = position.hand
        outs = position.kernel.prospect(hand).board
        others = [card for card in self.deal.hidden if (outs >> card ^ outs >> drawn) & 1]
        if not others:
            return best
        other = Ranking(replace(position, hand=(*hand, rng.choice(others))), model=self.model)
        share = len(others) / (len(self.deal.hidden) + 1)
        return (1 - share) * best + share * _said(other, other.best)

    def truth(self, position: Position) -> Matrix:
        """For each face: the share of its unseen copies that a closed draw could bring, and if it feeds."""
        deal, unseen = self.deal, position.unseen
        wanted = position.kernel.prospect(deal.hands[deal.next_after(self.seat)]).board
        drawable = deal.hidden if deal.rules.closed_deck else [deal.closed]
        blind = deal.rules.closed_deck or deal.closed not in (None, position.closed)
        shares = [
            min(1, drawable.count(card) / unseen[card]) if blind and card in unseen else np.nan
            for card in FACES
        ]
        return np.array([shares, [wanted >> card & 1 for card in FACES]], np.float32).T

    def write_up(self) -> None:
        """Work back from the deal's end. Each step counts from the best move, so exploring costs nothing."""
        deal = self.deal
        result = deal.result(self.seat)
        target = _ending(
            deal.winner == self.seat, max(result, 0) / deal.rules.stake(deal.players), max(-result, 0)
        )
        beaten = deal.winner != self.seat  # a void deal too, or a pool's players would learn to stall
        for step in reversed(self.steps):
            inputs = step.inputs
            if step.caught is not None and inputs is not None:
                self.notebook.clock.append((inputs[CLOCK_FROM:], np.array([beaten], np.float32)))
                hazard = self.clock(inputs[CLOCK_FROM:])
                target = hazard * step.caught + (1 - hazard) * target
                if beaten:  # what would have followed is unknown
                    target, inputs = step.said, None
            if inputs is not None:
                self.notebook.judge.append((inputs, target))
            trace = 0 if step.shows else 1 if step.inputs is None else TRACE
            target = step.best + trace * (target - step.said)
            beaten = False
