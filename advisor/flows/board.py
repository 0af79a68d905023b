"""A position that is played on, one step at a time, by the game's own rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from advisor.game.layout import OpenNamed
from advisor.game.moves import Move
from advisor.game.position import Position
from solver.cards import Card
from solver.errors import InputError, MoveError

Step = Move | OpenNamed


@dataclass(frozen=True)
class Board:
    position: Position
    steps: tuple[Step, ...] = ()

    @property
    def finish(self) -> Card | None:
        """The finishing card, once the player has shown. The position then stays as it was."""
        match self.steps[-1:]:
            case [Move("show", card)]:
                return card
        return None

    def after(self, step: Step) -> "Board":
        """Return the board after this step. Putting down a finishing card is a show."""
        position = self.position
        if self.finish:
            raise MoveError("You have shown, so the deal is over. Step back to try another way.")
        if isinstance(step, Move) and step.action == "discard" and step.card in position.finishing_cards:
            step = Move("show", step.card)
        return Board(_after(position, step), (*self.steps, step))


class Replay(NamedTuple):
    board: Board
    refusal: InputError | None  # of the step at which it stopped


def replay(start: Position, steps: Sequence[Step]) -> Replay:
    board = Board(start)
    for step in steps:
        try:
            board = board.after(step)
        except InputError as error:
            return Replay(board, error)
    return Replay(board, None)


def _after(position: Position, step: Step) -> Position:
    if isinstance(step, OpenNamed):
        if position.must_discard or position.open:
            raise MoveError("No open card is waiting to be named.")
        return replace(position, open=_unseen(step.card, position))
    position.verify(step)
    match step:
        case Move("open"):
            return position.after_open()
        case Move("closed", card):
            return position.after_closed(position.closed or _unseen(card, position))
        case Move("discard", card) if card:
            return position.after_discard(card)
        case Move("show"):
            return position
    raise MoveError("That move cannot be made on this board.")


def _unseen(card: Card | None, position: Position) -> Card:
    if card is None:
        raise MoveError("Name the card.")
    if card not in position.unseen:
        raise MoveError("Every {card} in the packs is known to be elsewhere.", card=card)
    return card
