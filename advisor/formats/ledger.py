"""A match beside the lines that tell it, which is what deal records and score sheets share.

The match's events are the state. The lines are kept so that a person's comments and spelling survive a save.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from advisor.formats.header import HeaderReader, header_lines
from advisor.formats.text import seat_of, tidy
from advisor.game.events import Event
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.storage.decoding import check_length
from advisor.storage.files import label, read_text
from solver.errors import FileError, InputError


class Line(NamedTuple):
    text: str
    event: int | None = None  # the place, among the match's events, of the last that this line tells


class Ledger:
    """Each kind of file adds its grammar: `_read` and `_write`."""

    KIND: ClassVar[str]

    def __init__(self, match: Match, header: Sequence[str]) -> None:
        self.match = match
        self.lines = [Line(text) for text in header]
        self.source: str | None = None  # the text that it was parsed from

    @classmethod
    def new(cls, rules: Rules, players: Sequence[str]) -> Self:
        return cls(Match(rules, players), header_lines(cls.KIND, rules, players))

    @classmethod
    def parse(cls, text: str) -> Self:
        lines = text.removesuffix("\n").split("\n")
        header, ledger = HeaderReader(cls.KIND), None
        for number, line in enumerate(lines, 1):
            with _at_line(number):
                if ledger:
                    ledger.read(line)
                elif (words := _words(line)) and (match := header.read(words)):
                    ledger = cls(match, lines[:number])
        with _at_line(len(lines)):
            if ledger is None:
                raise FileError(f"The file ends without {header.missing}.")
            ledger._finish_reading()
        ledger.source = text
        return ledger

    @classmethod
    def load(cls, path: Path) -> Self:
        text = read_text(path)
        try:
            return cls.parse(text)
        except FileError as error:
            raise FileError(error.within(f"{label(path)},")) from None

    @property
    def text(self) -> str:
        return "".join(f"{line.text}\n" for line in self.lines)

    def seat(self, name: str) -> int:
        return seat_of(name, self.match.players)

    def read(self, line: str) -> None:
        """Take in one line of text. A refused line changes nothing."""
        words = _words(line)
        self.lines.append(Line(line, self._read(words) if words else None))

    def add(self, *events: Event, comment: str = "") -> None:
        """Add all of the events to the match and write them down or, if one is refused, none."""
        start = len(self.match.events)
        self.match.add(*events)
        self.lines += self._write(start)
        if comment:
            self.lines[-1] = self.lines[-1]._replace(text=f"{self.lines[-1].text}  # {comment}")

    def undo_to(self, count: int) -> list[str]:
        """Keep only so many events, and every comment. Returns the lines that went."""
        self.match.undo_to(count)
        gone = [line.text for line in self.lines if line.event is not None and line.event >= count]
        self.lines = [line for line in self.lines if line.event is None or line.event < count]
        while not self.lines[-1].text.strip():
            self.lines.pop()
        return gone

    def _apply(self, *events: Event) -> int:
        self.match.add(*events)
        return len(self.match.events) - 1

    def _read(self, words: str) -> int | None:
        """Apply a line after the header, and return the place of the event that it tells, if any."""
        raise NotImplementedError

    def _finish_reading(self) -> None:
        """Called at the end of the text."""

    def _write(self, start: int) -> list[Line]:
        """The lines for the match's events from this place on."""
        raise NotImplementedError


def _words(line: str) -> str:
    return re.sub("(^| )#.*", "", tidy(check_length(line)))


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FileError(error.within(f"line {number}:")) from None
