"""What the value network sees of the 13 cards that each discard keeps, and of the discard."""

from collections.abc import Sequence

from advisor.engine.features.ahead import Ahead
from advisor.engine.features.odds import Odds
from advisor.engine.features.rows import Rows
from advisor.engine.features.shapes import Shapes
from solver.cards import DEAREST_ACE, FACES
from solver.kernel import SmallKernel, bits
from solver.kernel.bits import zeros

DEAREST_CARD = DEAREST_ACE
LOW_DEADWOOD = 15
BIG_SAVING = 12
HAS_PURE = 1000  # more than any number of cards that would make one


class HandFeatures:
    def __init__(self, kernel: SmallKernel, odds: Odds, out: Rows, cap: int) -> None:
        # `cap` is the one that the model was trained under.
        self.parts = kernel.parts
        self.covers = kernel.covers
        self.plans = kernel.plans
        self.ahead = Ahead(kernel)
        self.odds = odds
        self.out = out
        self.cap = cap
        self.shapes = Shapes(kernel.parts, odds, out, cap)
        self.costing = zeros(DEAREST_CARD + 1)  # the cards of each cost
        for card in FACES:
            self.costing[kernel.rules.cost(card)] |= bits.board_of([card])

        self.deadwood = 0  # of the row being written

    def describe(
        self, hand: Sequence[int], drawn: int, took_open: bool, came_back: Sequence[int]
    ) -> tuple[list[int], list[int]]:
        """Write one row for each distinct discard of 14 cards.

        Returns their discards (0 for none) and, end to end, their exact counts as `Outlooks` takes them.
        The row that leaves out `drawn` is the hand as it waits to draw closed. If that is the blank card
        it is the only row, and if it is −1 there is none.
        """
        parts = self.parts
        parts.load(hand)
        self.plans.run(False)
        self.ahead.run()
        returned = bits.board_of(came_back)
        discards, counts = [], []
        for slot in range(1 if drawn == 0 else parts.slots):
            card = parts.card[slot]
            jokers = parts.jokers - bits.has(parts.joker_board, card)
            self.shapes.begin(slot, card)
            self.put_prospect(slot)
            self.put_cost(card, jokers)
            self.put_next_draw(slot)
            self.shapes.put_rest(0 if card == drawn else card, took_open and card != drawn, returned)
            discards.append(0 if card == drawn else card)
            distance = self.plans.best + self.plans.step(slot)
            counts += [-distance, jokers, self.purity(card), -self.deadwood]
        return discards, counts

    def purity(self, gone: int) -> int:
        """Count the unseen cards that would make a pure sequence, for a hand without one."""
        if self.shapes.has_pure:
            return HAS_PURE
        parts, makers, unseen = self.parts, self.shapes.purifying, 0
        for slot in range(parts.slots if parts.tunnela else 0):
            card = parts.card[slot]
            if parts.copies[card] - (card == gone) > 1:
                makers |= bits.fold(bits.bit(card))
        while makers:
            unseen += self.odds.cards.unseen[bits.lowest(makers)]
            makers &= makers - 1
        return unseen

    def put_prospect(self, slot: int) -> None:
        out, plans, shapes = self.out, self.plans, self.shapes
        step = plans.step(slot)
        at = 2 * slot + step
        shapes.outs = plans.outs[at]
        shapes.put_outs(plans.best + step, plans.pure_outs[at])
        shapes.put_chances(
            "outs_a_step_further", bits.EMPTY if step else plans.outs[at + 1] & ~shapes.outs, 2
        )
        out.put("costs_a_step", step)
        out.put("plans", plans.ways[at] / (plans.ways[at] + 8.0))
        out.put("plans_a_step_further", 0 if step else plans.ways[at + 1] / (plans.ways[at + 1] + 80.0))

    def put_cost(self, gone: int, jokers: int) -> None:
        covers, shapes = self.covers, self.shapes
        shapes.deadwood = self.deadwood = covers.least(gone)
        shapes.has_pure = covers.has_pure
        unmelded = covers.unmelded(gone)
        shapes.loose = covers.loose
        shapes.put_cost(unmelded, self.parts.total - self.parts.cost[gone], jokers)
        self.out.put("spare_jokers", covers.spare_jokers)

    def put_next_draw(self, slot: int) -> None:
        """Write what the next card, closed or open, is expected to save."""
        out, shed, now = self.out, self.ahead.shed[slot], min(self.deadwood, self.cap)
        saved = offered = uncapped = low = low_offered = big = big_offered = 0.0
        done = bits.EMPTY
        for level in range(self.deadwood):
            draws = self.ahead.draws_to(slot, level)
            if 0 <= level - shed <= DEAREST_CARD:
                draws |= self.costing[level - shed]
            draws &= ~done
            if not draws:
                continue
            done |= draws
            closed, open = self.odds.drawn(draws), self.odds.offered(draws)
            saving = now - min(level, self.cap)
            saved += closed * saving
            offered += open * saving
            uncapped += closed * (self.deadwood - level)
            if level <= LOW_DEADWOOD:
                low += closed
                low_offered += open
            if saving > BIG_SAVING:
                big += closed
                big_offered += open
        out.put("closed_saves", saved / 5)
        out.put("open_saves", offered / 4)
        out.put("closed_saves_uncapped", uncapped / 5)
        out.put("closed_makes_low", 1.0 if self.deadwood <= LOW_DEADWOOD else low)
        out.put("open_makes_low", 2 * low_offered)
        out.put("closed_saves_much", 4 * big)
        out.put("open_saves_much", 4 * big_offered)
