"""A hand's parts: held cards that could share a meld.

No meld here is longer than five, since a longer one splits into melds of three or more.
Jokers are only counted. "One card of a meld is itself" never binds: at most six of 13 cards are
printed jokers, so a meld of jokers alone can always trade one for a card of another meld.

Each distinct card has a slot of four bits that counts its copies, so a hand is one integer and
taking a part out of it is a subtraction. Slots run from the dearest card to the cheapest.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from solver.cards import FACES, HAND_SIZE, JOKER, Card
from solver.kernel import bits
from solver.rules import Rules

BLANK = 0  # no card: a 14th that is always spare, so that 13 cards need no search of their own
GUARDS = 0x888888888888888  # the top bit of each slot, which a borrow clears
MOST_PARTS = 320  # 15 cards lead at most 15 runs each, and a few sets and tunnelas
MOST_PURES = 160  # 132 windows, and a tunnela for each slot


class Parts:
    """The parts of up to 15 cards, listed once for all the searches on them."""

    def __init__(self, rules: Rules, wild: int | None) -> None:
        self.longest = min(5, rules.longest_sequence)
        self.largest_set = 5 if rules.big_sets else 4
        self.tunnela = rules.tunnela
        self.one_sequence_shows = rules.sequences_to_show == 1
        self.joker_board = 0
        self.cost = bits.zeros(64)
        self.in_packs = bits.zeros(64)
        for card in FACES:
            self.in_packs[card] = rules.copies(card)
            self.cost[card] = card.cost(wild)
            if card.is_joker(wild):
                self.joker_board |= bits.bit(card)
        ranks = [bits.of_rank(rank) for rank in (1, *range(13, 1, -1))]
        self.dearest_first = [bits.bit(BLANK), *ranks, bits.bit(JOKER)]

        self.copies = bits.zeros(64)
        self.held = 0
        self.slot = bits.zeros(64)
        self.card = bits.zeros(16)
        self.slots = self.hand = self.naturals = self.jokers = self.total = 0

        # Parts of two or more cards, no jokers among them, chained by their lowest slot.
        self.count = 0
        self.linked = 0  # the slots that are in some part
        self.use = bits.zeros(MOST_PARTS)
        self.cards = bits.zeros(MOST_PARTS)
        self.size = bits.zeros(MOST_PARTS)  # of the smallest meld that holds the part
        self.growth = bits.zeros(MOST_PARTS)  # how much larger that meld can be
        self.is_sequence = bits.zeros(MOST_PARTS)
        self.is_tunnela = bits.zeros(MOST_PARTS)
        self.fill = bits.zeros(3 * MOST_PARTS)  # the cards that join it, for each growth allowed
        self.first = bits.zeros(16)
        self.after = bits.zeros(MOST_PARTS)

        # Would-be pure sequences: every held card of a window, wild cards included.
        self.pures = 0
        self.pure_use = bits.zeros(MOST_PURES)
        self.pure_size = bits.zeros(MOST_PURES)
        self.pure_holes = bits.zeros(MOST_PURES)
        self.pure_jokers = bits.zeros(MOST_PURES)
        self.pure_cost = bits.zeros(MOST_PURES)
        self.pure_fill = bits.zeros(MOST_PURES)

    def is_hand(self, hand: Sequence[Any]) -> bool:
        """Whether these are 13 Cards that the packs hold. Uncompiled, this costs more than a search."""
        self.clear()
        for card in hand:
            number = card if type(card) is Card else BLANK
            if not 0 <= number < 64 or self.copies[number] >= self.in_packs[number]:
                return False
            self.add(number)
        return len(hand) == HAND_SIZE

    def clear(self) -> None:
        while self.held:
            self.remove(bits.lowest(self.held))

    def load(self, hand: Iterable[int]) -> None:
        self.clear()
        for place, card in enumerate(hand):
            if place >= 14 or not 0 <= card < 64:  # compiled code checks no bounds after this
                raise ValueError("the kernel takes at most 14 cards, numbered 0 to 63")
            self.add(card)

    def add(self, card: int) -> None:
        self.copies[card] += 1
        self.held |= bits.bit(card)

    def remove(self, card: int) -> None:
        self.copies[card] -= 1
        if self.copies[card] == 0:
            self.held ^= bits.bit(card)

    def unit(self, card: int) -> int:
        """One copy of a held card, packed."""
        return bits.bit(4 * self.slot[card])

    def fits(self, use: int, hand: int) -> bool:
        return ((hand | GUARDS) - use) & GUARDS == GUARDS

    def survey(self, with_holes: bool) -> None:
        """List the parts: all of them, or only those that the hand's jokers complete."""
        self.slots = self.hand = self.naturals = self.jokers = self.total = 0
        for step in range(15):
            rest = self.held & self.dearest_first[step]
            while rest:
                self.add_slot(bits.lowest(rest))
                rest &= rest - 1
        self.count = self.pures = self.linked = 0
        self.list_pures(with_holes)
        if with_holes or self.pures:  # with no pure sequence, no meld counts
            self.list_runs(with_holes)
            self.list_sets(with_holes)

    def add_slot(self, card: int) -> None:
        self.slot[card] = self.slots
        self.card[self.slots] = card
        self.first[self.slots] = -1
        self.slots += 1
        self.hand += self.copies[card] * self.unit(card)
        self.total += self.copies[card] * self.cost[card]
        if self.joker_board >> card & 1:
            self.jokers += self.copies[card]
        else:
            self.naturals |= 7 * self.unit(card)

    def pack(self, board: int) -> int:
        use = bits.EMPTY
        while board:
            use += self.unit(bits.lowest(board))
            board &= board - 1
        return use

    def list_pures(self, with_holes: bool) -> None:
        held = bits.unfold(self.held)
        whole = held & held >> 1
        touched = held | held >> 1
        for size in range(3, self.longest + 1):
            whole &= held >> (size - 1)
            touched |= held >> (size - 1)
            starts = touched if with_holes else whole
            previous = bits.EMPTY
            while starts:
                start = bits.lowest(starts)
                starts &= starts - 1
                if not 1 <= start & 15 <= 15 - size:
                    continue
                window = bits.fold((bits.bit(size) - 1) << start)
                own = window & self.held
                if own != previous:  # windows over the same cards differ only in what fills them
                    self.add_pure(own, 1, size)
                self.pure_fill[self.pures - 1] |= window ^ own
                previous = own
        if self.tunnela:
            for slot in range(self.slots):
                card = self.card[slot]
                copies = min(3, self.copies[card])
                if bits.fold(bits.bit(card)) and (with_holes or copies == 3):
                    self.add_tunnelas(card, copies, with_holes)

    def add_tunnelas(self, card: int, copies: int, with_holes: bool) -> None:
        own = bits.bit(card)
        self.add_pure(own, copies, 3)
        if copies < 3:
            self.pure_fill[self.pures - 1] = own
        if not self.joker_board & own:
            for some in range(1 if with_holes else 3, copies + 1):
                part = self.add_part(some * self.unit(card), some, 3, 3, True)
                self.is_tunnela[part] = True
                for growth in range(3):
                    self.fill[3 * part + growth] = own if some < 3 else 0

    def add_pure(self, own: int, copies: int, size: int) -> None:
        pure = self.pures
        self.pures += 1
        self.pure_use[pure] = copies * self.pack(own)
        self.linked |= self.pure_use[pure]
        self.pure_size[pure] = size
        self.pure_holes[pure] = size - copies * bits.count(own)
        self.pure_jokers[pure] = copies * bits.count(own & self.joker_board)
        self.pure_cost[pure] = self.pure_fill[pure] = 0
        while own:
            self.pure_cost[pure] += copies * self.cost[bits.lowest(own)]
            own &= own - 1

    def list_runs(self, with_holes: bool) -> None:
        held = bits.unfold(self.held & ~self.joker_board)
        starts = held
        while starts:
            low = bits.lowest(starts)
            starts &= starts - 1
            ahead = held >> (low + 1) & (bits.bit(min(self.longest - 1, 14 - (low & 15))) - 1)
            some = ahead
            while some:
                span = 5 if some >= 8 else 4 if some >= 4 else 3 if some >= 2 else 2
                size = max(3, span)
                cards = 1 + bits.count(some)
                if with_holes or size - cards <= self.jokers:
                    own = bits.fold((some << 1 | 1) << low)
                    part = self.add_part(self.pack(own), cards, size, self.longest, True)
                    for growth in range(3 if with_holes else 0):
                        grown = min(size + growth, self.longest)
                        self.fill[3 * part + growth] = bits.reach(low, low + span - 1, grown) & ~own
                some = (some - 1) & ahead

    def list_sets(self, with_holes: bool) -> None:
        for rank in range(1, 14):
            suits = bits.of_rank(rank)
            held = self.held & ~self.joker_board & suits
            own = held
            while own:
                cards = bits.count(own)
                if cards > 2 or (cards == 2 and (with_holes or self.jokers)):
                    part = self.add_part(self.pack(own), cards, max(3, cards), self.largest_set, False)
                    self.fill[3 * part] = suits ^ own if cards < 3 else 0
                    self.fill[3 * part + 1] = self.fill[3 * part + 2] = suits ^ own
                own = (own - 1) & held

    def add_part(self, use: int, cards: int, size: int, largest: int, is_sequence: bool) -> int:
        part = self.count
        self.count += 1
        self.use[part] = use
        self.linked |= use
        self.cards[part] = cards
        self.size[part] = size
        self.growth[part] = largest - size
        self.is_sequence[part] = is_sequence
        self.is_tunnela[part] = False
        slot = bits.lowest(use) >> 2
        self.after[part] = self.first[slot]
        self.first[slot] = part
        return part
