"""Words, numbers and players' names, as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from solver.errors import InputError, ScoreError, quote, unknown

LONGEST_NAME = 30


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", " ", text)).split())


def read_names(text: str) -> tuple[str, ...]:
    """Players from a comma-separated list."""
    names = tuple(tidy(name) for name in text.split(","))
    for place, name in enumerate(names):
        printable = re.sub("[\u200c\u200d]", "", name).isprintable()  # Indic scripts need the joiners
        if not 0 < len(name) <= LONGEST_NAME or not printable or re.search(":|(^| )#", name):
            raise ScoreError(
                f"{quote(name)} cannot be a name. Use 1 to {LONGEST_NAME} printable characters, "
                "with no colon and no word that starts with #."
            )
        if name.casefold() in (earlier.casefold() for earlier in names[:place]):
            raise ScoreError(f"{quote(name)} is named twice. Letter case does not tell players apart.")
    return names


def seat_of(name: str, players: Sequence[str]) -> int:
    for seat, player in enumerate(players):
        if player.casefold() == tidy(name).casefold():
            return seat
    raise ScoreError(unknown("player", tidy(name), players))


def read_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else None


def read_yes_or_no(text: str, default: bool | None = None) -> bool:
    answer = {"y": True, "yes": True, "n": False, "no": False, "": default}.get(text.lower())
    if answer is None:
        raise InputError(f"{quote(text)} is no answer here. Type y or n.")
    return answer
