"""A hand's parts, by name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from advisor.advice.pairs import Pair
from advisor.advice.ways import distances
from advisor.advice.worth import Worth
from advisor.game.position import Position
from advisor.game.words import count
from advisor.wording.cards import KINDS, any_of, starred
from solver.arrangement import Arrangement
from solver.cards import JOKER, RANK_NAMES, SUITS, Card, Cards, names
from solver.hand_rules import HandRules
from solver.melds import Meld
from solver.special import ALIKE, ShowBy
from solver.wilds import KINDS_IN_A_MARRIAGE, ValueCards


def wild_label(rules: HandRules) -> str:
    """A rank if all its cards are wild, and any other wild cards by name."""
    wild = sorted(rules.jokers - {JOKER})
    ranks = [rank for rank, cards in Counter(card.rank for card in wild).items() if cards == len(SUITS)]
    named = [*(RANK_NAMES[rank] for rank in ranks), names(card for card in wild if card.rank not in ranks)]
    return f"wild {', '.join(filter(None, named))}" if wild else ""


def kind_name(meld: Meld) -> str:
    return KINDS[meld.kind].capitalize()


def waits(pair: Pair, rules: HandRules) -> str:
    """To stand beside the pair."""
    if not pair.waits:
        return starred(f"for a joker: no {any_of(pair.gone)} is left", rules)
    return starred(f"for {any_of(pair.waits)}", rules)


def waiting(pair: Pair, rules: HandRules) -> str:
    return f"Waiting {waits(pair, rules)}"


def lacking(laid: Arrangement, rules: HandRules) -> str:
    if laid.missing == "sequence of four":
        return "a sequence of four or more"
    if laid.missing != "pure sequence":
        return f"a {laid.missing}"
    held = sum(meld.is_pure for meld in (*laid.melds, *laid.waiting))
    if (short := rules.pure_sequences - held) > 1:
        return f"{short} more pure sequences" if held else f"{short} pure sequences"
    return "another pure sequence" if held else "a pure sequence"


GOALS: dict[ShowBy, str] = {
    "melds": "melds",
    "tunnelas": "three tunnelas",
    "dublees": "eight dublees",
    "jokers": "eight jokers",
}


def cut_label(position: Position) -> str:
    return "cut card hidden" if position.cut_is_hidden else wild_label(position.hand_rules)


def cut_turned(position: Position) -> str:
    """Under the hidden joker, once it has been seen."""
    if not position.rules.hidden_joker or position.cut is None:
        return ""
    return f"Your pure sequence has earned a look at the cut card: it is {position.cut}."


def standing_lines(position: Position, hand: Cards, with_ways: bool = True) -> list[str]:
    """What the layout of a hand does not show: how far each way to show is, and the value cards."""
    is_whole = with_ways and len(hand) == position.rules.hand_size
    ways = distances(position.kernel, [hand]) if is_whole else None
    may_drop = position.drop_price is not None and not position.must_discard
    return _standing(ways, position.value_cards(hand), position.hand_rules, may_drop)


def worth_lines(best: Worth) -> list[str]:
    return _standing(best.distances, best.value_cards, best.hand_rules, may_drop=False)


def _standing(
    ways: Mapping[ShowBy, int | None] | None, held: ValueCards | None, rules: HandRules, may_drop: bool
) -> list[str]:
    known = (f"by {way} {distance}" for way, distance in (ways or {}).items() if distance is not None)
    lines = [f"Cards away: {', '.join(known)}."] if ways else []
    return [*lines, starred(_value_cards(held, may_drop), rules)] if held else lines


def _value_cards(held: ValueCards, may_drop: bool) -> str:
    if not held.cards:
        return f"You hold none of the value cards, {names(held.kinds)}."
    marriages = f", with {count(held.marriages, 'marriage')}" if held.marriages else ""
    collect = "Unless you drop, you collect" if may_drop else "You collect"
    words = f"Value cards: {names(held.cards)}{marriages}. {collect} {held.collects} from each player."
    lacking = [card for card in held.kinds if card not in held.cards]
    if len(held.cards) > len(lacking) == 1 and len(held.kinds) == KINDS_IN_A_MARRIAGE:
        return f"{words} {lacking[0]} would make a marriage."
    return words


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
