"""Cards, melds and figures, as they stand in a sentence."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from advisor.game.rules import Rules
from solver.cards import JOKER, SUIT_LETTERS, SUIT_SYMBOLS, Card, Cards, names, wild_rank
from solver.hand_rules import HandRules
from solver.melds import Kind, Meld
from solver.messages import listing

KINDS: dict[Kind, str] = {"pure_sequence": "pure sequence", "sequence": "sequence", "set": "set"}
PLURALS = (
    "", "aces", "twos", "threes", "fours", "fives", "sixes",
    "sevens", "eights", "nines", "tens", "jacks", "queens", "kings",
)  # fmt: skip
UNLIKELY = 0.005
_ASCII = str.maketrans(SUIT_SYMBOLS + "−█▄░†", SUIT_LETTERS + "-#_.!") | {ord("±"): "+/-"}


def in_ascii(text: str) -> str:
    return text.translate(_ASCII)


def starred(words: str, rules: HandRules) -> str:
    """Each wild card with its star, which needs no colour and can be pasted back."""
    wild = _wild_cards(rules.jokers)
    return wild.sub(r"\g<0>*", words) if wild else words


@cache
def _wild_cards(jokers: frozenset[Card]) -> re.Pattern[str] | None:
    cards = "|".join(str(card) for card in jokers - {JOKER})
    return re.compile(rf"\b(?:{cards})(?!\*)") if cards else None


def signed(number: float, places: int = 1) -> str:
    return f"{round(number, places) + 0.0:+.{places}f}".replace("-", "−")


def percent(chance: float) -> str:
    """Nobody who is still playing is sure of anything."""
    return {"0%": "<1%", "100%": ">99%"}.get(f"{chance:.0%}", f"{chance:.0%}")


def about(chance: float) -> str:
    """An estimate, inside a sentence."""
    return "under 1%" if chance < UNLIKELY else f"about {min(chance, 0.99):.0%}"


def some(cards: Iterable[Card], most: int = 4) -> str:
    listed = list(cards)
    if len(listed) <= most + 1:
        return names(listed)
    return f"{names(listed[:most])} and {len(listed) - most} more"


def any_of(cards: Iterable[Card], most: int = 6) -> str:
    """As in "3♠ 6♠ or 9♠"."""
    *others, last = cards
    if len(others) > most:
        return f"{names(others[:most])} or {len(others) + 1 - most} others"
    return f"{names(others)} or {last}" if others else str(last)


def draws_of(cards: Iterable[Card], unseen: Mapping[Card, int], rules: HandRules, most: int = 6) -> str:
    """As in "any joker, 4♥ or 7♥"."""
    listed = list(cards)
    jokers, plain = rules.jokers & unseen.keys(), rules.plain(listed)
    if not (jokers and jokers <= set(listed)):
        return any_of(listed, most)
    return f"any joker{', ' if plain[1:] else ' or '}{any_of(plain, most)}" if plain else "any joker"


def cut_condition(cuts: Cards, rules: Rules) -> str:
    """As in "sevens are wild" or, where the suit matters, "the cut card is 7♠ or 7♣"."""
    if rules.wild_cards != "rank":
        return f"the cut card is {any_of(cuts, len(cuts))}"
    return f"{listing([PLURALS[rank] for rank in sorted(set(map(wild_rank, cuts)))], 'or')} are wild"


def meld_name(meld: Meld) -> str:
    return f"the {KINDS[meld.kind]} {names(meld.cards)}"
