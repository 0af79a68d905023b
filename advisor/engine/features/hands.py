"""What the value network sees of the 13 cards that each discard keeps, and of the discard."""

from collections.abc import Sequence

from advisor.engine.features.ahead import Ahead
from advisor.engine.features.odds import Odds
from advisor.engine.features.rows import Rows
from solver.cards import DEAREST_ACE, FACES, JOKER
from solver.kernel import Kernel, bits
from solver.kernel.bits import zeros

DEAREST_CARD = DEAREST_ACE
LOW_DEADWOOD = 15
BIG_SAVING = 12
HAS_PURE = 1000  # more than any number of cards that would make one


class HandFeatures:
    def __init__(self, kernel: Kernel, odds: Odds, out: Rows, cap: int) -> None:
        """`cap` is the one that the model was trained under."""
        self.parts = kernel.parts
        self.covers = kernel.covers
        self.plans = kernel.plans
        self.ahead = Ahead(kernel)
        self.odds = odds
        self.out = out
        self.cap = cap
        self.printed = int(JOKER)
        self.costing = zeros(DEAREST_CARD + 1)  # the cards of each cost
        for card in FACES:
            self.costing[kernel.rules.cost(card)] |= bits.board_of([card])

        # The row being written.
        self.kept = self.loose = self.outs = self.melding = self.purifying = 0
        self.jokers = self.deadwood = 0
        self.has_pure = False

    def describe(
        self, hand: Sequence[int], drawn: int, took_open: bool, came_back: Sequence[int]
    ) -> tuple[list[int], list[int]]:
        """One row for each distinct discard of 14 cards.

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
            self.begin(slot, card)
            self.put_prospect(slot)
            self.put_cost(card)
            self.put_next_draw(slot)
            self.put_loose()
            self.put_purity()
            self.put_bait(0 if card == drawn else card)
            self.put_discard(0 if card == drawn else card, took_open and card != drawn, returned)
            discards.append(0 if card == drawn else card)
            distance = self.plans.best + self.plans.step(slot)
            counts += [-distance, self.jokers, self.purity(card), -self.deadwood]
        return discards, counts

    def purity(self, gone: int) -> int:
        """Without a pure sequence, how many unseen cards would make one."""
        if self.has_pure:
            return HAS_PURE
        parts, makers, unseen = self.parts, self.purifying, 0
        for slot in range(parts.slots if parts.tunnela else 0):
            card = parts.card[slot]
            if parts.copies[card] - (card == gone) > 1:
                makers |= bits.fold(bits.bit(card))
        while makers:
            unseen += self.odds.cards.unseen[bits.lowest(makers)]
            makers &= makers - 1
        return unseen

    def begin(self, slot: int, gone: int) -> None:
        parts = self.parts
        self.out.begin(slot)
        self.kept = bits.fold(parts.held ^ (bits.bit(gone) if parts.copies[gone] == 1 else 0))
        self.jokers = parts.jokers - bits.has(parts.joker_board, gone)
        self.deadwood = self.covers.least(gone)
        self.has_pure = self.covers.has_pure

    def put_chances(self, name: str, board: int, scale: float) -> None:
        """Two features: that one of these cards comes closed, and that one comes open."""
        self.out.put(name, scale * self.odds.drawn(board))
        self.out.put(name, scale * self.odds.offered(board))

    def put_prospect(self, slot: int) -> None:
        out, plans, jokers = self.out, self.plans, self.parts.joker_board
        step = plans.step(slot)
        at, distance = 2 * slot + step, plans.best + step
        self.outs = plans.outs[at]
        for most in range(6):
            out.put("distance_at_most", distance <= most)
        out.put("distance", distance / 4.0)
        for exactly in range(1, 4):
            self.put_chances("outs_by_distance", self.outs if min(distance, 3) == exactly else bits.EMPTY, 4)
        coming = self.odds.drawn(self.outs) + self.odds.offered(self.outs)
        out.put("any_out", coming / (coming + 0.2))
        self.put_chances("plain_outs", self.outs & ~jokers, 4)
        self.put_chances("outs_in_pure_sequence", plans.pure_outs[at], 5)
        self.put_chances("outs_a_step_further", bits.EMPTY if step else plans.outs[at + 1] & ~self.outs, 2)
        out.put("costs_a_step", step)
        out.put("jokers_are_outs", self.outs & jokers == jokers)
        out.put("plans", plans.ways[at] / (plans.ways[at] + 8.0))
        out.put("plans_a_step_further", 0 if step else plans.ways[at + 1] / (plans.ways[at + 1] + 80.0))
        unwanted = dearness = 0.0
        rest = self.outs & ~jokers
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            unwanted += self.odds.draw[card] * (1 - self.odds.wanted[card])
            dearness += self.odds.draw[card] * self.parts.cost[card]
        out.put("outs_unwanted_by_next", 3 * unwanted)
        out.put("dearness_of_outs", dearness / 2)

    def put_cost(self, gone: int) -> None:
        out, deadwood = self.out, self.deadwood
        unmelded = self.covers.unmelded(gone)
        self.loose = self.covers.loose
        out.put("has_pure", self.has_pure)
        out.put("deadwood", deadwood / 30.0)
        out.put("points", min(deadwood, self.cap) / 30.0)
        out.put("low_points", 20.0 / (deadwood + 10))
        out.put("cost_of_all", (self.parts.total - self.parts.cost[gone]) / 25.0 - 3)
        out.put("cost_outside_melds", unmelded / 20.0)
        out.put("every_meld_counts", deadwood == unmelded)
        for some in range(3):
            out.put("jokers_over", self.jokers > some)
        out.put("jokers", self.jokers / 2.0)
        out.put("spare_jokers", self.covers.spare_jokers)
        out.put("twins", (13 - self.jokers - bits.count(self.kept & ~self.parts.joker_board)) / 2.0)
        out.put("joker_comes", 10 * self.odds.drawn(self.parts.joker_board))

    def put_next_draw(self, slot: int) -> None:
        """What the next card, closed or open, is expected to save."""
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

    def put_loose(self) -> None:
        """What the cards outside the melds could become."""
        out, odds, loose, plain = self.out, self.odds, self.loose, ~self.parts.joker_board
        runs, sets = bits.run_outs(loose), bits.set_outs(loose)
        self.melding = runs | sets
        melded = self.kept & ~loose & plain
        out.put("loose_cards", bits.count(loose) / 3.0)
        self.put_chances("makes_run_of_loose", runs, 6)
        self.put_chances("makes_set_of_loose", sets, 6)
        self.put_chances("joins_melded", (bits.run_outs(melded) | bits.set_outs(melded)) & ~self.kept, 6)
        self.put_chances("near_loose", self.near(loose), 2)
        self.put_chances("makes_any_set", bits.set_outs(self.kept & plain), 6)
        out.put("melds_in_two_draws", 30 * self.growth(loose, True))
        dearest = lone = lone_cost = 0
        saved = danger = safest = 0.0
        rest = loose
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            others, cost = loose ^ bits.bit(card), self.parts.cost[card]
            needs_it = self.melding & ~bits.run_outs(others) & ~bits.set_outs(others)
            if needs_it:
                saved += (odds.drawn(needs_it) + odds.offered(needs_it)) * cost
            dearest = max(dearest, cost)
            danger += odds.wanted[card]
            if not others & (self.plans.near[card] | self.plans.same_rank[card]):
                lone += 1
                lone_cost += cost
                safest = max(safest, 1 - odds.wanted[card])
        out.put("dearest_loose", dearest / 4.0)
        out.put("lone_cards", lone / 2.0)
        out.put("cost_of_lone", lone_cost / 12.0)
        out.put("loose_cost_melding", saved / 4)
        out.put("safest_lone", safest)
        out.put("loose_wanted_by_next", danger)

    def put_purity(self) -> None:
        """How soon pure sequences can come, since no joker hurries those."""
        out, kept = self.out, self.kept
        held = bits.unfold(kept)
        starts = held & held >> 1 & held >> 2
        in_runs = bits.fold(starts | starts << 1 | starts << 2)
        self.purifying = bits.run_outs(kept & ~in_runs)
        coming = self.odds.drawn(self.purifying) + self.odds.offered(self.purifying)
        growth = 40 * self.growth(kept & ~in_runs, False)
        out.put("cards_in_runs", bits.count(in_runs) / 3.0)
        out.put("runs", bits.count(starts & ~(starts << 1)))
        out.put("wild_cards_in_runs", bits.count(in_runs & self.parts.joker_board))
        self.put_chances("makes_another_run", self.purifying, 6)
        self.put_chances("makes_first_run", bits.EMPTY if self.has_pure else self.purifying, 6)
        out.put("any_first_run", 0 if self.has_pure else coming / (coming + 0.1))
        out.put("run_in_two_draws", growth)
        out.put("first_run_in_two_draws", 0 if self.has_pure else growth)
        out.put("near_any", 3 * self.odds.drawn(self.near(kept)))

    def put_bait(self, gone: int) -> None:
        """Players throw cards near those that they see thrown."""
        bait = (self.plans.near[gone] | self.plans.same_rank[gone]) & ~self.parts.joker_board
        self.out.put("baits_outs", 12 * self.odds.drawn(self.outs & bait))
        self.out.put("baits_meld", 15 * self.odds.drawn(self.melding & bait))
        self.out.put("baits_run", 15 * self.odds.drawn(self.purifying & bait))
        self.out.put("points_at_risk", self.odds.finishes[gone] * min(self.deadwood, self.cap) / 3)

    def put_discard(self, gone: int, took_open: bool, returned: int) -> None:
        """The clock sees these too, by the start of their names."""
        out, odds = self.out, self.odds
        out.put("discard_none", gone == 0)
        out.put("discard_after_open", took_open)
        out.put("discard_wanted", 4 * odds.wanted[gone])
        out.put("discard_saves", 15 * odds.saves[gone])
        out.put("discard_finishes", 12 * odds.finishes[gone])
        out.put("discard_would_finish_if_joker", 3 * odds.finishes[self.printed])
        out.put("discard_cost", self.parts.cost[gone] / 5.0)
        out.put("discard_joker", bits.has(self.parts.joker_board, gone))
        out.put("discard_came_back", bits.has(returned, gone))

    def growth(self, held: int, with_sets: bool) -> float:
        """The chance of a meld-making card that one draw is expected to add."""
        known = bits.run_outs(held) | (bits.set_outs(held) if with_sets else 0)
        rest = self.near(held)
        if with_sets:
            others = held
            while others:
                rest |= self.plans.same_rank[bits.lowest(others)] & ~held
                others &= others - 1
        gain = 0.0
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            more = held | bits.bit(card)
            outs = (bits.run_outs(more) | (bits.set_outs(more) if with_sets else 0)) & ~known
            while outs:
                gain += (self.odds.draw[card] + 0.3 * self.odds.offer[card]) * self.odds.draw[
                    bits.lowest(outs)
                ]
                outs &= outs - 1
        return gain

    def near(self, board: int) -> int:
        return (bits.apart(board, 1) | bits.apart(board, 2)) & ~board
