"""Entries as people type them: won, a price, a number, or their cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from advisor.formats.text import read_number, seat_of, tidy
from advisor.game.entries import WON, Entry, GivenEntry, Hand, WithValueCards
from advisor.game.events import Price
from advisor.game.layout import Cut
from advisor.game.match import Match
from advisor.game.words import does, whose
from solver.cards import Card
from solver.errors import CardError, ScoreError, quote, unknown
from solver.notation import parse, parse_groups

SAYINGS: dict[Price, str] = {
    "drop": (
        "d, dropped, first drop, initial drop, open drop, opening drop, pack, packed, first pack, open pack, "
        "scoot"
    ),
    "middle": (
        "m, md, mid, middle drop, mid drop, m drop, middledrop, middrop, mdrop, middle pack, mid pack, "
        "m pack, half drop, half pack, second drop, middle scoot"
    ),
    "full": "f, fc, full count, fullcount, full hand",
    "wrong": "x, wrong show, wrongshow, wrong declaration, invalid declaration",
    "away": "a, absent, sat out",
}
PRICES = {word: price for price, words in SAYINGS.items() for word in (price, *words.split(", "))}
WINS = (WON, "w", "win", "wins", "winner", "show", "rummy", "r", "declare", "declared")
ENTRY_WORDS = (WON, *SAYINGS)
POINTS_WORD = r"(?:pts?|points?)\.?"
LONGEST_WORD = 10  # a misspelt one included
_NO_HAND = rf"[-+.\d]*|(?:(?:\d+|[a-z]{{1,{LONGEST_WORD}}}) )?[a-z]{{1,{LONGEST_WORD}}}"
# A season's sheets repeat the same few entries thousands of times.
_remembered = lru_cache(maxsize=2048)


def _plain(entry: str) -> str:
    words = re.sub(r"(?<=[a-z])(?:[-_]|\. ?)(?=[a-z])", " ", tidy(split_value(entry)[0]).lower())
    return re.sub(f"(?<=[0-9]) ?{POINTS_WORD}$", "", words)


def split_value(entry: str) -> tuple[str, str]:
    """An entry, and what follows its + for value cards: their worth, or the cards themselves."""
    found = re.fullmatch(r"\s*([\w -]*\w) ?\+ ?([^+]+)", entry)
    if found and (read_number(found[1]) is not None or found[1].replace(" ", "").isalpha()):
        return found[1], found[2]
    return entry, ""


def entry_text(entry: Entry) -> str:
    return f"{entry.amount}+{entry.value}" if entry.value else str(entry.amount)


def needs_cut(entry: str) -> bool:
    value = split_value(entry)[1]
    return is_cards(entry) or (bool(value) and read_number(value) is None)


def price_of(entry: str) -> Price | None:
    return PRICES.get(_plain(entry))


def is_entry(text: str) -> bool:
    """Whether it is an entry that needs no counting."""
    return _plain(text) in WINS or price_of(text) is not None or read_number(_plain(text)) is not None


@_remembered
def is_cards(entry: str) -> bool:
    """A number, or a short word or two, is not a hand, even when it is misspelt."""
    return not (is_entry(entry) or re.fullmatch(_NO_HAND, _plain(entry)))


def named_entries(players: Sequence[str], given: Iterable[str], short: bool) -> dict[int, str]:
    """The text of each seat's entry, from texts such as North=20."""
    entries: dict[int, str] = {}
    for text in given:
        name, equals, entry = text.rpartition("=")
        if not equals:
            raise ScoreError(f'{quote(text)} is not an entry. Write NAME=won, NAME=25 or NAME="A♠ 2♠ ...".')
        seat = seat_of(name, players, short)
        if seat in entries:
            raise ScoreError(f"{does(players[seat], 'has')} two entries. Give one.")
        entries[seat] = entry if is_cards(entry) else tidy(entry)  # a hand's lines are its groups
    return entries


def read_entries(match: Match, texts: Mapping[int, str], cut: Cut) -> dict[int, GivenEntry]:
    """The cut card says what the stars and remarks among any cards mean."""
    jokers = match.rules.for_hands(*cut).jokers
    return {seat: _read_entry(match.players[seat], text, jokers) for seat, text in texts.items()}


def read_payments(match: Match, texts: Mapping[int, str]) -> dict[int, GivenEntry]:
    """For a deal whose moves were kept. Its winner is known, so their number can only be value cards."""
    deal, texts = match.deal, dict(texts)
    if match.rules.value_cards and deal.winner in texts and (value := read_number(texts[deal.winner])):
        texts[deal.winner] = f"{WON}+{value}"
    return read_entries(match, texts, Cut(deal.wild, deal.cut))


def _read_entry(name: str, text: str, jokers: frozenset[Card]) -> GivenEntry:
    if is_cards(text):
        try:
            return Hand(parse_groups(text, jokers))
        except CardError as error:
            cause = (
                f"In {whose(name)} entry, which is not {', '.join(ENTRY_WORDS)} or a number: {error.cause}"
            )
            raise CardError(cause, remedy=error.remedy) from None
    if needs_cut(text):
        amount, cards = split_value(text)
        return WithValueCards(read_counted_entry(name, amount).amount, parse(cards, jokers))
    return read_counted_entry(name, text)


@_remembered
def read_counted_entry(name: str, text: str) -> Entry:
    """One that holds no cards, as in a file."""
    value = split_value(text)[1]
    if (worth := read_number(value or "0")) is None:
        raise ScoreError(
            f"{whose(name, starts=True)} value cards must be a number, as in won+30, not {quote(value)}."
        )
    if _plain(text) in WINS:
        return Entry(WON, worth)
    amount = price_of(text) or read_number(_plain(text))
    if amount is None:
        raise ScoreError(unknown(f"entry for {name}:", text.lower(), (*ENTRY_WORDS, "a number")))
    return Entry(amount, worth)
