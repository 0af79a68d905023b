"""Indian Rummy and Open Sequence, exactly and quickly. What `__all__` lists is the whole public API."""

from advisor.advice.answer import Advice
from advisor.api import advise, arena, arrange, deadwood, distance
from advisor.arena.standing import Result
from advisor.game.moves import Move
from advisor.game.position import Position
from solver.arrangement import Arrangement
from solver.cards import Card
from solver.errors import InputError
from solver.notation import parse

__all__ = [
    "Advice",
    "Arrangement",
    "Card",
    "InputError",
    "Move",
    "Position",
    "Result",
    "advise",
    "arena",
    "arrange",
    "deadwood",
    "distance",
    "parse",
]
