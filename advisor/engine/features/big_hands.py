"""What the value network sees of the 21 cards that each discard keeps, and of the discard."""

from collections.abc import Sequence

from advisor.engine.features.odds import Odds
from advisor.engine.features.rows import Rows
from advisor.engine.features.shapes import Shapes
from solver.kernel import BigKernel, bits

PURES = 3
OTHER_WAYS = 3


class BigHandFeatures:
    def __init__(self, kernel: BigKernel, odds: Odds, out: Rows, cap: int) -> None:
        self.parts = kernel.parts
        self.covers = kernel.covers
        self.plans = kernel.plans
        self.ways = kernel.others
        self.shapes = Shapes(kernel.parts, odds, out, cap)
        self.odds = odds
        self.out = out
        self.cap = cap

    def describe(
        self, hand: Sequence[int], drawn: int, took_open: bool, came_back: Sequence[int]
    ) -> tuple[list[int], list[int]]:
        """Write a row for each discard, as for 13 cards. The counts leave a 0 for the value cards."""
        parts, ways = self.parts, self.ways
        parts.load(hand)
        self.plans.run(drawn == 0)
        self.covers.begin(True)  # it lists the parts afresh, so it must come after the plans
        discards: list[int] = []
        counts = []
        rest = bits.bit(0) if drawn == 0 else parts.held
        while rest:
            card = bits.lowest(rest)
            rest &= rest - 1
            jokers, pures = parts.jokers - bits.has(parts.joker_board, card), self.covers.pures(card)
            self.shapes.begin(len(discards), card)
            distance = self.put_ways(card)
            self.put_cost(card, jokers, pures)
            self.shapes.put_rest(0 if card == drawn else card, took_open and card != drawn, bits.EMPTY)
            discards.append(0 if card == drawn else card)
            # In the order that outlooks.py gives.
            counts += [-distance, jokers, 0, pures, -self.shapes.deadwood, -self.plans.distance[card]]
            counts += [-ways.distance[way] for way in range(OTHER_WAYS)]
        return discards, counts

    def put_ways(self, gone: int) -> int:
        """Write the features of the ways to show, and return the distance by the nearest."""
        out, plans, ways, shapes = self.out, self.plans, self.ways, self.shapes
        ways.measure(gone)
        by_melds = plans.distance[gone]
        least = min(by_melds, ways.least)
        shapes.outs = plans.outs[gone]
        shapes.put_outs(by_melds, plans.pure_outs[gone])
        showing = shapes.outs if by_melds == 1 else bits.EMPTY
        for way in range(OTHER_WAYS):
            distance = ways.distance[way]
            for exactly in range(1, 4):
                out.put("other_way_at", distance == exactly)
                out.put("other_way_outs", 10 * self.odds.drawn(ways.outs[way]) if distance == exactly else 0)
            out.put(
                "other_way_offered", 10 * self.odds.offered(ways.outs[way]) / (distance * distance + 0.01)
            )
            if distance == 1:
                showing |= ways.outs[way]
        out.put("shows", least == 0)
        shapes.put_chances("shows_with", showing, 4)
        return least

    def put_cost(self, gone: int, jokers: int, pures: int) -> None:
        out, covers, shapes = self.out, self.covers, self.shapes
        shapes.deadwood = covers.least(gone, False)
        shapes.has_pure = pures == PURES
        unmelded = covers.unmelded(gone)
        shapes.loose = covers.loose
        shapes.put_cost(unmelded, self.parts.total - self.parts.cost[gone], jokers)
        for some in range(3, 6):
            out.put("many_jokers", jokers > some)
        makers = covers.pure_outs(gone)
        coming = self.odds.drawn(makers) + self.odds.offered(makers)
        for held in range(PURES):
            out.put("pures", pures == held)
            shapes.put_chances("makes_next_pure", makers if pures == held else bits.EMPTY, 5)
        out.put("any_next_pure", coming / (coming + 0.15))
        freed = min(shapes.deadwood, self.cap) - unmelded
        out.put("last_pure_saves", coming * freed / 10 if pures == PURES - 1 else 0)
        out.put("points_after_shedding", min(covers.least(gone, True), self.cap) / 30.0)
