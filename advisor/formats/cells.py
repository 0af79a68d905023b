"""A record or a sheet that has been through a spreadsheet, which cuts its lines into cells and pads them."""

import csv
import re
from collections.abc import Sequence

from advisor.formats.text import says_something, without_comment
from advisor.storage.decoding import LONGEST_LINE


def without_cells(lines: Sequence[str]) -> list[str]:
    """Return the lines as they were before a spreadsheet cut them. Other files are left alone."""
    delimiter = _delimiter(lines)
    if delimiter is None:
        return list(lines)
    return [line if len(line) > LONGEST_LINE else _joined(line, delimiter) for line in lines]


def _delimiter(lines: Sequence[str]) -> str | None:
    """Find the delimiter: from the first line's padding, or else from what parts the players' names."""
    first = next((line for line in lines if says_something(line.strip('",; '))), "")[:LONGEST_LINE]
    if padded := re.fullmatch(r"[^#]*?([,;])[\s\d\"]*", first):
        return padded[1]
    players = next((line[:LONGEST_LINE] for line in lines if re.match(r'(?i)\s*"?players\b', line)), "")
    if "," not in without_comment(players) or players.lstrip().startswith('"'):
        return next((sign for sign in "\t;" if sign in players.strip()), ",")
    return "," if any(line.startswith('"') for line in lines) and '"' not in players else None


def _joined(line: str, delimiter: str) -> str:
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    first, *rest = [cell.strip() for cell in row if cell.strip()] or [""]
    is_word_alone = " " not in first and not first.startswith("#")  # as in: players | North | East
    return (f"{first} {', '.join(rest)}" if is_word_alone else ", ".join([first, *rest])).strip()
