"""What the value network sees of any hand, large or small: its outs, its loose cards, and the discard."""

from advisor.engine.features.odds import Odds
from advisor.engine.features.rows import Rows
from solver.cards import JOKER
from solver.kernel import bits
from solver.kernel.faces import Faces


class Shapes:
    def __init__(self, parts: Faces, odds: Odds, out: Rows, cap: int) -> None:
        # `cap` is the one that the model was trained under.
        self.parts = parts
        self.odds = odds
        self.out = out
        self.cap = cap
        self.printed = int(JOKER)

        # The row being written. Its describer sets `loose`, `outs`, `deadwood` and `has_pure`.
        self.kept = self.loose = self.outs = self.melding = self.purifying = 0
        self.deadwood = 0
        self.has_pure = False

    def begin(self, row: int, gone: int) -> None:
        parts = self.parts
        self.out.begin(row)
        self.kept = bits.fold(parts.held ^ (bits.bit(gone) if parts.copies[gone] == 1 else 0))

    def put_chances(self, name: str, board: int, scale: float) -> None:
        """Write two features: that one of these cards comes closed, and that one comes open."""
        self.out.put(name, scale * self.odds.drawn(board))
        self.out.put(name, scale * self.odds.offered(board))

    def put_outs(self, distance: int, pure_outs: int) -> None:
        out, jokers = self.out, self.parts.joker_board
        for most in range(6):
            out.put("distance_at_most", distance <= most)
        out.put("distance", distance / 4.0)
        for exactly in range(1, 4):
            self.put_chances("outs_by_distance", self.outs if min(distance, 3) == exactly else bits.EMPTY, 4)
        coming = self.odds.drawn(self.outs) + self.odds.offered(self.outs)
        out.put("any_out", coming / (coming + 0.2))
        self.put_chances("plain_outs", self.outs & ~jokers, 4)
        self.put_chances("outs_in_pure_sequence", pure_outs, 5)
        out.put("jokers_are_outs", self.outs & jokers == jokers)
        unwanted = dearness = 0.0
        rest = self.outs & ~jokers
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            unwanted += self.odds.draw[card] * (1 - self.odds.wanted[card])
            dearness += self.odds.draw[card] * self.parts.cost[card]
        out.put("outs_unwanted_by_next", 3 * unwanted)
        out.put("dearness_of_outs", dearness / 2)

    def put_cost(self, unmelded: int, whole: int, jokers: int) -> None:
        """Write the hand's costs. `unmelded` is the cost if every meld counted, and `whole` if none did."""
        out, deadwood = self.out, self.deadwood
        plain = bits.count(self.kept & ~self.parts.joker_board)
        out.put("has_pure", self.has_pure)
        out.put("deadwood", deadwood / 30.0)
        out.put("points", min(deadwood, self.cap) / 30.0)
        out.put("low_points", 20.0 / (deadwood + 10))
        out.put("cost_of_all", whole / 25.0 - 3)
        out.put("cost_outside_melds", unmelded / 20.0)
        out.put("every_meld_counts", deadwood == unmelded)
        for some in range(3):
            out.put("jokers_over", jokers > some)
        out.put("jokers", jokers / 2.0)
        out.put("twins", (self.parts.hand_size - jokers - plain) / 2.0)
        out.put("joker_comes", 10 * self.odds.drawn(self.parts.joker_board))

    def put_rest(self, gone: int, took_open: bool, returned: int) -> None:
        self.put_loose()
        self.put_purity()
        self.put_bait(gone)
        self.put_discard(gone, took_open, returned)

    def put_loose(self) -> None:
        """Write what the cards outside the melds could become."""
        out, odds, loose, plain = self.out, self.odds, self.loose, ~self.parts.joker_board
        runs, sets = bits.run_outs(loose), bits.set_outs(loose)
        self.melding = runs | sets
        melded = self.kept & ~loose & plain
        out.put("loose_cards", bits.count(loose) / 3.0)
        self.put_chances("makes_run_of_loose", runs, 6)
        self.put_chances("makes_set_of_loose", sets, 6)
        self.put_chances("joins_melded", bits.meld_outs(melded) & ~self.kept, 6)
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
            needs_it = self.melding & ~bits.meld_outs(others)
            if needs_it:
                saved += (odds.drawn(needs_it) + odds.offered(needs_it)) * cost
            dearest = max(dearest, cost)
            danger += odds.wanted[card]
            if not others & self.parts.partners[card]:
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
        """Write how soon pure sequences can come, since no joker hurries those."""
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
        """Write the outs that the discard baits: players throw cards near those that they see thrown."""
        bait = self.parts.partners[gone] & ~self.parts.joker_board
        self.out.put("baits_outs", 12 * self.odds.drawn(self.outs & bait))
        self.out.put("baits_meld", 15 * self.odds.drawn(self.melding & bait))
        self.out.put("baits_run", 15 * self.odds.drawn(self.purifying & bait))
        self.out.put("points_at_risk", self.odds.finishes[gone] * min(self.deadwood, self.cap) / 3)

    def put_discard(self, gone: int, took_open: bool, returned: int) -> None:
        """Write the discard's own features. The clock sees these too, by the start of their names."""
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
        """Return the chance of a meld-making card that one draw is expected to add."""
        known = bits.meld_outs(held) if with_sets else bits.run_outs(held)
        rest = self.near(held)
        if with_sets:
            others = held
            while others:
                rest |= self.parts.same_rank[bits.lowest(others)] & ~held
                others &= others - 1
        gain = 0.0
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            more = held | bits.bit(card)
            outs = (bits.meld_outs(more) if with_sets else bits.run_outs(more)) & ~known
            while outs:
                gain += (self.odds.draw[card] + 0.3 * self.odds.offer[card]) * self.odds.draw[
                    bits.lowest(outs)
                ]
                outs &= outs - 1
        return gain

    def near(self, board: int) -> int:
        return (bits.apart(board, 1) | bits.apart(board, 2)) & ~board
