"""What a hand of 13 or 14 cards is worth, exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from advisor.game.position import Position
from solver.arrangement import Arrangement
from solver.cards import Card, Cards, codes, without
from solver.cpsat.model import arrange
from solver.melds import Meld

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Worth:
    """With 14 cards each figure is the best over the legal discards, and `finish` is the card left out."""

    hand: Cards
    wild: int | None
    can_show: bool
    deadwood: int
    points: int
    distance: int
    arrangement: Arrangement
    finish: Card | None

    def to_json(self) -> dict[str, Any]:
        return {
            "hand": codes(self.hand),
            "wild": None if self.wild is None else Card.of(self.wild, 0).code[:-1],
            "can_show": self.can_show,
            "deadwood": self.deadwood,
            "points": self.points,
            "distance": self.distance,
            "melds": [_meld_json(meld) for meld in self.arrangement.melds],
            "loose": codes(self.arrangement.loose),
            "finish": self.finish.code if self.finish else None,
            "waiting": [_meld_json(meld) for meld in self.arrangement.waiting],
            "missing": self.arrangement.missing,
        }


def _meld_json(meld: Meld) -> dict[str, Any]:
    return {"kind": meld.kind, "cards": codes(meld.cards), "stands_for": codes(meld.stands_for)}


def worth(position: Position, preferred: Sequence[Card | None] = ()) -> Worth:
    """Among discards that leave equal deadwood, `finish` is the first preferred, or else the dearest."""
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
    best = arrange(hand, position.hand_rules)
    return Worth(
        hand=position.hand,
        wild=position.wild,
        can_show=best.can_show,
        deadwood=best.deadwood,
        points=points,
        distance=distance,
        arrangement=best,
        finish=finish,
    )
