"""Four ways in which people look at a hand. Each values the cards held, and judges the open card."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from advisor.arena.people.habits import Habits
from advisor.game.position import Position
from solver.cards import FACES, Card, Cards, without
from solver.kernel import bits
from solver.melds import could_meld, places_apart

MELDED = 3.0  # the worth of a card in a meld
SECOND_COPY = -0.4
WORTH_OF_AN_OUT = 0.07
WORTH_OF_A_POINT = 0.12
LEAST_SAVING = 4  # points, for which a miser takes the open card

Worths = dict[Card, float]


class Style(NamedTuple):
    worths: Callable[[Position, Habits, Cards], Worths]  # of these cards of the 14 held
    wants: Callable[[Position, Habits, Card], bool]  # the open card, which is no joker


# For each card, the others that it could meld with, and how far apart they lie: 0 in a set.
PARTNERS = {
    one: {other: places_apart(one, other) or 0 for other in FACES if could_meld(one, other)} for one in FACES
}


def bonds(card: Card, others: Iterable[Card], habits: Habits) -> dict[Card, float]:
    """Return what the card is worth with each of the others that it could meld with."""
    worths, partners = (habits.pairs, 1, habits.gaps), PARTNERS[card]
    return {other: worths[partners[other]] for other in others if other in partners}


def _best_bonds(card: Card, hand: Cards, habits: Habits) -> float:
    first, second, *_ = sorted([0, 0, *bonds(card, hand, habits).values()], reverse=True)
    return first + second / 2


def _completes(card: Card, cards: Cards) -> bool:
    if len(PARTNERS[card].keys() & cards) < 2:
        return False
    held = bits.board_of(cards) & ~bits.bit(card)
    return bits.has(bits.meld_outs(held), card)


def _by_neighbours(position: Position, habits: Habits, cards: Cards) -> Worths:
    """Value each card by the company that it keeps."""
    plain = position.hand_rules.plain(position.hand)
    return {
        card: SECOND_COPY
        if plain.count(card) > 1
        else _best_bonds(card, plain, habits) + MELDED / 2 * _completes(card, plain)
        for card in cards
    }


def _makes_three(position: Position, habits: Habits, card: Card) -> bool:
    plain = position.hand_rules.plain(position.hand)
    is_out = position.kernel.prospect(position.hand).is_out(card)
    return is_out and card not in plain and _completes(card, plain)


def _runs(cards: Cards) -> Iterator[Cards]:
    """Yield the runs, from the top of each suit, using each ace once."""
    left = set(cards)
    in_runs = bits.run_outs(bits.board_of(cards))
    for top in sorted((card for card in left if bits.has(in_runs, card)), key=lambda card: -card.high_rank):
        run: list[Card] = []
        for rank in range(top.high_rank, 0, -1):
            if (card := Card.of(rank, top.suit)) not in left or card in run:
                break
            run.append(card)
        if len(run) >= bits.SMALLEST:
            left -= set(run)
            yield tuple(run)


def _unmelded(cards: Cards) -> Cards:
    """Return what is left when first the runs and then the sets have been put aside."""
    left = without(cards, *(card for run in _runs(cards) for card in run))
    suits = Counter(card.rank for card in set(left))
    return without(left, *(card for card in set(left) if suits[card.rank] >= bits.SMALLEST))


def _by_sorting(position: Position, habits: Habits, cards: Cards) -> Worths:
    """Value each card by sorting the hand into melds, pairs and loose cards, none serving twice."""
    left = _unmelded(position.hand_rules.plain(position.hand))
    worths, jokers = dict.fromkeys(cards, MELDED), position.hand_rules.count_jokers(position.hand)
    pairs = [(worth, one, other) for one in left for other, worth in bonds(one, left, habits).items()]
    for worth, *pair in sorted(pairs, reverse=True):
        if pair[0] in left and pair[1] in left:
            left = without(left, *pair)
            worths |= dict.fromkeys(pair, worth + (jokers > 0))
            jokers -= 1
    worths |= dict.fromkeys(left, 0)
    return {card: worths[card] for card in cards}


def _sorts_better(position: Position, habits: Habits, card: Card) -> bool:
    plain = position.hand_rules.plain(position.hand)
    return len(_unmelded((*plain, card))) <= len(_unmelded(plain))


def _by_outs(position: Position, habits: Habits, cards: Cards) -> Worths:
    """Value each card by the helpful draws that go with it. The cards already thrown are not counted."""
    prospects = position.kernel.prospects(position.hand)
    return {
        card: MELDED * prospects[card].distance - WORTH_OF_AN_OUT * 2 * prospects[card].board.bit_count()
        for card in cards
    }


def _is_real_out(position: Position, habits: Habits, card: Card) -> bool:
    """Whether the card is an out. Far from a show nearly any is, so there it must make three."""
    prospect = position.kernel.prospect(position.hand)
    return prospect.is_out(card) if prospect.distance <= 2 else _makes_three(position, habits, card)


def _by_points(position: Position, habits: Habits, cards: Cards) -> Worths:
    """Value each card by the points that it saves, and a little for its company."""
    hand, kernel, rules = position.hand, position.kernel, position.hand_rules
    company = _by_neighbours(position, habits, cards)
    return {
        card: WORTH_OF_A_POINT * (kernel.deadwood(without(hand, card)) + rules.cost(card) / 2) + company[card]
        for card in cards
    }


def _saves_points(position: Position, habits: Habits, card: Card) -> bool:
    kernel, hand = position.kernel, position.hand
    if not kernel.has_pure((*hand, card)):
        return _makes_three(position, habits, card)
    saving = kernel.deadwood(hand) - kernel.deadwood_after(hand, [card])[card]
    return saving >= LEAST_SAVING + position.hand_rules.cost(card) / 2 or _makes_three(position, habits, card)


STYLES = {
    "neighbours": Style(_by_neighbours, _makes_three),
    "sorter": Style(_by_sorting, _sorts_better),
    "counter": Style(_by_outs, _is_real_out),
    "miser": Style(_by_points, _saves_points),
}
