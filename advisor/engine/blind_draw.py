"""A few cards that stand for all that a blind draw could bring."""

from collections import defaultdict
from math import ceil

from advisor.game.position import Position
from solver.cards import Card
from solver.kernel import BigKernel, bits
from solver.melds import partners_of

MOST_STOOD_FOR = 12  # unseen copies, by one card of the sample


def sample_of_draws(position: Position) -> dict[Card, float]:
    """Return a stratified sample of the unseen cards for a hand of 21, each with its share."""
    hand, kernel, unseen = position.hand, position.kernel, position.unseen
    assert isinstance(kernel, BigKernel)
    by_melds, pure_outs = kernel.ways(hand)["melds"], kernel.pure_outs(hand, unseen)
    threes = bits.meld_outs(bits.board_of(hand))

    def stratum(card: Card) -> tuple[int, ...]:
        if card in position.hand_rules.jokers:
            held = position.value_cards((*hand, card))
            return (held.collects if held else 0,)
        return card in pure_outs, by_melds.is_out(card), bits.has(threes, card), hand.count(card)

    strata = defaultdict[tuple[int, ...], list[Card]](list)
    for card in sorted(unseen, key=lambda card: (len(set(hand).intersection(partners_of(card))), card)):
        strata[stratum(card)] += [card] * unseen[card]
    sample = defaultdict[Card, float](float)
    for cards in strata.values():
        size = ceil(len(cards) / MOST_STOOD_FOR)
        for place in range(size):
            sample[cards[int((place + 0.5) * len(cards) / size)]] += len(cards) / size / sum(unseen.values())
    return sample
