"""The rules restated as plainly as possible, sharing no code with the engines."""

from functools import cache
from itertools import combinations

from solver.cards import JOKER, Card


def is_joker(card, rules, cut):
    if card == JOKER or cut is None:
        return card == JOKER
    rank, suit = (1, 0) if cut == JOKER else (cut.rank, cut.suit)
    if rules.wild_cards == "opposite":
        return card.rank == rank and (card.suit in (0, 3)) != (suit in (0, 3))
    beside = {"rank": (), "upper": (1,), "neighbours": (1, 12)}[rules.wild_cards]
    return card.rank == rank or (card.suit == suit and (card.rank - rank) % 13 in beside)


def pips(cards, rules, cut):
    plain = [card for card in cards if not is_joker(card, rules, cut)]
    return sum(rules.ace_points if card.rank == 1 else min(card.rank, 10) for card in plain)


@cache
def targets(rules):
    """Every meld of plain cards, as (is a sequence, jokers may stand in, its cards)."""
    found = [
        (True, True, tuple(Card.of(rank, suit) for rank in range(low, low + size)))
        for suit in range(4)
        for size in range(3, rules.longest_sequence + 1)
        for low in range(1, 16 - size)
    ]
    for rank in range(1, 14):
        four = tuple(Card.of(rank, suit) for suit in range(4))
        found += [(False, True, cards) for size in (3, 4) for cards in combinations(four, size)]
        if rules.big_sets:
            found += [(False, True, four + (None,) * more) for more in range(1, 7)]
        if rules.tunnela and rules.packs >= 3:
            found += [(True, False, (card,) * 3) for card in four]
    return found


def less(cards, gone):
    rest = list(cards)
    for card in gone:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)


def shapes(hand, rules):
    """Each way that held cards can be themselves in a meld: (cards, size, is a sequence, takes jokers)."""
    found = set()
    for is_sequence, takes_jokers, target in targets(rules):
        held = [card for card in set(target) for _ in range(min(target.count(card), hand.count(card)))]
        for count in range(len(held) + 1):
            found |= {
                (own, len(target), is_sequence, takes_jokers) for own in combinations(sorted(held), count)
            }
    return found


def score(hand, rules, cut):
    """(deadwood, points, can show), by trying every arrangement."""
    hand = tuple(sorted(hand))
    jokers = [card for card in hand if is_joker(card, rules, cut)]
    melds = {
        (tuple(sorted(own + standing_in)), is_sequence, is_sequence and not standing_in)
        for own, size, is_sequence, takes_jokers in shapes(hand, rules)
        if own and (takes_jokers or len(own) == size)
        for standing_in in set(combinations(jokers, size - len(own)))
    }

    @cache
    def outcomes(rest):
        """Every (sequences up to two, any pure, any long, all melded) with its least loose cost."""
        if not rest:
            return {(0, False, False, True): 0}
        best = {}
        options = [(rest[1:], 0, False, False, False, pips(rest[:1], rules, cut))]
        options += [
            (left, is_sequence, pure, is_sequence and len(cards) > 3, True, 0)
            for cards, is_sequence, pure in melds
            if cards[0] == rest[0] and (left := less(rest, cards)) is not None
        ]
        for left, is_sequence, pure, long, melded, cost in options:
            for (sequences, any_pure, any_long, whole), more in outcomes(left).items():
                key = (min(2, sequences + is_sequence), any_pure or pure, any_long or long, whole and melded)
                best[key] = min(best.get(key, 999), cost + more)
        return best

    found = outcomes(hand)
    pures = [cards for cards, _, pure in melds if pure]
    shows = any(
        pure and whole and count >= rules.sequences_to_show and long >= rules.run_of_four
        for count, pure, long, whole in found
    )
    costs = [
        pips(hand, rules, cut),
        *(cost for (count, pure, _, _), cost in found.items() if pure and count == 2),
    ]
    if rules.lone_pure_is_free:
        costs += [pips(hand, rules, cut) - pips(cards, rules, cut) for cards in pures]
    deadwood = 0 if shows else min(costs)
    points = rules.cap if rules.no_pure_is_full and not pures else min(deadwood, rules.cap or 999)
    return deadwood, points, shows


def distance(hand, rules, cut):
    """13 less the most held cards that any show contains. The show's other cards are new."""
    hand = tuple(sorted(hand))
    starting = {}
    for own, *shape in shapes(hand, rules):
        starting.setdefault(own[0] if own else None, []).append((own, *shape))

    @cache
    def melds_from(rest):
        """The shapes that take the first of these cards, each with the cards that it leaves."""
        fitting = starting.get(rest[0] if rest else None, [])
        return [(left, own, *shape) for own, *shape in fitting if (left := less(rest, own)) is not None]

    @cache
    def kept(rest, room, jokers, vacant, sequences, pure, long):
        """The most cards kept. `jokers` are set aside to stand in the `vacant` places."""
        if not rest and not room:
            return min(jokers, vacant) if pure and long and not sequences else -99
        best = (
            kept(rest[1:], room, jokers + is_joker(rest[0], rules, cut), vacant, sequences, pure, long)
            if rest
            else -99
        )
        for left, own, size, is_sequence, takes_jokers in melds_from(rest):
            if size > room:
                continue
            needed, has_long = max(0, sequences - is_sequence), long or (is_sequence and size > 3)
            if is_sequence:
                best = max(best, len(own) + kept(left, room - size, jokers, vacant, needed, True, has_long))
            if takes_jokers:
                places = min(vacant + size - len(own), all_jokers)
                best = max(best, len(own) + kept(left, room - size, jokers, places, needed, pure, has_long))
        return best

    all_jokers = sum(is_joker(card, rules, cut) for card in hand)
    return 13 - kept(hand, 13, 0, 0, rules.sequences_to_show, False, not rules.run_of_four)
