"""Refuses a position that cannot exist. The kernel checks nothing, so every outside position comes here."""

from dataclasses import replace
from typing import Any

from advisor.game.history import FaceDown, History
from advisor.game.position import OPPONENTS, Position
from advisor.game.rules import MOST_POINTS, Rules
from solver.cards import CARDS, NO_WILD, RANKS, Card, wild_rank
from solver.errors import PositionError, quote, unknown, whole_number
from solver.messages import tr
from solver.remedies import Give, LeaveOut

LAST_TURN = 1000
LISTS = ("hand", "picked", "thrown", "seen")
SINGLES = ("open", "taken", "closed", "cut")
# Where a card can lie, with the input that names it.
PLACES: dict[str, str] = {
    tr("the hand"): "hand",
    tr("the cards picked"): "picked",
    tr("the cards thrown"): "thrown",
    tr("the other cards gone"): "seen",
    tr("the open card"): "open",
    tr("the face-down card"): "closed",
    tr("the cut card"): "wild",
}


def check_possible(position: Position) -> None:
    _check_types(position)
    _check_cards(position)
    _check_table(position)
    _check_totals(position)
    _check_stage(position)


def checked_position(position: Position) -> Position:
    """Check a program's Position, and return it with tuples for lists and its `total` filled in."""
    _check_types(position)
    filled: dict[str, Any] = {name: tuple(getattr(position, name)) for name in LISTS}
    if isinstance(position.totals, tuple) and position.totals and position.total is None:
        filled["total"] = position.totals[0]
    position = replace(position, **filled)
    check_possible(position)
    return position


def _is_card(card: object) -> bool:
    return type(card) is Card and card in CARDS


def _check_list(field: str, cards: Any) -> None:
    if not isinstance(cards, tuple | list) or not all(map(_is_card, cards)):
        cause = tr("Cards come in a tuple of Cards, as parse gives, not {value}.", value=quote(cards))
        raise PositionError(cause, field)


def _check_types(position: Position) -> None:
    if not isinstance(position.rules, Rules):
        cause = tr("It must be Rules, as load_rules gives, not {value}.", value=quote(position.rules))
        raise PositionError(cause, "rules")
    for field in (*LISTS, "deck"):
        _check_list(field, getattr(position, field))
    for field in SINGLES:
        if (card := getattr(position, field)) is not None and not _is_card(card):
            raise PositionError("It must be a Card or None, not {value}.", field, value=quote(card))
    if position.wild is not None:
        _check_number(position, "wild", tr("The wild rank"), NO_WILD, RANKS[-1])
    if position.opponents not in OPPONENTS:
        raise PositionError(unknown(tr("Unknown opponents {word}."), position.opponents, OPPONENTS))
    for field in ("drops_spent", "all_stayed"):
        if not isinstance(given := getattr(position, field), bool):
            raise PositionError("It must be true or false, not {value}.", field, value=quote(given))
    _check_number(position, "turn", tr("The turn"), 1, LAST_TURN)
    _check_number(position, "hidden_cards", "The number of hidden cards", 0, 0)
    _check_number(position, "players", tr("The number of players"), 0, MOST_POINTS)
    position.rules.seats(position.players)
    _check_number(position, "dropped", tr("The number who dropped"), 0, position.players - 2)
    if position.total is not None:
        _check_number(position, "total", tr("Your total"), -MOST_POINTS, MOST_POINTS)
    if position.deck_size is not None:
        _check_number(position, "deck_size", "The size of the deck", 0, len(position.rules.deck()))


def _check_number(position: Position, field: str, name: str, low: int, high: int) -> None:
    whole_number(name, getattr(position, field), low, high, PositionError, field)


def _check_cards(position: Position) -> None:
    rules, size, cards = position.rules, position.rules.hand_size, len(position.hand)
    if cards not in (size, size + 1):
        cause = tr("The hand has {n} cards. Give {size}, or {drawn} after a draw.")
        raise PositionError(cause, "hand", remedy=rules.other_game(cards), n=cards, size=size, drawn=size + 1)
    if position.wild and not position.cut and rules.wild_cards != "rank":
        raise PositionError("These rules need the cut card itself, not only the wild rank.", "cut")
    if len(position.picked) > size:
        cause = tr("That is {number} picks, but a player holds only {size}.")
        raise PositionError(cause, "picked", number=len(position.picked), size=size)
    if position.cut and position.wild != wild_rank(position.cut):
        cause = tr("The cut card {card} does not make rank {rank} wild.")
        raise PositionError(cause, "wild", card=position.cut, rank=position.wild)
    singles = {"open": position.open, "closed": position.closed, "wild": position.cut}
    named = {field: getattr(position, field) for field in LISTS}
    named |= {field: (card,) if card else () for field, card in singles.items()}
    rules.check_copies({place: named[field] for place, field in PLACES.items()}, PLACES)
    if not position.unseen:
        raise PositionError("Every card in the packs is named, so none is left to draw. Name fewer.", "seen")


def _check_table(position: Position) -> None:
    others, face_down = position.others, position.face_down
    if not (isinstance(others, tuple) and isinstance(face_down, FaceDown)):
        raise PositionError("These must be as a bot is given them.", "others", "face_down")
    for field, history in (("own", position.own), *(("others", other) for other in others)):
        if not isinstance(history, History):
            raise PositionError("A player must be a History, not {value}.", field, value=quote(history))
        for cards in (history.picked, history.thrown, history.passed):
            _check_list(field, cards)
        for number in (history.picks, history.turns, 0 if history.paid is None else history.paid):
            whole_number("A number in a History", number, 0, MOST_POINTS, PositionError, field)
        if len(history.picked) > position.rules.hand_size:
            raise PositionError("A player holds more picks than a hand has cards.", field)
    picks = [card for other in others for card in other.picked]
    position.rules.check_copies({tr("the hand"): position.hand, tr("the others' picks"): picks})
    for cards in face_down:
        _check_list("face_down", cards)
    if others and sum(other.paid is None for other in others) != position.players - position.dropped - 1:
        raise PositionError("These do not agree on how many are still in.", "others", "players", "dropped")


def _check_totals(position: Position) -> None:
    rules, total, totals = position.rules, position.total, position.totals
    most = rules.headroom(0)
    if totals is not None:
        if not isinstance(totals, tuple) or len(totals) != 1 + len(position.table):
            cause = tr("The totals do not agree with the number of players. Give one for each player in.")
            raise PositionError(cause, "totals", "players")
        if most is None:
            raise PositionError("Totals cannot apply: this is no pool.", "totals")
        for each in totals:
            whole_number(tr("The total of a player still in"), each, 0, most, PositionError, "totals")
        if total != totals[0]:
            cause = tr("Your total must be the first of the totals.")
            raise PositionError(cause, "totals", remedy=LeaveOut("total"))
    if total and rules.match == "points":
        cause = tr("A total of {total} cannot apply: a points match is one deal.", total=total)
        raise PositionError(cause, "total", remedy=Give("rules", "pool101"))
    if total is not None and most is not None and not 0 <= total <= most:
        cause = tr("A total of {total} is not in this pool: a player still in has 0 to {most}.")
        raise PositionError(cause, "total", total=total, most=most)


def _check_stage(position: Position) -> None:
    """Refuse a card that does not suit the game, or the half of the turn that it is."""
    rules, taken, closed, size = position.rules, position.taken, position.closed, position.rules.hand_size
    if (top := position.open) and position.must_discard:
        cause = tr("With {size} cards you have drawn, so {card} is not open. You may have taken it.")
        raise PositionError(cause, "open", remedy=Give("taken", top.code), size=size + 1, card=top)
    if taken and not position.must_discard:
        cause = tr("With {size} cards you have not drawn, so {card} is not taken. It may be the open card.")
        raise PositionError(cause, "taken", remedy=Give("open", taken.code), size=size, card=taken)
    if taken and taken not in position.hand:
        cause = tr("{card} is not in the hand, so it was not taken. Name one that is.", card=taken)
        raise PositionError(cause, "taken")
    if taken and not replace(position, open=taken).may_take_open:
        cause = tr("{card} is a joker, which may be taken only as the deal's first open card.", card=taken)
        raise PositionError(cause, "taken", remedy=LeaveOut("taken"))
    if closed and rules.closed_deck:
        cause = tr("With a closed deck, {card} cannot be known to lie face down.", card=closed)
        raise PositionError(cause, "closed", remedy=Give("rules", "open-sequence"))
    if closed and position.must_discard and not taken:
        cause = tr(
            "{card} cannot lie face down: with 14 cards and none taken, you have just drawn that card."
        )
        raise PositionError(cause, "closed", remedy=LeaveOut("closed"), card=closed)
    if position.thrown and not rules.closed_deck:
        cause = tr("This game buries no cards, so those that were thrown are only out of reach.")
        raise PositionError(cause, "thrown", remedy=Give("seen"))
