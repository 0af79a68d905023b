"""Thirteen cards as they lie on the table, and what they cost lying that way."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from solver.cards import Card, Cards, names
from solver.hand_rules import HandRules
from solver.melds import Meld

Missing = Literal["pure sequence", "second sequence"]


@dataclass(frozen=True)
class Arrangement:
    """`melds` count. `waiting` melds are held but paid for, until what is `missing` is there."""

    melds: tuple[Meld, ...]
    waiting: tuple[Meld, ...]
    unmelded: Cards
    missing: Missing | None
    can_show: bool
    deadwood: int
    points: int

    @property
    def cards(self) -> Cards:
        return (*(card for meld in self.melds for card in meld.cards), *self.loose)

    @property
    def loose(self) -> Cards:
        """Every card outside the melds that count."""
        return (*(card for meld in self.waiting for card in meld.cards), *self.unmelded)


def score(melds: Iterable[Meld], unmelded: Iterable[Card], rules: HandRules) -> Arrangement:
    """Apply the deadwood rule to 13 cards laid out as these melds and these other cards."""
    laid = tuple(sorted(melds, key=lambda meld: (not meld.is_pure, not meld.is_sequence, meld.stands_for)))
    rest = rules.by_rank(unmelded)
    has_pure = any(meld.is_pure for meld in laid)
    sequences = sum(meld.is_sequence for meld in laid)
    can_show = has_pure and sequences >= rules.sequences_to_show and not rest
    missing: Missing | None = None
    counting = len(laid)
    if not has_pure:
        missing, counting = "pure sequence", 0
    elif sequences < 2 and not can_show:
        missing, counting = "second sequence", int(rules.lone_pure_is_free)
    deadwood = rules.cost(*rest) + sum(rules.cost(*meld.cards) for meld in laid[counting:])
    points = rules.points(deadwood, has_pure)
    return Arrangement(laid[:counting], laid[counting:], rest, missing, can_show, deadwood, points)


def one_line(laid: Arrangement) -> str:
    """In the notation, with a bar between groups."""
    groups = [*(meld.cards for meld in (*laid.melds, *laid.waiting)), laid.unmelded]
    return " | ".join(names(group) for group in groups if group)
