"""The kernel for 13 cards."""

from collections.abc import Mapping, Sequence

from solver.cards import CARDS, Card, Cards
from solver.hand_rules import HandRules
from solver.kernel import bits
from solver.kernel.base import Kernel, Prospect
from solver.kernel.deadwood import Deadwood
from solver.kernel.faces import BLANK
from solver.kernel.parts import Parts
from solver.kernel.plans import Plans


class SmallKernel(Kernel):
    parts: Parts

    def __init__(self, rules: HandRules) -> None:
        self.rules = rules
        self.parts = Parts(rules)
        self.covers = Deadwood(self.parts, rules)
        self.plans = Plans(self.parts)

    def deadwood(self, hand: Sequence[Card]) -> int:
        return self.covers.of(hand)[0]

    def points(self, hand: Sequence[Card]) -> int:
        return self.rules.points(*self.covers.of(hand))

    def pures(self, hand: Sequence[Card]) -> int:
        return int(self.covers.of(hand)[1])

    def pure_outs(self, hand: Sequence[Card], unseen: Mapping[Card, int]) -> dict[Card, int]:
        if self.pures(hand):
            return {}
        makers = bits.run_outs(bits.board_of(hand))
        if self.rules.tunnela:
            makers |= bits.fold(bits.board_of(card for card in hand if hand.count(card) > 1))
        return Prospect(0, makers).outs(unseen)

    def prospect(self, hand: Sequence[Card]) -> Prospect:
        return Prospect(*self.plans.of((*hand, BLANK), True)[BLANK])

    def prospects(self, drawn: Sequence[Card], nearest_only: bool = False) -> dict[Card, Prospect]:
        return {CARDS[card]: Prospect(*left) for card, left in self.plans.of(drawn, nearest_only).items()}

    def spares(self, drawn: Sequence[Card]) -> Cards:
        self.plans.of(drawn, True)
        return tuple(CARDS[card] for card in self.plans.spares())

    def after_draws(
        self, hand: Sequence[Card], gone: Sequence[int], draws: Sequence[Card]
    ) -> list[list[int]]:
        return self.covers.after_draws(hand, gone, draws)
