"""Distance and outs of all 14 discards, from one search over plans.

A plan is a would-be pure sequence and other disjoint parts whose smallest melds fit in 13 cards.
The room left over goes to melds started from one spare card each. With `lack` the cards that
the plan is short of once jokers are counted, and `strict` the holes that no joker may fill, the plan
is max(lack, strict) cards from a show. Each plan credits that distance, and the cards that
would lower it, to every card it can spare. docs/how-it-works.md works through an example.
"""

from collections.abc import Iterable

from solver.cards import FACES, HAND_SIZE, JOKER, PACK
from solver.hand_rules import MOST_PRINTED
from solver.kernel import bits
from solver.kernel.bits import zeros
from solver.kernel.faces import BLANK
from solver.kernel.parts import MOST_PARTS, Parts

SIZE = HAND_SIZE
FAR = SIZE + 1
STEPS = 2
PRINTED = int(JOKER)
ANY_CARD = bits.board_of(FACES)
BESIDE_THREE_TUNNELAS = 4  # places


class Plans:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        # What joins a lone card in a sequence, for each growth allowed.
        self.near = zeros(bits.GROWTHS * bits.NUMBERS)
        for card in PACK:
            for place in (card, card + bits.KING) if card.rank == bits.ACE else (card,):
                for growth in range(bits.GROWTHS):
                    size = min(bits.SMALLEST + growth, self.parts.longest)
                    self.near[bits.NUMBERS * growth + card] |= self.parts.reach(
                        place, place, size
                    ) ^ bits.bit(card)
        self.order = zeros(MOST_PARTS)
        self.chosen = zeros(SIZE // bits.SMALLEST)
        self.crediting = False
        self.pure = self.best = self.margin = self.spare = self.starters = 0

        # The plan being credited: how its room is used, and the cards that would bring it nearer.
        self.slack = 0  # how much its melds must grow to make 13 cards
        self.starts_sequence = self.starts_set = False  # what a meld started from a spare card may be
        self.fill = self.strict_fill = self.joins_one = self.joins_two = 0

        # The results, by the slot of the discard and the steps beyond the best distance.
        self.outs = zeros(STEPS * bits.SLOTS)
        self.pure_outs = zeros(STEPS * bits.SLOTS)  # the outs that go into the pure sequence
        self.ways = zeros(STEPS * bits.SLOTS)  # how many plans

    def of(self, hand: Iterable[int], nearest_only: bool) -> dict[int, tuple[int, int]]:
        """Each discard's distance and board of outs: of all, or only of those that keep the distance."""
        self.parts.load(hand)
        self.run(nearest_only)
        return {
            self.parts.card[slot]: (self.best + self.step(slot), self.outs[STEPS * slot + self.step(slot)])
            for slot in range(self.parts.slots)
            if self.step(slot) <= self.margin
        }

    def step(self, slot: int) -> int:
        """Return the distance that this discard adds: one if every best plan needs the card, or else none."""
        return 0 if self.ways[STEPS * slot] else 1

    def spares(self) -> list[int]:
        """The cards that one best plan of the last search has no use for."""
        parts = self.parts
        cards = []
        rest = self.spare & parts.naturals
        while rest:
            cards.append(parts.card[bits.first_slot(rest)])
            rest -= bits.one_in(bits.first_slot(rest))
        return cards[self.starters :]

    def run(self, nearest_only: bool) -> None:
        parts = self.parts
        parts.survey(True)
        if parts.long_run > bits.SMALLEST:
            parts.list_long_runs()
        placed = 0
        for cards in range(bits.LARGEST, 0, -1):  # fullest first, so that the bound can end a loop
            for part in range(parts.count):
                if parts.cards[part] == cards:
                    self.order[placed] = part
                    placed += 1
        for at in range(STEPS * parts.slots):
            self.outs[at] = self.pure_outs[at] = self.ways[at] = 0
        # The distance is found first, so that the order of the search cannot change what is credited.
        self.best, self.margin, self.crediting = FAR, -1, False
        self.try_pures()
        self.margin, self.crediting = 0 if nearest_only else 1, True
        self.try_pures()

    def try_pures(self) -> None:
        parts = self.parts
        for holes in range(parts.longest_whole):
            for pure in range(parts.pures):
                if parts.pure_holes[pure] == holes and holes <= self.best + self.margin:
                    self.pure = pure
                    size = parts.pure_size[pure]
                    lack = SIZE - parts.jokers - (size - holes - parts.pure_jokers[pure])
                    left = parts.hand - parts.pure_use[pure]
                    if size >= parts.long_run:
                        self.extend(0, 0, left, lack, holes, SIZE - size, 0, parts.one_sequence_shows)
                    else:
                        self.try_long_runs(left, lack, holes, SIZE - size)

    def try_long_runs(self, left: int, lack: int, strict: int, room: int) -> None:
        """Try each long sequence as the plan's first part, where the pure one is too short to serve."""
        parts = self.parts
        for part in range(parts.count, parts.count + parts.long_parts):
            if bits.fits(parts.use[part], left):
                self.chosen[0] = part
                rest, room_left = left - parts.use[part], room - parts.size[part]
                self.extend(1, 0, rest, lack - parts.cards[part], strict, room_left, parts.growth[part], True)

    def extend(
        self, depth: int, start: int, left: int, lack: int, strict: int, room: int, growth: int, second: bool
    ) -> None:
        """Credit the plan as it stands, then try each further part."""
        parts = self.parts
        limit = self.best + self.margin
        melds = room // bits.SMALLEST
        if lack - melds <= limit and self.uses_up(room, growth, second):
            self.credit(depth, left, lack - melds, strict, melds)
        for at in range(start, parts.count if melds else 0):
            part = self.order[at]
            cards = parts.cards[part]
            if lack - min(room, melds * cards) > limit:  # later parts are no fuller
                return
            if bits.fits(parts.use[part], left) and self.is_promising(part, room, lack - limit):
                self.chosen[depth] = part
                self.extend(
                    depth + 1,
                    at,
                    left - parts.use[part],
                    lack - cards,
                    strict + (bits.SMALLEST - cards if parts.is_tunnela[part] else 0),
                    room - parts.size[part],
                    growth + parts.growth[part],
                    second or parts.is_sequence[part] != 0,
                )

    def is_promising(self, part: int, room: int, needed: int) -> bool:
        """Whether the part has room, and with more as full as itself could supply the cards needed."""
        parts = self.parts
        rest = room - parts.size[part]
        most: int = (1 + rest // bits.SMALLEST) * parts.cards[part]
        return rest >= 0 and most >= needed

    def uses_up(self, room: int, growth: int, second: bool) -> bool:
        """Whether new melds and growth can fill the room exactly, with the second sequence among them."""
        parts = self.parts
        starters = room // bits.SMALLEST
        self.slack = room % bits.SMALLEST
        if not starters:
            self.starts_sequence = self.starts_set = False
            return self.slack <= growth and second
        growth += (starters - 1) * (max(parts.longest, parts.largest_set) - bits.SMALLEST)
        last = bits.SMALLEST + self.slack - growth  # the size left for the last new meld
        self.starts_sequence = last <= parts.longest
        self.starts_set = last <= parts.largest_set and (second or starters > 1)
        return self.starts_sequence or self.starts_set

    def credit(self, depth: int, left: int, lack: int, strict: int, starters: int) -> None:
        """Note what this plan leaves after each discard."""
        needed = 0 if strict else self.anchors(depth, left)
        if needed:
            left = self.credit_anchors(needed, left)
            strict = self.parts.copies[BLANK]  # 13 cards have no joker to throw instead
        if max(lack, strict) < self.best:
            self.best = max(lack, strict)
            self.spare = left
            self.starters = starters
        if not self.crediting or max(lack, strict) > self.best + self.margin:
            return
        self.find_fills(depth)
        self.find_joiners(left if starters and lack >= strict else bits.EMPTY)
        self.credit_spares(left, lack, strict)
        if max(lack, strict) < self.best + self.margin:
            self.credit_pure(lack, strict)

    def anchors(self, depth: int, left: int) -> int:
        """The spare cards that the plan needs after all, or printed jokers would be left as a meld alone.

        Other melds can trade a card for a joker, but a tunnela cannot.
        """
        parts = self.parts
        if parts.copies[PRINTED] < BESIDE_THREE_TUNNELAS:
            return bits.EMPTY
        pure = parts.pure_use[self.pure]
        tunnelas = 1 if pure == bits.SMALLEST * bits.one_in(bits.first_slot(pure)) else 0
        for step in range(depth):
            tunnelas += parts.is_tunnela[self.chosen[step]]
        if tunnelas == 3:
            return left - BESIDE_THREE_TUNNELAS * parts.unit(PRINTED)
        if tunnelas == 2 and parts.copies[PRINTED] == MOST_PRINTED and not parts.melds_seven:
            return left - MOST_PRINTED * parts.unit(PRINTED)
        return bits.EMPTY

    def credit_anchors(self, anchors: int, left: int) -> int:
        """Note that any draw makes a show once an anchor is thrown, and return the cards still spare."""
        while anchors:
            slot = bits.first_slot(anchors)
            anchors &= ~bits.all_in(slot)
            left &= ~bits.all_in(slot)
            if self.crediting:
                self.note(slot, 1, ANY_CARD)
        return left

    def find_fills(self, depth: int) -> None:
        """Find the cards that fill any hole of the plan, and those that fill one which no joker may."""
        parts = self.parts
        self.strict_fill = parts.pure_fill[self.pure]
        self.fill = parts.joker_board
        for step in range(depth):
            part = self.chosen[step]
            self.fill |= parts.fill[bits.GROWTHS * part + self.slack]
            if parts.is_tunnela[part]:
                self.strict_fill |= parts.fill[bits.GROWTHS * part]
        self.fill |= self.strict_fill

    def find_joiners(self, spares: int) -> None:
        """Find the cards that join a spare card in a new meld. One that joins two outlasts a discard."""
        self.joins_one = self.joins_two = 0
        spares &= self.parts.naturals
        while spares:
            slot = bits.first_slot(spares)
            spares -= bits.one_in(slot)
            joins = self.joins(self.parts.card[slot])
            self.joins_two |= self.joins_one & joins
            self.joins_one |= joins

    def credit_spares(self, spares: int, lack: int, strict: int) -> None:
        """Note what throwing each spare card leaves: the same plan or, for a joker, one card less."""
        while spares:
            slot = bits.first_slot(spares)
            spares &= ~bits.all_in(slot)
            card = self.parts.card[slot]
            if bits.has(self.parts.joker_board, card):
                outs = self.fill | self.joins_one if lack >= strict else self.strict_fill
                self.note(slot, max(lack + 1, strict), outs)
            elif lack > strict:
                self.note(slot, lack, self.fill | self.joins_two | (self.joins_one & ~self.joins(card)))
            else:
                self.note(slot, strict, self.strict_fill)

    def credit_pure(self, lack: int, strict: int) -> None:
        """Note what throwing a card of the pure sequence leaves: the same plan with one more hole."""
        outs = self.fill | self.joins_one if lack > strict else self.strict_fill
        rest = self.parts.pure_use[self.pure]
        while rest:
            slot = bits.first_slot(rest)
            rest &= ~bits.all_in(slot)
            self.note(slot, max(lack, strict) + 1, outs | bits.bit(self.parts.card[slot]))

    def joins(self, card: int) -> int:
        in_sequence = self.near[bits.NUMBERS * self.slack + card] if self.starts_sequence else bits.EMPTY
        return in_sequence | (self.parts.same_rank[card] if self.starts_set else bits.EMPTY)

    def note(self, slot: int, distance: int, outs: int) -> None:
        if distance <= self.best + self.margin:
            at = STEPS * slot + distance - self.best
            self.outs[at] |= outs
            self.pure_outs[at] |= self.parts.pure_fill[self.pure]
            self.ways[at] += 1
