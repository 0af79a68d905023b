"""A board's steps as an address holds them, such as "open discard:KS next:4H closed:9D"."""

from collections.abc import Iterable

from advisor.flows.board import Step
from advisor.game.layout import OpenNamed
from advisor.game.moves import Action, Move
from solver.errors import MoveError, unknown
from solver.messages import tr
from solver.notation import parse_card

NEXT_OPEN = "next"
ACTIONS: dict[str, Action] = {"open": "open", "closed": "closed", "discard": "discard", "show": "show"}


def read_step(text: str) -> Step:
    word, _, code = text.partition(":")
    if word not in (*ACTIONS, NEXT_OPEN):
        raise MoveError(unknown(tr("Unknown step {word}."), word, (*ACTIONS, NEXT_OPEN)))
    card = parse_card(code) if code else None
    return OpenNamed(card) if word == NEXT_OPEN else Move(ACTIONS[word], card)


def steps_text(steps: Iterable[Step]) -> str:
    words = ((step.action if isinstance(step, Move) else NEXT_OPEN, step.card) for step in steps)
    return " ".join(f"{word}:{card.code}" if card else word for word, card in words)
