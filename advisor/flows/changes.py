"""What one action did to a match, found by comparing it before and after. wording/changes.py words it."""

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from advisor.flows.knock_ons import KnockOn, knock_ons
from advisor.flows.log import LogEntry, entries_from, latest_deal
from advisor.formats.agreed import AGREED
from advisor.formats.ledger import Ledger
from advisor.formats.set_out import answers_for
from advisor.game.entries import entries_in
from advisor.game.events import Dealt, Found, Missed, Moved, begins_a_deal
from advisor.game.layout import Layout
from advisor.game.match import Match
from advisor.game.scoreboard import Row


@dataclass(frozen=True)
class DealScored:
    number: int
    row: Row


@dataclass(frozen=True)
class RowCorrected:
    label: str  # as the sheet shows it
    old: Row
    new: Row
    knock_ons: tuple[KnockOn, ...] = ()


@dataclass(frozen=True)
class RowRemoved:
    label: str
    row: Row
    players: tuple[str, ...]  # with any newcomer whom it unseats
    knock_ons: tuple[KnockOn, ...]


@dataclass(frozen=True)
class DamageMended:
    line: str  # as it was
    is_removed: bool
    gone: tuple[str, ...]  # the later lines that no longer held
    agreed: tuple[str, ...]  # the lines that they now need

    @classmethod
    def of(cls, before: Ledger, after: Ledger, is_removed: bool) -> "DamageMended":
        assert before.damage
        line, *later = before.damage.lines
        old, new = (Counter(ledger.text.splitlines()) for ledger in (before, after))
        gone = Counter(later) & (old - new - Counter([line]))
        agreed = (text for text in new - old if text.startswith((f"{AGREED} in ", f"{AGREED} out ")))
        return cls(line, is_removed, tuple(gone.elements()), tuple(agreed))


@dataclass(frozen=True)
class DealBegun:
    layout: Layout


@dataclass(frozen=True)
class Entered:
    entries: tuple[LogEntry, ...]
    unseen_turns: int  # that they skipped


@dataclass(frozen=True)
class EntryCorrected:
    old: LogEntry
    new: LogEntry


@dataclass(frozen=True)
class StakesSet:
    pass


@dataclass(frozen=True)
class OpponentsSet:
    pass


@dataclass(frozen=True)
class LineWritten:
    """A line that tells no event: a bad one, or a remark."""

    text: str


Change = (
    DealScored
    | RowCorrected
    | RowRemoved
    | DamageMended
    | DealBegun
    | Entered
    | EntryCorrected
    | StakesSet
    | OpponentsSet
    | LineWritten
)


class News(NamedTuple):
    """What last happened to a match. One `changed_elsewhere` may be several changes, so it names none."""

    how: Literal["done", "undone", "redone", "changed_elsewhere"]
    change: Change | None = None
    players: tuple[str, ...] = ()  # with any whom an undo has unseated
    owner: int = 0
    has_deck: bool = True


def change_between(before: Ledger, after: Ledger) -> Change:
    old, new = before.match, after.match
    if before.damage and before.damage.lines[0] not in after.text.splitlines():
        was_removed = len(after.text.splitlines()) < len(before.text.splitlines())
        return DamageMended.of(before, after, was_removed)
    pairs = enumerate(zip(old.events, new.events, strict=False))
    place = next((place for place, (one, other) in pairs if one != other), len(old.events))
    is_scoring = place < len(new.events) and not isinstance(new.events[place], Dealt | Moved | Missed | Found)
    is_shorter = len(new.events) < len(old.events) and len(new.rows) < len(old.rows)
    if (is_scoring or is_shorter) and (changed := _row_changed(old, new)):
        return changed
    if place < len(new.events):
        if place == len(old.events):
            return _added(place, after)
        for one, other in zip(latest_deal(old, after.owner), latest_deal(new, after.owner), strict=False):
            if _differ(one, other, after):
                return EntryCorrected(one, other)
    if old.stakes != new.stakes:
        return StakesSet()
    if before.settings.get("opponents") != after.settings.get("opponents"):
        return OpponentsSet()
    earlier, lines = set(before.text.splitlines()), after.text.strip().splitlines()
    return LineWritten(next((line for line in reversed(lines) if line not in earlier), lines[-1]))


def _row_changed(old: Match, new: Match) -> RowCorrected | RowRemoved | None:
    """Find the first row that differs, which is the one that a person changed."""
    for place, (one, other) in enumerate(zip_longest(old.rows, new.rows[: len(old.rows)])):
        if other is None or (one.kind, entries_in(one)) != (other.kind, entries_in(other)):
            is_same_row = other is not None and one.kind == other.kind
            if is_same_row and one.kind in ("deal", "penalty"):
                is_same_row = _count(old, one.kind) == _count(new, one.kind)
            elif is_same_row and other:
                is_same_row = one.seat == other.seat and (other.agreed or one.seat is None)
            return row_change(old, new, place, is_removed=not is_same_row)
    return None


def _count(match: Match, kind: str) -> int:
    return sum(row.kind == kind for row in match.rows)


def row_change(old: Match, new: Match, place: int, is_removed: bool) -> RowCorrected | RowRemoved:
    label, row, rest = old.row_names()[place], old.rows[place], knock_ons(old, new, place, is_removed)
    if is_removed:
        return RowRemoved(label, row, old.players, rest)
    return RowCorrected(label, row, new.rows[place], rest)


def _added(place: int, after: Ledger) -> Change:
    match, first = after.match, after.match.events[place]
    if isinstance(first, Dealt):
        return DealBegun(first.layout)
    if begins_a_deal(first) and not match.pending:
        return DealScored(match.deals_scored, match.deal_rows[-1])
    entries = entries_from(place, match, after.owner)
    if after.has_bots:  # what they did in reply was not the player's doing, and its cards are hidden
        return Entered(tuple(entries[:1]), 0)
    seen = [entry for entry in entries if not isinstance(entry.events[0], Missed)] or entries
    return Entered(tuple(seen), len(entries) - len(seen))


def _differ(one: LogEntry, other: LogEntry, ledger: Ledger) -> bool:
    """Whether two entries differ. Those that set out a deal share one event, so compare their answers."""
    first, second = one.events[0], other.events[0]
    if one.field and isinstance(first, Dealt) and isinstance(second, Dealt):
        old, new = (answers_for(dealt.layout, ledger.match, ledger.owner) for dealt in (first, second))
        return old[one.field] != new[one.field]
    return one.events != other.events
