"""Help for 13 cards when the open card is not known: what to take if it turns up, and what to throw."""

from dataclasses import replace

from advisor.advice.ahead import useless_card
from advisor.advice.pairs import pairs_among
from advisor.engine.option import RankBy
from advisor.engine.ranking import Ranking
from advisor.game.position import Position
from solver.cards import Cards

MOST_TRIED = 20
MOST_THROWS = 3


def worth_taking(position: Position, rank_by: RankBy) -> Cards:
    """Of the likeliest cards, those that the advisor would take as the open card, best first."""
    kernel, unseen = position.kernel, position.unseen
    outs = kernel.prospect(position.hand).outs(unseen)
    after = kernel.deadwood_after(position.hand, list(unseen))

    melding = {card for pair in pairs_among(position.hand, position) for card in pair.waits}

    plain = [
        card
        for card in unseen
        if card not in position.hand_rules.jokers and (card in outs or card in melding)
    ]
    worth = {}
    for card in sorted(plain, key=lambda card: (card not in melding, after[card]))[:MOST_TRIED]:
        best = Ranking(replace(position, open=card), rank_by).best_to_play_on
        if best.action == "open":
            worth[card] = best.value
    return tuple(sorted(worth, key=lambda card: -worth[card]))


def throw_first(position: Position, rank_by: RankBy, loose: Cards) -> Cards:
    """The loose cards that the hand would miss least, judged by swapping each for a useless one."""
    spare = position.hand_rules.plain(loose)
    options = [
        one
        for one in Ranking(position.after_closed(useless_card(position)), rank_by).options
        if one.discard in spare
    ]
    nearest = min((option.distance or 0 for option in options), default=0)
    return tuple(one.discard for one in options if one.discard and one.distance == nearest)[:MOST_THROWS]
