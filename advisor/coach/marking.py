"""Marks the answer to a quiz question."""

from collections import Counter
from typing import Literal, NamedTuple

from advisor.coach.grades import Decision
from advisor.coach.questions import Question
from advisor.engine.ranking import Ranking
from advisor.game.moves import Move
from advisor.game.position import Position
from solver.cards import Cards, without
from solver.errors import CardError, MoveError
from solver.groups import as_laid, lay_group


class Grouping(NamedTuple):
    """Melds laid out in place of a number. The cards left unnamed are loose."""

    groups: tuple[Cards, ...]


Answer = bool | int | Grouping | Move | Literal["play"]


class Marked(NamedTuple):
    """A marked answer. `given` is in the question's own terms, and a move comes with its decision."""

    given: bool | int | Move
    is_right: bool
    decision: Decision | None = None


def mark(question: Question, answer: Answer) -> Marked:
    position = question.position
    if isinstance(answer, Grouping):
        answer = _deadwood_as_grouped(position, answer.groups)
    if isinstance(answer, int) == isinstance(question.answer, Move):
        raise MoveError("That is no answer to this question.")
    if isinstance(answer, int):
        return Marked(answer, answer == question.answer)
    ranking = Ranking(position)
    move = answer if isinstance(answer, Move) else ranking.best_to_play_on.move
    if move.action == "discard" and move.card in position.finishing_cards:  # a tap cannot say "show"
        move = Move("show", move.card)
    if move.action not in ("show", "wrong") or move.card not in position.hand:
        position.verify(move)
    decision = Decision(ranking, move)
    if question.theme == "draw" and decision.passes_up_a_drop:  # it asked only how to play on
        decision = decision.playing_on()
    return Marked(move, decision.is_good, decision)


def _deadwood_as_grouped(position: Position, groups: tuple[Cards, ...]) -> int:
    named = Counter(card for group in groups for card in group)
    for card in named - Counter(position.hand):
        if card in position.hand:
            raise CardError("The hand has no other {card}.", card=card)
        raise CardError("The hand has no {card}.", card=card)
    judged = [lay_group(group, position.hand_rules) for group in groups]
    loose = [lay_group((card,), position.hand_rules) for card in without(position.hand, *named.elements())]
    return as_laid(judged + loose, position.hand_rules).deadwood
