"""What can be told of a damaged line, and of the unread lines after it."""

import re
from contextlib import suppress
from typing import NamedTuple

from advisor.formats.entries import read_counted_entry
from advisor.formats.ledger import Ledger
from advisor.formats.sheet import Sheet
from advisor.formats.text import seat_of, tidy, without_comment
from advisor.game.entries import Entry
from solver.errors import InputError

DAMAGED = "damaged"


class UnreadLine(NamedTuple):
    """What can be told of a sheet's line from its words alone."""

    word: str  # its first, after any "agreed"
    parts: list[tuple[str, str]]  # each name, and its entry

    @classmethod
    def of(cls, line: str) -> "UnreadLine":
        word, _, rest = re.sub("(?i)^agreed ", "", without_comment(line)).partition(" ")
        parts = (part.replace(":", "=").partition("=") for part in rest.split(","))
        return cls(word.lower(), [(tidy(name), entry) for name, _, entry in parts])


def damaged_line(ledger: Ledger) -> UnreadLine:
    return UnreadLine.of(ledger.damage.lines[0] if ledger.damage else "")


def damaged_label(ledger: Ledger) -> str | None:
    """The label of the damaged line: what it would have been for a deal or a penalty, or else DAMAGED."""
    if not ledger.damage:
        return None
    line, match = damaged_line(ledger), ledger.match
    if ledger.KIND != Sheet.KIND:
        return DAMAGED
    if line.word == "penalty":
        return f"P{1 + sum(row.kind == 'penalty' for row in match.rows)}"
    return str(match.deals_scored + 1) if line.word == "deal" else DAMAGED


def names_damage(ledger: Ledger, label: str) -> bool:
    own = damaged_label(ledger)
    return own is not None and label.lower() in (DAMAGED, own.lower())


def readable_entries(ledger: Ledger) -> dict[int, Entry]:
    """Those entries of a sheet's damaged line that can still be read."""
    entries = {}
    for name, text in damaged_line(ledger).parts:
        with suppress(InputError):
            entries[seat_of(name, ledger.match.players)] = read_counted_entry(name, text)
    return entries
