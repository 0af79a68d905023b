"""Words, numbers and players' names, as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from advisor.game.rules import POINTS
from advisor.game.scoreboard import check_table
from advisor.storage.decoding import check_length
from solver.errors import InputError, ScoreError, is_printable, quote, unknown
from solver.messages import listing, tr

LONGEST_NAME = 30
# Marks that cannot be seen: spaces of no width, soft hyphens, and those that set the direction of text.
_UNSEEN = {
    **dict.fromkeys(map(ord, "\ufeff\u200b"), " "),
    **dict.fromkeys(map(ord, "\u00ad\u2060\u061c\u200e\u200f"), ""),
    **dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)), ""),
}
_ALIKE = {
    **dict.fromkeys(map(ord, "’‘`\u02bc\u00b4\u2032"), "'"),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2014"), "-"),
    **dict.fromkeys(map(ord, "\u200c\u200d\ufe0e\ufe0f"), ""),
    # Some keyboards write Malayalam's chillus and Bengali's khanda ta as a consonant, a virama and a joiner.
    **{ord(chillu): f"{letter}\u0d4d" for chillu, letter in zip("ൺൻർൽൾൿൔൕൖ", "ണനരലളകമയഴ", strict=True)},
    0x09CE: "\u09a4\u09cd",
}
# Other spellings that look the same: Malayalam's nta and au, Marathi's eyelash ra, and Tamil's sri.
_SAME = {
    "\u0d4d\u0d4d": "\u0d4d",
    "\u0d4c": "\u0d57",
    "\u0931\u094d": "\u0930\u094d",
    "\u0bb6\u0bcd\u0bb0\u0bc0": "\u0bb8\u0bcd\u0bb0\u0bc0",
}


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNSEEN)).split())


def without_comment(line: str) -> str:
    return re.sub("(^| )#.*", "", tidy(check_length(line)))


def says_something(line: str) -> bool:
    return tidy(line)[:1] not in ("", "#")


def read_stored_names(text: str) -> tuple[str, ...]:
    """Read a file's comma-separated players, which may have names that a new table would refuse."""
    names = tuple(tidy(name) for name in text.split(","))
    for place, name in enumerate(names):
        if not 0 < len(name) <= LONGEST_NAME or not is_printable(name) or re.search(":|(^| )#", name):
            cause = tr(
                "{text} cannot be a name. Use 1 to {most} printable characters, "
                "with no colon and no word that starts with #."
            )
            raise ScoreError(cause, text=quote(name), most=LONGEST_NAME)
        if name.casefold() in (earlier.casefold() for earlier in names[:place]):
            raise ScoreError(
                "{text} is named twice. Letter case does not tell players apart.", text=quote(name)
            )
    return names


def read_names(text: str) -> tuple[str, ...]:
    names = read_stored_names(text)
    for place, name in enumerate(names):
        if "=" in name[1:]:  # as in A=10
            raise ScoreError(
                "{text} cannot be a name, since it holds =. Give only the names here.", text=quote(name)
            )
        if not name_key(name) or name_key(name) in map(name_key, names[:place]):
            raise ScoreError("{text} cannot be told from another name, or from none.", text=quote(name))
    return names


def name_key(name: str) -> str:
    """Return a key that is the same for all the ways in which phones and keyboards write one name."""
    key = unicodedata.normalize("NFKC", tidy(name).translate(_ALIKE)).casefold().strip()
    for spelling, usual in _SAME.items():
        key = key.replace(spelling, usual)
    return key


def read_table(text: str) -> tuple[str, ...] | int:
    """Read names, or how many play."""
    number = read_number(tidy(text))
    return read_names(text) if number is None else number


def read_players(text: str) -> tuple[str, ...]:
    """Read names or, for a number, make up P1, P2 and so on."""
    table = read_table(text)
    if isinstance(table, tuple):
        return table
    check_table(POINTS, table)
    return tuple(f"P{seat}" for seat in range(1, table + 1))


def read_name(text: str, is_stored: bool = False) -> str:
    name, *others = read_stored_names(text) if is_stored else read_names(text)
    if others:
        raise ScoreError(
            "{text} is {number} names. Give one at a time.", text=quote(text), number=1 + len(others)
        )
    return name


def seat_named(name: str, players: Sequence[str]) -> int | None:
    if name in players:
        return players.index(name)
    return next((seat for seat, player in enumerate(players) if name_key(player) == name_key(name)), None)


def seats_like(name: str, players: Sequence[str]) -> list[int]:
    """Find the player of that name or else, since names may be shortened, all whose names start so."""
    if (seat := seat_named(tidy(name), players)) is not None:
        return [seat]
    typed = name_key(name)
    return [seat for seat, player in enumerate(players) if typed and name_key(player).startswith(typed)]


def seat_of(name: str, players: Sequence[str], short: bool = False) -> int:
    """Return a player's seat. A file takes no `short` name, which a newcomer could make ambiguous."""
    name, seats = tidy(name), seats_like(name, players)
    if short and len(seats) > 1:
        fitting = listing([players[seat] for seat in seats])
        raise ScoreError("{text} fits {names}. Give more of the name.", text=quote(name), names=fitting)
    if seats and (short or seat_named(name, players) is not None):
        return seats[0]
    raise ScoreError(unknown(tr("Unknown player {word}."), name, players))


def read_pairs(texts: Iterable[str], example: str) -> dict[str, str]:
    """Read keys and values, from KEY=VALUE texts."""
    pairs: dict[str, str] = {}
    for text in texts:
        key, equals, value = text.partition("=")
        key = tidy(key).lower().replace("-", "_")
        if not equals:
            raise InputError(
                "{text} is not KEY=VALUE. Write it as in {example}.", text=quote(text), example=example
            )
        if key in pairs:
            raise InputError("{key} is given twice. Keep one.", key=quote(key))
        pairs[key] = value.strip()
    return pairs


def read_number(text: str) -> int | None:
    return int(text.replace("−", "-")) if re.fullmatch(r"[-+−]?\d{1,9}", text) else None


def read_yes_or_no(text: str, default: bool | None = None) -> bool:
    answer = {"y": True, "yes": True, "n": False, "no": False, "": default}.get(text.lower())
    if answer is None:
        raise InputError("{text} is no answer here. Type y or n.", text=quote(text))
    return answer
