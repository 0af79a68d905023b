"""An option as the reasons see it."""

from collections.abc import Mapping
from functools import cached_property

from advisor.advice.pairs import Pair, dead_pair
from advisor.engine.option import Option
from advisor.engine.ranking import Ranking
from advisor.game.moves import Move
from solver.arrangement import Arrangement
from solver.cards import Card, Cards
from solver.cpsat.model import arrange
from solver.melds import Meld


class Evidence:
    """What all the comparisons in one position share."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.position = ranking.position
        self.rules = self.position.hand_rules
        self.unseen = self.position.unseen
        self.unseen_count = sum(self.unseen.values())
        self._laid: dict[Cards, Arrangement] = {}
        self._sides: dict[Move, Side] = {}

    def side(self, option: Option) -> "Side":
        if option.move not in self._sides:
            self._sides[option.move] = Side(self, option)
        return self._sides[option.move]

    def laid(self, hand: Cards, known: Arrangement | None = None) -> Arrangement:
        """The best arrangement of a hand, solved at most once."""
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

    def __init__(self, evidence: Evidence, option: Option) -> None:
        self.evidence, self.option = evidence, option
        self.kept = option.kept(evidence.position.hand)
        self.distance = option.distance or 0
        self.outs = option.outs or {}

    @property
    def laid(self) -> Arrangement:
        return self.evidence.laid(self.kept)

    @property
    def taken(self) -> Card | None:
        """The known card that it draws, unless that goes straight back."""
        return None if self.option.draw == self.option.discard else self.option.draw

    @cached_property
    def pures(self) -> int:
        """Up to the number that a show needs."""
        return self.evidence.position.kernel.pures(self.kept)

    @property
    def has_pure(self) -> bool:
        return self.pures == self.evidence.rules.pure_sequences

    @property
    def collects(self) -> int:
        """From each other player, for its value cards."""
        held = self.evidence.position.value_cards(self.kept)
        return held.collects if held else 0

    @property
    def from_value_cards(self) -> float:
        """What they are expected to bring by the end of the deal, less what the others' will cost."""
        outlooks = self.evidence.ranking.outlooks
        if outlooks.from_value_cards is None:
            return 0
        return float(outlooks.from_value_cards[outlooks.row_of(self.option.draw, self.option.discard)])

    @cached_property
    def pure_outs(self) -> dict[Card, int]:
        return self.evidence.position.kernel.pure_outs(self.kept, self.evidence.unseen)

    @cached_property
    def jokers(self) -> Cards:
        return tuple(card for card in self.kept if card in self.evidence.rules.jokers)

    @cached_property
    def dead_pair(self) -> Pair | None:
        """Of the best discard: with a card that stays loose, or else with any."""
        evidence, card = self.evidence, self.option.discard
        if card is None or self.option.move != evidence.ranking.best.move or self.option.action != "discard":
            return None
        return dead_pair(card, self.laid.unmelded, evidence.position) or dead_pair(
            card, self.kept, evidence.position
        )

    def meld_with(self, card: Card) -> Meld | None:
        """The meld that needs this card, unless a copy of it lies loose."""
        if card in self.laid.unmelded:
            return None
        return next(meld for meld in (*self.laid.melds, *self.laid.waiting) if card in meld.cards)


def copies(cards: Mapping[Card, int]) -> int:
    return sum(cards.values())


def only_in(cards: Mapping[Card, int], others: Mapping[Card, int]) -> Cards:
    return tuple(card for card in cards if card not in others)
