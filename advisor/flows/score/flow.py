"""A match's score in a file. Others may be writing it too, so each action and view reads it afresh."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Self

from advisor.flows.changes import Change, News
from advisor.flows.match_flow import MatchFlow
from advisor.flows.score.actions import AddDeal, ScoreAction, act
from advisor.flows.score.hands import Counted
from advisor.flows.score.view import ScoreView
from advisor.formats.cells import without_cells
from advisor.formats.ledger import Ledger
from advisor.formats.record import Record
from advisor.formats.sheet import Sheet
from advisor.formats.text import says_something
from advisor.game.events import StartedOn
from advisor.game.rules import Rules
from advisor.game.stakes import Stakes
from advisor.storage.files import check_new, label, read_text
from solver.errors import FileError, in_field


class Score(MatchFlow[Ledger]):
    IS_GAME = False

    def __init__(self, ledger: Ledger, path: Path) -> None:
        super().__init__(ledger, path)
        self.path: Path = path
        self._counted: Counted | None = None
        self._own_deals = 0

    @classmethod
    def open(cls, path: Path) -> Self:
        """The file is a score sheet or a deal record."""
        first = next(filter(says_something, without_cells(read_text(path).split("\n"))), "")
        kind = Record if Record.KIND in first.lower() else Sheet
        return cls(kind.load(path, salvage=True), path)

    @classmethod
    def new(
        cls,
        path: Path,
        rules: Rules,
        players: Sequence[str],
        stakes: Stakes = Stakes(),
        totals: Sequence[int] | None = None,
    ) -> Self:
        flow = cls(Sheet.new(rules, players), path)
        flow.ledger.set_stakes(stakes)
        if totals is not None:
            with in_field("totals"):
                flow.ledger.add(StartedOn(tuple(totals)))
        check_new(path)
        flow.save()
        return flow

    def next_match(self, path: Path) -> "Score":
        """With the same rules and stakes, and all who have not gone home, as they sit."""
        match = self.view().match
        staying = [match.players[seat] for seat in match.order if seat not in match.gone]
        return Score.new(path, match.rules, staying if staying[1:] else match.players, match.stakes)

    def is_next_after(self, other: "Score") -> bool:
        """Whether `next_match` could have begun this, and it is still being played."""
        match, earlier = self.match, other.match
        is_alike = (match.first_rules, match.stakes) == (earlier.rules, earlier.stakes)
        return (
            is_alike
            and set(match.founders) <= set(earlier.players)
            and not (match.is_closed or self.path == other.path)
        )

    def view(self) -> ScoreView:
        self._catch_up()
        return ScoreView(self.match, self.stamp, self.news, self._counted, self.damage)

    def apply(self, action: ScoreAction, seen: str | None = None) -> None:
        self._on_the_latest(partial(self._apply, action), seen)

    def _apply(self, action: ScoreAction) -> None:
        if damage := self.damage:
            raise damage
        counted = None

        def change() -> Change | None:
            nonlocal counted
            self.ledger, counted, made = act(self.ledger, action, self._own_deals)
            return made

        self._change(change)
        self._counted = counted
        if isinstance(action, AddDeal):
            self._own_deals = self.match.deals_scored

    def _tell(self, news: News) -> None:
        super()._tell(news)
        self._counted = None
        if news.how == "changed_elsewhere":
            self._own_deals = 0

    @property
    def damage(self) -> FileError | None:
        if not self.ledger.damage:
            return None
        return FileError(
            f"{label(self.path)}, {self.ledger.damage.error.cause} "
            "Only the lines before it count. Mend it in an editor, or undo back to it."
        )
