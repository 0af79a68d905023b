"""The distance and outs of the shows that need no melds: by tunnelas, by dublees and by jokers."""

from solver.cards import FACES
from solver.kernel import bits
from solver.kernel.big.parts import BigParts
from solver.kernel.bits import zeros
from solver.special import ALIKE, NEEDED

TUNNELAS, DUBLEES, JOKERS = range(3)
ANY_CARD = bits.board_of(FACES)
UNREACHABLE = 21


class Ways:
    def __init__(self, parts: BigParts) -> None:
        self.parts = parts
        self.needed = [NEEDED["tunnelas"], NEEDED["dublees"], NEEDED["jokers"]]
        self.alike = [ALIKE["tunnelas"], ALIKE["dublees"]]
        self.distance, self.outs = zeros(3), zeros(3)
        self.least = 0  # of the distances
        # By how many copies are held: how many would-be groups there are, and their cards.
        self.groups, self.cards = zeros(bits.SMALLEST + 1), zeros(bits.SMALLEST + 1)

    def without(self, gone: int) -> list[tuple[int, int]]:
        self.measure(gone)
        return [(self.distance[way], self.outs[way]) for way in range(3)]

    def measure(self, gone: int) -> None:
        """Find the distance and outs of each special show, for the ordered cards less this one."""
        parts = self.parts
        self.distance[TUNNELAS], self.outs[TUNNELAS] = UNREACHABLE, bits.EMPTY
        if parts.tunnela:
            self.measure_alike(TUNNELAS, gone)
        self.measure_alike(DUBLEES, gone)
        self.distance[JOKERS] = max(0, self.needed[JOKERS] - parts.jokers + bits.has(parts.joker_board, gone))
        self.outs[JOKERS] = parts.joker_board if self.distance[JOKERS] else bits.EMPTY
        self.least = min(self.distance[TUNNELAS], self.distance[DUBLEES], self.distance[JOKERS])

    def measure_alike(self, way: int, gone: int) -> None:
        """Find what the most-held cards lack. A card is an out if it is among those, or held as often."""
        parts, alike = self.parts, self.alike[way]
        for copies in range(alike + 1):
            self.groups[copies] = self.cards[copies] = 0
        self.groups[0], self.cards[0] = self.needed[way], ANY_CARD
        rest = parts.held & ANY_CARD
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            copies = parts.copies[card] - (card == gone)
            self.groups[alike] += copies // alike
            # Printed jokers may be many enough for a second group.
            if copies < alike or parts.in_packs[card] >= copies - copies % alike + alike:
                self.groups[copies % alike] += 1
                self.cards[copies % alike] |= bits.bit(card)
            else:
                self.cards[0] &= ~bits.bit(card)
        wanted = self.needed[way]
        self.distance[way], self.outs[way] = 0, bits.EMPTY
        for copies in range(alike, -1, -1):
            if wanted > 0:
                self.distance[way] += min(wanted, self.groups[copies]) * (alike - copies)
                self.outs[way] |= self.cards[copies]
            wanted -= self.groups[copies]
