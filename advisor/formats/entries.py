"""What is entered for each player when a deal is scored: won, a price, a number, or their cards."""

import re
from collections.abc import Iterable, Mapping, Sequence

from advisor.formats.text import read_number, seat_of, tidy
from advisor.game.events import Amount, Event, Paid, Price, Won
from advisor.game.match import Match
from advisor.game.words import listing
from solver.cards import Cards
from solver.errors import CardError, ScoreError, quote, unknown
from solver.hand_rules import HandRules
from solver.notation import parse_groups

WON = "won"
SAYINGS: dict[Price, str] = {
    "drop": "d, dropped, first drop, initial drop, pack, scoot",
    "middle": "m, md, mid, middle drop, mid drop, middledrop, middle pack, half drop",
    "full": "f, fc, full count, fullcount, full hand",
    "wrong": "x, wrong show, wrongshow, wrong declaration, invalid declaration",
    "away": "a, absent, sat out",
}
PRICES = {word: price for price, words in SAYINGS.items() for word in (price, *words.split(", "))}
WINS = (WON, "w", "win", "wins", "winner", "show", "rummy")
ENTRY_WORDS = (WON, *SAYINGS)
LONGEST_WORD = 10  # a misspelt one included


def _plain(entry: str) -> str:
    return re.sub("(?<=[a-z])[-_](?=[a-z])", " ", tidy(split_value(entry)[0]).lower())


def split_value(entry: str) -> tuple[str, str]:
    """An entry, and what follows its + for value cards: their worth, or the cards themselves."""
    found = re.fullmatch(r"\s*([\w -]*\w) ?\+ ?([^+]+)", entry)
    if found and (read_number(found[1]) is not None or found[1].replace(" ", "").isalpha()):
        return found[1], found[2]
    return entry, ""


def with_value(entry: object, value: int) -> str:
    return f"{entry}+{value}" if value else str(entry)


def needs_cut(entry: str) -> bool:
    value = split_value(entry)[1]
    return is_cards(entry) or (bool(value) and read_number(value) is None)


def is_win(entry: str) -> bool:
    return _plain(entry) in WINS


def price_of(entry: str) -> Price | None:
    return PRICES.get(_plain(entry))


def is_entry(text: str) -> bool:
    """Whether it is an entry that needs no counting."""
    return is_win(text) or price_of(text) is not None or read_number(_plain(text)) is not None


def is_cards(entry: str) -> bool:
    """A number or a short word is not a hand, even when it is misspelt."""
    return not (is_entry(entry) or re.fullmatch(rf"[-+.\d]*|[a-z]{{1,{LONGEST_WORD}}}", _plain(entry)))


def read_entries(match: Match, given: Iterable[str], short: bool = False) -> dict[int, str]:
    """Each seat's entry, from texts such as North=20."""
    match.check_open()
    entries = named_entries(match.players, given, short)
    for seat in entries:
        match.check_in(seat)
    return entries


def named_entries(players: Sequence[str], given: Iterable[str], short: bool) -> dict[int, str]:
    entries: dict[int, str] = {}
    for text in given:
        name, equals, entry = text.rpartition("=")
        if not equals:
            raise ScoreError(f'{quote(text)} is not an entry. Write NAME=won, NAME=25 or NAME="A♠ 2♠ ...".')
        seat = seat_of(name, players, short)
        if seat in entries:
            raise ScoreError(f"{players[seat]} has two entries. Give one.")
        entries[seat] = entry if is_cards(entry) else tidy(entry)  # a hand's lines are its groups
    return entries


def deal_events(match: Match, entries: Mapping[int, str]) -> list[Event]:
    """Everyone still in needs an entry that is not cards. The winner has `won`, or else the only 0."""
    if missing := [match.players[seat] for seat in match.still_in if seat not in entries]:
        raise ScoreError(f"No entry for {listing(missing)}. Everyone still in needs one.")
    amounts = {seat: read_amount(match.players[seat], entry) for seat, entry in entries.items()}
    winners = [seat for seat in entries if is_win(entries[seat])]
    winners = winners or [seat for seat in amounts if amounts[seat] == 0]
    if len(winners) != 1:
        found = listing([match.players[seat] for seat in winners]) or "nobody"
        raise ScoreError(f"A deal needs one winner, and this has {found}. Enter the one who showed as won.")
    if list(amounts.values()).count("away") == len(amounts) - 1 > 0:
        raise ScoreError("A deal needs two players, and all but the winner are away.")
    values = {seat: read_value(match.players[seat], entry) for seat, entry in entries.items()}
    losers = (seat for seat in sorted(amounts) if seat != winners[0])
    return [
        Won(winners[0], values[winners[0]]),
        *(Paid(seat, amounts[seat], values[seat]) for seat in losers),
    ]


def read_value(name: str, entry: str) -> int:
    text = split_value(entry)[1]
    if (value := read_number(text or "0")) is None:
        raise ScoreError(f"{name}'s value cards must be a number, as in won+30, not {quote(text)}.")
    return value


def read_amount(name: str, entry: str) -> Amount:
    if price := price_of(entry):
        return price
    number = 0 if is_win(entry) else read_number(_plain(entry))
    if number is None:
        raise ScoreError(unknown(f"entry for {name}:", entry.lower(), (*ENTRY_WORDS, "a number")))
    return number


def read_hand(name: str, entry: str, rules: HandRules) -> tuple[Cards, ...]:
    """The groups of an entry that is cards."""
    try:
        groups = parse_groups(entry, rules.jokers)
    except CardError as error:
        words = ", ".join(ENTRY_WORDS)
        raise CardError(error.within(f"In {name}'s entry, which is not {words} or a number:")) from None
    if (cards := sum(map(len, groups))) != rules.size:
        raise ScoreError(f"{name}'s hand has {cards} cards. Give all {rules.size}.")
    return groups
