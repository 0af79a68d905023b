"""A match beside the lines that tell it, which is what deal records and score sheets share.

The match's events are the state. The lines are kept so that a person's comments and spelling survive a save.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from advisor.formats.header import VERSION, HeaderReader, header_lines
from advisor.formats.text import amount_text, read_stake, seat_of, tidy, without_comment
from advisor.game.events import Event, Rejoined
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.stakes import has_two_stakes, stake_name
from advisor.storage.files import label, read_text
from solver.errors import FileError, InputError, ScoreError, quote

STAKE_WORDS = ("entry", "point_value")
APART = "apart"
LONGEST_LINE_QUOTED = 90


class Line(NamedTuple):
    text: str
    event: int | None = None  # the place, among the match's events, of the last that this line tells

    @property
    def comment(self) -> str:
        found = re.search(r"(?:^|\s)#(.*)", self.text)
        return found[1].strip() if found else ""


class Damage(NamedTuple):
    """Why a file could be read only so far, and its lines from the bad one on."""

    error: FileError
    lines: list[str]


class Ledger:
    """Each kind of file adds its grammar: `_read` and `_write`."""

    KIND: ClassVar[str]

    def __init__(self, match: Match, header: Sequence[str], version: int = VERSION) -> None:
        self.match = match
        self.lines = [Line(text) for text in header]
        self.version = version
        self.stake: Decimal | None = None
        self.source: str | None = None  # the text that it was parsed from
        self.damage: Damage | None = None
        self._header_size = len(header)

    @classmethod
    def new(cls, rules: Rules, players: Sequence[str]) -> Self:
        return cls(Match(rules, players), header_lines(cls.KIND, rules, players))

    @classmethod
    def parse(cls, text: str, salvage: bool = False) -> Self:
        """With `salvage`, a bad line after the header ends the reading, and is kept as `damage`."""
        lines = text.removesuffix("\n").split("\n")
        header, ledger = HeaderReader(cls.KIND), None
        for number, line in enumerate(lines, 1):
            try:
                with _at_line(number):
                    if ledger:
                        ledger.read(line)
                    elif (words := without_comment(line)) and (match := header.read(words)):
                        ledger = cls(match, lines[:number], header.version or VERSION)
            except FileError as error:
                if not (salvage and ledger):
                    raise
                ledger.damage = Damage(error, lines[number - 1 :])
                break
        with _at_line(len(lines)):
            if ledger is None:
                raise FileError(f"The file ends without {header.missing}.")
            if not ledger.damage:
                ledger._finish_reading()
        ledger.source = text
        return ledger

    @classmethod
    def load(cls, path: Path) -> Self:
        text = read_text(path)
        with in_file(path):
            return cls.parse(text)

    @property
    def text(self) -> str:
        return _joined([*(line.text for line in self.lines), *(self.damage.lines if self.damage else ())])

    def seat(self, name: str) -> int:
        return seat_of(name, self.match.players)

    def read(self, line: str) -> None:
        """Take in one line of text. A refused line changes nothing."""
        words, place = without_comment(line), None
        word, _, rest = words.lower().partition(" ")
        if word == "point_value" and has_two_stakes(self.match.rules) and ":" not in words:
            self.match.point_value = read_stake(word, rest)
        elif word in STAKE_WORDS and ":" not in words:  # with a colon, it is a player's name
            if word != stake_name(self.match.rules) or self.stake is not None:
                raise FileError(
                    f"This match takes one line of stakes, which starts '{stake_name(self.match.rules)}'."
                )
            self.stake = read_stake(word, rest)
        elif words:
            place = self._read(words)
        self.lines.append(Line(line, place))

    def set_stake(self, stake: Decimal) -> None:
        self._upgrade()
        self._put(stake_name(self.match.rules), amount_text(stake))
        self.stake = stake

    def set_point_value(self, amount: Decimal) -> None:
        """Of the value cards in a pool."""
        self._put("point_value", amount_text(amount))
        self.match.point_value = amount

    def add(self, *events: Event, comment: str = "") -> None:
        """Add all of the events to the match and write them down or, if one is refused, none."""
        start = len(self.match.events)
        self.match.add(*events)
        try:
            lines = self._write(start)
        except InputError:
            self.match.undo_to(start)
            raise
        if comment:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}  # {comment}")
        self._upgrade()
        self.lines += lines

    def amend(self, span: range, *events: Event, comment: str = "") -> None:
        """Put these events in place of those in the span, if every later line still holds."""
        twin = self.parse(self.text)
        twin._upgrade()
        told = [(at, line.event) for at, line in enumerate(twin.lines) if line.event is not None]
        start = next((at for at, event in told if event >= span.start), len(twin.lines))
        later = [line.text for line in twin.lines[start:] if line.event not in span]
        amended = self.parse(_joined([line.text for line in twin.lines[:start]]).rstrip())
        amended.add(*events, comment=comment)
        for line in later:
            try:
                amended.read(line)
            except InputError as error:
                upset = quote(without_comment(line), LONGEST_LINE_QUOTED)
                raise ScoreError(
                    error.within(f"Nothing is changed: that would upset {upset} later on.")
                ) from None
        self.restore(amended.text)

    def restore(self, text: str) -> None:
        """Become what the text tells, in place, so that whoever holds the match sees it."""
        other = self.parse(text)
        self.match.replay(other.match.events)
        vars(self).update(vars(other), match=self.match, source=self.source)

    def undo_to(self, count: int) -> list[str]:
        """Keep only so many events, and every comment. Returns the lines that went."""
        self.match.undo_to(count)
        gone = [line.text for line in self.lines if line.event is not None and line.event >= count]
        self.lines = [line for line in self.lines if line.event is None or line.event < count]
        while not self.lines[-1].text.strip():
            self.lines.pop()
        return gone

    def lines_of(self, span: range) -> list[Line]:
        return [line for line in self.lines if line.event in span]

    def _put(self, word: str, value: str) -> None:
        """Write a line that holds for the whole match, over any earlier one or else after the header."""
        for at, line in enumerate(self.lines):
            if line.event is None and without_comment(line.text).lower().startswith(f"{word} "):
                self._reword(at, f"{word} {value}")
                return
        events = (at for at, line in enumerate(self.lines) if line.event is not None or not line.text.strip())
        at = next((at for at in events if at >= self._header_size), len(self.lines))
        self.lines.insert(at, Line(f"{word} {value}"))

    def _reword(self, at: int, words: str) -> None:
        line = self.lines[at]
        self.lines[at] = line._replace(text=f"{words}  # {line.comment}" if line.comment else words)

    def _upgrade(self) -> None:
        """An older file becomes the present format, and says where its rejoins were reckoned otherwise."""
        if self.version == VERSION:
            return
        first = next(at for at, line in enumerate(self.lines) if without_comment(line.text))
        self._reword(first, f"{self.KIND} {VERSION}")
        for at, line in enumerate(self.lines):
            event = None if line.event is None else self.match.events[line.event]
            if isinstance(event, Rejoined) and event.apart:
                self._reword(at, self._rejoin_line(event))
        self.version = VERSION

    def _rejoined(self, seat: int, mark: str) -> Rejoined:
        """In format 1, each who rejoined came in above those who had just done so."""
        if tidy(mark).lower() not in ("", APART):
            raise FileError(f"Only '{APART}' may follow a rejoin, so remove {quote(tidy(mark))}.")
        return Rejoined(seat, bool(mark) or (self.version == 1 and self.match.highest_in_break is not None))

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

    def _rejoin_line(self, event: Rejoined) -> str:
        raise NotImplementedError


def _joined(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


@contextmanager
def in_file(path: Path) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        raise FileError(error.within(f"{label(path)},")) from None


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FileError(error.within(f"line {number}:")) from None
