"""Parts cards into groups, by their marks or else by their lines."""

from solver.cards import HAND_SIZE, Card, Cards
from solver.notation.tokens import Token

_MARKS = ("open", "close", "bar")


def grouped(tokens: list[Token]) -> tuple[Cards, ...]:
    has_marks = any(token.kind in _MARKS for token in tokens)
    groups = _split(tokens, _MARKS if has_marks else ("line",))
    cards = tuple(card for group in groups for card in group)
    is_a_list = len(groups) == len(cards)  # one card a line, or a cell
    is_wrapped = not has_marks and len(groups) == 2 and len(cards) >= HAND_SIZE
    return (cards,) if cards and (is_a_list or is_wrapped) else groups


def _split(tokens: list[Token], ends: tuple[str, ...]) -> tuple[Cards, ...]:
    groups: list[list[Card]] = [[]]
    for token in tokens:
        if token.kind in ends:
            groups.append([])
        groups[-1] += token.cards
    return tuple(tuple(group) for group in groups if group)
