"""What one action did to a match, found by comparing it before and after. wording/changes.py words it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from advisor.flows.log import LogEntry, entries_from, latest_deal
from advisor.formats.ledger import Ledger
from advisor.formats.set_out import answers_for
from advisor.game.entries import entries_in
from advisor.game.events import (
    AgreedDeal,
    Dealt,
    Joined,
    Missed,
    Paid,
    Rejoined,
    StartedOn,
    Won,
    begins_a_deal,
)
from advisor.game.layout import Layout
from advisor.game.match import Match
from advisor.game.scoreboard import Row

SCORING = (Won, Paid, AgreedDeal, StartedOn, Rejoined, Joined)  # the events that a correction of a row writes


@dataclass(frozen=True)
class DealScored:
    number: int
    row: Row


@dataclass(frozen=True)
class RowCorrected:
    label: str  # as the sheet shows it
    old: Row
    new: Row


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
    """One that tells no event: a bad line, or a remark."""

    text: str


Change = (
    DealScored | RowCorrected | DealBegun | Entered | EntryCorrected | StakesSet | OpponentsSet | LineWritten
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
    pairs = enumerate(zip(old.events, new.events, strict=False))
    place = next((place for place, (one, other) in pairs if one != other), len(old.events))
    if place < len(new.events):
        if isinstance(new.events[place], SCORING) and (corrected := _row_corrected(old, new)):
            return corrected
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


def _row_corrected(old: Match, new: Match) -> RowCorrected | None:
    for (label, one), other in zip(old.labelled_rows(), new.rows, strict=False):
        if one.kind == other.kind and entries_in(one) != entries_in(other):
            return RowCorrected(label, one, other)
    return None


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
    """The answers that set out a deal share one event."""
    first, second = one.events[0], other.events[0]
    if one.field and isinstance(first, Dealt) and isinstance(second, Dealt):
        old, new = (answers_for(dealt.layout, ledger.match, ledger.owner) for dealt in (first, second))
        return old[one.field] != new[one.field]
    return one.events != other.events
