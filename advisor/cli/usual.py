"""Fills in from the settings what the flags leave out, and says so."""

from collections.abc import Sequence
from functools import cached_property
from types import TracebackType
from typing import Self

from advisor.formats.keys import read_opponents
from advisor.formats.rulefile import load_rules, with_changes
from advisor.formats.settings import load_settings
from advisor.formats.text import read_names, read_number
from advisor.game.position import Opponents
from advisor.game.rules import Rules
from solver.errors import InputError


class Usual:
    """Read a command's input inside this, so that its screen or its refusal names the settings in force."""

    def __init__(self, ignored: bool = False) -> None:
        """Output for a program must not depend on who runs it, so there the settings are `ignored`."""
        self._ignored = ignored
        self._used: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if not self._used:
            return
        note = f"From your settings: {'; '.join(self._used)}."
        if isinstance(error, InputError):
            raise type(error)(f"{error.message.marked} {note}") from None
        if error is None:
            from advisor.cli.screen import say

            say(note, style="dim")

    def rules(self, given: str | None, changes: Sequence[str]) -> Rules:
        return with_changes(load_rules(self._take("rules", given)), changes)

    def opponents(self, given: str | None) -> Opponents | None:
        return read_opponents(self._take("opponents", given))

    def players(self, given: str | None, needed: int | None = None) -> str | None:
        """Names or a number. The usual ones serve only if they are as many as are `needed`."""
        if given is None and needed not in (None, self._size()):
            return None
        return self._take("players", given)

    def seats(self, given: int | None, rules: Rules) -> int | None:
        """How many usually play, if these rules seat them."""
        if given is not None or self._size() not in rules.table_sizes:
            return given
        self._used.append(f"{self._size()} players")
        return self._size()

    @cached_property
    def _settings(self) -> dict[str, str]:
        return {} if self._ignored else load_settings()

    def _size(self) -> int:
        players = self._settings.get("players", "0")
        number = read_number(players)
        return len(read_names(players)) if number is None else number

    def _take(self, key: str, given: str | None) -> str | None:
        if given is not None or key not in self._settings:
            return given
        self._used.append(f"{key} {self._settings[key]}")
        return self._settings[key]
