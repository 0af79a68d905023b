"""A match's score in a file. Others may be writing it too, so each action and view reads it afresh."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from advisor.flows.scoring import Rewrites, ScoreAction, ScoreView, act, rewritten_by
from advisor.flows.settling import given_point_value, given_stake
from advisor.formats.ledger import Damage, Ledger, in_file
from advisor.formats.record import Record
from advisor.formats.sheet import Sheet
from advisor.formats.text import tidy
from advisor.game.events import Joined, Left, Paid, Rejoined, SatOut, Won
from advisor.game.rules import Rules
from advisor.storage.files import check_new, label, read_text
from advisor.storage.locks import locked
from advisor.storage.writing import write_text
from solver.errors import FileError, Message, ScoreError, field


class _News(NamedTuple):
    """What the last action did, which holds only while the file is as that action left it."""

    text: str
    view: ScoreView


def with_length(rules: Rules, limit: int | None, deals: int | None) -> Rules:
    """The rules with the pool's limit or the number of deals changed."""
    for key, number, match, preset in (
        ("limit", limit, "pool", "pool101"),
        ("deals", deals, "deals", "deals"),
    ):
        if number is not None:
            if rules.match != match:
                raise ScoreError(
                    f"{field(key)} {number} applies only to a {match} match. Add {field('rules')} {preset}."
                )
            rules = replace(rules, **{key: number})  # type: ignore[arg-type]
    return rules


class Score:
    """The file is a score sheet or a deal record."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._news: _News | None = None
        self._rewrites = Rewrites()

    @classmethod
    def new(
        cls,
        path: Path,
        rules: Rules,
        players: Sequence[str],
        entry: str | None = None,
        point_value: str | None = None,
    ) -> Self:
        sheet = Sheet.new(rules, players)
        if stake := given_stake(rules, entry, point_value):
            sheet.set_stake(stake)
        if second := given_point_value(rules, point_value):
            sheet.set_point_value(second)
        with locked(path, may_be_new=True):
            check_new(path, "Choose another name, or go on with that sheet.")
            write_text(path, sheet.text)
        return cls(path)

    def view(self) -> ScoreView:
        text, news = read_text(self.path), self._news
        return news.view if news and news.text == text else self._view_of(self._parse(text))

    def apply(self, action: ScoreAction) -> None:
        with self._changing() as ledger:
            if ledger.damage:
                raise FileError(self._damage(ledger.damage).marked)
            before, view = ledger.text, act(ledger, action)
        self._news = _News(ledger.text, view)
        self._rewrites.note(rewritten_by(action), before, ledger.text)

    def undo(self) -> None:
        """Take back the last line or, if it came later, this flow's correction or change of stakes."""
        with self._changing() as ledger:
            taken_back = self._rewrites.undo(ledger)
            if taken_back is None:
                taken_back = _undo_damage(ledger, ledger.damage) if ledger.damage else _undo_entry(ledger)
        self._news = _News(ledger.text, replace(self._view_of(ledger), taken_back=taken_back))

    def _parse(self, text: str) -> Ledger:
        with in_file(self.path):
            first = next(filter(_says_something, text.split("\n")), "")
            return (Record if Record.KIND in first.lower() else Sheet).parse(text, salvage=True)

    def _view_of(self, ledger: Ledger) -> ScoreView:
        return ScoreView(
            ledger.match, ledger.stake, damage=self._damage(ledger.damage) if ledger.damage else None
        )

    def _damage(self, damage: Damage) -> Message:
        mend = "Only the lines before it count. Mend it in an editor, or undo back to it."
        return Message(f"{damage.error.within(f'{label(self.path)},')} {mend}")

    @contextmanager
    def _changing(self) -> Iterator[Ledger]:
        with locked(self.path):
            ledger = self._parse(read_text(self.path))
            yield ledger
            write_text(self.path, ledger.text)


def _says_something(line: str) -> bool:
    return tidy(line)[:1] not in ("", "#")


def _undo_entry(ledger: Ledger) -> str:
    events = ledger.match.events
    starts = [place for place, event in enumerate(events) if not isinstance(event, Paid)]
    if not starts:
        raise ScoreError("The sheet has no deal to undo.")
    if not isinstance(events[starts[-1]], Won | Rejoined | Joined | Left | SatOut):
        raise ScoreError("This record ends with a deal's moves, so take them back where they were made.")
    return "; ".join(ledger.undo_to(starts[-1]))


def _undo_damage(ledger: Ledger, damage: Damage) -> str:
    """The file's last line goes, as ever, whether or not it is the bad one."""
    last = max(at for at, line in enumerate(damage.lines) if at == 0 or _says_something(line))
    gone = damage.lines.pop(last)
    if last == 0:  # only comments follow
        ledger.damage = None
        for line in damage.lines:
            ledger.read(line)
    return gone
