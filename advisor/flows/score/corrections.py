"""Corrects or removes one row of a score. No later deal is lost by either."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from advisor.flows.changes import DamageMended, row_change
from advisor.flows.match_flow import Kept
from advisor.flows.score.hands import Counted, Done, count_hands, payments, seated
from advisor.flows.score.mending import New, amended
from advisor.flows.score.rows import damaged_label, find_row, names_damage
from advisor.flows.score.view import ScoreView
from advisor.formats.entries import entry_text, read_counted_entry
from advisor.formats.ledger import Ledger, Line
from advisor.formats.sheet import Sheet
from advisor.formats.text import seat_of, without_comment
from advisor.game.entries import Entry, GivenEntry, agreed_deal, deal_events, entries_in
from advisor.game.events import Dealt, Event, Joined, Rejoined, SatOut, StartedOn
from advisor.game.layout import Cut
from advisor.game.match import Match
from advisor.game.scoreboard import Row
from advisor.game.words import does, whose
from solver.cards import SUIT_SYMBOLS
from solver.errors import ChangedError, InputError, ScoreError, UnusualError


@dataclass(frozen=True)
class Fix:
    """Changes these entries of the row with this label. Those left out stay as they are.

    `was` are the entries that the person saw. One that someone else has changed since is not overwritten.
    """

    label: str
    entries: Mapping[int, GivenEntry]
    cut: Cut = Cut()
    agreed: bool = False
    was: Mapping[int, Entry] | None = None


@dataclass(frozen=True)
class Remove:
    """Takes out the row with this label: for a rejoin, a join or a leave, this player's if one is named."""

    label: str
    seat: int | None = None
    agreed: bool = False
    was: Mapping[int, Entry] | None = None


def fix(ledger: Kept, action: Fix) -> Done[Kept]:
    match = ledger.match
    if not action.entries:
        raise ScoreError("Say whose entry changes, and to what.")
    if names_damage(ledger, action.label):
        return _fix_damage(ledger, action)
    place = find_row(match, action.label, next(iter(action.entries)))
    (label, row), span = match.labelled_rows()[place], match.spans[place]
    kept = entries_in(row)
    if row.kind == "leave":
        raise ScoreError("A leave has nothing to correct. It can only be removed.")
    if strangers := action.entries.keys() - kept.keys():
        where = f"deal {label}" if row.kind == "deal" else f"that {row.kind}"
        raise ScoreError(f"{does(match.players[seated(match, min(strangers))], 'had')} no part in {where}.")
    changes, before = _changes(action, kept, match.players), match.copy(span.start)
    counted = count_hands(match if row.points is None else before, changes, action.cut)
    if changes:
        ledger = amended(ledger, *_replacement(ledger, place, before, counted, action.agreed), action.agreed)
    return Done(ledger, counted, row_change(match, ledger.match, place, is_removed=False))


def remove(ledger: Kept, action: Remove) -> Done[Kept]:
    match = ledger.match
    if names_damage(ledger, action.label):
        return _without_damage(ledger, New([]), action.agreed)
    place = find_row(match, action.label, action.seat)
    if action.was not in (None, entries_in(match.rows[place])):
        raise ChangedError("That row has changed meanwhile, so it is not removed. Look at it again first.")
    _check_nobody_loses_a_seat(match, place)
    start, stop = match.spans[place].start, match.spans[place].stop
    while match.rows[place].kind == "deal" and start and isinstance(match.events[start - 1], SatOut):
        start -= 1  # or they would sit out the next deal
    ledger = amended(ledger, range(start, stop), New([]), action.agreed)
    return Done(ledger, None, row_change(match, ledger.match, place, is_removed=True))


def _check_nobody_loses_a_seat(match: Match, place: int) -> None:
    row = match.rows[place]
    later = (one.points or {} for one in match.rows[place:] if one.kind == "deal")
    if row.kind == "join" and row.seat is not None and any(row.seat in points for points in later):
        raise ScoreError(
            f"{does(match.players[row.seat], 'played')} in later deals, so that join must stay. "
            "Its total can be corrected, or they can leave."
        )


def _changes(action: Fix, kept: Mapping[int, Entry], players: Sequence[str]) -> dict[int, GivenEntry]:
    changes = {seat: entry for seat, entry in action.entries.items() if entry != kept[seat]}
    for seat in changes:
        if (action.was or kept).get(seat) != kept[seat]:
            raise ChangedError(
                f"Someone else has just corrected {whose(players[seat])} entry, to {entry_text(kept[seat])}. "
                "Save again if yours should stand."
            )
    return changes


def _replacement(
    ledger: Ledger, place: int, before: Match, counted: Counted, agreed: bool
) -> tuple[range, New]:
    """The events to take out for a correction, and those to put in."""
    match = ledger.match
    row, span = match.rows[place], match.spans[place]
    first, entries = match.events[span.start], entries_in(row) | dict(counted.entries)
    if row.points is None:
        return span, New([_with_totals(first, entries)])
    if isinstance(first, Dealt):
        is_unusual = agreed and not _is_usual(before, counted.entries)
        return range(span.stop, span.stop), New(
            payments(match, row.seat, counted, is_unusual), counted.comment
        )
    changed = [match.players[seat] for seat in counted.entries]
    remarks = [part for line in ledger.lines_of(span) for part in line.comment.split("; ")]
    remarks = [remark for remark in remarks if not _is_hand_of(changed, remark)]
    comment = "; ".join(dict.fromkeys(filter(None, [*remarks, *counted.comment.split("; ")])))
    return span, New(_scored_again(row, before, entries, counted, agreed), comment)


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
    if has_winner and not is_penalty and _is_usual(before, entries):
        with suppress(UnusualError):
            return deal_events(before, entries)
    return [agreed_deal(before, entries, is_penalty, finds_winner=False)]


def _is_usual(before: Match, entries: Mapping[int, Entry]) -> bool:
    with suppress(UnusualError):
        ScoreView(before).check(entries, Cut())
        return True
    return False


def readable_entries(ledger: Ledger) -> dict[int, Entry]:
    """Those entries of a sheet's damaged line that can still be read."""
    players, entries = ledger.match.players, {}
    line = without_comment(ledger.damage.lines[0]) if ledger.damage else ""
    for part in re.sub(r"(?i)^(agreed )?\S+ ", "", line).split(","):
        name, _, text = part.rpartition("=")
        with suppress(InputError):
            entries[seat_of(name, players)] = read_counted_entry(name, text)
    return entries


def _fix_damage(ledger: Kept, action: Fix) -> Done[Kept]:
    match, is_penalty = ledger.match, (damaged_label(ledger) or "").startswith("P")
    if ledger.KIND != Sheet.KIND:
        raise ScoreError("A damaged line of a deal record can be removed, or mended in an editor.")
    assert ledger.damage
    counted = count_hands(match, action.entries, action.cut)
    entries = {seat: entry for seat, entry in readable_entries(ledger).items() if not match.is_out(seat)}
    entries |= counted.entries
    events: Sequence[Event]
    if is_penalty or (action.agreed and not _is_usual(match, entries)):
        events = [agreed_deal(match, entries, is_penalty, finds_winner=not is_penalty)]
    else:
        events = deal_events(match, entries)
    new = New(events, counted.comment or Line(ledger.damage.lines[0]).comment)
    return _without_damage(ledger, new, action.agreed)._replace(counted=counted)


def _without_damage(ledger: Kept, new: New, agreed: bool) -> Done[Kept]:
    assert ledger.damage
    if ledger.KIND == Sheet.KIND:
        mended = amended(ledger, None, new, agreed)
    else:
        mended = ledger.reread(ledger.text_with(ledger.damage.lines[1:]), salvage=True)
    return Done(mended, None, DamageMended.of(ledger, mended, is_removed=not new.events))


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
