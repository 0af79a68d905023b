"""Help for 13 cards when the open card is not known: what to take if it turns up, and what to throw."""

from dataclasses import replace
from functools import cache
from itertools import combinations

from advisor.estimate.appraiser import Appraiser
from advisor.position import Position, RankBy
from advisor.ranking import rank
from solver.cards import Card, Cards
from solver.melds import could_meld

MOST_TRIED = 20
MOST_THROWS = 3


def worth_taking(position: Position, rank_by: RankBy) -> Cards:
    """Of the likeliest cards, those that the advisor would take as the open card, best first."""
    kernel, unseen = position.kernel, position.unseen
    outs = kernel.prospect(position.hand).outs(unseen)
    after = kernel.deadwood_after(position.hand, list(unseen))

    @cache
    def makes_meld(card: Card) -> bool:
        near = (other for other in position.hand if could_meld(card, other))
        return any(could_meld(*pair) for pair in combinations(near, 2))

    plain = [
        card for card in unseen if not card.is_joker(position.wild) and (card in outs or makes_meld(card))
    ]
    worth = {}
    for card in sorted(plain, key=lambda card: (not makes_meld(card), after[card]))[:MOST_TRIED]:
        choices = [c for c in rank(replace(position, open=card), rank_by) if c.action != "drop"]
        if choices[0].action == "open":
            worth[card] = choices[0].value
    return tuple(sorted(worth, key=lambda card: -worth[card]))


def throw_first(position: Position, loose: Cards) -> Cards:
    """The loose cards that the hand would miss least, judged by swapping each for a useless one."""
    kernel, unseen = position.kernel, position.unseen
    outs = kernel.prospect(position.hand).outs(unseen)
    useless = min(
        unseen,
        key=lambda card: (
            card in outs,
            sum(could_meld(card, other) for other in position.hand),
            -card.cost(position.wild),
        ),
    )
    outlooks = Appraiser(position).after_discards((*position.hand, useless), False, useless)
    nearest = min((outlooks[card].distance for card in loose), default=0)
    spare = [card for card in outlooks if card in loose and outlooks[card].distance == nearest]
    spare = [card for card in spare if not card.is_joker(position.wild)]
    return tuple(sorted(spare, key=lambda card: -outlooks[card].value)[:MOST_THROWS])
