"""Why a group of cards is no meld."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from solver.cards import ACE, HIGH_ACE, KING, Card, Cards
from solver.hand_rules import SMALLEST_MELD, HandRules
from solver.melds import anchors_of
from solver.special import ALIKE

FaultKind = Literal[
    "too_few",
    "dublee",
    "only_jokers",
    "suit_twice",
    "set_too_large",
    "mixed",
    "card_twice",
    "too_long",
    "corner",
    "gaps",
    "loose",
]


class Fault(NamedTuple):
    kind: FaultKind
    cards: Cards = ()  # the card that is there twice, or those that are missing
    jokers: int = 0  # that the group has for its gaps
    most: int = 0  # cards in a sequence


def fault(cards: Iterable[Card], rules: HandRules) -> Fault:
    group = tuple(sorted(cards))
    plain = rules.plain(group)
    twice = tuple(card for card, copies in Counter(plain).items() if copies > 1)[:1]
    one_rank, one_suit = len({card.rank for card in plain}) == 1, len({card.suit for card in plain}) == 1
    if rules.special_shows and len(group) == ALIKE["dublees"] and len(set(group)) == 1:
        return Fault("dublee")
    if len(group) < SMALLEST_MELD:
        return Fault("too_few")
    if not anchors_of(group, rules):
        return Fault("only_jokers")
    if one_rank and twice:
        return Fault("suit_twice", twice)
    if one_rank and not one_suit:
        return Fault("set_too_large")
    if plain and not one_suit:
        return Fault("mixed")
    if twice:
        return Fault("card_twice", twice)
    if len(group) > rules.longest_sequence:
        return Fault("too_long", most=rules.longest_sequence)
    ranks = [card.rank for card in plain]
    if any(all((rank - low) % KING < len(group) for rank in ranks) for low in range(ACE, HIGH_ACE)):
        return Fault("corner")
    gaps = min((_gaps(ranks), _gaps([HIGH_ACE if rank == ACE else rank for rank in ranks])), key=len)
    return Fault("gaps", tuple(Card.of(rank, plain[0].suit) for rank in gaps), len(group) - len(plain))


def _gaps(ranks: list[int]) -> list[int]:
    return [rank for rank in range(min(ranks), max(ranks)) if rank not in ranks]
