"""What value cards are expected to collect by the end of a deal. Nobody throws one, so odds alone say."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod

from advisor.game.position import Position
from solver.wilds import in_cut_suit, value_of_copies

DRAWS_LEFT = 3  # blind ones, for each player in a usual deal


def after_each(position: Position, hand: Sequence[int], gone: Sequence[int]) -> list[tuple[int, float]]:
    """Return, without each card, what the hand collects from one now, and its expected net from all.

    Everyone who is in now is taken to stay in.
    """
    assert position.cut
    rules, unseen = position.rules, position.unseen
    kinds = in_cut_suit(rules.wild_cards, position.cut)
    left = tuple(unseen.get(card, 0) for card in kinds)
    elsewhere = len(rules.deck()) - rules.hand_size - position.turn
    staying = [other for other in position.table if other.paid is None]
    theirs = min(1 / len(staying), (rules.hand_size + position.turn + DRAWS_LEFT) / elsewhere)
    paid = sum(_mean_value(tuple(map(other.picked.count, kinds)), left, theirs) for other in staying)

    def without(card: int | None) -> tuple[int, float]:
        held = tuple(hand.count(kind) - (kind == card) for kind in kinds)
        return value_of_copies(held), len(staying) * _mean_value(held, left, DRAWS_LEFT / elsewhere) - paid

    with_all = without(None)
    return [without(card) if card in kinds else with_all for card in gone]


@lru_cache(maxsize=4096)
def _mean_value(held: tuple[int, ...], unseen: tuple[int, ...], chance: float) -> float:
    """Return the mean value if each unseen copy joins those held with this chance."""
    mean = 0.0
    for more in product(*(range(copies + 1) for copies in unseen)):
        odds = (
            comb(of, got) * chance**got * (1 - chance) ** (of - got)
            for of, got in zip(unseen, more, strict=True)
        )
        mean += prod(odds) * value_of_copies([one + other for one, other in zip(held, more, strict=True)])
    return mean
