"""The text form that deal records and score sheets share: a header, then one event a line.

The lines are the state. Adding one checks and applies it, undoing reads fewer of them again, and
saving writes them all, so a person's own comments and spelling are kept.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from advisor.files import check_length, label, read_text, write_text
from advisor.rulefile import parse_toml, setting
from advisor.table.match import Match
from solver.errors import FileError, InputError, ScoreError, quote, unknown
from solver.rules import Rules, check_keys, preset, rules_from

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
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else None


class Ledger:
    KIND: ClassVar[str]
    VERSION: ClassVar[int]
    match: Match

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines: list[str] = []
        self._has_version = False
        self._keys: dict[str, Any] = {}
        for number, line in enumerate(lines, 1):
            try:
                self.add(line)
            except InputError as error:
                raise FileError(f"line {number}: {error}") from None
        if not hasattr(self, "match"):
            need = "a 'players' line" if self._has_version else f"the line '{self.KIND} {self.VERSION}'"
            raise FileError(f"line {max(1, len(self.lines))}: The file ends without {need}.")

    @classmethod
    def new(cls, rules: Rules, players: Sequence[str]) -> Self:
        rules.seats(len(players))
        changes = rules.changes()
        base = changes.pop("base")
        changed = [f"rule {setting(key, value)}" for key, value in changes.items()]
        return cls([f"{cls.KIND} {cls.VERSION}", f"rules {base}", *changed, f"players {', '.join(players)}"])

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(text.removesuffix("\n").split("\n"))

    @classmethod
    def load(cls, path: Path) -> Self:
        text = read_text(path)
        try:
            return cls.parse(text)
        except FileError as error:
            raise FileError(f"{label(path)}, {error}") from None

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)

    def save(self, path: Path) -> None:
        write_text(path, self.text)

    def seat(self, name: str) -> int:
        return seat_of(name, self.match.players)

    def add(self, line: str) -> None:
        """Apply one line and keep it. A refused line is not kept."""
        if text := re.sub("(^| )#.*", "", tidy(check_length(line))):
            word, _, rest = text.partition(" ")
            if hasattr(self, "match"):
                self._event(word.lower(), rest, text)
            else:
                self._header(word.lower(), rest, text)
        self.lines.append(line)

    def _header(self, word: str, rest: str, text: str) -> None:
        if not self._has_version:
            if word != self.KIND:
                raise FileError(f"The first line must be '{self.KIND} {self.VERSION}', not {quote(text)}.")
            if read_number(rest) != self.VERSION:
                raise FileError(
                    f"This file is in format {quote(rest)}; this release reads format {self.VERSION}."
                )
            self._has_version = True
        elif word in ("rules", "rule"):
            keys = parse_toml(rest) if word == "rule" else {"base": preset(rest).name}
            for key in keys.keys() & self._keys.keys():
                raise FileError(f"{quote(key)} is set twice. Keep one line.")
            self._keys |= keys
            check_keys(keys)
        elif word == "players":
            self.match = Match(rules_from(self._keys), read_names(rest))
        else:
            raise FileError(unknown("header line", word, ("rules", "rule", "players")))

    def _event(self, word: str, rest: str, text: str) -> None:
        """Apply a line after the header: its first word in lower case, the rest, and the whole."""
        raise NotImplementedError
