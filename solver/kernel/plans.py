"""Distance and outs of all 14 discards, from one search over plans.

A plan is a would-be pure sequence and other disjoint parts whose smallest melds fit in 13 cards.
The room left over goes to melds started from one spare card each. With `lack` the cards that
the plan is short of once jokers are counted, and `strict` the holes that no joker may fill, the plan
is max(lack, strict) cards from a show. Each plan credits that distance, and the cards that
would lower it, to every card it can spare.
"""

from collections.abc import Iterable

from solver.cards import PACK
from solver.kernel import bits
from solver.kernel.parts import MOST_PARTS, Parts

FAR = 14


class Plans:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.near = bits.zeros(3 * 64)  # what joins a lone card in a sequence, for each growth allowed
        self.same_rank = bits.zeros(64)
        for card in PACK:
            self.same_rank[card] = bits.of_rank(card.rank) ^ bits.bit(card)
            for place in (card, card + 13) if card.rank == 1 else (card,):
                for growth in range(3):
                    size = min(3 + growth, self.parts.longest)
                    self.near[64 * growth + card] |= bits.reach(place, place, size) ^ bits.bit(card)
        self.order = bits.zeros(MOST_PARTS)
        self.chosen = bits.zeros(4)
        self.pure = self.best = self.wanted = self.spare = self.starters = 0

        # The results, by the slot of the discard.
        self.distance = bits.zeros(16)
        self.outs = bits.zeros(16)
        self.pure_outs = bits.zeros(16)  # the outs that go into the pure sequence
        self.ways = bits.zeros(16)  # how many plans are best

    def of(self, hand: Iterable[int], nearest_only: bool) -> dict[int, tuple[int, int]]:
        """Each discard's distance and board of outs: of all, or only of those that keep the distance."""
        self.parts.load(hand)
        self.run(nearest_only)
        return {
            self.parts.card[slot]: (self.distance[slot], self.outs[slot])
            for slot in range(self.parts.slots)
            if self.distance[slot] == self.best or not nearest_only
        }

    def spares(self) -> list[int]:
        """The cards that one best plan of the last search has no use for."""
        parts = self.parts
        slots = range(parts.slots)
        cards = [
            parts.card[slot] for slot in slots for _ in range((self.spare & parts.naturals) >> 4 * slot & 7)
        ]
        return cards[self.starters :]

    def run(self, nearest_only: bool) -> None:
        parts = self.parts
        parts.survey(True)
        placed = 0
        for cards in range(5, 0, -1):  # fullest first, so that the bound can end a loop
            for part in range(parts.count):
                if parts.cards[part] == cards:
                    self.order[placed] = part
                    placed += 1
        for slot in range(parts.slots):
            self.distance[slot] = FAR
        self.best = FAR
        self.wanted = 0
        self.try_pures()
        if nearest_only:
            return
        # A card that every best plan needs costs one step, so plans one step further decide its outs.
        for slot in range(parts.slots):
            if self.distance[slot] > self.best:
                self.wanted |= 7 * bits.bit(4 * slot) & parts.naturals
        if self.wanted:
            self.try_pures()

    def try_pures(self) -> None:
        parts = self.parts
        for holes in range(5):
            for pure in range(parts.pures):
                if parts.pure_holes[pure] == holes and holes <= self.best + 1:
                    self.pure = pure
                    size = parts.pure_size[pure]
                    lack = 13 - parts.jokers - (size - holes - parts.pure_jokers[pure])
                    left = parts.hand - parts.pure_use[pure]
                    self.extend(0, 0, left, lack, holes, 13 - size, 0, parts.one_sequence_shows)

    def extend(
        self, depth: int, start: int, left: int, lack: int, strict: int, room: int, growth: int, second: bool
    ) -> None:
        """Credit the plan as it stands, then try each further part."""
        parts = self.parts
        limit = self.best
        if self.wanted:
            if not left & self.wanted:
                return
            limit += 1
        melds = room // 3
        if lack - melds <= limit:
            self.credit(depth, left, lack - melds, strict, room, growth, second)
        for at in range(start, parts.count if melds else 0):
            part = self.order[at]
            cards = parts.cards[part]
            if lack - min(room, melds * cards) > limit:
                return
            rest = room - parts.size[part]
            if rest < 0 or lack - cards - rest // 3 * cards > limit or not parts.fits(parts.use[part], left):
                continue
            self.chosen[depth] = part
            self.extend(
                depth + 1,
                at,
                left - parts.use[part],
                lack - cards,
                strict + (3 - cards if parts.is_tunnela[part] else 0),
                rest,
                growth + parts.growth[part],
                second or parts.is_sequence[part] != 0,
            )

    def credit(
        self, depth: int, left: int, lack: int, strict: int, room: int, growth: int, second: bool
    ) -> None:
        parts = self.parts
        distance = max(lack, strict)
        starters = room // 3
        slack = room % 3  # some melds must grow by this much to make 13
        if starters:
            growth += (starters - 1) * (max(parts.longest, parts.largest_set) - 3)
            as_sequence = slack <= growth + parts.longest - 3
            as_set = slack <= growth + parts.largest_set - 3 and (second or starters > 1)
            if not (as_sequence or as_set):
                return
        elif slack <= growth and second:
            as_sequence = as_set = False
        else:
            return
        if distance < self.best:
            self.best = distance
            self.spare = left
            self.starters = starters

        strict_fill = parts.pure_fill[self.pure]
        fill = parts.joker_board
        for step in range(depth):
            part = self.chosen[step]
            fill |= parts.fill[3 * part + slack]
            if parts.is_tunnela[part]:
                strict_fill |= parts.fill[3 * part]
        fill |= strict_fill

        # What joins a starter: `twice` still does when one spare card is discarded.
        once = twice = bits.EMPTY
        rest = left & parts.naturals if starters else bits.EMPTY
        while rest:
            slot = bits.lowest(rest) >> 2
            rest -= bits.bit(4 * slot)
            joins = self.joins(parts.card[slot], slack, as_sequence, as_set)
            twice |= once & joins
            once |= joins

        rest = left & self.wanted if self.wanted else left
        while rest:
            slot = bits.lowest(rest) >> 2
            rest &= ~(7 * bits.bit(4 * slot))
            card = parts.card[slot]
            if parts.joker_board >> card & 1:
                self.note(slot, max(lack + 1, strict), fill | once if lack >= strict else strict_fill)
            elif lack > strict:
                own = self.joins(card, slack, as_sequence, as_set)
                self.note(slot, distance, fill | twice | (once & ~own))
            else:
                self.note(slot, distance, strict_fill)

        # A card thrown from the pure sequence leaves the same plan with one more hole.
        rest = bits.EMPTY if self.wanted else parts.pure_use[self.pure]
        while rest:
            slot = bits.lowest(rest) >> 2
            rest &= ~(7 * bits.bit(4 * slot))
            outs = fill | once if lack > strict else strict_fill
            self.note(slot, distance + 1, outs | bits.bit(parts.card[slot]))

    def joins(self, card: int, slack: int, as_sequence: bool, as_set: bool) -> int:
        return (self.near[64 * slack + card] if as_sequence else 0) | (self.same_rank[card] if as_set else 0)

    def note(self, slot: int, distance: int, outs: int) -> None:
        if distance < self.distance[slot]:
            self.distance[slot] = distance
            self.outs[slot] = self.pure_outs[slot] = self.ways[slot] = 0
        if distance == self.distance[slot]:
            self.outs[slot] |= outs
            self.pure_outs[slot] |= self.parts.pure_fill[self.pure]
            self.ways[slot] += 1
