"""Exact deadwood, distance and outs in microseconds: the typed face of the compiled search."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from threading import get_ident
from typing import NamedTuple

from solver.cards import CARDS, HAND_SIZE, Card, Cards
from solver.hand_rules import HandRules
from solver.kernel import bits, parts
from solver.kernel.deadwood import Deadwood
from solver.kernel.parts import BLANK, Parts
from solver.kernel.plans import Plans

COMPILED = not parts.__file__.endswith(".py")


class Prospect(NamedTuple):
    """How far 13 cards are from a show, and the cards that would bring them nearer."""

    distance: int
    board: int

    def is_out(self, card: Card) -> bool:
        return bool(self.board >> card & 1)

    def outs(self, unseen: Mapping[Card, int]) -> dict[Card, int]:
        return {card: copies for card, copies in unseen.items() if self.is_out(card)}


class Kernel:
    """The searches for one way of judging a hand. It keeps scratch space, so one thread uses it."""

    def __init__(self, rules: HandRules) -> None:
        if rules.size != HAND_SIZE:
            raise ValueError(f"the kernel takes hands of {HAND_SIZE} cards")
        self.rules = rules
        self.parts = Parts(rules)
        self.covers = Deadwood(self.parts, rules)
        self.plans = Plans(self.parts)

    def deadwood(self, hand: Sequence[Card]) -> int:
        return self.covers.of(hand)[0]

    def has_pure(self, hand: Sequence[Card]) -> bool:
        return self.covers.of(hand)[1]

    def pure_outs(self, hand: Sequence[Card], unseen: Mapping[Card, int]) -> dict[Card, int]:
        """The unseen cards that would give a pure sequence to a hand that has none."""
        if self.has_pure(hand):
            return {}
        near = bits.run_outs(bits.board_of(hand))
        tried = (card for card in unseen if bits.has(near, card) or hand.count(card) > 1)
        return {card: unseen[card] for card in tried if self.has_pure((*hand, card))}

    def points(self, hand: Sequence[Card]) -> int:
        return self.rules.points(*self.covers.of(hand))

    def prospect(self, hand: Sequence[Card]) -> Prospect:
        """The distance and outs of 13 cards."""
        return Prospect(*self.plans.of((*hand, BLANK), True)[BLANK])

    def distance(self, hand: Sequence[Card]) -> int:
        return self.prospect(hand).distance

    def prospects(self, hand: Sequence[Card], nearest_only: bool = False) -> dict[Card, Prospect]:
        """What each distinct discard from 14 cards leaves."""
        return {CARDS[card]: Prospect(*left) for card, left in self.plans.of(hand, nearest_only).items()}

    def finishing_cards(self, hand: Sequence[Card]) -> Cards:
        """Those of 14 cards that leave a show."""
        return tuple(card for card, left in self.prospects(hand, True).items() if left.distance == 0)

    def spares(self, hand: Sequence[Card]) -> Cards:
        """The cards of 14 that one nearest show has no use for."""
        self.plans.of(hand, True)
        return tuple(CARDS[card] for card in self.plans.spares())

    def deadwood_after(self, hand: Sequence[Card], draws: Sequence[Card]) -> dict[Card, int]:
        """For each draw to 13 cards, the deadwood after the discard that leaves least."""
        return dict(zip(draws, self.covers.after_draws(hand, [BLANK], draws)[0], strict=True))

    def expected_deadwood(
        self, hand: Sequence[Card], discards: Sequence[Card | None], unseen: Mapping[Card, int]
    ) -> list[float]:
        """For each discard (None with 13 cards), the mean deadwood after the next draw and discard."""
        table = self.covers.after_draws(hand, [card or BLANK for card in discards], list(unseen))
        weights = list(unseen.values())
        return [sum(map(int.__mul__, row, weights)) / sum(weights) for row in table]


@lru_cache(maxsize=256)
def _kernel(rules: HandRules, thread: int) -> Kernel:
    return Kernel(rules)


def kernel_for(rules: HandRules) -> Kernel:
    return _kernel(rules, get_ident())
