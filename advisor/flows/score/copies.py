"""Tells which files are copies of one match, and which of them counts."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from advisor.formats.ledger import Ledger
from advisor.formats.text import name_key


def originals(ledgers: Mapping[Path, Ledger]) -> dict[Path, Path]:
    """For each file that is a copy, the one that counts in its place."""

    def standing(path: Path) -> tuple[object, ...]:
        ledger = ledgers[path]
        size = ledger.match.deals_scored, len(ledger.match.events)
        return ledger.has_identity, ledger.revision, size, -len(path.name), path.name

    found, by_identity = {}, dict[str, Path]()
    by_start = defaultdict[object, list[tuple[list[object], Path]]](list)
    for path in sorted(ledgers, key=standing, reverse=True):
        ledger, deals = ledgers[path], _deals(ledgers[path])
        alike = by_start[frozenset(map(name_key, ledger.match.first_players)), repr(deals[:1])]
        original = by_identity.get(ledger.identity)
        if original is None and deals and not ledger.has_identity:
            original = next((other for theirs, other in alike if theirs[: len(deals)] == deals), None)
        if original:
            found[path] = original
        by_identity.setdefault(ledger.identity, original or path)
        alike.append((deals, original or path))
    return found


def begins(ledger: Ledger, other: Ledger) -> bool:
    """Whether the other's deals begin with all of this one's."""
    deals = _deals(ledger)
    return _deals(other)[: len(deals)] == deals


def _deals(ledger: Ledger) -> list[object]:
    """Each deal's day, and what each player paid."""
    match = ledger.match
    keys = list(map(name_key, match.players))
    return [
        (ledger.day_of(span.start), sorted((keys[seat], points) for seat, points in row.points.items()))
        for row, span in zip(match.rows, match.spans, strict=True)
        if row.kind == "deal" and row.points
    ]
