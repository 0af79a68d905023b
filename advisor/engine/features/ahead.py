"""Roughly, the deadwood after each discard and then each draw, from one search.

The exact table takes a search for every pair. This tries each arrangement that is whole or one card short,
and credits the cards that would complete or extend it to every discard that it can spare. It overlooks a
few rearrangements, which is why only the networks see it.
"""

from solver.kernel import SmallKernel, bits
from solver.kernel.bits import zeros
from solver.kernel.parts import MOST_PARTS

LEVELS = 211  # more than 14 cards can cost
MOST_HOLES = 2


class Ahead:
    def __init__(self, kernel: SmallKernel) -> None:
        self.parts = kernel.parts
        self.lone_pure_is_free = kernel.rules.lone_pure_is_free

        # The parts worth trying, and then each single card, which two jokers or one and a draw would meld.
        self.count = 0
        self.use = zeros(MOST_PARTS + bits.SLOTS)
        self.holes = zeros(MOST_PARTS + bits.SLOTS)
        self.cost = zeros(MOST_PARTS + bits.SLOTS)
        self.is_sequence = zeros(MOST_PARTS + bits.SLOTS)
        self.fills = zeros(MOST_PARTS + bits.SLOTS)
        self.grows = zeros(MOST_PARTS + bits.SLOTS)
        self.pure_fill = 0  # none if the pure sequence is whole

        # The results, by the slot of the discard.
        self.reach: list[int] = zeros(bits.SLOTS * LEVELS)  # for each deadwood, the draws that lead to it
        self.shed = zeros(bits.SLOTS)  # the deadwood with a draw that costs nothing and melds nothing

    def run(self) -> None:
        """Find what each draw could save. The parts must have been surveyed with their holes."""
        parts = self.parts
        self.list_parts()
        for slot in range(parts.slots):
            self.shed[slot] = LEVELS
            for level in range(parts.total + 1):
                self.reach[LEVELS * slot + level] = 0
        self.pure_fill = 0
        self.credit(parts.hand, parts.total, parts.jokers, bits.EMPTY, bits.EMPTY)
        for pure in range(parts.pures):
            if parts.pure_holes[pure] > 1:
                continue
            self.pure_fill = parts.pure_fill[pure]
            left, cost = parts.hand - parts.pure_use[pure], parts.total - parts.pure_cost[pure]
            jokers = parts.jokers - parts.pure_jokers[pure]
            ends = bits.apart(self.cards_of(parts.pure_use[pure]), 1)
            if self.lone_pure_is_free:
                self.credit(left, cost, jokers, bits.EMPTY, ends)
            self.extend(0, left, cost, jokers, parts.joker_board, ends | parts.joker_board, False)

    def draws_to(self, slot: int, level: int) -> int:
        return self.reach[LEVELS * slot + level]

    def list_parts(self) -> None:
        parts = self.parts
        self.count = 0
        for part in range(parts.count):
            holes = parts.size[part] - parts.cards[part]
            if holes <= min(parts.jokers + 1, MOST_HOLES) and not (holes and parts.is_tunnela[part]):
                fills = parts.fill[bits.GROWTHS * part]
                self.add(
                    parts.use[part],
                    holes,
                    parts.is_sequence[part],
                    fills,
                    parts.fill[bits.GROWTHS * part + 1],
                )
        for slot in range(parts.slots if parts.jokers else 0):
            card = parts.card[slot]
            if parts.naturals & bits.one_in(slot):
                joins = parts.partners[card]
                self.add(bits.one_in(slot), MOST_HOLES, True, joins, joins)

    def add(self, use: int, holes: int, is_sequence: int, fills: int, grows: int) -> None:
        part = self.count
        self.count += 1
        self.use[part], self.holes[part], self.is_sequence[part] = use, holes, is_sequence
        self.fills[part], self.grows[part], self.cost[part] = fills, grows, 0
        while use:
            self.cost[part] += self.parts.cost[self.parts.card[bits.first_slot(use)]]
            use -= bits.one_in(bits.first_slot(use))

    def cards_of(self, use: int) -> int:
        board = bits.EMPTY
        while use:
            board |= bits.bit(self.parts.card[bits.first_slot(use)])
            use &= ~bits.all_in(bits.first_slot(use))
        return board

    def extend(
        self, start: int, left: int, cost: int, jokers: int, fills: int, grows: int, second: bool
    ) -> None:
        """Add more parts. `jokers` may fall to −1, which the draw makes up, unless the pure run needs it."""
        if second:
            self.credit(left, cost, jokers, fills, grows)
        affordable = jokers if self.pure_fill else jokers + 1
        for part in range(start, self.count):
            if self.holes[part] <= affordable and bits.fits(self.use[part], left):
                self.extend(
                    part,
                    left - self.use[part],
                    cost - self.cost[part],
                    jokers - self.holes[part],
                    fills | self.fills[part],
                    grows | self.grows[part],
                    second or self.is_sequence[part] != 0,
                )

    def credit(self, left: int, cost: int, jokers: int, fills: int, grows: int) -> None:
        """Credit a cover to each discard. After the draw, the dearest loose card that is left goes too."""
        parts = self.parts
        dearest = self.dearest(left)
        naturals = left & parts.naturals
        next_dearest = self.dearest(naturals - bits.one_in(bits.first_slot(naturals))) if naturals else 0
        rest = left
        while rest:
            slot = bits.first_slot(rest)
            rest &= ~bits.all_in(slot)
            card = parts.card[slot]
            spare = jokers - bits.has(parts.joker_board, card)
            shed = next_dearest if parts.cost[card] == dearest else dearest
            level = cost - parts.cost[card] - shed
            if self.pure_fill:
                if spare >= 0:
                    self.reach[LEVELS * slot + level] |= self.pure_fill
            elif spare >= 0:
                self.reach[LEVELS * slot + level] |= grows
                self.shed[slot] = min(self.shed[slot], level)
            elif spare == -1:
                self.reach[LEVELS * slot + level] |= fills

    def dearest(self, left: int) -> int:
        left &= self.parts.naturals
        return self.parts.cost[self.parts.card[bits.first_slot(left)]] if left else 0
