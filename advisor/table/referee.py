"""Counts the hands that are entered on a score sheet as cards."""

import re
from collections.abc import Mapping

from advisor.table.sheet import ENTRY_WORDS
from solver.arrangement import Arrangement
from solver.cards import HAND_SIZE, Card, Cards
from solver.errors import CardError, ScoreError
from solver.judge import as_laid, judge_group
from solver.model import arrange
from solver.notation import parse_groups
from solver.rules import Rules


def count_hands(
    entries: Mapping[str, str], rules: Rules, wild: int | None, cut: Card | None
) -> dict[str, Arrangement]:
    """For each name whose entry is cards: their best arrangement or, if they are grouped, theirs."""
    hands = {name: _groups(name, entry) for name, entry in entries.items() if _is_cards(entry)}
    places = {f"{name}'s hand": sum(groups, ()) for name, groups in hands.items()}
    rules.check_copies(places | {"the cut card": (cut,) if cut else ()})
    return {
        name: as_laid([judge_group(group, rules, wild) for group in groups], rules, wild)
        if len(groups) > 1
        else arrange(groups[0], rules, wild)
        for name, groups in hands.items()
    }


def _is_cards(entry: str) -> bool:
    """A number or a short word is not a hand, even when it is misspelt."""
    return not re.fullmatch(f"[-+.0-9]*|[a-z]{{1,{max(map(len, ENTRY_WORDS)) + 4}}}", entry.lower())


def _groups(name: str, entry: str) -> tuple[Cards, ...]:
    try:
        groups = parse_groups(entry)
    except CardError as error:
        raise CardError(
            f"In {name}'s entry, which is not {', '.join(ENTRY_WORDS)} or a number: {error}"
        ) from None
    if (cards := sum(map(len, groups))) != HAND_SIZE:
        raise ScoreError(f"{name}'s hand has {cards} cards. Give all 13.")
    return groups
