"""Refuses a position that cannot exist. The kernel checks nothing, so every outside position comes here."""

from dataclasses import replace
from typing import Any

from advisor.game.history import FaceDown, History
from advisor.game.position import OPPONENTS, Position
from advisor.game.rules import MOST_POINTS, Rules
from solver.cards import CARDS, RANKS, Card, names, wild_rank
from solver.errors import PositionError, field, quote, unknown, whole_number

LAST_TURN = 1000
LISTS = ("hand", "picked", "thrown", "seen")
SINGLES = ("open", "taken", "closed", "cut")


def check_possible(position: Position) -> None:
    _check_types(position)
    _check_cards(position)
    _check_table(position)
    if fault := _flag_fault(position) or _total_fault(position):
        raise PositionError(fault)


def checked(position: Position) -> Position:
    """A Position from a program, with its own total filled in from `totals`.

    A bot written before `totals` may have changed only `total` in the position that it was given.
    """
    _check_types(position)
    lists: dict[str, Any] = {name: tuple(getattr(position, name)) for name in LISTS}
    position = replace(position, **lists)
    total, totals = position.total, position.totals
    if isinstance(totals, tuple) and totals and total != totals[0]:
        if position.others:
            position = replace(position, totals=None if total is None else (total, *totals[1:]))
        elif total is None:
            position = replace(position, total=totals[0])
    check_possible(position)
    return position


def _is_card(card: object) -> bool:
    return type(card) is Card and card in CARDS


def _check_list(name: str, cards: Any) -> None:
    if not isinstance(cards, tuple | list) or not all(map(_is_card, cards)):
        raise PositionError(f"{field(name)} must be a tuple of Cards, as parse gives, not {quote(cards)}.")


def _check_types(position: Position) -> None:
    if not isinstance(position.rules, Rules):
        raise PositionError(
            f"{field('rules')} must be Rules, as load_rules gives, not {quote(position.rules)}."
        )
    for name in (*LISTS, "deck"):
        _check_list(name, getattr(position, name))
    for name in SINGLES:
        if (card := getattr(position, name)) is not None and not _is_card(card):
            raise PositionError(f"{field(name)} must be a Card or None, not {quote(card)}.")
    if position.wild is not None:
        whole_number(field("wild"), position.wild, RANKS[0], RANKS[-1], PositionError)
    if position.opponents not in OPPONENTS:
        raise PositionError(unknown("opponents", position.opponents, OPPONENTS))
    for name in ("drops_spent", "all_stayed"):
        if not isinstance(given := getattr(position, name), bool):
            raise PositionError(f"{field(name)} must be true or false, not {quote(given)}.")
    whole_number(field("turn"), position.turn, 1, LAST_TURN, PositionError)
    whole_number(field("hidden_cards"), position.hidden_cards, 0, 0, PositionError)
    whole_number(field("players"), position.players, 0, MOST_POINTS, PositionError)
    position.rules.seats(position.players)
    whole_number(field("dropped"), position.dropped, 0, position.players - 2, PositionError)
    if position.total is not None:
        whole_number(field("total"), position.total, -MOST_POINTS, MOST_POINTS, PositionError)
    if position.deck_size is not None:
        whole_number(field("deck_size"), position.deck_size, 0, len(position.rules.deck()), PositionError)


def _check_cards(position: Position) -> None:
    rules, size, cards = position.rules, position.rules.hand_size, len(position.hand)
    if cards not in (size, size + 1):
        raise PositionError(
            f"The hand has {cards} cards. Give {size}, or {size + 1} after a draw.{rules.other_game(cards)}"
        )
    if position.wild and not position.cut and rules.wild_cards != "rank":
        raise PositionError(
            f"These rules need the {field('cut')} card itself, not only the {field('wild')} rank."
        )
    if len(position.picked) > size:
        raise PositionError(
            f"{field('picked')} has {len(position.picked)} cards, but a player holds only {size}."
        )
    if position.cut and position.wild != wild_rank(position.cut):
        raise PositionError(f"The cut card {position.cut} does not make {field('wild')} {position.wild}.")
    places = {field(name): getattr(position, name) for name in LISTS}
    for place, card in (
        (field("open"), position.open),
        (field("closed"), position.closed),
        ("the cut card", position.cut),
    ):
        places[place] = (card,) if card else ()
    position.rules.check_copies(places)


def _check_table(position: Position) -> None:
    others, face_down = position.others, position.face_down
    if not (isinstance(others, tuple) and isinstance(face_down, FaceDown)):
        raise PositionError(f"{field('others')} and {field('face_down')} must be as a bot is given them.")
    for history in (position.own, *others):
        if not isinstance(history, History):
            raise PositionError(
                f"{field('own')} and each of {field('others')} must be a History, not {quote(history)}."
            )
        for cards in (history.picked, history.thrown, history.passed):
            _check_list("others", cards)
        for number in (history.picks, history.turns, 0 if history.paid is None else history.paid):
            whole_number(f"A number in {field('others')}", number, 0, MOST_POINTS, PositionError)
        if len(history.picked) > position.rules.hand_size:
            raise PositionError(f"One of {field('others')} holds more picks than a hand has cards.")
    picks = [card for other in others for card in other.picked]
    position.rules.check_copies({field("hand"): position.hand, f"the picks in {field('others')}": picks})
    for cards in face_down:
        _check_list("face_down", cards)
    if others and sum(other.paid is None for other in others) != position.players - position.dropped - 1:
        raise PositionError(
            f"{field('others')} does not agree with {field('players')} and {field('dropped')}."
        )
    if (totals := position.totals) is None:
        return
    if not isinstance(totals, tuple) or len(totals) != 1 + len(position.table):
        raise PositionError(
            f"{field('totals')} does not agree with {field('players')}. Give one for each player in."
        )
    if (most := position.rules.headroom(0)) is None:
        raise PositionError(f"{field('totals')} cannot apply: this is no pool.")
    for total in totals:
        whole_number(f"Each of {field('totals')}, for a player still in,", total, 0, most, PositionError)
    if position.total != totals[0]:
        raise PositionError(f"{field('total')} must be the first of {field('totals')}, or be left out.")


def _flag_fault(position: Position) -> str | None:
    rules, taken, size = position.rules, position.taken, position.rules.hand_size
    if position.open and position.must_discard:
        return (
            f"{field('open')} {position.open} needs {size} cards, and with {size + 1} you have drawn. "
            f"Use {field('taken')} if you took it."
        )
    if taken and not position.must_discard:
        return (
            f"{field('taken')} {taken} needs {size + 1} cards. With {size}, "
            f"name the open card with {field('open')}."
        )
    if taken and taken not in position.hand:
        return f"{field('taken')} {taken} is not in the hand. Name one of its cards."
    if taken and not replace(position, open=taken).may_take_open:
        return (
            f"{field('taken')} {taken} is a joker, which may be taken only as the deal's first open card. "
            "Leave it out."
        )
    if position.closed and rules.closed_deck:
        return (
            f"{field('closed')} {position.closed} cannot apply with a closed deck. It is for open-sequence."
        )
    if position.closed and position.must_discard and not taken:
        return (
            f"{field('closed')} {position.closed} cannot apply: "
            f"with 14 cards and no {field('taken')}, you have just drawn it."
        )
    if position.thrown and not rules.closed_deck:
        return (
            f"{field('thrown')} {quote(names(position.thrown))} cannot apply: "
            f"this game buries no cards. Use {field('seen')}."
        )
    if not position.unseen:
        return f"Every card in the packs is named, so none is left to draw. Name fewer with {field('seen')}."
    return None


def _total_fault(position: Position) -> str | None:
    rules, total = position.rules, position.total
    if total and rules.match == "points":
        return (
            f"{field('total')} {total} cannot apply: "
            f"a points match is one deal. Use a pool, such as {field('rules')} pool101."
        )
    if total is not None and position.headroom is not None and (total < 0 or position.headroom < 0):
        return (
            f"{field('total')} {total} is not in this pool: a player still in has 0 to {rules.headroom(0)}."
        )
    return None
