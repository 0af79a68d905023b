"""What `play` and `follow` share: the owner's seat at a table whose record is saved after every action."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from advisor.advice.answer import Advice, explained
from advisor.engine.ranking import Ranking
from advisor.formats.record import Record
from advisor.game.deal import Deal
from advisor.game.match import Match
from advisor.game.moves import ENDS_TURN, Move
from advisor.storage.locks import GuardedFile
from solver.errors import ChangedError, FileError, InputError, Message, MoveError

OWNER = "Me"


class Turn(NamedTuple):
    """Another player's turn, once it is over. A drop and a void deal have no draw."""

    seat: int
    draw: Move | None
    end: Move


@dataclass(frozen=True, kw_only=True)
class TableView:
    match: Match
    owner: int
    turns: tuple[Turn, ...]  # those that the last action brought
    unsaved: Message | None  # why the last save failed


def turn_ending_at(deal: Deal, place: int) -> Turn:
    seat, last = deal.moves[place]
    return Turn(seat, None if last.action in ("drop", "void") else deal.moves[place - 1][1], last)


def last_turns(deal: Deal) -> dict[int, Turn]:
    """For each player who has finished one."""
    ends = (place for place, (_, move) in enumerate(deal.moves) if move.action in (*ENDS_TURN, "drop"))
    return {deal.moves[place][0]: turn_ending_at(deal, place) for place in ends}


def seat_names(players: int, other: str) -> tuple[str, ...]:
    return OWNER, *(f"{other}{seat}" for seat in range(2, players + 1))


class TableFlow:
    """With no path, nothing is saved. Once another writer has changed the file, every action is refused."""

    def __init__(self, record: Record, path: Path | None) -> None:
        self.record = record
        self.match = record.match
        self.owner = record.owner
        self.path = path
        self.saved = False
        self.taken_back = ""  # what the last undo took back
        self._file = GuardedFile(path, record.source) if path else None
        self._unsaved: Message | None = None
        self._ranking: Ranking | None = None

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def is_my_turn(self) -> bool:
        return bool(self.match.deals) and not self.deal.over and self.deal.seat == self.owner

    @property
    def ranking(self) -> Ranking:
        """Of the owner's position: one for the hint, the coach and the screen."""
        if not self.is_my_turn:
            raise MoveError("There is no move of yours to advise on now.")
        if self._ranking is None or self._ranking.position != self.deal.position():
            self._ranking = Ranking(self.deal.position())
        return self._ranking

    def hint(self) -> Advice:
        return explained(self.ranking)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Around an action: it is saved or, if it or the save is refused, taken back."""
        state, text = dict(vars(self)), self.record.text
        try:
            yield
            self._save()
        except InputError:
            vars(self).update(state)
            if self.record.text != text:
                self.record.restore(text)
            raise

    def _save(self) -> None:
        """The first save must work. If a later one fails, the game matters more than its file."""
        if self._file is None:
            return
        try:
            self._file.write(self.record.text)
        except FileError as error:
            if isinstance(error, ChangedError) or not self.saved:
                raise
            self._unsaved = error.message
        else:
            self.saved, self._unsaved = True, None
