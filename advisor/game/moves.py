"""The moves of a turn."""

from typing import Literal, NamedTuple

from solver.cards import Card

Action = Literal["open", "closed", "drop", "discard", "show", "wrong", "void"]

STARTS_TURN = ("open", "closed", "drop")
ENDS_TURN = ("discard", "show", "wrong")


class Move(NamedTuple):
    """Draw `open` or `closed`, or `drop`; then `discard` a card, or `show` with it as the finishing card.

    Records also hold a `wrong` show, and `void` for a deal given up.
    """

    action: Action
    card: Card | None = None
