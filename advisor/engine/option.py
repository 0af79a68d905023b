"""A ranked move. The engine gives it its estimates, and the advice adds the exact figures and the reason."""

from dataclasses import dataclass
from typing import Any, Literal

from advisor.game.moves import Action, Move
from advisor.game.words import in_ascii
from solver.cards import Card, Cards, without

RankBy = Literal["value", "win", "deadwood"]


@dataclass(frozen=True, kw_only=True)
class Option:
    """`value`, `win_chance`, `expected_cost` and `out_chance` are estimates; the other figures are exact.

    The exact figures describe the 13 cards kept, and are None for a drop. For the draw of a known card,
    `draw` is that card and `discard` is what goes next.
    """

    action: Action
    draw: Card | None = None
    discard: Card | None = None
    value: float
    win_chance: float
    expected_cost: float
    out_chance: float
    distance: int | None = None
    about_equal: bool = False  # to the best option
    deadwood: int | None = None
    points: int | None = None
    outs: dict[Card, int] | None = None
    expected_deadwood: float | None = None
    improvement: float | None = None
    why: str = ""

    @property
    def move(self) -> Move:
        return Move(self.action, self.discard if self.action in ("discard", "show") else self.draw)

    @property
    def shows(self) -> bool:
        return self.distance == 0

    @property
    def out_count(self) -> int:
        return sum((self.outs or {}).values())

    def is_move(self, move: Move) -> bool:
        """A draw is the same move whether or not its card is named."""
        return move == self.move or (move.action == self.action and move.action in ("open", "closed"))

    def kept(self, hand: Cards) -> Cards:
        """The 13 cards held after the move; for a blind draw or a drop, the hand as it is."""
        if self.discard is None:
            return hand
        return without((*hand, self.draw) if self.draw else hand, self.discard)

    def to_json(self) -> dict[str, Any]:
        discard = self.discard.code if self.discard else None
        if self.action in ("discard", "show"):
            head = {"card": discard, "deadwood": self.deadwood, "points": self.points}
        else:
            head = {"move": self.action} | ({"discard": discard} if discard else {})
        return head | {
            "distance": self.distance,
            "outs": None if self.outs is None else {card.code: copies for card, copies in self.outs.items()},
            "expected_deadwood": self.expected_deadwood,
            "improvement": self.improvement,
            "win_chance": round(self.win_chance, 4),
            "value": round(self.value, 3),
            "expected_cost": round(self.expected_cost, 3),
            "out_chance": round(self.out_chance, 4),
            "about_equal": self.about_equal,
            "why": in_ascii(self.why),
        }
