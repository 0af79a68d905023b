"""The least deadwood of a big hand, and its pure sequences."""

from collections.abc import Iterable, Sequence

from solver.hand_rules import HandRules
from solver.kernel import bits
from solver.kernel.big import parts as big_parts
from solver.kernel.big.parts import BigParts
from solver.kernel.big.scratch import Scratch
from solver.kernel.big.ways import Ways
from solver.kernel.bits import zeros

PURES_ALONE = 4  # in place of the number of pure sequences still needed: no other meld counts
IMPOSSIBLE = 1000
MOST_PURES = 512  # that are whole or lack one card


class BigDeadwood:
    def __init__(self, parts: BigParts, ways: Ways, scratch: Scratch, rules: HandRules) -> None:
        self.parts, self.ways, self.known = parts, ways, scratch.covers
        self.needed, self.lone_pure_is_free = rules.pure_sequences, rules.lone_pure_is_free
        self.whole, self.lacking = zeros(MOST_PURES), zeros(MOST_PURES)
        self.wholes = self.lackings = 0
        self.loose = 0  # the cards that some best cover of the last search leaves out

    def of(self, hand: Iterable[int]) -> int:
        self.parts.load(hand)
        self.begin(False)
        return self.least(0, False)

    def pures_of(self, hand: Iterable[int]) -> tuple[int, int]:
        """The hand's count of pure sequences, up to the number needed, and the cards that would add one."""
        self.parts.load(hand)
        self.begin(True)
        return self.pures(0), self.pure_outs(0)

    def after_draws(self, hand: Iterable[int], gone: Sequence[int], draws: Sequence[int]) -> list[list[int]]:
        self.parts.load(hand)
        table: list[list[int]] = [[] for _ in gone]
        for draw in draws:
            self.parts.add(draw)
            self.begin(False)
            for row, card in zip(table, gone):  # noqa: B905
                row.append(self.least(card, True))
            self.parts.remove(draw)
        return table

    def begin(self, with_pure_outs: bool) -> None:
        """Start a search of the loaded cards. What is learned of them then serves every discard."""
        parts = self.parts
        parts.order()
        parts.survey(parts.jokers + with_pure_outs, with_pure_outs)
        self.known.clear()
        self.wholes = self.lackings = 0
        for part in range(parts.count):
            if parts.kind[part] & big_parts.PURE and parts.size[part] == bits.SMALLEST:
                if parts.strict[part]:
                    self.lacking[self.lackings] = part
                    self.lackings += 1
                else:
                    self.whole[self.wholes] = part
                    self.wholes += 1

    def without(self, gone: int) -> int:
        return self.parts.hand - (self.parts.unit(gone) if self.parts.copies[gone] else bits.EMPTY)

    def pures(self, gone: int) -> int:
        return self.most_pures(self.without(gone), 0, self.needed)

    def pure_outs(self, gone: int) -> int:
        parts, left, now, outs = self.parts, self.without(gone), self.pures(gone), bits.EMPTY
        for at in range(self.lackings if now < self.needed else 0):
            use = parts.use[self.lacking[at]]
            if bits.holds(left, use) and self.most_pures(left - use, 0, now) == now:
                outs |= parts.fill[bits.GROWTHS * self.lacking[at]]
        return outs

    def most_pures(self, left: int, start: int, enough: int) -> int:
        most = 0
        for at in range(start, self.wholes):
            use = self.parts.use[self.whole[at]]
            if most < enough and bits.holds(left, use):
                most = max(most, 1 + self.most_pures(left - use, at, enough - 1))
        return most

    def least(self, gone: int, must_shed: bool) -> int:
        """The deadwood without this card (0 for none). With `must_shed`, one more goes: the best one."""
        parts, left = self.parts, self.without(gone)
        self.ways.measure(gone)
        if self.ways.least == 0:
            return 0
        jokers = parts.jokers - bits.has(parts.joker_board, gone)
        best = self.cover(left, jokers, PURES_ALONE, must_shed)
        if self.pures(gone) == self.needed:
            best = min(best, self.cover(left, jokers, self.needed, must_shed))
        return best

    def unmelded(self, gone: int) -> int:
        """What the cards would cost if every meld counted. Sets `loose`."""
        return self.cover(
            self.without(gone), self.parts.jokers - bits.has(self.parts.joker_board, gone), 0, False
        )

    def cover(self, left: int, jokers: int, pures: int, must_shed: bool) -> int:
        """The least that these cards cost, with so many jokers to spend and pure sequences still needed."""
        self.loose = bits.EMPTY
        if left == 0:  # with no loose card, a joker has to go
            return 0 if (pures == 0 or pures == PURES_ALONE) and jokers >= must_shed else IMPOSSIBLE
        parts, known = self.parts, self.known
        at = known.of(((left << 5 | jokers) << 3 | pures) << 1 | must_shed)
        if known.is_new:
            best, loose = IMPOSSIBLE, bits.EMPTY
            part = parts.first[bits.lowest(left) // 2]
            while part >= 0:
                if self.may_lay(part, jokers, pures) and bits.holds(left, parts.use[part]):
                    cost = self.after(part, left, jokers, pures, must_shed)
                    if cost <= best:
                        best, loose = cost, self.loose | (loose if cost == best else bits.EMPTY)
                part = parts.after[part]
            known.numbers[at], known.boards[at] = best, loose
        self.loose = known.boards[at]
        least: int = known.numbers[at]
        return least

    def may_lay(self, part: int, jokers: int, pures: int) -> bool:
        parts = self.parts
        if parts.strict[part] or parts.takes[part] > jokers:
            return False
        is_free = self.lone_pure_is_free and parts.kind[part] & big_parts.PURE != 0
        return pures != PURES_ALONE or is_free or parts.size[part] == 0

    def after(self, part: int, left: int, jokers: int, pures: int, must_shed: bool) -> int:
        parts = self.parts
        rest = left - parts.use[part]
        if not parts.is_spare[part]:
            pures -= 0 < pures < PURES_ALONE and parts.kind[part] & big_parts.PURE != 0
            return self.cover(rest, jokers - parts.takes[part], pures, must_shed)
        card = parts.card[bits.lowest(left) // 2]
        if_shed = self.cover(rest, jokers, pures, False) if must_shed else IMPOSSIBLE
        if_kept = self.cover(rest, jokers, pures, must_shed) + parts.cost[card]
        self.loose |= bits.bit(card)
        return min(if_shed, if_kept)
