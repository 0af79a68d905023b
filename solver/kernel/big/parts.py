"""The parts of a big hand: held cards that could share a meld, or one card that is left out.

A hand is packed into slots of two bits. Each part is listed under its first slot, and a search always deals
with the first slot that is left. The slots are ordered so that few different remainders come of that.
"""

from solver.hand_rules import HandRules
from solver.kernel import bits
from solver.kernel.bits import zeros
from solver.kernel.faces import Faces

MOST_SLOTS = 24
MOST_IN_A_SLOT = 3  # only printed jokers can need a second slot
MOST_PARTS = 3300  # 27 places lead at most 108 runs each, and there are a few sets and tunnelas
PURE, LONG = 1, 2  # bits of a part's kind: what it supplies that a show needs
NO_PART = -1


class BigParts(Faces):
    def __init__(self, rules: HandRules) -> None:
        super().__init__(rules)
        self.links = zeros(bits.NUMBERS)  # the cards that each could share a meld with
        for card in range(bits.NUMBERS):
            self.links[card] = self.same_rank[card]
            for gap in range(1, self.longest_whole):
                self.links[card] |= bits.apart(bits.bit(card), gap)

        self.slot = zeros(bits.NUMBERS)
        self.card = zeros(MOST_SLOTS)
        self.slots = self.hand = self.plain = self.jokers = self.total = 0

        self.count = self.most_jokers = self.most_strict = 0
        self.first = zeros(MOST_SLOTS)
        self.after = zeros(MOST_PARTS)
        self.use = zeros(MOST_PARTS)
        self.kind = zeros(MOST_PARTS)
        self.size = zeros(MOST_PARTS)  # of the smallest meld that holds the part; 0 for a card left out
        self.growth = zeros(MOST_PARTS)  # how much larger that meld can be
        self.is_spare = zeros(MOST_PARTS)  # a card left out that is no joker
        self.takes = zeros(MOST_PARTS)  # its places that no plain card of the hand fills
        self.strict = zeros(MOST_PARTS)  # its holes that no joker may fill
        self.fill = zeros(bits.GROWTHS * MOST_PARTS)  # the cards that join it, for each growth

    def order(self) -> None:
        """Give the cards their slots, taking next the one that leaves the fewest others half dealt with."""
        self.slots = self.hand = self.plain = self.jokers = self.total = 0
        rest, begun = self.held, bits.EMPTY
        while rest:
            fewest, chosen, tried = MOST_SLOTS, 0, rest
            while tried:
                card = bits.lowest(tried)
                tried &= tried - 1
                waiting = bits.count((begun | self.links[card]) & rest & ~bits.bit(card))
                if waiting < fewest:
                    fewest, chosen = waiting, card
            self.add_slots(chosen)
            rest ^= bits.bit(chosen)
            begun |= self.links[chosen]

    def add_slots(self, card: int) -> None:
        copies = self.copies[card]
        self.slot[card] = self.slots
        self.total += copies * self.cost[card]
        if bits.has(self.joker_board, card):
            self.jokers += copies
        else:
            self.plain += copies
        while copies > 0:
            self.card[self.slots] = card
            self.hand += min(copies, MOST_IN_A_SLOT) * bits.bit(2 * self.slots)
            self.slots += 1
            copies -= MOST_IN_A_SLOT

    def unit(self, card: int) -> int:
        """One copy of a held card, packed. Of two slots of printed jokers, the second is the less full."""
        return bits.bit(2 * (self.slot[card] + (self.copies[card] - 1) // MOST_IN_A_SLOT))

    def survey(self, most_jokers: int, most_strict: int) -> None:
        """List the parts that lack no more than this. The slots must have been ordered."""
        self.count, self.most_jokers, self.most_strict = 0, most_jokers, most_strict
        for slot in range(self.slots):
            self.first[slot] = NO_PART
        for slot in range(self.slots):
            self.list_own(slot)
        held = bits.unfold(self.held)
        starts = held
        while starts:
            low = bits.lowest(starts)
            starts &= starts - 1
            places = min(self.longest_whole - 1, bits.HIGH_ACE - bits.rank_at(low))
            ahead = held >> (low + 1) & (bits.bit(places) - 1)
            self.list_runs(bits.fold(bits.bit(low)), low, low)
            some = ahead
            while some:
                self.list_runs(bits.fold((some << 1 | 1) << low), low, low + bits.highest(some) + 1)
                some = (some - 1) & ahead
        for rank in range(bits.ACE, bits.KING + 1):
            self.list_sets(bits.of_rank(rank))

    def list_own(self, slot: int) -> None:
        """List the parts of one card: the card left out, and its tunnelas."""
        card, one = self.card[slot], bits.bit(2 * slot)
        is_plain = not bits.has(self.joker_board, card)
        part = self.add_part(one, 0, 0, 0, 0, 0)
        self.is_spare[part] = is_plain
        self.fill[bits.GROWTHS * part] = bits.EMPTY
        held = self.hand >> 2 * slot & MOST_IN_A_SLOT
        for copies in range(1, held + 1 if self.tunnela and card else 0):
            lacks = bits.SMALLEST - copies
            part = self.add_part(
                copies * one, PURE, bits.SMALLEST, 0, bits.SMALLEST - copies * is_plain, lacks
            )
            if part != NO_PART:
                self.fill[bits.GROWTHS * part] = bits.bit(card) if lacks else bits.EMPTY

    def list_runs(self, own: int, low: int, high: int) -> None:
        """List the sequences that these cards could share. A wild card is itself only in a pure one."""
        least = max(bits.SMALLEST, high - low + 1)
        needs_long = self.long_run > bits.SMALLEST
        for size in range(least, self.longest_whole + 1):
            self.add_run(own, low, high, PURE | LONG * (needs_long and size >= self.long_run), size, size)
        if not own & self.joker_board:
            self.add_run(own, low, high, 0, least, self.longest)
            if needs_long:
                self.add_run(own, low, high, LONG, max(least, self.long_run), self.longest_whole)

    def add_run(self, own: int, low: int, high: int, kind: int, size: int, largest: int) -> None:
        takes = size - bits.count(own & ~self.joker_board)
        strict = size - bits.count(own) if kind & PURE else 0
        part = self.add_part(self.pack(own), kind, size, largest - size, takes, strict)
        for growth in range(0 if part == NO_PART else self.growth[part] + 1):
            self.fill[bits.GROWTHS * part + growth] = self.reach(low, high, size + growth) & ~own

    def list_sets(self, suits: int) -> None:
        held = self.held & ~self.joker_board & suits
        own = held
        while own:
            cards = bits.count(own)
            size = max(bits.SMALLEST, cards)
            part = self.add_part(self.pack(own), 0, size, self.largest_set - size, size - cards, 0)
            for growth in range(0 if part == NO_PART else self.growth[part] + 1):
                self.fill[bits.GROWTHS * part + growth] = suits ^ own if size + growth > cards else bits.EMPTY
            own = (own - 1) & held

    def pack(self, board: int) -> int:
        use = bits.EMPTY
        while board:
            use += bits.bit(2 * self.slot[bits.lowest(board)])
            board &= board - 1
        return use

    def add_part(self, use: int, kind: int, size: int, growth: int, takes: int, strict: int) -> int:
        if growth < 0 or takes > self.most_jokers or strict > self.most_strict:
            return NO_PART
        part, slot = self.count, bits.lowest(use) // 2
        self.count += 1
        self.use[part], self.kind[part], self.size[part], self.growth[part] = use, kind, size, growth
        self.takes[part], self.strict[part], self.is_spare[part] = takes, strict, False
        self.after[part] = self.first[slot]
        self.first[slot] = part
        return part
