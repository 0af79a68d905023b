"""A hand's parts, by name."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from advisor.advice.pairs import Pair
from advisor.advice.worth import Worth
from advisor.wording.cards import KINDS, any_of, starred
from solver.arrangement import Arrangement
from solver.cards import JOKER, RANK_NAMES, SUITS, Card, Cards, names
from solver.hand_rules import HandRules
from solver.melds import Meld
from solver.special import ALIKE, NEEDED


def wild_label(rules: HandRules) -> str:
    """A rank if all its cards are wild, and any other wild cards by name."""
    wild = sorted(rules.jokers - {JOKER})
    ranks = [rank for rank, cards in Counter(card.rank for card in wild).items() if cards == len(SUITS)]
    named = [*(RANK_NAMES[rank] for rank in ranks), names(card for card in wild if card.rank not in ranks)]
    return f"wild {' and '.join(filter(None, named))}" if wild else ""


def kind_name(meld: Meld) -> str:
    return KINDS[meld.kind].capitalize()


def waits(pair: Pair, rules: HandRules) -> str:
    """To stand beside the pair."""
    if not pair.waits:
        return starred(f"for a joker: no {any_of(pair.gone)} is left", rules)
    return starred(f"for {any_of(pair.waits)}", rules)


def lacking(laid: Arrangement, rules: HandRules) -> str:
    if laid.missing != "pure sequence":
        return f"a {laid.missing}"
    held = sum(meld.is_pure for meld in (*laid.melds, *laid.waiting))
    if (short := rules.pure_sequences - held) > 1:
        return f"{short} pure sequences"
    return "another pure sequence" if held else "a pure sequence"


WAYS = {
    "melds": "all in melds",
    "tunnelas": "with three tunnelas",
    "dublees": "with eight dublees",
    "jokers": "with eight jokers",
}


def progress_line(best: Worth) -> str:
    needed = {
        "pure_sequences": best.hand_rules.pure_sequences,
        **{str(way): number for way, number in NEEDED.items()},
    }
    steps = (f"{way.replace('_', ' ')} {_count(held, needed[way])}" for way, held in best.progress.items())
    return f"{', '.join(steps).capitalize()}."


def _count(held: int, needed: int) -> str:
    if held > needed:
        return f"{held} ({needed} needed)"
    return f"{held} of {needed}"


def suits_of(cards: Iterable[Card], rules: HandRules) -> list[Cards]:
    """Suit by suit, from the low cards up, and then the jokers."""
    in_order = sorted(cards, key=lambda card: (card in rules.jokers, card))
    suits = groupby(in_order, lambda card: None if card in rules.jokers else card.suit)
    return [tuple(suit) for _, suit in suits]


def special_groups(laid: Arrangement, rules: HandRules) -> list[Cards]:
    """The tunnelas, dublees or jokers that make a show of the 21-card game. Any other hand has none."""
    if laid.show_by in (None, "melds"):
        return []
    if size := ALIKE.get(laid.show_by):
        return [(card,) * size for card, copies in sorted(Counter(laid.cards).items()) if copies >= size]
    return [tuple(card for card in laid.cards if card in rules.jokers)]
