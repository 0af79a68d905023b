"""Cards, melds and figures, as they stand in a sentence."""

from collections.abc import Iterable

from solver.cards import SUIT_LETTERS, SUIT_SYMBOLS, Card, names
from solver.melds import Kind, Meld

KINDS: dict[Kind, str] = {"pure_sequence": "pure sequence", "sequence": "sequence", "set": "set"}
_ASCII = str.maketrans(SUIT_SYMBOLS + "−█▄░", SUIT_LETTERS + "-#_.") | {ord("±"): "+/-"}


def in_ascii(text: str) -> str:
    return text.translate(_ASCII)


def signed(number: float, places: int = 1) -> str:
    return f"{round(number, places) + 0.0:+.{places}f}".replace("-", "−")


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


def meld_name(meld: Meld) -> str:
    return f"the {KINDS[meld.kind]} {names(meld.cards)}"
