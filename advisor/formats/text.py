"""Words, numbers and players' names, as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal

from advisor.game.rules import POINTS
from advisor.game.scoreboard import check_table
from advisor.game.words import listing
from advisor.storage.decoding import check_length
from solver.errors import InputError, ScoreError, quote, unknown

LONGEST_NAME = 30
MOST_STAKE = 1_000_000
STAKE_PLACES = 4


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", " ", text)).split())


def without_comment(line: str) -> str:
    return re.sub("(^| )#.*", "", tidy(check_length(line)))


def says_something(line: str) -> bool:
    return tidy(line)[:1] not in ("", "#")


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


def read_table(text: str) -> tuple[str, ...] | int:
    """Names, or how many play."""
    number = read_number(tidy(text))
    return read_names(text) if number is None else number


def read_players(text: str) -> tuple[str, ...]:
    """Names or, for a number, P1, P2 and so on."""
    table = read_table(text)
    if isinstance(table, tuple):
        return table
    check_table(POINTS, table)
    return tuple(f"P{seat}" for seat in range(1, table + 1))


def read_name(text: str) -> str:
    name, *others = read_names(text)
    if others:
        raise ScoreError(f"{quote(text)} is {1 + len(others)} names. Give one at a time.")
    return name


def seats_like(name: str, players: Sequence[str]) -> list[int]:
    """The player of that name or else, since names may be shortened, all whose names start so."""
    typed, folded = tidy(name).casefold(), [player.casefold() for player in players]
    if typed in folded:
        return [folded.index(typed)]
    return [seat for seat, player in enumerate(folded) if typed and player.startswith(typed)]


def seat_of(name: str, players: Sequence[str], short: bool = False) -> int:
    """A file spells a name out, since a newcomer could make a short one mean two players."""
    name, seats = tidy(name), seats_like(name, players)
    if short and len(seats) > 1:
        fitting = listing([players[seat] for seat in seats])
        raise ScoreError(f"{quote(name)} fits {fitting}. Give more of the name.")
    if seats and (short or players[seats[0]].casefold() == name.casefold()):
        return seats[0]
    raise ScoreError(unknown("player", name, players))


def read_pairs(texts: Iterable[str], example: str) -> dict[str, str]:
    """Keys and values, from KEY=VALUE texts."""
    pairs: dict[str, str] = {}
    for text in texts:
        key, equals, value = text.partition("=")
        key = tidy(key).lower().replace("-", "_")
        if not equals:
            raise InputError(f"{quote(text)} is not KEY=VALUE. Write it as in {example}.")
        if key in pairs:
            raise InputError(f"{quote(key)} is given twice. Keep one.")
        pairs[key] = value.strip()
    return pairs


def read_stake(name: str, text: str) -> Decimal:
    """With no comma, which marks thousands in one country and decimals in another."""
    text = tidy(text)
    is_plain = re.fullmatch(rf"\d{{1,9}}|\d{{0,9}}\.\d{{1,{STAKE_PLACES}}}", text)
    if not (is_plain and 0 < Decimal(text) <= MOST_STAKE):
        raise ScoreError(
            f"{name} must be a plain number such as 50 or 0.25, not {quote(text)}: "
            f"above 0, at most {MOST_STAKE}, and to at most {STAKE_PLACES} places."
        )
    return Decimal(text)


def amount_text(amount: Decimal) -> str:
    """As money is written: 50, 12.50 or 0.125."""
    whole, _, part = f"{amount + 0:f}".partition(".")
    part = part.rstrip("0")
    return f"{whole}.{part:0<2}" if part else whole


def read_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else None


def read_yes_or_no(text: str, default: bool | None = None) -> bool:
    answer = {"y": True, "yes": True, "n": False, "no": False, "": default}.get(text.lower())
    if answer is None:
        raise InputError(f"{quote(text)} is no answer here. Type y or n.")
    return answer
