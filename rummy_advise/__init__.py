"""Indian Rummy and Open Sequence, exactly and quickly. What `__all__` lists is the whole public API."""

from advisor.advice import Advice
from advisor.api import advise, arena, arrange, deadwood, distance
from advisor.position import Move, Position
from advisor.table.arena import Result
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
