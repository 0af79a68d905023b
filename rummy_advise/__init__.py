"""Indian Rummy and Open Sequence, exactly and quickly. What `__all__` lists is the whole public API."""

from advisor.api import advise, arena, arrange, deadwood, distance
from advisor.arena.standing import Result
from advisor.formats.rulefile import load_rules
from advisor.game.history import History
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import Rules
from advisor.reports.advice import Advice
from solver.arrangement import Arrangement
from solver.cards import Card
from solver.errors import InputError
from solver.notation import parse

__all__ = [
    "Advice",
    "Arrangement",
    "Card",
    "History",
    "InputError",
    "Move",
    "Position",
    "Result",
    "Rules",
    "advise",
    "arena",
    "arrange",
    "deadwood",
    "distance",
    "load_rules",
    "parse",
]
