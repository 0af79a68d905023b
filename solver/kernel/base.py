"""What a kernel answers, whatever the size of the hand."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.cards import Card, Cards
from solver.hand_rules import HandRules
from solver.kernel.faces import BLANK, Faces


class Prospect(NamedTuple):
    """How far a hand is from a show, and the cards that would bring it nearer."""

    distance: int
    board: int

    def is_out(self, card: Card) -> bool:
        return bool(self.board >> card & 1)

    def outs(self, unseen: Mapping[Card, int]) -> dict[Card, int]:
        board = self.board
        return {card: copies for card, copies in unseen.items() if board >> card & 1}


class Kernel(ABC):
    """The searches for one way of judging a hand. It keeps scratch space, so one thread uses it.

    A *drawn* hand has one card too many.
    """

    rules: HandRules
    parts: Faces

    @abstractmethod
    def deadwood(self, hand: Sequence[Card]) -> int: ...

    @abstractmethod
    def points(self, hand: Sequence[Card]) -> int: ...

    @abstractmethod
    def pures(self, hand: Sequence[Card]) -> int:
        """How many pure sequences the hand holds at once, up to the number that a show needs."""

    @abstractmethod
    def pure_outs(self, hand: Sequence[Card], unseen: Mapping[Card, int]) -> dict[Card, int]:
        """The unseen cards that would make one more pure sequence, for a hand that has too few."""

    @abstractmethod
    def prospect(self, hand: Sequence[Card]) -> Prospect: ...

    @abstractmethod
    def prospects(self, drawn: Sequence[Card], nearest_only: bool = False) -> dict[Card, Prospect]:
        """The prospect that each distinct discard leaves."""

    @abstractmethod
    def spares(self, drawn: Sequence[Card]) -> Cards:
        """Cards that a nearest show has no use for."""

    @abstractmethod
    def after_draws(
        self, hand: Sequence[Card], gone: Sequence[int], draws: Sequence[Card]
    ) -> list[list[int]]:
        """For each card gone (or BLANK) and each draw after it, the deadwood after the best discard."""

    def has_pure(self, hand: Sequence[Card]) -> bool:
        """Whether the hand holds as many pure sequences as a show needs."""
        return self.pures(hand) >= self.rules.pure_sequences

    def distance(self, hand: Sequence[Card]) -> int:
        return self.prospect(hand).distance

    def finishing_cards(self, drawn: Sequence[Card]) -> Cards:
        """Return the discards that leave a show."""
        return tuple(card for card, left in self.prospects(drawn, True).items() if left.distance == 0)

    def deadwood_after(self, hand: Sequence[Card], draws: Sequence[Card]) -> dict[Card, int]:
        """For each draw, the deadwood after the discard that leaves least."""
        return dict(zip(draws, self.after_draws(hand, [BLANK], draws)[0], strict=True))

    def expected_deadwood(
        self, hand: Sequence[Card], discards: Sequence[Card | None], unseen: Mapping[Card, int]
    ) -> list[float]:
        """For each discard (None before a draw), the mean deadwood after the next draw and discard."""
        table = self.after_draws(hand, [card or BLANK for card in discards], list(unseen))
        weights = list(unseen.values())
        return [sum(map(int.__mul__, row, weights)) / sum(weights) for row in table]
