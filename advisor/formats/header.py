"""The lines that open a deal record or a score sheet: its kind and version, the rules, the players."""

from collections.abc import Sequence
from typing import Any

from advisor.formats.rulefile import parse_toml, setting
from advisor.formats.text import read_number, read_stored_names
from advisor.game.match import Match
from advisor.game.rules import Rules, check_keys, preset, rules_from
from solver.errors import FileError, quote, unknown

VERSION = 3


def header_lines(kind: str, rules: Rules, players: Sequence[str]) -> list[str]:
    changes = rules.changes()
    base = changes.pop("base")
    changed = [f"rule {setting(key, value)}" for key, value in changes.items()]
    return [f"{kind} {VERSION}", f"rules {base}", *changed, f"players {', '.join(players)}"]


class HeaderReader:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.version: int | None = None
        self.keys: dict[str, Any] = {}

    @property
    def missing(self) -> str:
        return "a 'players' line" if self.version else f"the line '{self.kind} {VERSION}'"

    def read(self, text: str) -> Match | None:
        """Take in one line. The last gives the match, with no event yet."""
        word, _, rest = text.partition(" ")
        word = word.lower()
        if not self.version:
            if word != self.kind:
                raise FileError(f"The first line must be '{self.kind} {VERSION}', not {quote(text)}.")
            if read_number(rest) not in range(1, VERSION + 1):
                raise FileError(f"This file is in format {quote(rest)}; this release reads 1 to {VERSION}.")
            self.version = read_number(rest)
        elif word in ("rules", "rule"):
            keys = parse_toml(rest) if word == "rule" else {"base": preset(rest).name}
            for key in keys.keys() & self.keys.keys():
                raise FileError(f"{quote(key)} is set twice. Keep one line.")
            check_keys(keys)
            self.keys |= keys
        elif word == "players":
            return Match(rules_from(self.keys), read_stored_names(rest))
        else:
            raise FileError(unknown("header line", word, ("rules", "rule", "players")))
        return None
