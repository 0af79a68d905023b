"""Which cards the cut card makes wild, and what the value cards among them collect."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.cards import ACE, JOKER, KING, Card, jokers_of

WILD_CARDS = ("rank", "opposite", "upper", "neighbours")
RED_SUITS = (1, 2)
ACE_OF_SPADES = Card.of(ACE, 0)
KINDS_IN_A_MARRIAGE = 3
POINTS_FOR_COPIES = (0, 10, 30, 50)
POINTS_FOR_MARRIAGES = (0, 100, 300, 500)
MOST_VALUE = POINTS_FOR_MARRIAGES[-1]


def jokers_for(way: str, wild: int | None, cut: Card | None) -> frozenset[Card]:
    """The printed joker and every wild card. All ways but by rank need the cut card itself."""
    of_rank = jokers_of(wild)
    if cut is None or way == "rank":
        return of_rank
    if way == "opposite":
        is_red = in_cut_suit(way, cut)[0].suit in RED_SUITS
        return frozenset(card for card in of_rank if card == JOKER or (card.suit in RED_SUITS) != is_red)
    return of_rank | {*in_cut_suit(way, cut)}


def in_cut_suit(way: str, cut: Card) -> tuple[Card, ...]:
    """The cut card and the wild cards beside it, which wrap round from king to ace."""
    card = ACE_OF_SPADES if cut == JOKER else cut
    steps = {"upper": (0, 1), "neighbours": (-1, 0, 1)}.get(way, (0,))
    return tuple(Card.of((card.rank - ACE + step) % KING + ACE, card.suit) for step in steps)


class ValueCards(NamedTuple):
    kinds: tuple[Card, ...]  # of this deal
    cards: tuple[Card, ...]  # that a hand holds
    marriages: int
    collects: int  # from each other player


def value_cards_in(hand: Sequence[Card], way: str, cut: Card) -> ValueCards:
    kinds = in_cut_suit(way, cut)
    copies = [hand.count(card) for card in kinds]
    held = tuple(card for card in kinds for _ in range(hand.count(card)))
    return ValueCards(kinds, held, marriages_in(copies), value_of_copies(copies))


def value_of(hand: Sequence[Card], way: str, cut: Card) -> int:
    """What a hand's value cards collect from each other player."""
    return value_of_copies([hand.count(card) for card in in_cut_suit(way, cut)])


def collected_by(seat: int, values: Mapping[int, int]) -> int:
    """Return what a seat nets, where each of these seats collects its value from every other."""
    return len(values) * values[seat] - sum(values.values()) if seat in values else 0


def marriages_in(copies: Sequence[int]) -> int:
    """Count the marriages, each of which is one card of all three kinds."""
    return min(copies) if len(copies) == KINDS_IN_A_MARRIAGE else 0


def value_of_copies(copies: Sequence[int]) -> int:
    """Return what value cards collect, given how many are held of each kind."""
    marriages = marriages_in(copies)
    return POINTS_FOR_MARRIAGES[marriages] + sum(POINTS_FOR_COPIES[held - marriages] for held in copies)
