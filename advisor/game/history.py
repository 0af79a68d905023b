"""What the table has seen one player do in a deal."""

from typing import NamedTuple

from solver.cards import Card, Cards


class History(NamedTuple):
    """One player's public moves, in order. A Position may name the cards again, where they lie now."""

    picked: Cards = ()  # from the open pile, and still held
    thrown: Cards = ()  # every face-up discard
    passed: Cards = ()  # open cards left for a closed draw
    picks: int = 0
    turns: int = 0
    paid: int | None = None  # on leaving the deal

    def after_picking(self, card: Card) -> "History":
        return self._replace(picked=(*self.picked, card), picks=self.picks + 1)


class FaceDown(NamedTuple):
    """A player's own memory of Open Sequence's face-down card."""

    sent: Cards = ()  # what they put there
    came_back: Cards = ()  # their latest face-down draws, for as long as each was one of those

    def after_drawing(self, card: Card | None) -> "FaceDown":
        """Note a face-down draw. None is a card that was not seen, or a turn that took the open card."""
        return FaceDown(self.sent, (*self.came_back, card) if card and card in self.sent else ())
