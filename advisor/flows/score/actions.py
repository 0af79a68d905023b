"""What can be done to a score, on a sheet or between the deals of a record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, NamedTuple, assert_never

from advisor.flows.changes import Change, DealCorrected
from advisor.flows.match_flow import Kept
from advisor.flows.score.hands import Counted, count_hands, payments
from advisor.formats.text import seat_named
from advisor.game.entries import Entry, GivenEntry, deal_events, entry_in
from advisor.game.events import Dealt, Joined, Left, Rejoined
from advisor.game.layout import Cut
from advisor.game.match import Match
from solver.cards import SUIT_SYMBOLS
from solver.errors import ChangedError, RepeatedDealError, ScoreError, whole_number


@dataclass(frozen=True)
class AddDeal:
    """Two people may enter the same deal, so it is refused unless it is still deal `number`.

    One that repeats a deal which someone else entered is refused too, unless it `may_repeat`.
    """

    entries: Mapping[int, GivenEntry]
    cut: Cut = Cut()  # it matters only where an entry is cards
    number: int | None = None
    may_repeat: bool = False


@dataclass(frozen=True)
class FixDeal:
    """Those left out keep their entries."""

    number: int
    entries: Mapping[int, GivenEntry]
    cut: Cut = Cut()


@dataclass(frozen=True)
class Rejoin:
    seat: int


@dataclass(frozen=True)
class Join:
    """A newcomer or, by their name, a player who had gone."""

    name: str


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class SetStake:
    """A pool's entry, or else the value of a point."""

    amount: Decimal


ScoreAction = AddDeal | FixDeal | Rejoin | Join | Leave | SetStake


class Done(NamedTuple, Generic[Kept]):
    ledger: Kept  # a correction gives a new one
    counted: Counted | None = None
    change: Change | None = None


def act(ledger: Kept, action: ScoreAction, own_deals: int) -> Done[Kept]:
    """`own_deals` is how many had been scored when this writer last scored one."""
    match = ledger.match
    match action:
        case AddDeal():
            return _add_deal(ledger, action, own_deals)
        case FixDeal():
            return _fix_deal(ledger, action)
        case Rejoin(seat):
            ledger.add(Rejoined(_seated(match, seat)))
        case Join(name):
            known = seat_named(name, match.players)
            if known is None:
                ledger.add(Joined(name))
            else:  # one who is still in is refused by their own name
                ledger.add(Rejoined(known) if known in match.out else Joined(match.players[known]))
        case Leave(seat):
            ledger.add(Left(_seated(match, seat)))
        case SetStake(amount):
            ledger.set_stake(amount)
        case _:
            assert_never(action)
    return Done(ledger)


def _seated(match: Match, seat: int) -> int:
    if seat not in range(len(match.players)):
        raise ChangedError("That player is no longer on the sheet, so nothing was done.")
    return seat


def check_is_next(match: Match, number: int | None) -> None:
    due = match.deals_scored + 1
    if number is not None and number < due:
        raise ChangedError(f"Deal {number} has been entered already, so it is not added again.")
    if number is not None and number > due:
        raise ChangedError(f"A deal was taken back meanwhile, so deal {due} is next. Nothing is added yet.")


def _add_deal(ledger: Kept, action: AddDeal, own_deals: int) -> Done[Kept]:
    match = ledger.match
    check_is_next(match, action.number)
    away: dict[int, GivenEntry] = dict.fromkeys(match.sitting_out, Entry("away"))
    given = away | {_seated(match, seat): entry for seat, entry in action.entries.items()}
    counted = count_hands(match, given, action.cut)
    events = deal_events(match, counted.entries)
    if match.deals_scored > own_deals and not action.may_repeat and _repeats(match, counted.entries):
        raise RepeatedDealError(
            f"Deal {match.deals_scored} has just these entries. If this is really another deal, "
            "enter it again."
        )
    ledger.add(*events, comment=counted.comment)
    return Done(ledger, counted)


def _repeats(match: Match, entries: Mapping[int, Entry]) -> bool:
    points = {seat: match.points_for(seat, entry.paid) for seat, entry in entries.items()}
    return points.items() <= (match.deal_rows[-1].points or {}).items()


def _fix_deal(ledger: Kept, action: FixDeal) -> Done[Kept]:
    match = ledger.match
    if not match.deals_scored:
        raise ScoreError("No deal has been scored yet, so there is none to correct.")
    number = whole_number("The deal's number", action.number, 1, match.deals_scored, ScoreError)
    row, span = match.deal_rows[number - 1], match.spans[number - 1]
    kept = {seat: entry_in(row, seat) for seat in row.points or ()}
    if not action.entries:
        raise ScoreError(f"Say whose entry in deal {number} changes, and to what.")
    if strangers := action.entries.keys() - kept.keys():
        raise ScoreError(f"{match.players[_seated(match, min(strangers))]} had no part in deal {number}.")
    before = match.copy(span.start)
    changes = {seat: entry for seat, entry in action.entries.items() if entry != kept[seat]}
    counted = count_hands(before, changes, action.cut)
    if changes and isinstance(match.events[span.start], Dealt):
        events = payments(match, row.seat, counted)
        ledger = ledger.amended(range(span.stop, span.stop), *events, comment=counted.comment)
    elif changes:
        changed = [match.players[seat] for seat in changes]
        remarks = [part for line in ledger.lines_of(span) for part in line.comment.split("; ")]
        remarks = [remark for remark in remarks if not _is_hand_of(changed, remark)]
        comment = "; ".join(dict.fromkeys(filter(None, [*remarks, *counted.comment.split("; ")])))
        ledger = ledger.amended(span, *deal_events(before, kept | dict(counted.entries)), comment=comment)
    return Done(ledger, counted, DealCorrected(number, row, ledger.match.deal_rows[number - 1]))


def _is_hand_of(names: Sequence[str], remark: str) -> bool:
    has_cards = any(suit in remark for suit in SUIT_SYMBOLS)
    return has_cards and remark.startswith(tuple(f"{name} " for name in names))
