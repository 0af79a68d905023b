"""What one move lost against the best, judged on what the player knew."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from advisor.advice import advise
from advisor.options import Option
from advisor.position import Move, Position
from advisor.ranking import Choice, drawn_by, drop_value, rank
from advisor.words import away
from solver.cards import Card, without

Grade = Literal["inaccuracy", "mistake", "blunder"]

# The least loss for each grade, in points for each stake; docs/figures.md has the measured losses.
THRESHOLDS: dict[Grade, float] = {"inaccuracy": 1, "mistake": 3, "blunder": 8}


@dataclass(frozen=True)
class Decision:
    """A legal move in a position. The figures are quick; the reasons are worked out when asked for."""

    position: Position
    move: Move

    @cached_property
    def choices(self) -> list[Choice]:
        return rank(self.position)

    @property
    def best(self) -> Choice:
        return self.choices[0]

    @property
    def best_move(self) -> Move:
        return Move(self.best.action, drawn_by(self.position, self.best.action) or self.best.move.card)

    @cached_property
    def chosen(self) -> Choice | None:
        """None for a wrong show, and for a discard that could have been the finishing card."""
        move = self.move if self.position.must_discard else Move(self.move.action)
        return next((choice for choice in self.choices if choice.move == move), None)

    @property
    def is_wrong_show(self) -> bool:
        return self.move.action in ("show", "wrong") and self.chosen is None

    @property
    def value(self) -> float:
        if self.chosen:
            return self.chosen.value
        if self.is_wrong_show:
            return drop_value(self.position, self.position.rules.wrong_show or 0)
        # The model has never seen a show passed up, so it is judged as the best discard that is none.
        return max((choice.value for choice in self.choices if not choice.shows), default=0)

    @property
    def loss(self) -> float:
        return max(0.0, self.best.value - self.value)

    @property
    def win_chance(self) -> float:
        """Before the move, if the player plays on as well as possible."""
        return next(choice.win_chance for choice in self.choices if choice.action != "drop")

    @property
    def grade(self) -> Grade | None:
        if self.is_wrong_show:
            return "blunder"
        stake = self.position.rules.stake(self.position.players)
        return next(
            (grade for grade, least in reversed(THRESHOLDS.items()) if self.loss >= least * stake), None
        )

    def is_at_least(self, grade: Grade) -> bool:
        return self.grade is not None and THRESHOLDS[self.grade] >= THRESHOLDS[grade]

    @cached_property
    def _options(self) -> tuple[Option, Option | None]:
        """The best move and the chosen one, explained."""
        options = advise(self.position).options
        moves = [choice.move for choice in self.choices]
        return options[0], options[moves.index(self.chosen.move)] if self.chosen else None

    @property
    def why_best(self) -> str:
        return self._options[0].why

    @property
    def why_chosen(self) -> str:
        if chosen := self._options[1]:
            return chosen.why
        card, position = self.move.card, self.position
        if not self.is_wrong_show:
            return f"Discarding {card} passes up a show."
        assert card
        distance = position.kernel.distance(without(position.hand, card))
        price = position.rules.wrong_show
        outcome = f"a wrong show costs {price}" if price else "the show is turned down"
        return f"Without {card} the hand is still {away(distance)}, so {outcome}."

    @property
    def outs_given_up(self) -> dict[Card, int]:
        best, chosen = self._options
        if not (best.outs and chosen and chosen.outs):
            return {}
        return {card: copies for card, copies in best.outs.items() if card not in chosen.outs}
