"""Finds the row of a score that a person names."""

import re

from advisor.formats.ledger import Ledger
from advisor.formats.text import read_number, without_comment
from advisor.game.match import Match
from advisor.game.words import count
from solver.errors import ScoreError, quote

DAMAGED = "damaged"
_LABEL = rf"(?i)p?\d+|start|(rejoin|join|leave)(\d*)|{DAMAGED}"


class NoSuchRowError(ScoreError):
    """A row that the sheet does not have, or no longer has."""


def is_label(word: str) -> bool:
    """Whether it could name a row of the sheet."""
    return bool(re.fullmatch(_LABEL, word))


def find_row(match: Match, label: str, seat: int | None = None) -> int:
    """The row's place. A rejoin, a join or a leave with no number is the latest, or this player's latest."""
    if (number := read_number(label)) is not None:
        if not 0 < number <= match.deals_scored:
            raise NoSuchRowError(
                f"There is no deal {number}: the sheet has {count(match.deals_scored, 'deal')}."
            )
        label = str(number)
    if (seating := re.fullmatch(_LABEL, label)) and seating[1]:
        places = [place for place, row in enumerate(match.rows) if row.kind == seating[1].lower()]
        if seating[2]:
            places = [place for nth, place in enumerate(places, 1) if str(nth) == seating[2]]
        else:
            places = [place for place in places if seat in (None, match.rows[place].seat)]
    else:
        places = [
            place for place, (own, _) in enumerate(match.labelled_rows()) if own.lower() == label.lower()
        ]
    if not places:
        raise NoSuchRowError(
            f"The sheet has no such row as {quote(label)}. Name a row as its first column does."
        )
    return places[-1]


def damaged_label(ledger: Ledger) -> str | None:
    """The label that the damaged line would have had, if there is one."""
    if not ledger.damage:
        return None
    words, match = without_comment(ledger.damage.lines[0]).lower(), ledger.match
    if words.startswith("agreed penalty"):
        return f"P{1 + sum(row.kind == 'penalty' for row in match.rows)}"
    return (
        str(match.deals_scored + 1)
        if words.count("=") > 1 and not words.startswith("agreed split")
        else DAMAGED
    )


def names_damage(ledger: Ledger, label: str) -> bool:
    labels = (DAMAGED, damaged_label(ledger) or "", str(ledger.match.deals_scored + 1))
    return ledger.damage is not None and label.lower() in map(str.lower, labels)
