"""Parts cards into groups: by their marks or else their lines, and by a second kind of separator."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from solver.cards import HAND_SIZE, Card, Cards
from solver.hand_rules import SMALLEST_MELD
from solver.notation.signs import ARROW
from solver.notation.tokens import PLAIN, Separator, Token

_MARKS = ("open", "close", "bar")
_AND = Separator("&", True)
_LINKS = (Separator("-", False), Separator(ARROW, False))  # these only ever join


def grouped(tokens: list[Token]) -> tuple[Cards, ...]:
    has_marks, parting = any(token.kind in _MARKS for token in tokens), _parting(tokens)
    ends = _MARKS if has_marks else ("line",)
    # An "and" parts groups only where that leaves no more of them short. Otherwise it ends a list.
    groups = min(_split(tokens, ends, parting), _split(tokens, ends, parting - {_AND}), key=_short_groups)
    cards = tuple(card for group in groups for card in group)
    is_a_list = len(groups) == len(cards)  # one card a line, or a cell
    is_wrapped = not (has_marks or parting - {_AND}) and len(groups) == 2 and len(cards) >= HAND_SIZE
    return (cards,) if cards and (is_a_list or is_wrapped) else groups


def _short_groups(groups: tuple[Cards, ...]) -> int:
    return sum(len(group) < SMALLEST_MELD for group in groups)


def _parting(tokens: list[Token]) -> set[Separator]:
    """Find what parts groups: any sign but the commonest separator or, with no such sign, spaces."""
    counts = Counter(token.separator for before, token in pairwise(tokens) if before.cards and token.cards)
    counts[PLAIN] += sum(len(token.cards) - 1 for token in tokens if token.cards)
    (joining, most), *others = sorted(counts.items(), key=lambda one: (-one[1], one[0] == _AND))
    if any(times == most and separator != _AND for separator, times in others):
        return set()
    looser = {separator for separator, _ in others if separator not in _LINKS}
    signs = {separator for separator in looser if separator.signs not in ("", joining.signs)}
    return signs or {separator for separator in looser if separator.is_spaced and not joining.is_spaced}


def _split(tokens: list[Token], ends: tuple[str, ...], parting: Collection[Separator]) -> tuple[Cards, ...]:
    groups: list[list[Card]] = [[]]
    for token in tokens:
        if token.kind in ends or token.separator in parting:
            groups.append([])
        groups[-1] += token.cards
    return tuple(tuple(group) for group in groups if group)
