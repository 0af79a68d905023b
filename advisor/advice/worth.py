"""What a hand is worth, exactly."""

from collections.abc import Sequence
from dataclasses import dataclass

from advisor.game.position import Position
from solver.arrangement import Arrangement
from solver.cards import Card, Cards, without
from solver.cpsat.model import arrange, arrange_all_but_one
from solver.hand_rules import HandRules
from solver.special import counts, most_pures


@dataclass(frozen=True, kw_only=True)
class Worth:
    """With 14 cards each figure is the best over the legal discards, and `finish` is the card left out."""

    hand: Cards
    wild: int | None
    hand_rules: HandRules
    can_show: bool
    deadwood: int
    points: int
    distance: int | None  # None in the 21-card game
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
    if not position.rules.ranks_moves:
        return _by_model_alone(position)
    kernel, hand, finish = position.kernel, position.hand, None
    if position.must_discard:
        prospects = kernel.prospects(hand)
        legal = list({card for _, card in position.legal_moves if card})
        legal.sort(
            key=lambda card: (preferred.index(card) if preferred else -position.hand_rules.cost(card), card)
        )
        finish = min(
            legal, key=lambda card: (prospects[card].distance > 0, kernel.deadwood(without(hand, card)))
        )
        distance = min(prospects[card].distance for card in legal)
        points = min(kernel.points(without(hand, card)) for card in legal)
        hand = without(hand, finish)
    else:
        distance, points = kernel.distance(hand), kernel.points(hand)
    return _worth(position, arrange(hand, position.hand_rules), points, distance, finish)


def _by_model_alone(position: Position) -> Worth:
    if position.must_discard:
        best, finish = arrange_all_but_one(position.hand, position.hand_rules, position.taken)
        return _worth(position, best, best.points, None, finish)
    best = arrange(position.hand, position.hand_rules)
    return _worth(position, best, best.points, None, None)


def _worth(
    position: Position, best: Arrangement, points: int, distance: int | None, finish: Card | None
) -> Worth:
    return Worth(
        hand=position.hand,
        wild=position.wild or None,
        hand_rules=position.hand_rules,
        can_show=best.can_show,
        deadwood=best.deadwood,
        points=points,
        distance=distance,
        arrangement=best,
        finish=finish,
    )
