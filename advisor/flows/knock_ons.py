"""What a correction or a removal did to the rest of a match. wording/changes.py words it."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from advisor.game.events import TableChange
from advisor.game.match import Match
from advisor.game.scoreboard import Row, RowKind
from advisor.game.stakes import pot_of


class RowMoved(NamedTuple):
    """A later rejoin or newcomer starts on another total, or keeps its total only by agreement."""

    kind: RowKind
    name: str
    old: int
    new: int


class RowGone(NamedTuple):
    """A later row no longer held, in whole or for this player, and was left out."""

    kind: RowKind
    name: str


class Agreed(NamedTuple):
    """An agreement that the later lines now need or, if it `is_gone`, one that no longer holds."""

    change: TableChange
    players: tuple[str, ...]
    is_gone: bool


class TotalsMoved(NamedTuple):
    totals: dict[str, tuple[int, int]]  # the old and the new


class PotMoved(NamedTuple):
    old: Decimal
    new: Decimal
    currency: str | None


KnockOn = RowMoved | RowGone | Agreed | TotalsMoved | PotMoved


def knock_ons(old: Match, new: Match, place: int, is_removed: bool) -> tuple[KnockOn, ...]:
    """Return all that differs after the row at this place."""
    before, after = (dict(zip(match.players, match.totals, strict=True)) for match in (old, new))
    totals = {
        name: (before[name], after[name]) for name in after if before.get(name, after[name]) != after[name]
    }
    return (
        *_rows(old, new, place + 1, place + (not is_removed)),
        *_agreements(new, old, is_gone=False),
        *_agreements(old, new, is_gone=True),
        *([TotalsMoved(totals)] if totals else []),
        *_pot(old, new),
    )


def _pot(old: Match, new: Match) -> Iterator[PotMoved]:
    if new.stakes.entry and (pot := pot_of(new, new.stakes)) != (before := pot_of(old, old.stakes)):
        yield PotMoved(before, pot, new.stakes.currency)


def _rows(old: Match, new: Match, old_start: int, new_start: int) -> Iterator[KnockOn]:
    remaining = _by_player(new, new_start)
    for key, (row, total) in _by_player(old, old_start).items():
        kind, name, *_ = key
        if key not in remaining:
            yield RowGone(kind, name)
            continue
        new_row, new_total = remaining[key]
        if kind in ("rejoin", "join") and (new_row.agreed, new_total) != (row.agreed, total):
            yield RowMoved(kind, name, total, new_total)


def _by_player(match: Match, start: int) -> dict[tuple[RowKind, str, int, int], tuple[Row, int]]:
    """Each player's part in each row but the deals, with their total. The deals after a row tell it apart."""
    found, times = {}, Counter[object]()
    deals_after = sum(row.kind == "deal" for row in match.rows[start:])
    for row in match.rows[start:]:
        deals_after -= row.kind == "deal"
        for seat in () if row.kind == "deal" else row.points or ([] if row.seat is None else [row.seat]):
            key = row.kind, match.players[seat], deals_after
            times[key] += 1
            found[*key, times[key]] = row, row.totals[seat]
    return found


def _agreements(one: Match, other: Match, is_gone: bool) -> Iterator[Agreed]:
    """Yield the agreements that only the first match has."""

    def named(match: Match, change: TableChange) -> object:
        seat = getattr(change, "seat", None)
        return type(change), getattr(change, "key", None) if seat is None else match.players[seat]

    others = Counter(named(other, change) for _, change in other.table_changes)
    for _, change in one.table_changes:
        others[named(one, change)] -= 1
        if others[named(one, change)] < 0:
            yield Agreed(change, one.players, is_gone)
