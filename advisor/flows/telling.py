"""What a person at a real table tells of a deal, and the events that it comes to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from advisor.flows.counting import count_hands, payments
from advisor.formats.entries import is_cards
from advisor.formats.keys import read_wild
from advisor.game.deal import Deal
from advisor.game.events import Event, Found, Missed, Moved
from advisor.game.layout import CutNamed, Finding, HandNamed, OpenNamed
from advisor.game.match import Match
from advisor.game.moves import Move
from solver.arrangement import Arrangement
from solver.errors import MoveError, ScoreError, field
from solver.notation import parse, parse_card


class Told(NamedTuple):
    """One of the fields that set out a deal, as text. `wild` and `first` may be empty, and `wild` may be ?.

    Later in the deal: the hand as it really is, the hidden cut card, or an open card that was missed.
    """

    field: str
    text: str


class Played(NamedTuple):
    """A turn, or part of one. Any turns before this seat's are taken as unseen."""

    seat: int
    moves: Sequence[Move]


class Pay(NamedTuple):
    """Each seat's entry for the deal just won: a price, a number or their cards."""

    entries: Mapping[int, str]


class Telling(NamedTuple):
    events: list[Event]
    comment: str = ""  # with any cards that were counted
    hands: Mapping[int, Arrangement] = {}  # those cards, by seat


class NoShowError(MoveError):
    """A show that would fail, stopped while it still can be."""


def tell(action: Told | Played | Pay, match: Match, owner: int) -> Telling:
    if isinstance(action, Pay):
        return _paid(action, match)
    if isinstance(action, Played):
        return Telling(_played(action, match, owner))
    return Telling([_found(action, match, owner)])


def _found(told: Told, match: Match, owner: int) -> Found:
    jokers = match.deal.hand_rules.jokers
    finding: Finding
    if told.field == "hand":
        finding = HandNamed(owner, parse(told.text, jokers))
    elif told.field == "open":
        finding = OpenNamed(parse_card(told.text, jokers))
    elif told.field == "first":
        raise MoveError("The deal has been set out already.")
    else:
        wild, cut = read_wild(told.text, match.rules)
        if wild is None:
            raise MoveError(f"Name {field('wild')}, or its rank.")
        finding = CutNamed(wild, cut)
    return Found(finding)


def _paid(pay: Pay, match: Match) -> Telling:
    deal = match.deal
    if deal.winner is None or not pay.entries:
        raise ScoreError("There is nothing to pay now.")
    if deal.cut_is_hidden and any(map(is_cards, pay.entries.values())):
        raise ScoreError(f"A hand cannot be counted until you name {field('late_cut')}.")
    _, hands, comment = count_hands(match, pay.entries, deal.wild, deal.cut)
    return Telling(payments(match, deal.winner, pay.entries, hands), comment, hands)


def _played(turn: Played, match: Match, owner: int) -> list[Event]:
    """Each move is tried after those before it."""
    if not turn.moves:
        raise MoveError("That names no move.")
    if not match.is_playing:
        raise MoveError("No deal is being played now.")
    if turn.seat not in range(len(match.players)):
        raise MoveError("There is no such seat.")
    if turn.seat in match.deal.paid:
        raise MoveError(f"{match.players[turn.seat]} has no more turns in this deal.")
    trial = match.copy()
    while (seat := trial.deal.seat) != turn.seat:
        if seat == owner and trial.deal.drew and trial.deal.knows(owner):
            raise MoveError("You have drawn. First say which card you discarded.")
        trial.add(Missed(seat))
    for move in turn.moves:
        if turn.seat == owner and trial.is_playing and trial.deal.seat == owner:
            if move.action == "open" and move.card and trial.deal.top_is_unseen:
                trial.add(Found(OpenNamed(move.card)))
            _check_mine(move, trial.deal)
        trial.add(Moved(turn.seat, move))
    return trial.events[len(match.events) :]


def _check_mine(move: Move, deal: Deal) -> None:
    """The owner's cards must stay known."""
    if move.action == "closed" and not (move.card or deal.closed):
        raise MoveError("Name the card that you drew.")
    if move.action == "show" and (refusal := deal.position().refusal(move)):
        if deal.cut_is_hidden:
            raise MoveError(f"That is no show without wild cards. First name {field('late_cut')}.")
        raise NoShowError(refusal)
