"""What a meld is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from solver.cards import ACE, HIGH_ACE, JOKER, PACK, SUITS, Card, Cards, without
from solver.hand_rules import SMALLEST_MELD, HandRules

Kind = Literal["pure_sequence", "sequence", "set"]


@dataclass(frozen=True)
class Meld:
    """A sequence or set, in table order. `stands_for` has each joker replaced by the card that it plays."""

    kind: Kind
    cards: Cards
    stands_for: Cards

    @property
    def is_sequence(self) -> bool:
        return self.kind != "set"

    @property
    def is_pure(self) -> bool:
        return self.kind == "pure_sequence"


def melds_of(cards: Iterable[Card], rules: HandRules) -> list[Meld]:
    """Return the melds that these cards make, in any order: a sequence, then a set, if they can be each."""
    group = tuple(sorted(cards))
    if len(group) < SMALLEST_MELD:
        return []
    sequences = sorted(_sequences(group, rules), key=_oddness)
    return sequences[:1] + list(_sets(group, rules))[:1]


def _oddness(meld: Meld) -> tuple[int, int]:
    """Rank the ways to lay a run. A player has few cards stand in, and puts a spare joker at the top."""
    standing_in = [place for place, card in enumerate(meld.cards) if card != meld.stands_for[place]]
    return len(standing_in), -sum(standing_in)


def _sequences(group: Cards, rules: HandRules) -> Iterator[Meld]:
    if len(group) == SMALLEST_MELD and len(set(group)) == 1 and rules.may_be_tunnela(group[0]):
        yield Meld("pure_sequence", group, group)
    if len(group) > rules.longest_sequence:
        return
    plain = set(rules.plain(group))
    for suit in sorted({card.suit for card in anchors_of(group, rules)}):
        for run in runs_of(suit, len(group)):
            if plain.issubset(run) and (laid := _lay(group, run, rules)):
                yield Meld("pure_sequence" if laid == run else "sequence", laid, run)


@cache
def runs_of(suit: int, size: int) -> list[Cards]:
    """Return every run of this suit and size, from the lowest up."""
    line = tuple(Card.of(rank, suit) for rank in range(ACE, HIGH_ACE + 1))
    return [line[low : low + size] for low in range(len(line) - size + 1)]


def _sets(group: Cards, rules: HandRules) -> Iterator[Meld]:
    anchors = anchors_of(group, rules)
    is_one_rank = len({card.rank for card in rules.plain(group)}) <= 1
    if anchors and is_one_rank and (len(group) <= len(SUITS) or rules.big_sets):
        four = sorted((Card.of(anchors[0].rank, suit) for suit in SUITS), key=lambda card: card not in group)
        target = tuple(four[place % len(four)] for place in range(len(group)))
        if laid := _lay(group, target, rules, places=len(four)):
            yield Meld("set", laid, target)


def anchors_of(group: Cards, rules: HandRules) -> Cards:
    """The cards that settle a meld's suit or rank: the plain ones or, among jokers alone, the wild ones."""
    return rules.plain(group) or tuple(card for card in group if card != JOKER)


def _lay(group: Cards, target: Cards, rules: HandRules, places: int = HIGH_ACE) -> Cards | None:
    """The group laid over the target, if some card is itself and only jokers are not."""
    own = [card for card in target[:places] if card in group]
    jokers = list(without(group, *own))
    if not own or rules.plain(jokers):
        return None
    return tuple(
        card if place < places and card in own else jokers.pop(0) for place, card in enumerate(target)
    )


@cache
def could_meld(one: Card, other: Card) -> bool:
    """Whether a third card would make a meld of these two."""
    if JOKER in (one, other):
        return False
    if one.suit != other.suit:
        return one.rank == other.rank
    return places_apart(one, other) in (1, 2)


@cache
def partners_of(card: Card) -> Cards:
    """Every card that could meld with this one."""
    return tuple(other for other in PACK if could_meld(card, other))


def places_apart(one: Card, other: Card) -> int | None:
    """Return how many ranks apart two cards are, with an ace at its nearer end. None for two suits."""
    if one.suit != other.suit:
        return None
    return min(abs(one.rank - other.rank), abs(one.high_rank - other.high_rank))
