"""A match's score under its rules: balances for points and deals, totals for a pool."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from advisor.table.deal import Deal, Layout
from advisor.table.dealer import lay_out
from solver.errors import ScoreError
from solver.rules import Rules


class Row(NamedTuple):
    """A deal that `seat` won, or with no points, their rejoining."""

    seat: int
    points: Mapping[int, int] | None
    totals: tuple[int, ...]


class Match:
    def __init__(self, rules: Rules, players: Sequence[str]) -> None:
        rules.seats(len(players))
        self.rules = rules
        self.players = tuple(players)
        self.totals = [0] * len(players)
        self.rows: list[Row] = []
        self.dealer = 0

    @property
    def is_pool(self) -> bool:
        return self.rules.match == "pool"

    @property
    def deals(self) -> int:
        return sum(row.points is not None for row in self.rows)

    def is_out(self, seat: int) -> bool:
        return (self.rules.headroom(self.totals[seat]) or 0) < 0

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if not self.is_out(seat)]

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(filter(self.is_out, range(len(self.players))))

    @property
    def winner(self) -> int | None:
        """Once the match is decided. A tie after the agreed deals calls for one more."""
        leaders = self.still_in
        if not self.is_pool:
            if self.deals < (self.rules.deals if self.rules.match == "deals" else 1):
                return None
            leaders = [seat for seat in leaders if self.totals[seat] == max(self.totals)]
        return leaders[0] if len(leaders) == 1 else None

    @property
    def is_closed(self) -> bool:
        """Each deal of points rummy is a match of its own, so its balances can run on."""
        return self.winner is not None and self.rules.match != "points"

    def drops_left(self, seat: int) -> int | None:
        """How many first drops a player can afford, where that means something."""
        headroom, price = self.rules.headroom(self.totals[seat]), self.rules.first_drop
        return None if headroom is None or price is None else max(0, headroom // price)

    def after(self, seat: int) -> int:
        return min(self.still_in, key=lambda other: (other - seat - 1) % len(self.players))

    def check_open(self) -> None:
        if self.is_closed:
            raise ScoreError(f"The match is over: {self.players[self.winner or 0]} has won.")

    def add(self, winner: int, points: Mapping[int, int]) -> None:
        """Score a deal: what each player still in pays."""
        self.check_open()
        for seat, paid in points.items():
            self.totals[seat] += paid if self.is_pool else -paid
        if not self.is_pool:
            self.totals[winner] += sum(points.values())
        self.rows.append(Row(winner, dict(points), tuple(self.totals)))
        self.dealer = self.after(self.dealer)

    def add_deal(self, deal: Deal) -> None:
        """Score a finished deal. A void one is simply dealt again."""
        if deal.winner is not None:
            self.dealer = min(
                self.still_in, key=lambda seat: (deal.layout.first - seat - 1) % len(self.players)
            )
            self.add(deal.winner, {seat: deal.points(seat) or 0 for seat in self.still_in})

    def rejoin_total(self, seat: int) -> int:
        """The total at which a player would come back."""
        name = self.players[seat]
        if not (self.is_pool and self.rules.rejoin):
            raise ScoreError("These rules have no rejoining.")
        if not self.is_out(seat):
            raise ScoreError(f"{name} is still in, so cannot rejoin.")
        self.check_open()
        highest = max(self.totals[other] for other in self.still_in)
        if (self.rules.headroom(highest + 1) or 0) < (self.rules.first_drop or 0):
            raise ScoreError(
                f"{name} cannot rejoin: the highest total still in is {highest}, "
                f"and on {highest + 1} a player cannot afford a first drop."
            )
        return highest + 1

    def rejoin(self, seat: int) -> None:
        self.totals[seat] = self.rejoin_total(seat)
        self.rows.append(Row(seat, None, tuple(self.totals)))

    def seated(self, layout: Layout) -> Layout:
        """The layout, with who is out and the totals that matter to the play."""
        return replace(layout, absent=self.out, totals=tuple(self.totals) if self.is_pool else None)

    def next_layout(self, seed: str) -> Layout:
        """Deal the next deal. A toss picks who starts the first; after that, the dealer's neighbour does."""
        first = self.after(self.dealer) if self.rows else None
        return self.seated(lay_out(self.rules, len(self.players), seed, first, self.out))
