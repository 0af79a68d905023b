"""What a hand is waiting for, the most urgent first."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, Literal, NamedTuple

from advisor.game.position import Position
from solver.arrangement import Arrangement
from solver.cards import Card, Cards
from solver.hand_rules import HandRules
from solver.melds import could_meld, melds_of

Makes = Literal["pure_sequence", "sequence", "set", "show"]


class Need(NamedTuple):
    makes: Makes
    cards: dict[Card, int]  # the unseen copies of each

    def to_json(self) -> dict[str, Any]:
        return {"makes": self.makes, "cards": {card.code: copies for card, copies in self.cards.items()}}


def needs(position: Position, laid: Arrangement) -> tuple[Need, ...]:
    """A pure sequence is listed even when no one card makes it. Jokers are listed only for a show."""
    hand, kernel, unseen = laid.cards, position.kernel, position.unseen
    prospect = kernel.prospect(hand)
    if prospect.distance == 0:
        return ()
    outs, pure = prospect.outs(unseen), kernel.pure_outs(hand, unseen)
    found = [] if kernel.has_pure(hand) else [Need("pure_sequence", pure)]
    if prospect.distance == 1:
        return (*found, Need("show", outs))
    return (
        *found,
        *_melds_needed({card: outs[card] for card in outs if card not in pure}, laid, kernel.rules),
    )


def _melds_needed(cards: dict[Card, int], laid: Arrangement, rules: HandRules) -> tuple[Need, ...]:
    making: dict[Makes, dict[Card, int]] = {"sequence": {}, "set": {}}
    for card in rules.plain(cards):
        if kinds := set(_kinds_made(card, laid, rules)):
            making["sequence" if "sequence" in kinds else "set"][card] = cards[card]
    return tuple(Need(makes, cards) for makes, cards in making.items() if cards)


def _kinds_made(card: Card, laid: Arrangement, rules: HandRules) -> Iterator[Makes]:
    """With two loose cards, by joining a meld, or by taking a joker's place in one."""
    near = [one for one in rules.plain(laid.unmelded) if could_meld(card, one)]
    groups: list[Cards] = [pair for pair in combinations(near, 2) if could_meld(*pair)]
    for meld in (*laid.melds, *laid.waiting):
        if any(could_meld(card, one) for one in meld.stands_for):
            groups.append(meld.cards)
    for group in groups:
        for meld in melds_of((*group, card), rules):
            yield "sequence" if meld.is_sequence else "set"
