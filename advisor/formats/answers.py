"""Answers to questions, as a person types them."""

from advisor.coach.marking import Answer, Grouping
from advisor.coach.questions import Question
from advisor.formats.moves import typed_move
from advisor.formats.text import read_number, read_yes_or_no
from advisor.game.moves import Move
from solver.errors import CardError, MoveError, quote
from solver.notation import parse_groups


def read_answer(question: Question, text: str) -> Answer:
    if isinstance(question.answer, bool):
        return read_yes_or_no(text)
    if question.theme == "arrange":
        if not text:
            raise CardError("Type the points, or the melds, as in A23s | 9D 9C 9H.")
        number = read_number(text)
        return Grouping(parse_groups(text, question.position.hand_rules.jokers)) if number is None else number
    if question.theme != "drop":
        return typed_move(text, question.position)
    if text.lower() in ("d", "drop"):
        return Move("drop")
    if text.lower() in ("p", "play"):
        return "play"
    raise MoveError("{text} is no answer here. Type drop or play.", text=quote(text))
