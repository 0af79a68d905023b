"""A hand's parts: held cards that could share a meld.

No meld here is longer than five, since a longer one splits into melds of three or more. The one
exception is the six that serves as a show's run of four.
Jokers are only counted. "One card of a meld is itself" never binds: at most six of 13 cards are
printed jokers, so a meld of jokers alone can trade one for a card of another meld. (Only
tunnelas have none to trade: see `anchors` in plans.py.)

A hand is packed into one integer (see bits.py), so taking a part out of it is a subtraction.
Slots run from the dearest card to the cheapest.
"""

from solver.cards import COURT_CARD, HAND_SIZE, JOKER
from solver.hand_rules import HandRules
from solver.kernel import bits
from solver.kernel.bits import zeros
from solver.kernel.faces import BLANK, Faces

MOST_PARTS = 832  # 15 cards lead at most 15 runs and 32 long runs each, and a few sets and tunnelas
MOST_PURES = 192  # 168 windows, and a tunnela for each slot


class Parts(Faces):
    """The parts of up to 15 cards, listed once for all the searches on them."""

    def __init__(self, rules: HandRules) -> None:
        super().__init__(rules)
        self.one_sequence_shows = rules.sequences_to_show == 1
        # Whether all that two tunnelas leave can be one meld.
        self.melds_seven = rules.longest_sequence >= HAND_SIZE - 2 * bits.SMALLEST or (
            rules.big_sets and not rules.run_of_four
        )
        ranks = list(range(bits.KING, bits.ACE, -1))
        ranks.insert(len([rank for rank in ranks if min(rank, COURT_CARD) > rules.ace_points]), bits.ACE)
        self.dearest_first = [
            bits.board_of([BLANK]),
            *[bits.of_rank(rank) for rank in ranks],
            bits.board_of([JOKER]),
        ]

        self.slot = zeros(bits.NUMBERS)
        self.card = zeros(bits.SLOTS)
        self.slots = self.hand = self.naturals = self.jokers = self.total = 0

        # Parts of two or more cards, no jokers among them, chained by their lowest slot.
        self.count = 0
        self.long_parts = 0  # after those, for the run of four
        self.linked = 0  # the slots that are in some part
        self.use = zeros(MOST_PARTS)
        self.cards = zeros(MOST_PARTS)
        self.size = zeros(MOST_PARTS)  # of the smallest meld that holds the part
        self.growth = zeros(MOST_PARTS)  # how much larger that meld can be
        self.is_sequence = zeros(MOST_PARTS)
        self.is_tunnela = zeros(MOST_PARTS)
        self.fill = zeros(bits.GROWTHS * MOST_PARTS)  # the cards that join it, for each growth allowed
        self.first = zeros(bits.SLOTS)
        self.after = zeros(MOST_PARTS)

        # Would-be pure sequences: every held card of a window, wild cards included.
        self.pures = 0
        self.pure_use = zeros(MOST_PURES)
        self.pure_size = zeros(MOST_PURES)
        self.pure_holes = zeros(MOST_PURES)
        self.pure_jokers = zeros(MOST_PURES)
        self.pure_cost = zeros(MOST_PURES)
        self.pure_fill = zeros(MOST_PURES)

    def unit(self, card: int) -> int:
        """One copy of a held card, packed."""
        return bits.one_in(self.slot[card])

    def survey(self, with_holes: bool) -> None:
        """List the parts: all of them, or only those that the hand's jokers complete."""
        self.slots = self.hand = self.naturals = self.jokers = self.total = 0
        for step in range(bits.KING + 2):  # the blank, the ranks and the printed joker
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
        if bits.has(self.joker_board, card):
            self.jokers += self.copies[card]
        else:
            self.naturals |= bits.all_in(self.slot[card])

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
        for size in range(bits.SMALLEST, self.longest_whole + 1):
            whole &= held >> (size - 1)
            touched |= held >> (size - 1)
            starts = touched if with_holes else whole
            previous = bits.EMPTY
            while starts:
                start = bits.lowest(starts)
                starts &= starts - 1
                if not bits.ACE <= bits.rank_at(start) <= bits.HIGH_ACE + 1 - size:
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
                copies = min(bits.SMALLEST, self.copies[card])
                if bits.fold(bits.bit(card)) and (with_holes or copies == bits.SMALLEST):
                    self.add_tunnelas(card, copies, with_holes)

    def add_tunnelas(self, card: int, copies: int, with_holes: bool) -> None:
        own = bits.bit(card)
        self.add_pure(own, copies, bits.SMALLEST)
        if copies < bits.SMALLEST:
            self.pure_fill[self.pures - 1] = own
        if not self.joker_board & own:
            for some in range(1 if with_holes else bits.SMALLEST, copies + 1):
                part = self.add_part(some * self.unit(card), some, bits.SMALLEST, bits.SMALLEST, True)
                self.is_tunnela[part] = True
                for growth in range(bits.GROWTHS):
                    self.fill[bits.GROWTHS * part + growth] = own if some < bits.SMALLEST else 0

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
            ahead = held >> (low + 1) & (
                bits.bit(min(self.longest - 1, bits.HIGH_ACE - bits.rank_at(low))) - 1
            )
            some = ahead
            while some:
                span = bits.highest(some) + 2
                size = max(bits.SMALLEST, span)
                cards = 1 + bits.count(some)
                if with_holes or size - cards <= self.jokers:
                    own = bits.fold((some << 1 | 1) << low)
                    part = self.add_part(self.pack(own), cards, size, self.longest, True)
                    for growth in range(bits.GROWTHS if with_holes else 0):
                        grown = min(size + growth, self.longest)
                        self.fill[bits.GROWTHS * part + growth] = (
                            self.reach(low, low + span - 1, grown) & ~own
                        )
                some = (some - 1) & ahead

    def list_long_runs(self) -> None:
        """List, after the other parts, each way for one or more held cards to lie in the long sequence."""
        held = bits.unfold(self.held & ~self.joker_board)
        self.long_parts = 0
        # Jokers alone will do, since they can trade one for a card of another meld.
        self.add_long_run(bits.EMPTY, 0, 0)
        starts = held
        while starts:
            low = bits.lowest(starts)
            starts &= starts - 1
            ahead = held >> (low + 1) & (
                bits.bit(min(self.longest_whole - 1, bits.HIGH_ACE - bits.rank_at(low))) - 1
            )
            self.add_long_run(bits.fold(bits.bit(low)), low, 1)
            some = ahead
            while some:
                self.add_long_run(bits.fold((some << 1 | 1) << low), low, bits.highest(some) + 2)
                some = (some - 1) & ahead

    def add_long_run(self, own: int, low: int, span: int) -> None:
        part, size = self.count + self.long_parts, max(self.long_run, span)
        self.long_parts += 1
        self.use[part], self.cards[part], self.size[part] = self.pack(own), bits.count(own), size
        self.growth[part] = self.longest_whole - size
        self.is_sequence[part], self.is_tunnela[part] = True, False
        for growth in range(bits.GROWTHS):
            grown = min(size + growth, self.longest_whole)
            self.fill[bits.GROWTHS * part + growth] = (
                self.reach(low, low + span - 1, grown) & ~own if own else 0
            )

    def list_sets(self, with_holes: bool) -> None:
        for rank in range(bits.ACE, bits.KING + 1):
            suits = bits.of_rank(rank)
            held = self.held & ~self.joker_board & suits
            own = held
            while own:
                cards = bits.count(own)
                if cards > 2 or (cards == 2 and (with_holes or self.jokers)):
                    part = self.add_part(
                        self.pack(own), cards, max(bits.SMALLEST, cards), self.largest_set, False
                    )
                    self.fill[bits.GROWTHS * part] = suits ^ own if cards < bits.SMALLEST else 0
                    self.fill[bits.GROWTHS * part + 1] = self.fill[bits.GROWTHS * part + 2] = suits ^ own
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
        slot = bits.first_slot(use)
        self.after[part] = self.first[slot]
        self.first[slot] = part
        return part
