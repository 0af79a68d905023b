"""Corrects one row of a score, and leaves the rest as it was entered."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from advisor.flows.changes import RowCorrected
from advisor.flows.match_flow import Kept
from advisor.flows.score.hands import Counted, Done, count_hands, payments, seated
from advisor.flows.score.view import ScoreView
from advisor.formats.text import read_number
from advisor.game.entries import Entry, GivenEntry, agreed_deal, deal_events, entries_in
from advisor.game.events import Dealt, Event, Joined, Rejoined, StartedOn
from advisor.game.layout import Cut
from advisor.game.match import Match
from advisor.game.scoreboard import Row
from advisor.game.words import does, whose
from solver.cards import SUIT_SYMBOLS
from solver.errors import ChangedError, ScoreError, UnusualError, quote, whole_number


@dataclass(frozen=True)
class Fix:
    """`label` is a deal's number, a penalty's such as P1, start, or rejoin or join for a player's latest.

    Those left out keep their entries. `was` are the entries that the person saw: one that they left as it was
    is no change, and one that someone else has changed meanwhile is not overwritten.
    """

    label: str
    entries: Mapping[int, GivenEntry]
    cut: Cut = Cut()
    agreed: bool = False
    was: Mapping[int, Entry] | None = None


def find_row(match: Match, label: str, seat: int | None = None) -> int:
    """Its place among the rows."""
    if (number := read_number(label)) is not None:
        if not match.deals_scored:
            raise ScoreError("No deal has been scored yet, so there is none to correct.")
        label = str(whole_number("The deal's number", number, 1, match.deals_scored, ScoreError))
    for place, (own, row) in reversed(list(enumerate(match.labelled_rows()))):
        is_theirs = row.points is not None or seat is None or row.seat in (seat, None)
        if own.lower() == label.lower() and is_theirs and row.kind != "leave":
            return place
    raise ScoreError(
        f"The sheet has no such row as {quote(label)} to correct. "
        "Give a deal's number, a penalty's such as P1, or start, rejoin or join."
    )


def fix(ledger: Kept, action: Fix) -> Done[Kept]:
    match = ledger.match
    place = find_row(match, action.label, next(iter(action.entries), None))
    (label, row), span = match.labelled_rows()[place], match.spans[place]
    kept = entries_in(row)
    if not action.entries:
        raise ScoreError("Say whose entry changes, and to what.")
    if strangers := action.entries.keys() - kept.keys():
        where = f"deal {label}" if row.kind == "deal" else f"that {row.kind}"
        raise ScoreError(f"{does(match.players[seated(match, min(strangers))], 'had')} no part in {where}.")
    changes, before = _changes(action, kept, match.players), match.copy(span.start)
    counted = count_hands(match if row.points is None else before, changes, action.cut)
    if changes:
        ledger = _amended(ledger, place, before, counted, action)
    return Done(ledger, counted, RowCorrected(label, row, ledger.match.rows[place]))


def _changes(action: Fix, kept: Mapping[int, Entry], players: Sequence[str]) -> dict[int, GivenEntry]:
    was = action.was or kept
    changes = {
        seat: entry for seat, entry in action.entries.items() if entry not in (was.get(seat), kept[seat])
    }
    for seat in changes:
        if was.get(seat) != kept[seat]:
            raise ChangedError(
                f"Someone else has just corrected {whose(players[seat])} entry, to {kept[seat].amount}. "
                "Save again if yours should stand."
            )
    return changes


def _amended(ledger: Kept, place: int, before: Match, counted: Counted, action: Fix) -> Kept:
    match = ledger.match
    row, span = match.rows[place], match.spans[place]
    first, entries = match.events[span.start], entries_in(row) | dict(counted.entries)
    if row.points is None:
        return ledger.amended(span, _with_totals(first, entries))
    if isinstance(first, Dealt):
        events = payments(match, row.seat, counted, action.agreed)
        return ledger.amended(range(span.stop, span.stop), *events, comment=counted.comment)
    changed = [match.players[seat] for seat in counted.entries]
    remarks = [part for line in ledger.lines_of(span) for part in line.comment.split("; ")]
    remarks = [remark for remark in remarks if not _is_hand_of(changed, remark)]
    comment = "; ".join(dict.fromkeys(filter(None, [*remarks, *counted.comment.split("; ")])))
    return ledger.amended(span, *_scored_again(row, before, entries, counted, action.agreed), comment=comment)


def _scored_again(
    row: Row, before: Match, entries: Mapping[int, Entry], new: Counted, agreed: bool
) -> list[Event]:
    """What the table agreed to once stays agreed, but a new entry that is unusual needs agreeing to."""
    has_winner, is_penalty = row.seat is not None, row.kind == "penalty"
    if not (agreed or is_penalty):
        if not row.agreed:
            return deal_events(before, entries)
        if has_winner or before.is_pool:
            ScoreView(before).check(new.entries, Cut())
        with suppress(UnusualError):
            if has_winner:
                ScoreView(before).check(entries, Cut())
                return deal_events(before, entries)
    return [agreed_deal(before, entries, is_penalty, finds_winner=False)]


def _with_totals(event: Event, entries: Mapping[int, Entry]) -> Event:
    totals = tuple(entry.amount for entry in entries.values() if isinstance(entry.amount, int))
    if len(totals) < len(entries):
        raise ScoreError("That row holds totals, so give a whole number.")
    if isinstance(event, Rejoined | Joined):
        return replace(event, total=totals[0])
    return StartedOn(totals)


def _is_hand_of(names: Sequence[str], remark: str) -> bool:
    has_cards = any(suit in remark for suit in SUIT_SYMBOLS)
    return has_cards and remark.startswith(tuple(f"{name} " for name in names))
