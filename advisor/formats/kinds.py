"""Tells a score sheet from a deal record by what the file holds, since a name can be anything."""

from pathlib import Path

from advisor.formats.cells import without_cells
from advisor.formats.ledger import Ledger
from advisor.formats.record import Record
from advisor.formats.sheet import Sheet
from advisor.formats.text import says_something
from advisor.storage.files import read_text


def kind_of(path: Path) -> type[Ledger] | None:
    """Return the kind that the file's first line names, if any."""
    first = next(filter(says_something, without_cells(read_text(path).split("\n"))), "").lower()
    return next((kind for kind in (Record, Sheet) if kind.KIND in first), None)


def load_ledger(path: Path) -> Ledger:
    """Load a sheet or a record, as far as it can be read."""
    return (kind_of(path) or Sheet).load(path, salvage=True)
