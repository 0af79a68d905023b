"""What a hand is worth, exactly."""

from collections.abc import Sequence
from dataclasses import dataclass

from advisor.advice.ways import distances
from advisor.game.position import Position
from solver.arrangement import Arrangement
from solver.cards import Card, Cards, without
from solver.cpsat.model import arrange
from solver.hand_rules import HandRules
from solver.special import ShowBy, counts, most_pures
from solver.wilds import ValueCards


@dataclass(frozen=True, kw_only=True)
class Worth:
    """After a draw each figure is the best over the legal discards, and `finish` is the card left out."""

    hand: Cards
    wild: int | None
    hand_rules: HandRules
    can_show: bool
    deadwood: int
    points: int
    distance: int
    distances: dict[ShowBy, int | None] | None  # in the 21-card game
    value_cards: ValueCards | None
    arrangement: Arrangement
    finish: Card | None

    @property
    def progress(self) -> dict[str, int]:
        """Towards each way to show in the 21-card game."""
        cards = self.arrangement.cards
        return {
            "pure_sequences": most_pures(cards, self.hand_rules),
            **counts(cards, self.hand_rules)._asdict(),
        }


def worth(position: Position, preferred: Sequence[Card | None] = ()) -> Worth:
    """Among discards that leave equal deadwood, `finish` is the first preferred, or else the dearest."""
    kernel, rules, finish = position.kernel, position.hand_rules, None
    kept = [position.hand]
    if position.must_discard:
        prospects = kernel.prospects(position.hand)
        legal = list({card for _, card in position.legal_moves if card})
        legal.sort(key=lambda card: (preferred.index(card) if preferred else -rules.cost(card), card))
        kept = [without(position.hand, card) for card in legal]
        finish = min(
            legal,
            key=lambda card: (prospects[card].distance > 0, kernel.deadwood(without(position.hand, card))),
        )
        distance = min(prospects[card].distance for card in legal)
    else:
        distance = kernel.distance(position.hand)
    best = arrange(without(position.hand, finish) if finish else position.hand, rules)
    return Worth(
        hand=position.hand,
        wild=position.wild or None,
        hand_rules=rules,
        can_show=best.can_show,
        deadwood=best.deadwood,
        points=min(map(kernel.points, kept)),
        distance=distance,
        distances=distances(kernel, kept),
        value_cards=position.value_cards(best.cards),
        arrangement=best,
        finish=finish,
    )
