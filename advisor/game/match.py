"""A match: one list of events, and the deals and the score that follow from it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from advisor.game.agreements import agreed_row, change_table, start_on
from advisor.game.deal import Deal
from advisor.game.dealer import lay_out
from advisor.game.events import (
    AgreedDeal,
    CarriedIn,
    DealerChosen,
    Dealt,
    Event,
    Found,
    Helped,
    Joined,
    Left,
    Missed,
    Moved,
    Paid,
    Price,
    Rejoined,
    Revealed,
    SatOut,
    StartedOn,
    TableChange,
    Won,
)
from advisor.game.layout import CutNamed, Finding, HandNamed, Layout, OpenNamed
from advisor.game.moves import Move
from advisor.game.position import USUAL_OPPONENTS, Opponents
from advisor.game.rules import Rules
from advisor.game.scoreboard import Row, Scoreboard
from advisor.game.stakes import Stakes
from advisor.game.words import SPOKEN_TO, person
from solver.errors import InputError, MoveError, ScoreError, whole_number
from solver.messages import tr


class PendingScore(NamedTuple):
    """A deal that has been won, and what each player is known to pay so far."""

    winner: int
    points: dict[int, int]
    prices: dict[int, Price]
    values: dict[int, int]
    agreed: bool = False

    def set_value(self, seat: int, value: int) -> None:
        self.values.pop(seat, None)
        if value:
            self.values[seat] = value


class Match(Scoreboard):
    def __init__(
        self,
        rules: Rules,
        players: Sequence[str],
        events: Iterable[Event] = (),
        opponents: Opponents = USUAL_OPPONENTS,
        stakes: Stakes = Stakes(),
    ) -> None:
        self.first_rules = rules  # a table may agree to change them
        self.stakes = stakes
        self.first_players = tuple(players)  # those there from the start
        self.opponents = opponents
        self.replay(events)

    def replay(self, events: Iterable[Event]) -> None:
        super().__init__(self.first_rules, self.first_players)
        self.events: list[Event] = []
        self.deals: list[Deal] = []  # those whose moves were kept
        self.deal_numbers: list[int] = []  # of those, as the score counts. A void deal shares the next one's
        self.spans: list[range] = []  # of the events behind each row
        self.pending: PendingScore | None = None
        self.sitting_out: set[int] = set()  # of the deal that is next to be scored
        self.table_changes: list[tuple[int, TableChange]] = []  # each after so many deals
        self._dealer_was_chosen = False
        self._carried_in: set[int] = set()
        self._start = 0  # the place of the event that began the latest deal
        for event in events:
            self._apply(event)

    def add(self, *events: Event) -> None:
        """Add all of the events or, if one is refused, none."""
        before = len(self.events)
        try:
            for event in events:
                self._apply(event)
        except InputError:
            self.undo_to(before)
            raise

    def undo_to(self, kept: int) -> None:
        self.replay(self.events[:kept])

    def copy(self, kept: int | None = None) -> Self:
        """The match as it is, or as it was after so many events."""
        return type(self)(
            self.first_rules, self.first_players, self.events[:kept], self.opponents, self.stakes
        )

    def assume(self, opponents: Opponents) -> None:
        """Set whom the advice takes the other players to be, in every deal."""
        self.opponents = opponents
        self.replay(self.events[:])

    @property
    def deal(self) -> Deal:
        if not self.deals:
            raise MoveError("No deal has been dealt yet. In a record, start one with a 'deal' line.")
        return self.deals[-1]

    @property
    def is_playing(self) -> bool:
        return bool(self.deals) and not self.deal.over

    @property
    def totals_are_known(self) -> bool:
        """Whether every total is known. In a pool joined midway, only some may have been given."""
        return len(self._carried_in) in (0, len(self.first_players))

    @property
    def waiting(self) -> list[int]:
        """Those who have yet to pay for the deal just won or, between deals, who play the next."""
        settled = self.pending.points if self.pending else self.sitting_out
        return [seat for seat in self.still_in if seat not in settled]

    @property
    def next_first(self) -> int | None:
        """Who starts the next deal: the dealer's neighbour. None until a deal has shown who deals."""
        if not (self.deals or self.deals_scored or self._dealer_was_chosen):
            return None
        dealer = self.dealer
        is_scored = any(span.start == self._start for span in reversed(self.spans))
        if self._has_moves and not is_scored:  # a void deal is dealt again; any other moves on
            dealer = self.order[self.order.index(self.deal.layout.first) - (self.deal.winner is None)]
        playing = [seat for seat in self.still_in if seat not in self.sitting_out]
        return min(playing, key=partial(self.places_after, dealer))

    @property
    def may_go_unscored(self) -> bool:
        """Whether the next deal may begin before this one is paid for, as in a points match."""
        return self.rules.match == "points"

    def check_between_deals(self) -> None:
        if self.is_playing:
            raise ScoreError("That must wait: the deal being played is not over.")
        if self.pending and not self.may_go_unscored:
            raise ScoreError("The deal before this cannot be scored. Say what each hidden hand pays.")

    def next_layout(self, seed: str) -> Layout:
        """Deal the next deal. A toss picks who starts the first; after that, the dealer's neighbour does."""
        first = self.after(self.dealer) if self.rows else None
        return lay_out(self.rules, len(self.players), seed, first, self.out)

    @property
    def _has_moves(self) -> bool:
        """Whether the latest deal's moves were kept."""
        return self._start < len(self.events) and isinstance(self.events[self._start], Dealt)

    def _apply(self, event: Event) -> None:
        understood = self._take(event)
        if len(self.spans) < len(self.rows):
            start = self._start if self.rows[-1].kind == "deal" else len(self.events)
            self.spans.append(range(start, len(self.events) + 1))
        self.events.append(understood)

    def _take(self, event: Event) -> Event:
        """Carry the event out, and return it as it was understood."""
        match event:
            case Dealt(layout):
                self._deal(layout)
                return Dealt(replace(layout, absent=(), order=()))  # as a record tells it
            case Moved(seat, move):
                self._move(seat, move)
                return Moved(*self.deal.moves[-1])
            case Helped(seat, stopped):
                self._check_turn(seat)
                self.deal.note_help(stopped)
            case Missed(seat):
                self._miss(seat)
            case Found(finding):
                self._find(finding)
            case Revealed(seat, hand):
                self.deal.reveal(seat, hand)
                if self._has_moves and self.pending and seat in self.waiting:
                    self._charge_for_cards([seat])
            case Won(seat, value):
                self._begin()
                self.check_in(seat)
                self.check_value(seat, 0, value)
                self.pending = PendingScore(seat, {seat: 0}, {}, {seat: value} if value else {})
            case Paid():
                self._pay(event)
            case AgreedDeal():
                self._score_as_agreed(event)
            case StartedOn():
                self.check_between_deals()
                start_on(self, event)
            case CarriedIn(seat, total):
                most = self.rules.headroom(0)
                if self.deals or self.rows or most is None:
                    raise ScoreError("A total belongs to a pool, and comes before the first deal.")
                self.totals[seat] = whole_number(tr("A total"), total, 0, most, ScoreError)
                self._carried_in.add(seat)
            case Rejoined() | Joined() | Left() | SatOut():
                self._change_seats(event)
            case _:
                self._change_table(event)
        return event

    def _change_seats(self, event: Rejoined | Joined | Left | SatOut) -> None:
        self.check_between_deals()
        self.pending = None
        match event:
            case Rejoined(seat, apart, total):
                if apart:
                    self.highest_in_break = None
                self.rejoin(seat, total)
            case Joined(name, total):
                self.join(name, total)
            case Left(seat):
                self.leave(seat)
                self.sitting_out.discard(seat)
                if len(self.waiting) < 2:  # they must come back to the table
                    self.sitting_out.clear()
            case SatOut(seat):
                self._sit_out(seat)

    def _sit_out(self, seat: int) -> None:
        self.check_open()
        self.check_in(seat)
        self.points_for(seat, "away")
        if seat in self.sitting_out:
            named = tr("{name} is sitting this deal out already.")
            raise self.refusal(seat, named, tr("You are sitting this deal out already."))
        if len(self.waiting) <= 2:
            named = tr("{name} cannot sit out: a deal needs two players.")
            raise self.refusal(seat, named, tr("You cannot sit out: a deal needs two players."))
        self.sitting_out.add(seat)

    def _score_as_agreed(self, deal: AgreedDeal) -> None:
        self.check_between_deals()
        row, self.pending = agreed_row(self, deal), None
        if deal.is_penalty:
            self.score(row)
            return
        self._begin()
        self.check_all_entered(deal.amounts)
        self._score_deal(row)

    def _change_table(self, change: TableChange) -> None:
        self.check_between_deals()
        change_table(self, change, self.stakes)
        self.pending = None
        self.table_changes.append((self.deals_scored, change))
        if isinstance(change, DealerChosen):
            self._dealer_was_chosen, self._start = True, len(self.events)

    def _begin(self) -> None:
        self.check_between_deals()
        self.check_open()
        if len(self.still_in) < 2:
            raise ScoreError("A deal needs two players, and all the others have left.")
        self.pending, self._start = None, len(self.events)

    def _deal(self, layout: Layout) -> None:
        self._begin()
        seats, absent = range(len(self.players)), tuple(sorted((*self.out, *self.sitting_out)))
        if layout.first in absent:
            named = tr("{name} is not in this deal, so cannot start.")
            raise self.refusal(layout.first, named, tr("You are not in this deal, so cannot start."))
        self.rules.seats(len(self.waiting) if self.rules.closed_deck else len(seats))
        self.rules.check_copies(layout.places())
        totals = tuple(map(self._playing_total, seats)) if self.is_pool else None
        spent = tuple(seat for seat in seats if self.drops_allowed(seat) == 0)
        layout = replace(layout, order=() if self.order == tuple(seats) else self.order)
        layout = replace(layout, absent=absent, totals=totals, opponents=self.opponents, drops_spent=spent)
        played = self.deal_numbers[-1] - (self.deal.winner is None) if self.deals else 0
        self.deal_numbers.append(max(self.deals_scored, played) + 1)
        self.deals.append(Deal(self.rules, layout))

    def _playing_total(self, seat: int) -> int | None:
        if not (self.totals_are_known or seat in self._carried_in):
            return None
        last_in = self.rules.headroom(0) or 0  # one who stays in past the limit plays as if on it
        return self.totals[seat] if self.is_out(seat) else min(self.totals[seat], last_in)

    def _check_turn(self, seat: int) -> None:
        if seat != self.deal.seat and not self.deal.over:
            mover, other = self.players[self.deal.seat], self.players[seat]
            if other.lower() in SPOKEN_TO:
                raise MoveError("It is {name}'s turn, not yours.", name=mover)
            named = tr("It is {name}'s turn, not {other}'s.")
            raise MoveError(person(mover, named, tr("It is your turn, not {other}'s."), other=other))

    def _move(self, seat: int, move: Move) -> None:
        """Play a move and, if it wins the deal, charge everyone whose cards tell."""
        deal = self.deal
        self._check_turn(seat)
        deal.play(move)
        if deal.winner is None:
            return
        prices: dict[int, Price] = dict.fromkeys(self.sitting_out, "away")
        points = {seat: self.points_for(seat, "away") for seat in prices}
        for mover, made in deal.moves:
            if made.action == "wrong":
                prices[mover] = "wrong"
            elif made.action == "drop":
                prices[mover] = "middle" if deal.histories[mover].turns else "drop"
        self.pending = PendingScore(deal.winner, points, prices, {})
        self._charge_for_cards(deal.dealt_to)

    def _miss(self, seat: int) -> None:
        if not self.deal.drew:
            self._move(seat, Move("closed"))
        self._move(seat, Move("discard"))
        if not self.rules.closed_deck and self.deal.open:  # they may have swapped either card
            self.deal.learn(OpenNamed(None))

    def _find(self, finding: Finding) -> None:
        """Take in a finding. One that comes after the show changes what the cards cost."""
        deal = self.deal
        self._reopen()
        if deal.over and not (self._has_moves and self.pending):
            raise MoveError("The deal is over.")
        deal.learn(finding)
        if isinstance(finding, HandNamed) and deal.over:
            self._charge_for_cards([finding.seat])
        elif isinstance(finding, CutNamed) and deal.over:
            self._charge_for_cards(self.waiting)

    def _pay(self, paid: Paid) -> None:
        """Note what a player pays. Where the moves were kept, it overrules what the cards say."""
        seat, amount, value = paid.seat, paid.amount, paid.value
        self._reopen()
        self.check_in(seat)
        pending = self.pending
        names_value_cards = self.rules.value_cards and amount == 0  # which is all that a winner can do
        has_paid = pending and seat in pending.points and not self._has_moves
        if not pending or has_paid or (seat == pending.winner and not names_value_cards):
            named, spoken = tr("{name} has nothing left to pay."), tr("You have nothing left to pay.")
            raise self.refusal(seat, named, spoken)
        pending.points[seat] = self.points_for(seat, amount, paid.agreed)
        self.check_value(seat, amount, value, paid.agreed)
        if value or not (self._has_moves and self.deal.knows(seat)):  # or else the cards have said
            pending.set_value(seat, value)
        pending.prices.pop(seat, None)
        if isinstance(amount, str):
            pending.prices[seat] = amount
        is_unusual = not all(0 <= points <= self.rules.dearest_hand for points in pending.points.values())
        self.pending = pending._replace(agreed=paid.agreed or (pending.agreed and is_unusual))
        self._score_if_paid()

    def _reopen(self) -> None:
        """Unscore a deal with moves, which can be corrected until something else happens."""
        if self._has_moves and self.spans and self.spans[-1] == range(self._start, len(self.events)):
            row = self.unscore()
            self.spans.pop()
            assert row.seat is not None
            points, prices, values = dict(row.points or {}), dict(row.prices), dict(row.values)
            self.pending = PendingScore(row.seat, points, prices, values, row.agreed)

    def _charge_for_cards(self, seats: Iterable[int]) -> None:
        assert self.pending
        for seat in seats:
            points, value = self.deal.points(seat), self.deal.value(seat)
            if points is not None and value is not None:
                self.pending.points[seat] = points
                self.pending.set_value(seat, value)
        self._score_if_paid()

    def _score_if_paid(self) -> None:
        assert self.pending
        if self.waiting:
            return
        if self._has_moves:  # the cards say who dealt
            first = self.deal.layout.first
            self.dealer = min(self.still_in, key=lambda seat: self.places_after(seat, first))
        winner, points, prices, values, agreed = self.pending
        self._score_deal(Row("deal", winner, (), points, prices, values, agreed))

    def _score_deal(self, row: Row) -> None:
        self.score(row)
        self.pending = None
        self.sitting_out.clear()
