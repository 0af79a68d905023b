"""A match beside the lines that tell it, which is what deal records and score sheets share.

The match's events are the state. The lines are kept so that a person's comments and spelling survive a save.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from advisor.formats.agreed import AGREED, read_agreed
from advisor.formats.cells import without_cells
from advisor.formats.header import VERSION, HeaderReader, header_lines
from advisor.formats.money import amount_text, read_stake
from advisor.formats.text import seat_of, tidy, without_comment
from advisor.game.events import Event, Rejoined, begins_a_deal
from advisor.game.match import Match
from advisor.game.rules import Rules
from advisor.game.stakes import Stakes, stake_names, with_stakes
from advisor.storage.files import failing_as, label, read_text
from solver.errors import FileError, InputError, ScoreError, quote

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
        self.source: str | None = None  # the text that it was parsed from
        self.damage: Damage | None = None
        self.settings: dict[str, str] = {}  # only a record has any
        self._days: list[tuple[int, date]] = []  # each date line, after how many events it stands
        self._undated = date.today()  # of what comes before any date line
        self._header_size = len(header)

    @classmethod
    def new(cls, rules: Rules, players: Sequence[str]) -> Self:
        ledger = cls(Match(rules, players), header_lines(cls.KIND, rules, players))
        ledger.read(f"date {date.today()}")
        return ledger

    @classmethod
    def parse(cls, text: str, salvage: bool = False) -> Self:
        """With `salvage`, a bad line after the header ends the reading, and is kept as `damage`."""
        lines = without_cells(text.removesuffix("\n").split("\n"))
        header, ledger = HeaderReader(cls.KIND), None
        for number, line in enumerate(lines, 1):
            try:
                with _at(f"line {number}:"):
                    if ledger:
                        ledger.read(line)
                    elif (words := without_comment(line)) and (match := header.read(words)):
                        ledger = cls(match, lines[:number], header.version or VERSION)
            except FileError as error:
                if not (salvage and ledger):
                    raise
                ledger.damage = Damage(error, lines[number - 1 :])
                break
        with _at(f"line {len(lines)}:"):
            if ledger is None:
                raise FileError(f"The file ends without {header.missing}.")
            if not ledger.damage:
                ledger._finish_reading()
        ledger.source = text
        return ledger

    @classmethod
    def load(cls, path: Path, salvage: bool = False) -> Self:
        text = read_text(path)
        with _at(f"{label(path)},"):
            ledger = cls.parse(text, salvage)
        with failing_as("read", path):
            ledger._undated = date.fromtimestamp(path.stat().st_mtime)
        return ledger

    def reread(self, text: str, salvage: bool = False) -> Self:
        """Another text of the same file."""
        ledger = self.parse(text, salvage)
        ledger._undated = self._undated
        return ledger

    @property
    def text(self) -> str:
        return self.text_with(self.damage.lines if self.damage else ())

    def text_with(self, more: Sequence[str]) -> str:
        """The lines that were understood, and then these."""
        return _joined([*(line.text for line in self.lines), *more])

    def text_before(self, place: int) -> str:
        """With only the events before this place, but every comment."""
        kept = (line.text for line in self.lines if line.event is None or line.event < place)
        return _joined(list(kept)).rstrip() + "\n"

    @property
    def owner(self) -> int:
        return self.seat(self.settings["owner"]) if "owner" in self.settings else 0

    @property
    def has_bots(self) -> bool:
        return "bots" in self.settings

    def day_of(self, place: int) -> date:
        """When the event at this place happened. A file with no dates has only the day it last changed."""
        dated = bisect_right(self._days, place, key=lambda line: line[0])
        return self._days[dated - 1][1] if dated else self._undated

    def seat(self, name: str) -> int:
        return seat_of(name, self.match.players)

    def read(self, line: str) -> None:
        """Take in one line of text. A refused line changes nothing."""
        words, place = without_comment(line), None
        word, _, rest = words.lower().partition(" ")
        if word == "date" and ":" not in words:
            self._days.append((len(self.match.events), _read_date(rest)))
        elif word in Stakes._fields and ":" not in words:  # with a colon, it is a player's name
            self._read_stake(word, rest)
        elif word == AGREED and ":" not in words:
            self._finish_reading()
            place = self._apply(read_agreed(words.partition(" ")[2], self.match))
        elif words:
            place = self._read(words)
        self.lines.append(Line(line, place))

    def _read_stake(self, word: str, amount: str) -> None:
        rules, stakes = self.match.rules, self.match.stakes
        # A pool may take up value cards later, so it can have their point value from the start.
        allowed = Stakes._fields if self.match.is_pool else stake_names(rules)
        if word not in allowed or getattr(stakes, word) or (any(stakes) and not self.match.is_pool):
            raise FileError(f"This match takes one line of stakes, which starts '{stake_names(rules)[0]}'.")
        self.match.stakes = stakes._replace(**{word: read_stake(word, amount)})

    def set_stakes(self, given: Stakes) -> None:
        match = self.match
        stakes = with_stakes(match.rules, match.stakes, given)
        if stakes == match.stakes:
            return
        match.check_unsplit()
        self._upgrade(len(match.events))
        for word, amount in stakes._asdict().items():
            if amount:
                self._put(word, amount_text(amount))
            else:
                self.lines = [line for line in self.lines if not _starts_with(line, word)]
        match.stakes = stakes

    def add(self, *events: Event, comment: str = "") -> None:
        """Add all of the events to the match and write them down or, if one is refused, none."""
        start, today = len(self.match.events), date.today()
        lines = self._added(events, comment)
        self._upgrade(start)
        if any(map(begins_a_deal, events)) and self._last_day != today:
            self._days.append((start, today))
            lines.insert(0 if lines[0].text else 1, Line(f"date {today}"))
        self.lines += lines

    def amended(self, span: range, *events: Event, comment: str = "") -> Self:
        """With these events in place of those in the span, if every later line still holds."""
        twin = self.reread(self.text)
        twin._upgrade(len(twin.match.events))
        told = [(at, line.event) for at, line in enumerate(twin.lines) if line.event is not None]
        start = next((at for at, event in told if event >= span.start), len(twin.lines))
        later = [line.text for line in twin.lines[start:] if line.event not in span]
        amended = self.reread(_joined([line.text for line in twin.lines[:start]]).rstrip())
        amended.lines += amended._added(events, comment)
        for line in later:
            try:
                amended.read(line)
            except InputError as error:
                upset = quote(without_comment(line), LONGEST_LINE_QUOTED)
                raise ScoreError(
                    f"Nothing is changed: that would upset {upset} later on. "
                    f"{error.cause} To change it all the same, undo back to it."
                ) from None
        return self.reread(amended.text)

    def _added(self, events: Sequence[Event], comment: str) -> list[Line]:
        start = len(self.match.events)
        self.match.add(*events)
        try:
            lines = self._write(start)
        except InputError:
            self.match.undo_to(start)
            raise
        if comment:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}  # {comment}")
        return lines

    @property
    def _last_day(self) -> date | None:
        return self._days[-1][1] if self._days else None

    def lines_of(self, span: range) -> list[Line]:
        return [line for line in self.lines if line.event in span]

    def _put(self, word: str, value: str) -> None:
        """Write a line that holds for the whole match, over any earlier one or else after the header."""
        for at, line in enumerate(self.lines):
            if _starts_with(line, word):
                self._reword(at, f"{word} {value}")
                return
        events = (at for at, line in enumerate(self.lines) if line.event is not None or not line.text.strip())
        at = next((at for at in events if at >= self._header_size), len(self.lines))
        self.lines.insert(at, Line(f"{word} {value}"))

    def _reword(self, at: int, words: str) -> None:
        line = self.lines[at]
        self.lines[at] = line._replace(text=f"{words}  # {line.comment}" if line.comment else words)

    def _upgrade(self, events: int) -> None:
        """An older file becomes the present format, and says where its rejoins were reckoned otherwise.

        The events that it had keep their date, which saving would lose.
        """
        if events and not self._days:
            self.lines.insert(self._header_size, Line(f"date {self._undated}"))
            self._days.append((0, self._undated))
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


def _starts_with(line: Line, word: str) -> bool:
    return line.event is None and without_comment(line.text).lower().startswith(f"{word} ")


def _joined(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise FileError(
            f"{quote(text)} is not a date. Write it as year-month-day, as in 2030-01-31."
        ) from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    """What is wrong in a file is mended there, so the refusal keeps no field or remedy."""
    try:
        yield
    except InputError as error:
        raise FileError(f"{place} {error.cause}") from None
