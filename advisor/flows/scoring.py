"""What can be done to a score, on a sheet or between the deals of a record, and the view of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple, assert_never

from advisor.flows.counting import count_hands, payments
from advisor.formats.entries import (
    WON,
    deal_events,
    is_cards,
    named_entries,
    read_amount,
    read_entries,
    read_value,
    with_value,
)
from advisor.formats.keys import read_wild
from advisor.formats.ledger import Ledger
from advisor.formats.text import read_name, read_stake, seat_of
from advisor.game.events import Dealt, Joined, Left, Rejoined
from advisor.game.match import Match
from advisor.game.scoreboard import Row
from advisor.game.stakes import stake_name
from solver.arrangement import Arrangement
from solver.cards import SUIT_SYMBOLS
from solver.errors import Message, ScoreError, whole_number
from solver.hand_rules import HandRules


class AddDeal(NamedTuple):
    """`entries` are texts such as North=20. `wild` matters only where an entry is cards.

    With its `number`, a deal that another writer has scored meanwhile is not scored twice.
    """

    entries: Sequence[str]
    wild: str | None = None
    number: int | None = None


class FixDeal(NamedTuple):
    """Those left out keep their entries."""

    number: int
    entries: Sequence[str]
    wild: str | None = None


class Rejoin(NamedTuple):
    name: str


class Join(NamedTuple):
    name: str


class Leave(NamedTuple):
    name: str


class SetStake(NamedTuple):
    """A pool's entry, or else the value of a point."""

    amount: str


ScoreAction = AddDeal | FixDeal | Rejoin | Join | Leave | SetStake

CORRECTION = "the correction"


class _Rewrite(NamedTuple):
    before: str
    after: str
    what: str


class Rewrites:
    """Changes that are not the file's last line, and so are undone by putting back the text before them."""

    def __init__(self) -> None:
        self._made: list[_Rewrite] = []

    def note(self, what: str | None, before: str, after: str) -> None:
        if what:
            self._made.append(_Rewrite(before, after, what))

    def undo(self, ledger: Ledger) -> str | None:
        """What was taken back, if the latest is also the last thing that happened to the ledger."""
        if not self._made or self._made[-1].after != ledger.text:
            return None
        before, _, what = self._made.pop()
        ledger.restore(before)
        return what


def rewritten_by(action: object) -> str | None:
    if isinstance(action, FixDeal):
        return CORRECTION
    return "the stakes" if isinstance(action, SetStake) else None


@dataclass(frozen=True)
class ScoreView:
    """The match, and what the last action did."""

    match: Match
    stake: Decimal | None = None
    hands: Mapping[str, Arrangement] = field(default_factory=dict)  # those that were counted
    hand_rules: HandRules | None = None  # by which they were
    taken_back: str | None = None
    fixed: tuple[int, Row] | None = None  # a deal's number, and its row as it was
    damage: Message | None = None  # why the file could be read only so far

    @cached_property
    def chances(self) -> list[float] | None:
        """Each player's estimated chance of winning the pool, if all play equally well and none rejoins."""
        match = self.match
        if not (match.is_pool and match.totals_are_known):
            return None
        chances = dict.fromkeys(match.still_in, 1.0)
        if not match.is_closed:
            from advisor.engine.endings import standings  # it loads numpy

            totals = [match.totals[seat] for seat in chances]
            chances = dict(zip(chances, standings(match.rules, totals), strict=True))
        return [chances.get(seat, 0.0) for seat in range(len(match.players))]

    @property
    def offers(self) -> dict[int, int | Message]:
        """For each player whom the last deal put out, the total to rejoin at, or why they cannot."""
        match = self.match
        if match.is_closed or not (match.rules.rejoin and match.deals_scored):
            return {}
        offers: dict[int, int | Message] = {}
        for seat in deal_row(match, match.deals_scored).points or ():
            if match.is_out(seat) and seat not in match.gone:
                try:
                    offers[seat] = match.rejoin_total(seat)
                except ScoreError as error:
                    offers[seat] = error.message
        return offers

    @property
    def takes_a_deal(self) -> bool:
        match = self.match
        return not (self.damage or match.is_closed or match.is_playing or match.reckoning)

    def before(self, number: int) -> "ScoreView":
        """The score as it stood before this deal."""
        return ScoreView(self.match.copy(self.match.spans[number - 1].start), self.stake)

    def repeats_last_deal(self, entries: Mapping[int, str]) -> bool:
        """Which suggests that two people are entering the same one."""
        if not self.match.deals_scored:
            return False
        row = deal_row(self.match, self.match.deals_scored)
        points = {
            seat: self.match.points_for(seat, read_amount(self.match.players[seat], entry))
            for seat, entry in entries.items()
            if not is_cards(entry)
        }
        return bool(points) and points.items() <= (row.points or {}).items()

    def count(self, entries: Mapping[int, str], wild: str | None) -> dict[int, Arrangement]:
        """Check some of a deal's entries, and count those that are cards."""
        match = self.match
        points, hands, _ = count_hands(match, entries, *read_wild(wild, match.rules))
        for seat, entry in points.items():
            match.check_in(seat)
            amount = read_amount(match.players[seat], entry)
            match.points_for(seat, amount)
            match.check_value(seat, amount, read_value(match.players[seat], entry))
        return hands


def deal_row(match: Match, number: int) -> Row:
    return [row for row in match.rows if row.kind == "deal"][number - 1]


def entry_in(row: Row, seat: int) -> str:
    entry = WON if seat == row.seat else row.prices.get(seat) or (row.points or {})[seat]
    return with_value(entry, row.values.get(seat, 0))


def act(ledger: Ledger, action: ScoreAction) -> ScoreView:
    match = ledger.match
    match action:
        case AddDeal():
            return _add_deal(ledger, action)
        case FixDeal():
            return _fix_deal(ledger, action)
        case Rejoin(name):
            ledger.add(Rejoined(seat_of(name, match.players, short=True)))
        case Join(name):
            gone = {match.players[seat].casefold(): seat for seat in match.out}
            name = read_name(name)
            ledger.add(Rejoined(gone[name.casefold()]) if name.casefold() in gone else Joined(name))
        case Leave(name):
            ledger.add(Left(seat_of(name, match.players, short=True)))
        case SetStake(amount):
            ledger.set_stake(read_stake(f"The {stake_name(match.rules).replace('_', ' ')}", amount))
        case _:
            assert_never(action)
    return ScoreView(match, ledger.stake)


def _add_deal(ledger: Ledger, action: AddDeal) -> ScoreView:
    match = ledger.match
    if action.number not in (None, match.deals_scored + 1):
        raise ScoreError(
            f"The score has changed meanwhile, and deal {match.deals_scored + 1} is next. "
            f"These entries for deal {action.number} are not added."
        )
    wild, cut = read_wild(action.wild, match.rules)
    entries = dict.fromkeys(match.sitting_out, "away") | read_entries(match, action.entries, short=True)
    entries, hands, comment = count_hands(match, entries, wild, cut)
    ledger.add(*deal_events(match, entries), comment=comment)
    return ScoreView(
        match,
        ledger.stake,
        {match.players[seat]: hands[seat] for seat in hands},
        match.rules.for_hands(wild, cut),
    )


def _fix_deal(ledger: Ledger, action: FixDeal) -> ScoreView:
    match = ledger.match
    if not match.deals_scored:
        raise ScoreError("No deal has been scored yet, so there is none to correct.")
    number = whole_number("The deal's number", action.number, 1, match.deals_scored, ScoreError)
    row, span = deal_row(match, number), match.spans[number - 1]
    before, changes = match.copy(span.start), named_entries(match.players, action.entries, short=True)
    kept = {seat: entry_in(row, seat) for seat in row.points or ()}
    if not changes:
        raise ScoreError(f"Say whose entry in deal {number} changes, and to what.")
    if strangers := changes.keys() - kept.keys():
        raise ScoreError(f"{match.players[min(strangers)]} had no part in deal {number}.")
    wild, cut = read_wild(action.wild, match.rules)
    points, hands, comment = count_hands(before, changes, wild, cut)
    if isinstance(match.events[span.start], Dealt):
        ledger.amend(range(span.stop, span.stop), *payments(match, row.seat, changes, hands), comment=comment)
    else:
        changed = [match.players[seat] for seat in changes]
        remarks = [part for line in ledger.lines_of(span) for part in line.comment.split("; ")]
        remarks = [remark for remark in remarks if not _is_hand_of(changed, remark)]
        comment = "; ".join(dict.fromkeys(filter(None, [*remarks, *comment.split("; ")])))
        ledger.amend(span, *deal_events(before, kept | points), comment=comment)
    named = {match.players[seat]: hands[seat] for seat in hands}
    return ScoreView(match, ledger.stake, named, match.rules.for_hands(wild, cut), fixed=(number, row))


def _is_hand_of(names: Sequence[str], remark: str) -> bool:
    has_cards = any(suit in remark for suit in SUIT_SYMBOLS)
    return has_cards and remark.startswith(tuple(f"{name} " for name in names))
