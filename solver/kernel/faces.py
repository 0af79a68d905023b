"""What the rules make of each card, and which cards are loaded. Both kernels build their parts on this."""

from collections.abc import Iterable, Sequence
from typing import Any

from solver.cards import FACES, PACK, Card
from solver.hand_rules import HandRules
from solver.kernel import bits
from solver.kernel.bits import zeros

BLANK = 0  # no card: an extra one that is always spare, so that a hand before its draw needs no other search


class Faces:
    def __init__(self, rules: HandRules) -> None:
        self.hand_size = rules.size
        self.longest = min(bits.LARGEST, rules.longest_sequence)
        self.largest_set = bits.LARGEST if rules.big_sets else bits.SUITS
        self.tunnela = rules.tunnela
        self.long_run = (
            bits.LONG_RUN if rules.run_of_four else bits.SMALLEST
        )  # a show has a sequence this long
        # Two threes would not serve for a run of four, so there a six does not split.
        self.longest_whole = min(bits.SMALLEST + self.long_run - 1, rules.longest_sequence)
        self.joker_board = 0
        self.cost = zeros(bits.NUMBERS)
        self.in_packs = zeros(bits.NUMBERS)
        for card in FACES:
            self.in_packs[card] = rules.copies(card)
            self.cost[card] = rules.cost(card)
            if card in rules.jokers:
                self.joker_board |= bits.bit(card)
        self.same_rank = zeros(bits.NUMBERS)
        self.partners = zeros(bits.NUMBERS)  # the cards that a third would meld it with
        for card in PACK:
            own = bits.bit(card)
            self.same_rank[card] = bits.of_rank(card.rank) ^ own
            self.partners[card] = self.same_rank[card] | bits.apart(own, 1) | bits.apart(own, 2)

        self.copies = zeros(bits.NUMBERS)
        self.held = 0

    def is_hand(self, hand: Sequence[Any]) -> bool:
        """Whether these Cards are a hand that the packs hold. Uncompiled, this costs more than a search."""
        self.clear()
        for card in hand:
            number = card if type(card) is Card else BLANK
            if not 0 <= number < bits.NUMBERS or self.copies[number] >= self.in_packs[number]:
                return False
            self.add(number)
        return len(hand) == self.hand_size

    def clear(self) -> None:
        while self.held:
            self.remove(bits.lowest(self.held))

    def load(self, hand: Iterable[int]) -> None:
        """Take these cards in place of those held. A look ahead may add one more."""
        self.clear()
        for place, card in enumerate(hand):
            # Compiled code checks no bounds after this.
            if place > self.hand_size or not 0 <= card < bits.NUMBERS:
                raise ValueError("the kernel takes at most a hand and one card, numbered 0 to 63")
            self.add(card)

    def add(self, card: int) -> None:
        self.copies[card] += 1
        self.held |= bits.bit(card)

    def remove(self, card: int) -> None:
        self.copies[card] -= 1
        if self.copies[card] == 0:
            self.held ^= bits.bit(card)

    def reach(self, low: int, high: int, size: int) -> int:
        """The cards that can share a sequence of this size with the places low and high."""
        suit = low - bits.rank_at(low)
        first = max(high - size + 1, suit + bits.ACE)
        last = min(low + size - 1, suit + bits.HIGH_ACE)
        return bits.fold(bits.bit(last + 1) - bits.bit(first))
