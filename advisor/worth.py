"""What a hand of 13 or 14 cards is worth, exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from advisor.position import Position
from solver.arrangement import Arrangement
from solver.cards import JOKER, Card, Cards, codes, without
from solver.melds import Meld
from solver.model import arrange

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
        legal = [card for card, left in prospects.items() if position.may_discard(card) or left.distance == 0]
        legal.sort(key=lambda card: (preferred.index(card) if preferred else -card.cost(position.wild), card))
        finish = min(
            legal, key=lambda card: (prospects[card].distance > 0, kernel.deadwood(without(hand, card)))
        )
        distance = min(prospects[card].distance for card in legal)
        points = min(kernel.points(without(hand, card)) for card in legal)
        hand = without(hand, finish)
    else:
        distance, points = kernel.distance(hand), kernel.points(hand)
    best = arrange(hand, position.rules, position.wild)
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


def wild_in_place_note(position: Position, laid: Arrangement) -> list[str]:
    """A warning, if this show would fail at tables where a wild card is never pure."""
    cards = [card for meld in laid.melds for card in meld.cards]
    pures = [meld for meld in laid.melds if meld.is_pure]
    if not laid.can_show or not all(any(card.rank == position.wild for card in meld.cards) for meld in pures):
        return []
    plain = [card for card in cards if not card.is_joker(position.wild)]
    jokers = [JOKER] * (len(cards) - len(plain))
    # With over seven jokers, too many for the kernel to count as one card, any pure sequence shows.
    if position.kernel.has_pure(plain) and (len(jokers) > 7 or position.kernel.distance(plain + jokers) == 0):
        return []
    return ["This show depends on a wild card being pure in its own place. Some tables do not allow that."]
