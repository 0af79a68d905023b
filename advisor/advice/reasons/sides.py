"""An option as the reasons see it, and what they find."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from advisor.engine.option import Option
from advisor.engine.ranking import Ranking
from solver.arrangement import Arrangement
from solver.cards import Card, Cards
from solver.cpsat.model import arrange
from solver.melds import Meld


class Fact(NamedTuple):
    """Something that favours one option over another, with the figure for each."""

    kind: str
    favoured: float | None
    other: float | None
    cards: Cards
    text: str
    gain: str = ""  # what choosing the other gives up, to follow "You give up"


class Table:
    """What all the comparisons in one position share."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.position = ranking.position
        self.rules = self.position.hand_rules
        self.unseen = self.position.unseen
        self.unseen_count = sum(self.unseen.values())
        self._laid: dict[Cards, Arrangement] = {}

    def laid(self, hand: Cards, known: Arrangement | None = None) -> Arrangement:
        """The best arrangement of 13 cards, solved at most once."""
        key = tuple(sorted(hand))
        if key not in self._laid:
            self._laid[key] = known or arrange(hand, self.rules)
        return self._laid[key]

    @cached_property
    def feeds(self) -> dict[Card, float]:
        return self.ranking.reading.feeds()

    @cached_property
    def offers(self) -> dict[Card, float]:
        return self.ranking.reading.offers()

    @cached_property
    def draws(self) -> dict[Card, float]:
        return self.ranking.reading.draw_chances()


class Side:
    """An option that has its exact figures."""

    def __init__(self, table: Table, option: Option) -> None:
        self.table, self.option = table, option
        self.kept = option.kept(table.position.hand)
        self.distance = option.distance or 0
        self.outs = option.outs or {}

    @property
    def laid(self) -> Arrangement:
        return self.table.laid(self.kept)

    @cached_property
    def has_pure(self) -> bool:
        return self.table.position.kernel.has_pure(self.kept)

    @cached_property
    def pure_outs(self) -> dict[Card, int]:
        return self.table.position.kernel.pure_outs(self.kept, self.table.unseen)

    @cached_property
    def jokers(self) -> Cards:
        return tuple(card for card in self.kept if card in self.table.rules.jokers)

    def meld_with(self, card: Card) -> Meld | None:
        """The meld that needs this card, unless a copy of it lies loose."""
        if card in self.laid.unmelded:
            return None
        return next(meld for meld in (*self.laid.melds, *self.laid.waiting) if card in meld.cards)


def copies(cards: Mapping[Card, int]) -> int:
    return sum(cards.values())


def only_in(cards: Mapping[Card, int], others: Mapping[Card, int]) -> Cards:
    return tuple(card for card in cards if card not in others)
