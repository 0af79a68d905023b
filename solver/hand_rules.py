"""How a hand is judged. Both engines, and every judgement of a group, take this one value."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse

from solver.cards import ACE, FACES, JOKER, Card, Cards
from solver.errors import PositionError
from solver.messages import joined, tr

SMALLEST_MELD = 3
LONG_RUN = 4  # what `run_of_four` asks for
MOST_PRINTED = 6  # jokers
# Translators: {place} is a phrase such as "the hand". These are listed as {counts} in "Too many of {card}".
_IN_PLACE = tr("{n} in {place}")
_TOO_MANY = tr(
    "Too many of {card}: {counts}, but the packs hold {copies}. "
    "Name each card once, or raise {key} in the rules."
)


@dataclass(frozen=True, kw_only=True)
class HandRules:
    """The rules of one deal. `jokers` are the printed joker and every wild card; see docs/rules.md."""

    size: int
    jokers: frozenset[Card]
    packs: int
    printed_jokers: int
    ace_points: int
    pure_sequences: int  # for a show, and before other melds count
    special_shows: bool  # by tunnelas, dublees or jokers
    run_of_four: bool
    sequences_to_show: int
    longest_sequence: int
    big_sets: bool
    tunnela: bool
    lone_pure_is_free: bool
    no_pure_is_full: bool
    cap: int | None

    def copies(self, card: Card) -> int:
        return self.printed_jokers if card == JOKER else self.packs

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in FACES for _ in range(self.copies(card)))

    def left_after(self, cards: Iterable[Card]) -> dict[Card, int]:
        """The copies of each card that the packs hold besides these. A card with none is left out."""
        left = self._all_copies.copy()
        for card in cards:
            if left.get(card, 0) > 1:
                left[card] -= 1
            else:
                left.pop(card, None)
        return left

    @cached_property
    def _all_copies(self) -> dict[Card, int]:
        return dict(Counter(self.deck))

    def check_copies(self, places: Mapping[str, Iterable[Card]], fields: Mapping[str, str] = {}) -> None:
        """Refuse more copies of a card, across all the named places, than the packs hold.

        A place is a marked phrase, such as "the hand". `fields` gives the input behind it, if there is one.
        """
        held = {place: Counter(cards) for place, cards in places.items()}
        for card, count in sum(held.values(), Counter[Card]()).items():
            if count > self.copies(card):
                holding = {place: cards[card] for place, cards in held.items() if card in cards}
                name = tr("the printed joker (JK)") if card == JOKER else card
                counts = joined((tr(_IN_PLACE, n=n, place=place) for place, n in holding.items()), ", ")
                key = "printed_jokers" if card == JOKER else "packs"
                at_fault = (field for place, field in fields.items() if place in holding)
                cause = tr(_TOO_MANY, card=name, counts=counts, copies=self.copies(card), key=key)
                raise PositionError(cause, *at_fault)

    def cost(self, *cards: Card) -> int:
        """What these cards count when they are in no meld."""
        return sum(map(self._costs.__getitem__, cards))

    @cached_property
    def _costs(self) -> dict[Card, int]:
        as_plain = {card: self.ace_points if card.rank == ACE else card.pips for card in FACES}
        return as_plain | dict.fromkeys(self.jokers, 0)

    def points(self, deadwood: int, has_pure: bool) -> int:
        if self.cap is None:
            return deadwood
        if self.no_pure_is_full and not has_pure:
            return self.cap
        return min(deadwood, self.cap)

    def may_be_tunnela(self, card: Card) -> bool:
        """Whether three of this card are a pure sequence."""
        return self.tunnela and (card != JOKER or self.special_shows)

    def plain(self, cards: Iterable[Card]) -> Cards:
        """Those of the cards that are not jokers."""
        return tuple(filterfalse(self.jokers.__contains__, cards))

    def count_jokers(self, cards: Iterable[Card]) -> int:
        return sum(map(self.jokers.__contains__, cards))

    def by_rank(self, cards: Iterable[Card]) -> Cards:
        """Sort cards from the twos up to the aces, then the jokers."""
        return tuple(sorted(cards, key=lambda card: (card in self.jokers, card.high_rank, card)))
