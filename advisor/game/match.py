"""A match: one list of events, and the deals and the score that follow from it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, Self, assert_never

from advisor.game.deal import Deal, Layout
from advisor.game.dealer import lay_out
from advisor.game.events import CarriedIn, Dealt, Event, Moved, Paid, Price, Rejoined, Revealed, Won
from advisor.game.position import Opponents
from advisor.game.rules import Rules
from solver.cards import Cards
from solver.errors import InputError, MoveError, ScoreError, whole_number


class Row(NamedTuple):
    """A deal that `seat` won, or with no points, their rejoining."""

    seat: int
    points: Mapping[int, int] | None
    totals: tuple[int, ...]


class Reckoning(NamedTuple):
    """A deal that has been won, and what each player is known to pay so far."""

    winner: int
    points: dict[int, int]


class Match:
    """Totals are balances in points and deals matches, and points against in a pool."""

    def __init__(
        self,
        rules: Rules,
        players: Sequence[str],
        events: Iterable[Event] = (),
        opponents: Opponents = "strong",
    ) -> None:
        rules.seats(len(players))
        self.rules = rules
        self.players = tuple(players)
        self.opponents = opponents
        self.replay(events)

    def replay(self, events: Iterable[Event]) -> None:
        """Start again, with these events."""
        self.events: list[Event] = []
        self.deals: list[Deal] = []  # those whose moves were kept
        self.reckoning: Reckoning | None = None
        self.rows: list[Row] = []
        self.deals_scored = 0
        self.totals = [0] * len(self.players)
        self.dealer = 0
        self._carried_in: set[int] = set()
        self._opener: int | None = None  # who began the deal that is still to be scored
        for event in events:
            self.events.append(self._apply(event))

    def add(self, *events: Event) -> None:
        """All of the events or, if one is refused, none."""
        before = len(self.events)
        try:
            for event in events:
                self.events.append(self._apply(event))
        except InputError:
            if len(self.events) > before:
                self.undo_to(before)
            raise

    def undo_to(self, kept: int) -> None:
        """Keep only so many events."""
        self.replay(self.events[:kept])

    def copy(self) -> Self:
        return type(self)(self.rules, self.players, self.events, self.opponents)

    def assume(self, opponents: Opponents) -> None:
        """Whom the advice takes the other players to be, in every deal."""
        self.opponents = opponents
        self.replay(self.events[:])

    def without_moves(self) -> list[Event]:
        """The events of the score sheet for this match."""
        events: list[Event] = [event for event in self.events if isinstance(event, CarriedIn)]
        for row in self.rows:
            if row.points is None:
                events.append(Rejoined(row.seat))
            else:
                events.append(Won(row.seat))
                events += [Paid(seat, points) for seat, points in row.points.items() if seat != row.seat]
        return events

    @property
    def deal(self) -> Deal:
        if not self.deals:
            raise MoveError("No deal has been dealt yet. In a record, start one with a 'deal' line.")
        return self.deals[-1]

    @property
    def is_pool(self) -> bool:
        return self.rules.match == "pool"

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
            if self.deals_scored < (self.rules.deals if self.rules.match == "deals" else 1):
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

    def labelled_rows(self) -> list[tuple[str, Row]]:
        """Each row with its deal's number, or "rejoin"."""
        numbers = count(1)
        return [("rejoin" if row.points is None else str(next(numbers)), row) for row in self.rows]

    def change(self, row: Row, seat: int) -> int | None:
        """What a deal added to a total or balance, or the total at which a player rejoined."""
        if row.points is None:
            return row.totals[seat] if seat == row.seat else None
        if self.is_pool or seat not in row.points:
            return row.points.get(seat)
        return sum(row.points.values()) if seat == row.seat else -row.points[seat]

    def check_open(self) -> None:
        if self.is_closed:
            raise ScoreError(f"The match is over: {self.players[self.winner or 0]} has won.")

    def check_between_deals(self) -> None:
        if self.deals and not self.deal.over:
            raise ScoreError("The deal before this is not over.")
        if self.reckoning and self.rules.match != "points":  # where each deal stands alone
            raise ScoreError("The deal before this cannot be scored. Say what each hidden hand holds.")

    def check_in(self, seat: int) -> None:
        if self.is_out(seat):
            raise ScoreError(f"{self.players[seat]} is out of the match. Leave them out, or rejoin first.")

    def points_for(self, seat: int, amount: int | Price) -> int:
        """What an amount comes to, if a player can pay it under these rules."""
        rules, entry = self.rules, f"{self.players[seat]}={amount}"
        if isinstance(amount, int):
            most, what = (rules.cap, "the cap") if rules.cap else (rules.dearest_hand, "the dearest hand")
            if not 0 <= amount <= most:
                raise ScoreError(f"{entry} is out of range: a deal costs from 0 to {what}, {most}.")
            return amount
        if amount == "wrong":
            price, what = rules.wrong_show, "penalty for a wrong show"
        else:
            price, what = rules.drop_price(amount == "drop", len(self.still_in)), "such drop"
        if price is None:
            raise ScoreError(f"{entry} cannot be: these rules have no {what}. Enter points or cards.")
        return price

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

    def next_layout(self, seed: str) -> Layout:
        """Deal the next deal. A toss picks who starts the first; after that, the dealer's neighbour does."""
        first = self.after(self.dealer) if self.rows else None
        return lay_out(self.rules, len(self.players), seed, first, self.out)

    def _apply(self, event: Event) -> Event:
        """Returns the event as it was understood. Each kind checks all before it changes anything."""
        match event:
            case Dealt(layout):
                self._deal(layout)
            case Moved(seat, move):
                if seat != self.deal.seat and not self.deal.over:
                    raise MoveError(
                        f"It is {self.players[self.deal.seat]}'s turn, not {self.players[seat]}'s."
                    )
                self.deal.play(move)
                self._reckon_deal()
                return Moved(*self.deal.moves[-1])
            case Revealed(seat, hand):
                self._reveal(seat, hand)
            case Won(seat):
                self.check_between_deals()
                self.check_open()
                self.check_in(seat)
                self.reckoning, self._opener = Reckoning(seat, {seat: 0}), None
            case Paid(seat, amount):
                self.check_in(seat)
                if self.reckoning is None or seat in self.reckoning.points:
                    raise ScoreError(f"{self.players[seat]} has nothing left to pay.")
                self._pay(seat, self.points_for(seat, amount))
            case Rejoined(seat):
                self.check_between_deals()
                self.totals[seat] = self.rejoin_total(seat)
                self.rows.append(Row(seat, None, tuple(self.totals)))
            case CarriedIn(seat, total):
                most = self.rules.headroom(0)
                if self.deals or self.rows or most is None:
                    raise ScoreError("A total belongs to a pool, and comes before the first deal.")
                self.totals[seat] = whole_number("A total", total, 0, most, ScoreError)
                self._carried_in.add(seat)
            case _:
                assert_never(event)
        return event

    def _deal(self, layout: Layout) -> None:
        self.check_between_deals()
        self.check_open()
        if self.is_out(layout.first):
            raise ScoreError(f"{self.players[layout.first]} is out of the match, so cannot start.")
        self.rules.check_copies(layout.places())
        totals = None
        if self.is_pool:  # in a pool joined midway, a total that was not given is not known
            known = self._carried_in or range(len(self.players))
            totals = tuple(total if seat in known else None for seat, total in enumerate(self.totals))
        self.deals.append(
            Deal(self.rules, replace(layout, absent=self.out, totals=totals, opponents=self.opponents))
        )
        self.reckoning, self._opener = None, layout.first

    def _reckon_deal(self) -> None:
        """Once the deal is won, charge everyone whose cards tell. A void deal is simply dealt again."""
        deal = self.deal
        if deal.winner is not None:
            self.reckoning = Reckoning(deal.winner, {})
            for seat in deal.dealt_to:
                if (points := deal.points(seat)) is not None:
                    self._pay(seat, points)

    def _reveal(self, seat: int, hand: Cards) -> None:
        self.deal.reveal(seat, hand)
        if self.reckoning and seat in self.still_in and seat not in self.reckoning.points:
            self._pay(seat, self.deal.points(seat) or 0)

    def _pay(self, seat: int, points: int) -> None:
        """The last payment scores the deal."""
        assert self.reckoning
        winner, paid = self.reckoning
        paid[seat] = points
        still_in = self.still_in
        if len(paid) < len(still_in):
            return
        if self._opener is not None:  # the cards say who dealt
            opener = self._opener
            self.dealer = min(still_in, key=lambda seat: (opener - seat - 1) % len(self.players))
        for seat, points in paid.items():
            self.totals[seat] += points if self.is_pool else -points
        if not self.is_pool:
            self.totals[winner] += sum(paid.values())
        self.rows.append(Row(winner, dict(sorted(paid.items())), tuple(self.totals)))
        self.deals_scored += 1
        self.reckoning = None
        self.dealer = self.after(self.dealer)
