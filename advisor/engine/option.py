"""A ranked move. The engine gives it its estimates, and the advice adds the exact figures and the reason."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from advisor.game.moves import ENDS_TURN, Action, Move
from advisor.game.words import in_ascii
from solver.cards import Card, Cards, codes, without

RankBy = Literal["value", "win", "deadwood", "match"]
FIGURE_NAMES: dict[RankBy, str] = {
    "value": "value",
    "win": "win_chance",
    "deadwood": "value",
    "match": "match_chance",
}


class Reason(NamedTuple):
    """One way in which an option differs from its rival. `this` and `other` are their figures."""

    kind: str
    this: float | None
    other: float | None
    cards: Cards
    text: str

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"cards": codes(self.cards), "text": in_ascii(self.text)}


class Playouts(NamedTuple):
    """What came of playing an option out. `margin` is that of its gap in value to the best, at 95%."""

    deals: int
    value: float
    margin: float
    win_chance: float
    shown_by: tuple[float, ...]  # the chance of having shown, by each further turn

    def to_json(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            "value": round(self.value, 3),
            "margin": round(self.margin, 3),
            "win_chance": round(self.win_chance, 4),
            "shown_by": [round(chance, 4) for chance in self.shown_by],
        }


@dataclass(frozen=True, kw_only=True)
class Option:
    """The figures from `value` to `playouts` are estimates; the others are exact.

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
    match_chance: float | None = None  # of winning the pool, where all its totals are known
    playouts: Playouts | None = None
    distance: int | None = None
    about_equal: bool = False  # to the best option
    deadwood: int | None = None
    points: int | None = None
    outs: dict[Card, int] | None = None
    expected_deadwood: float | None = None
    improvement: float | None = None
    versus: Move | None = None  # the option that the reasons compare it with
    reasons: tuple[Reason, ...] = ()  # weightiest first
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

    def figure(self, rank_by: RankBy) -> float:
        """The estimate that this way of ranking goes by."""
        return getattr(self, FIGURE_NAMES[rank_by]) or 0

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
            "match_chance": None if self.match_chance is None else round(self.match_chance, 5),
            "playouts": self.playouts.to_json() if self.playouts else None,
            "about_equal": self.about_equal,
            "versus": _label(self.versus) if self.versus else None,
            "reasons": [reason.to_json() for reason in self.reasons],
            "why": in_ascii(self.why),
        }


def _label(move: Move) -> str:
    """As the JSON tells options apart: a discard by its card, and a draw by its move."""
    return move.card.code if move.card and move.action in ENDS_TURN else move.action
