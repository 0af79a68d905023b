"""What is entered for each player when a deal is scored: won, a price, a number, or their cards."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import get_args

from advisor.formats.text import read_number, seat_of, tidy
from advisor.game.events import Event, Paid, Price, Won
from advisor.game.match import Match
from advisor.game.words import listing
from solver.cards import HAND_SIZE, Card, Cards
from solver.errors import CardError, ScoreError, quote, unknown
from solver.notation import parse_groups

WON = "won"
PRICES: dict[str, Price] = {price: price for price in get_args(Price)}
ENTRY_WORDS = (WON, *PRICES)
LONGEST_WORD = 10  # a misspelt one included


def read_entries(match: Match, given: Iterable[str]) -> dict[int, str]:
    """Each seat's entry, from texts such as North=20."""
    match.check_open()
    entries: dict[int, str] = {}
    for text in given:
        name, equals, entry = text.rpartition("=")
        if not equals:
            raise ScoreError(f'{quote(text)} is not an entry. Write NAME=won, NAME=25 or NAME="A♠ 2♠ ...".')
        seat = seat_of(name, match.players)
        match.check_in(seat)
        if seat in entries:
            raise ScoreError(f"{match.players[seat]} has two entries. Give one.")
        entries[seat] = entry if is_cards(tidy(entry)) else tidy(entry)  # a hand's lines are its groups
    return entries


def deal_events(match: Match, entries: Mapping[int, str]) -> list[Event]:
    """Everyone still in needs an entry that is not cards. The winner has `won`, or else the only 0."""
    if missing := [match.players[seat] for seat in match.still_in if seat not in entries]:
        raise ScoreError(f"No entry for {listing(missing)}. Everyone still in needs one.")
    amounts = {seat: _amount(match.players[seat], entry.lower()) for seat, entry in entries.items()}
    winners = [seat for seat in entries if entries[seat].lower() == WON]
    winners = winners or [seat for seat in amounts if amounts[seat] == 0]
    if len(winners) != 1:
        found = listing([match.players[seat] for seat in winners]) or "nobody"
        raise ScoreError(f"A deal needs one winner, and this has {found}. Enter the one who showed as won.")
    return [Won(winners[0]), *(Paid(seat, amounts[seat]) for seat in sorted(amounts) if seat != winners[0])]


def _amount(name: str, entry: str) -> int | Price:
    if entry in PRICES:
        return PRICES[entry]
    number = 0 if entry == WON else read_number(entry)
    if number is None:
        raise ScoreError(unknown(f"entry for {name}:", entry, (*ENTRY_WORDS, "a number")))
    return number


def is_cards(entry: str) -> bool:
    """A number or a short word is not a hand, even when it is misspelt."""
    return not re.fullmatch(rf"[-+.\d]*|[a-z]{{1,{LONGEST_WORD}}}", entry.lower())


def read_hand(name: str, entry: str, jokers: Collection[Card]) -> tuple[Cards, ...]:
    """The groups of an entry that is cards."""
    try:
        groups = parse_groups(entry, jokers)
    except CardError as error:
        words = ", ".join(ENTRY_WORDS)
        raise CardError(error.within(f"In {name}'s entry, which is not {words} or a number:")) from None
    if (cards := sum(map(len, groups))) != HAND_SIZE:
        raise ScoreError(f"{name}'s hand has {cards} cards. Give all 13.")
    return groups
