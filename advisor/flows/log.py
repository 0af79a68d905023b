"""The latest deal of a record as the entries that a person made, to list, correct or take back."""

from collections.abc import Sequence
from typing import NamedTuple

from advisor.flows.set_out import as_told
from advisor.formats.layout import cut_text
from advisor.game.events import (
    CarriedIn,
    Dealt,
    Event,
    Found,
    Joined,
    Left,
    Missed,
    Moved,
    Paid,
    Rejoined,
    Revealed,
    SatOut,
    Won,
)
from advisor.game.layout import CutNamed, Finding, HandNamed, OpenNamed
from advisor.game.match import Match
from advisor.game.moves import Move
from solver.cards import names

SET_OUT_WORDS = {
    "hand": "Your cards: {}",
    "wild": "Cut card: {}",
    "open": "Open card: {}",
    "first": "First to move: {}",
}
FOUND_FIELDS = {HandNamed: "hand", CutNamed: "wild", OpenNamed: "open"}
DEEDS = {Missed: "plays unseen", Won: "wins", Rejoined: "rejoins", Left: "leaves", SatOut: "sits out"}


class Entry(NamedTuple):
    span: range  # of its events
    text: str
    field: str | None = None  # if it sets out the deal
    seat: int | None = None  # if it is a turn, or part of one
    finding: str | None = None  # the field that it tells later in the deal
    payer: int | None = None


def entries(match: Match, owner: int) -> list[Entry]:
    """Another player's turn is one entry, and so is a deal scored without its moves."""
    events = match.events
    start = max((place for place, event in enumerate(events) if isinstance(event, Dealt | Won)), default=0)
    log: list[Entry] = []
    for place, event in enumerate(events[start:], start):
        span, before = range(place, place + 1), events[place - 1]
        if isinstance(event, CarriedIn):
            continue
        if isinstance(event, Dealt):
            told = as_told(event.layout, match, owner)
            log += [Entry(span, SET_OUT_WORDS[name].format(told[name] or "none"), name) for name in told]
        elif (
            isinstance(event, Moved)
            and event.seat != owner
            and _is_draw(before)
            and event.move.action != "void"
        ):
            text = f"{log[-1].text} and {_deed(event.move, 's')}"
            log[-1] = Entry(range(place - 1, place + 1), text, seat=event.seat)
        elif isinstance(event, Paid) and isinstance(events[start], Won):
            text = f"{log[-1].text}, {_told(event, match.players, owner)}"
            log[-1] = Entry(range(start, place + 1), text)
        else:
            seat = event.seat if isinstance(event, Moved | Missed) else None
            finding = FOUND_FIELDS[type(event.finding)] if isinstance(event, Found) else None
            payer = event.seat if isinstance(event, Paid) else None
            log.append(Entry(span, _told(event, match.players, owner), None, seat, finding, payer))
    return log


def _is_draw(event: Event) -> bool:
    return isinstance(event, Moved) and event.move.action in ("open", "closed")


def _told(event: Event, players: Sequence[str], owner: int) -> str:
    match event:
        case Moved(_, Move("void")):
            return "The deal is void"
        case Moved(seat, move):
            return f"You {_deed(move, '')}" if seat == owner else f"{players[seat]} {_deed(move, 's')}"
        case Found(finding):
            return _found(finding)
        case Paid(seat, amount):
            return f"{players[seat]} pays {amount}"
        case Revealed(seat, hand):
            return f"{players[seat]} holds {names(hand)}"
        case Joined(name):
            return f"{name} joins"
        case Missed(seat) if seat == owner:
            return "You play unseen"
        case Missed() | Won() | Rejoined() | Left() | SatOut():
            return f"{players[event.seat]} {DEEDS[type(event)]}"
    raise TypeError(f"{event} is no entry")


def _deed(move: Move, s: str) -> str:
    """`s` ends the verb, for anyone but you."""
    return {
        "open": f"take{s} {move.card or 'the open card'}",
        "closed": f"draw{s} {move.card or 'closed'}",
        "drop": f"drop{s}",
        "discard": f"discard{s} {move.card or 'unseen'}",
        "show": f"show{s}",
        "wrong": f"show{s} wrongly",
    }[move.action]


def _found(finding: Finding) -> str:
    if isinstance(finding, CutNamed):
        return f"The cut card is {cut_text(finding.wild, finding.cut)}"
    if isinstance(finding, OpenNamed):
        return f"The open card is {finding.card or 'unseen'}"
    return f"Your cards are now {names(finding.hand)}"
