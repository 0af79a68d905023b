"""Reads cards as people write them, and never guesses.

Text passes through `spelling`, `headings`, `tokens`, `remarks` and `grouping`, in that order.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from solver.cards import Card, Cards, wild_rank
from solver.errors import CardError, quote
from solver.messages import tr
from solver.notation.grouping import grouped
from solver.notation.headings import without_headings
from solver.notation.remarks import without_remarks
from solver.notation.signs import RANK_OF
from solver.notation.spelling import respelt
from solver.notation.tokens import Token, scan

LONGEST_TEXT = 10_000


def parse_groups(text: str, jokers: Collection[Card] | None = None) -> tuple[Cards, ...]:
    """The cards in each group of the text. `jokers` are the cards that are wild, where that is known."""
    _check_text(text)
    is_listed = isinstance(jokers, tuple | list | set | frozenset)
    if jokers is not None and not (is_listed and all(isinstance(one, Card) for one in jokers)):
        cause = tr("jokers must be the cards that are wild, as parse gives them, not {value}.")
        raise CardError(cause, value=quote(jokers))
    return grouped(without_remarks(list(_tokens(text)), jokers))


@lru_cache(maxsize=256)
def _tokens(text: str) -> tuple[Token, ...]:
    """Scan the text, with a cache: programs and records give the same few many thousands of times."""
    return tuple(scan(without_headings(respelt(text))))


def parse(text: str, jokers: Collection[Card] | None = None) -> Cards:
    """The cards in the text, in the order written. `jokers` are the cards that are wild, if known."""
    return tuple(card for group in parse_groups(text, jokers) for card in group)


def parse_card(text: str, jokers: Collection[Card] | None = None) -> Card:
    cards = parse(text, jokers)
    if len(cards) != 1:
        cause = tr("{text} is {number} cards. Give exactly one, such as 4♠ or 4S.")
        raise CardError(cause, text=quote(text), number=len(cards))
    return cards[0]


def parse_wild(text: str) -> tuple[int, Card | None]:
    """The wild rank and the cut card, from a card or from a bare rank, which names no card."""
    _check_text(text)
    plural = re.fullmatch(r"(?i)(\w+)['’]s|(six)es|([a-z]{3,})s", text.strip())  # but 8s is a card
    if rank := RANK_OF.get(respelt(plural[plural.lastindex or 0] if plural else text).strip().lower()):
        return rank, None
    try:
        cut = parse_card(text)
    except CardError:
        cause = tr("{text} is no cut card or rank. Write it as 7♦, 7D, JK, just 7, or none.")
        raise CardError(cause, text=quote(text)) from None
    return wild_rank(cut), cut


def _check_text(text: object) -> None:
    if not isinstance(text, str):
        raise CardError('Cards must be text, such as "4S 10H", not {value}.', value=quote(text))
    if len(text) > LONGEST_TEXT:
        cause = tr("{text} is too long for cards: the limit is {limit:,} characters.")
        raise CardError(cause, text=quote(text), limit=LONGEST_TEXT)
