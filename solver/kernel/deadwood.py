"""Least deadwood: for each pure sequence, cover the other cards with parts under the joker budget."""

from collections.abc import Iterable, Sequence

from solver.hand_rules import HandRules
from solver.kernel import bits
from solver.kernel.bits import zeros
from solver.kernel.parts import Parts

COSTS = 16  # a card counts 0 to 15


class Deadwood:
    def __init__(self, parts: Parts, rules: HandRules) -> None:
        self.parts = parts
        self.lone_pure_is_free = rules.lone_pure_is_free
        self.best = 0
        self.has_pure = self.shows_alone = False
        self.loose = 0
        self.spare_jokers = 0
        self.ahead = zeros(bits.NUMBERS * bits.NUMBERS)  # by discard, then by draw
        self.idle = zeros(COSTS)  # for each cost, a draw that touches no part

    def of(self, hand: Iterable[int]) -> tuple[int, bool]:
        """The deadwood of 13 cards, and whether they hold a pure sequence."""
        self.parts.load(hand)
        self.parts.survey(False)
        return self.least(0), self.has_pure

    def after_draws(
        self, hand: Iterable[int], discards: Sequence[int], draws: Sequence[int]
    ) -> list[list[int]]:
        """For each discard (0 for none), for each draw after it: the deadwood of the best 13 of those 14."""
        self.parts.load(hand)
        self.look_ahead(bits.board_of(discards), bits.board_of(draws))
        return [[self.ahead[bits.NUMBERS * discard + draw] for draw in draws] for discard in discards]

    def look_ahead(self, discards: int, draws: int) -> None:
        """Fill `ahead` for the loaded cards. Draws that touch no part differ only in what they cost."""
        parts = self.parts
        for cost in range(COSTS):
            self.idle[cost] = 0
        parts.survey(False)
        rest = discards
        while rest:  # any draw can be thrown back, so drawing nothing bounds every search
            gone = bits.lowest(rest)
            rest &= rest - 1
            self.ahead[bits.NUMBERS * gone] = self.least(gone)
        while draws:
            draw = bits.lowest(draws)
            draws &= draws - 1
            parts.add(draw)
            parts.survey(False)
            like = 0
            if parts.copies[draw] == 1 and not parts.linked & bits.all_in(parts.slot[draw]):
                like = self.idle[parts.cost[draw]]
                self.idle[parts.cost[draw]] = draw
            rest = discards
            while rest:
                gone = bits.lowest(rest)
                rest &= rest - 1
                row = bits.NUMBERS * gone
                self.ahead[row + draw] = (
                    self.ahead[row + like] if like else self.search(gone, True, self.ahead[row])
                )
            parts.remove(draw)

    def least(self, gone: int) -> int:
        """The deadwood of the surveyed cards less one (0 for none)."""
        return self.search(gone, False, self.parts.total)

    def search(self, gone: int, may_shed: bool, bound: int) -> int:
        """The deadwood without one card, if under the bound. With `may_shed`, the best other goes too."""
        parts = self.parts
        hand = parts.hand - (parts.unit(gone) if parts.copies[gone] else 0)
        jokers = parts.jokers - bits.has(parts.joker_board, gone)
        total = parts.total - parts.cost[gone]
        self.best = min(bound, total - (self.dearest(hand) if may_shed else 0))
        self.has_pure = False
        for pure in range(parts.pures):
            if parts.pure_holes[pure] or not bits.fits(parts.pure_use[pure], hand):
                continue
            self.has_pure = True
            self.shows_alone = parts.one_sequence_shows and parts.pure_size[pure] >= parts.long_run
            left = (hand - parts.pure_use[pure]) & parts.naturals
            if self.lone_pure_is_free:
                alone = total - parts.pure_cost[pure] - (self.dearest(left) if may_shed else 0)
                self.best = min(self.best, alone)
            self.cover(left, jokers - parts.pure_jokers[pure], 0, False, 0, may_shed)
        return self.best

    def dearest(self, hand: int) -> int:
        hand &= self.parts.naturals
        return self.parts.cost[self.parts.card[bits.first_slot(hand)]] if hand else 0

    def cover(self, left: int, jokers: int, cost: int, second: bool, growth: int, may_shed: bool) -> None:
        """Try each card left, dearest first, in a meld and loose. The first loose one is shed."""
        parts = self.parts
        while left and cost < self.best:
            slot = bits.first_slot(left)
            part = parts.first[slot]
            while part >= 0:
                if self.affords(part, left, jokers):
                    rest = jokers - parts.size[part] + parts.cards[part]
                    is_second = second or parts.is_sequence[part] != 0
                    self.cover(
                        left - parts.use[part], rest, cost, is_second, growth + parts.growth[part], may_shed
                    )
                part = parts.after[part]
            left -= bits.one_in(slot)
            if jokers >= 2:
                self.cover(left, jokers - 2, cost, True, growth, may_shed)
            cost += 0 if may_shed else parts.cost[parts.card[slot]]
            may_shed = False
        jokers -= may_shed  # with no loose card, a joker has to go
        shows = self.shows_alone and cost == 0 and jokers <= growth
        if cost < self.best and jokers >= 0 and (second or jokers >= 3 or shows):
            self.best = cost

    def affords(self, part: int, left: int, jokers: int) -> bool:
        parts = self.parts
        holes = parts.size[part] - parts.cards[part]
        return holes <= (0 if parts.is_tunnela[part] else jokers) and bits.fits(parts.use[part], left)

    def unmelded(self, gone: int) -> int:
        """What the surveyed cards less one would cost if every meld counted.

        Sets `loose` to the cards that some best arrangement leaves out, and `spare_jokers` to the
        most that one leaves over. Taking in every tie keeps both the same when suits are swapped.
        """
        parts = self.parts
        self.best = parts.total + 1
        jokers = parts.jokers - bits.has(parts.joker_board, gone)
        self.meld((parts.hand - parts.unit(gone)) & parts.naturals, jokers, 0, bits.EMPTY)
        return self.best

    def meld(self, left: int, jokers: int, cost: int, loose: int) -> None:
        if cost > self.best:
            return
        if left == 0:
            if cost < self.best:
                self.best = cost
                self.loose = self.spare_jokers = 0
            self.loose |= loose
            self.spare_jokers = max(self.spare_jokers, jokers)
            return
        parts = self.parts
        slot = bits.first_slot(left)
        part = parts.first[slot]
        while part >= 0:
            if self.affords(part, left, jokers):
                self.meld(left - parts.use[part], jokers - parts.size[part] + parts.cards[part], cost, loose)
            part = parts.after[part]
        left -= bits.one_in(slot)
        if jokers >= 2:
            self.meld(left, jokers - 2, cost, loose)
        card = parts.card[slot]
        self.meld(left, jokers, cost + parts.cost[card], loose | bits.bit(card))
