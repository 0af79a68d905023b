"""The game's things in words, for refusals, reasons and screens alike."""

from collections.abc import Iterable, Sequence

from advisor.game.moves import Move
from advisor.game.rules import Rules
from solver.cards import SUIT_LETTERS, SUIT_SYMBOLS, Card, names
from solver.melds import Meld

_ASCII = str.maketrans(SUIT_SYMBOLS + "−█▄░", SUIT_LETTERS + "-#_.") | {ord("±"): "+/-"}


def in_ascii(text: str) -> str:
    return text.translate(_ASCII)


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith(("cy", "ry", "py")) else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def away(distance: int) -> str:
    return f"{count(distance, 'card')} away"


def signed(number: float, places: int = 1) -> str:
    return f"{round(number, places) + 0.0:+.{places}f}".replace("-", "−")


def some(cards: Iterable[Card], most: int = 4) -> str:
    listed = list(cards)
    return (
        names(listed) if len(listed) <= most + 1 else f"{names(listed[:most])} and {len(listed) - most} more"
    )


def any_of(cards: Iterable[Card], most: int = 6) -> str:
    """As in "3♠ 6♠ or 9♠"."""
    *others, last = cards
    if len(others) > most:
        return f"{names(others[:most])} or {len(others) + 1 - most} others"
    return f"{names(others)} or {last}" if others else str(last)


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def going_out(rules: Rules) -> str:
    return f"out on {'reaching' if rules.out_at_limit else 'passing'} {rules.limit}"


def meld_name(meld: Meld) -> str:
    return f"the {meld.kind.replace('_', ' ')} {names(meld.cards)}"


def move_name(move: Move) -> str:
    return {
        "open": f"take {move.card or 'the open card'}",
        "closed": "draw closed",
        "drop": "drop",
        "discard": f"discard {move.card}",
        "show": f"show with {move.card}",
        "wrong": f"show wrongly with {move.card}",
        "void": "give up the deal",
    }[move.action]


def moves_named(moves: Sequence[Move]) -> str:
    """Moves that are as good as each other."""
    if all(move.action == "discard" for move in moves):
        return f"discard {any_of([move.card for move in moves if move.card], len(moves))}"
    return " or ".join(map(move_name, moves))
