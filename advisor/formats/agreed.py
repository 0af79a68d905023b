"""The lines that start with "agreed", in a sheet or a record, and the same things as people type them."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from advisor.formats.entries import entry_text, named_entries, read_stored_entries
from advisor.formats.money import amount_text, read_amount
from advisor.formats.rulefile import read_changes, setting
from advisor.formats.text import read_name, read_number, seat_of, tidy
from advisor.game import events
from advisor.game.entries import WON, Entry, agreed_deal
from advisor.game.events import Event
from advisor.game.match import Match
from advisor.game.words import person
from solver.errors import FileError, ScoreError, quote, unknown
from solver.messages import tr

AGREED = "agreed"
KINDS = ("deal", "penalty", "totals", "rejoin", "join", "dealer", "seats", "rule", "split", "in", "out")


def read_agreed(words: str, match: Match) -> Event:
    """Read the event in what follows "agreed". A file spells its names out."""
    kind, _, rest = words.partition(" ")
    players = match.players
    match kind.lower():
        case "deal" | "penalty":
            entries = read_stored_entries(rest, match)
            return agreed_deal(match, entries, is_penalty=kind.lower() == "penalty", finds_winner=False)
        case "totals":
            texts = named_entries(players, rest.split(","), short=False)
            return events.StartedOn(tuple(read_total(texts[seat]) for seat in sorted(texts)))
        case "rejoin":
            name, _, total = rest.rpartition("=")
            return events.Rejoined(seat_of(name, players), total=read_total(total))
        case "join":
            name, _, total = rest.rpartition("=")
            return events.Joined(read_name(name, is_stored=True), read_total(total))
        case "dealer":
            return events.DealerChosen(seat_of(rest, players))
        case "seats":
            return read_seats(rest, players, short=False)
        case "rule":
            return read_rule(rest)
        case "split":
            return events.PotSplit(read_shares(rest, players, short=False))
        case "in":
            name, _, deals = rest.rpartition("=")
            return events.StayedIn(seat_of(name, players), read_total(deals))
        case "out":
            return events.StayedOut(seat_of(rest, players))
    raise FileError(unknown(tr("Unknown agreement {word}."), kind.lower(), KINDS))


def agreed_line(event: Event, players: Sequence[str]) -> str | None:
    """Return the line for an event, or None if it needed no agreement."""

    def listed(texts: Mapping[int, object]) -> str:
        return ", ".join(f"{players[seat]}={text}" for seat, text in texts.items())

    match event:
        case events.AgreedDeal(winner, amounts, values, is_penalty):
            entries = {
                seat: entry_text(Entry(WON if seat == winner else amount, values.get(seat, 0)))
                for seat, amount in amounts.items()
            }
            return f"{AGREED} {'penalty' if is_penalty else 'deal'} {listed(entries)}"
        case events.StartedOn(totals):
            return f"{AGREED} totals {listed(dict(enumerate(totals)))}"
        case events.Rejoined(seat, total=int(total)):
            return f"{AGREED} rejoin {players[seat]}={total}"
        case events.Joined(name, int(total)):
            return f"{AGREED} join {name}={total}"
        case events.DealerChosen(seat):
            return f"{AGREED} dealer {players[seat]}"
        case events.Reseated(order):
            return f"{AGREED} seats {', '.join(players[seat] for seat in order)}"
        case events.RuleChanged(key, value):
            return f"{AGREED} rule {setting(key, value)}"
        case events.StayedIn(seat, deals):
            return f"{AGREED} in {players[seat]}={deals}"
        case events.StayedOut(seat):
            return f"{AGREED} out {players[seat]}"
        case events.PotSplit(shares):
            return f"{AGREED} split {listed({seat: amount_text(share) for seat, share in shares.items()})}"
    return None


def read_total(text: str) -> int:
    if (total := read_number(tidy(text))) is None:
        raise ScoreError("A total must be a whole number, not {text}.", text=quote(tidy(text)))
    return total


def read_seats(text: str, players: Sequence[str], short: bool = True) -> events.Reseated:
    if not tidy(text):
        raise ScoreError("Name the players in their new order, with commas between.")
    names = text.split(",") if "," in text else text.split()
    return events.Reseated(tuple(seat_of(name, players, short) for name in names))


def read_rule(text: str) -> events.RuleChanged:
    """Read a change of rule such as limit=151, or limit 151."""
    ((key, value),) = read_changes([text if "=" in text else tidy(text).replace(" ", "=", 1)]).items()
    return events.RuleChanged(key, value)


def read_shares(text: str, players: Sequence[str], short: bool = True) -> dict[int, Decimal]:
    """Read shares such as A=600, B=1,400. A comma parts two only if a name and = follow it."""
    if short:  # as people type them, with only a space between
        text = re.sub(r"(=\s*[\d.,]*\d) (?=\D[^=]*=)", r"\1,", text)
    texts = named_entries(players, re.split(r"[,;](?=[^,;]*=)", text), short)
    return {seat: read_share(players[seat], given) for seat, given in texts.items()}


def read_share(name: str, text: str) -> Decimal:
    if (share := read_amount(text)) is None:
        named = tr("{name}'s share must be an amount, such as 600, not {text}.")
        yours = tr("Your share must be an amount, such as 600, not {text}.")
        raise ScoreError(person(name, named, yours, text=quote(text)))
    return share
