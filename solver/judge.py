"""Judges a player's own groups as laid out, which may cost more than the best arrangement."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.arrangement import Arrangement, score
from solver.cards import Cards
from solver.melds import Meld, fault, readings
from solver.rules import Rules


class Group(NamedTuple):
    cards: Cards
    meld: Meld | None
    why: str


def judge_group(cards: Cards, rules: Rules, wild: int | None) -> Group:
    melds = readings(cards, rules, wild)
    if not melds:
        return Group(cards, None, fault(cards, rules, wild))
    meld = melds[0]
    roles = [
        f"{card} as {role}" for card, role in zip(meld.cards, meld.stands_for, strict=True) if card != role
    ]
    what = f"a {meld.kind.replace('_', ' ')}"
    return Group(cards, meld, f"{what}, with {' and '.join(roles)}" if roles else what)


def as_laid(groups: Sequence[Group], rules: Rules, wild: int | None) -> Arrangement:
    """What 13 cards cost in these groups."""
    unmelded = [card for group in groups if not group.meld for card in group.cards]
    return score((group.meld for group in groups if group.meld), unmelded, rules, wild)
