"""Which of the 21-card game's ways to show a hand is going for."""

from collections.abc import Sequence

from advisor.game.position import Position
from solver.cards import Cards
from solver.kernel import BigKernel, Kernel, Prospect
from solver.special import ALIKE, NEEDED, WAYS, ShowBy

NO_OUTS = 0.01  # which can be divided by


def distances(kernel: Kernel, hands: Sequence[Cards]) -> dict[ShowBy, int | None] | None:
    """For each way, the least of these hands'. None for a way that the packs do not allow."""
    if not isinstance(kernel, BigKernel):
        return None
    each = [kernel.ways(hand) for hand in hands]
    return {way: min(ways[way].distance for ways in each) if way in each[0] else None for way in WAYS}


def likeliest(position: Position, hand: Cards) -> tuple[ShowBy | None, Prospect]:
    """The way with roughly the fewest draws to expect. With 13 cards there is no choice, and so no name."""
    kernel, unseen = position.kernel, position.unseen
    if not isinstance(kernel, BigKernel):
        return None, kernel.prospect(hand)

    def draws(left: Prospect) -> float:
        return left.distance**2 / (sum(left.outs(unseen).values()) or NO_OUTS)

    return min(kernel.ways(hand).items(), key=lambda way: draws(way[1]))


def nearer_way(position: Position, hand: Cards, distance: int) -> ShowBy | None:
    """The nearest way, if it is nearer than this."""
    if not isinstance(position.kernel, BigKernel):
        return None
    way, left = min(position.kernel.ways(hand).items(), key=lambda way: way[1].distance)
    return way if left.distance < distance else None


def alike_groups(position: Position, hand: Cards) -> list[Cards]:
    """The groups of like cards that the hand is gathering, if that is its likeliest way."""
    way = likeliest(position, hand)[0] if position.hand_rules.special_shows else None
    if way is None or way not in ALIKE:
        return []
    groups = ((card,) * min(ALIKE[way], hand.count(card)) for card in sorted(set(hand)))
    return sorted((group for group in groups if group[1:]), key=len, reverse=True)[: NEEDED[way]]
