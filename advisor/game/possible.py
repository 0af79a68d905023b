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
PLACES = {
    "the hand": "hand",
    "the cards picked": "picked",
    "the cards thrown": "thrown",
    "the other cards gone": "seen",
    "the open card": "open",
    "the face-down card": "closed",
    "the cut card": "wild",
}


def check_possible(position: Position) -> None:
    _check_types(position)
    _check_cards(position)
    _check_table(position)
    _check_totals(position)
    _check_stage(position)


def checked(position: Position) -> Position:
    """A Position from a program, which may hold lists and may leave its own total to `totals`."""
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
        raise PositionError(f"Cards come in a tuple of Cards, as parse gives, not {quote(cards)}.", field)


def _check_types(position: Position) -> None:
    if not isinstance(position.rules, Rules):
        raise PositionError(f"It must be Rules, as load_rules gives, not {quote(position.rules)}.", "rules")
    for field in (*LISTS, "deck"):
        _check_list(field, getattr(position, field))
    for field in SINGLES:
        if (card := getattr(position, field)) is not None and not _is_card(card):
            raise PositionError(f"It must be a Card or None, not {quote(card)}.", field)
    if position.wild is not None:
        whole_number("The wild rank", position.wild, NO_WILD, RANKS[-1], PositionError, "wild")
    if position.opponents not in OPPONENTS:
        raise PositionError(unknown(tr("Unknown opponents {word}."), position.opponents, OPPONENTS))
    for field in ("drops_spent", "all_stayed"):
        if not isinstance(given := getattr(position, field), bool):
            raise PositionError(f"It must be true or false, not {quote(given)}.", field)
    whole_number("The turn", position.turn, 1, LAST_TURN, PositionError, "turn")
    whole_number("The number of hidden cards", position.hidden_cards, 0, 0, PositionError, "hidden_cards")
    whole_number("The number of players", position.players, 0, MOST_POINTS, PositionError, "players")
    position.rules.seats(position.players)
    whole_number(
        "The number who dropped", position.dropped, 0, position.players - 2, PositionError, "dropped"
    )
    if position.total is not None:
        whole_number("Your total", position.total, -MOST_POINTS, MOST_POINTS, PositionError, "total")
    if position.deck_size is not None:
        most = len(position.rules.deck())
        whole_number("The size of the deck", position.deck_size, 0, most, PositionError, "deck_size")


def _check_cards(position: Position) -> None:
    rules, size, cards = position.rules, position.rules.hand_size, len(position.hand)
    if cards not in (size, size + 1):
        cause = f"The hand has {cards} cards. Give {size}, or {size + 1} after a draw."
        raise PositionError(cause, "hand", remedy=rules.other_game(cards))
    if position.wild and not position.cut and rules.wild_cards != "rank":
        raise PositionError("These rules need the cut card itself, not only the wild rank.", "cut")
    if len(position.picked) > size:
        raise PositionError(
            f"That is {len(position.picked)} picks, but a player holds only {size}.", "picked"
        )
    if position.cut and position.wild != wild_rank(position.cut):
        raise PositionError(f"The cut card {position.cut} does not make rank {position.wild} wild.", "wild")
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
            raise PositionError(f"A player must be a History, not {quote(history)}.", field)
        for cards in (history.picked, history.thrown, history.passed):
            _check_list(field, cards)
        for number in (history.picks, history.turns, 0 if history.paid is None else history.paid):
            whole_number("A number in a History", number, 0, MOST_POINTS, PositionError, field)
        if len(history.picked) > position.rules.hand_size:
            raise PositionError("A player holds more picks than a hand has cards.", field)
    picks = [card for other in others for card in other.picked]
    position.rules.check_copies({"the hand": position.hand, "the others' picks": picks})
    for cards in face_down:
        _check_list("face_down", cards)
    if others and sum(other.paid is None for other in others) != position.players - position.dropped - 1:
        raise PositionError("These do not agree on how many are still in.", "others", "players", "dropped")


def _check_totals(position: Position) -> None:
    rules, total, totals = position.rules, position.total, position.totals
    most = rules.headroom(0)
    if totals is not None:
        if not isinstance(totals, tuple) or len(totals) != 1 + len(position.table):
            cause = "The totals do not agree with the number of players. Give one for each player in."
            raise PositionError(cause, "totals", "players")
        if most is None:
            raise PositionError("Totals cannot apply: this is no pool.", "totals")
        for each in totals:
            whole_number("The total of a player still in", each, 0, most, PositionError, "totals")
        if total != totals[0]:
            raise PositionError(
                "Your total must be the first of the totals.", "totals", remedy=LeaveOut("total")
            )
    if total and rules.match == "points":
        cause = f"A total of {total} cannot apply: a points match is one deal."
        raise PositionError(cause, "total", remedy=Give("rules", "pool101"))
    if total is not None and most is not None and not 0 <= total <= most:
        raise PositionError(
            f"A total of {total} is not in this pool: a player still in has 0 to {most}.", "total"
        )


def _check_stage(position: Position) -> None:
    """Each card must suit the game, and the half of the turn that it is."""
    rules, taken, closed, size = position.rules, position.taken, position.closed, position.rules.hand_size
    if position.open and position.must_discard:
        cause = (
            f"With {size + 1} cards you have drawn, so {position.open} is not open. You may have taken it."
        )
        raise PositionError(cause, "open", remedy=Give("taken", position.open.code))
    if taken and not position.must_discard:
        cause = f"With {size} cards you have not drawn, so {taken} is not taken. It may be the open card."
        raise PositionError(cause, "taken", remedy=Give("open", taken.code))
    if taken and taken not in position.hand:
        raise PositionError(f"{taken} is not in the hand, so it was not taken. Name one that is.", "taken")
    if taken and not replace(position, open=taken).may_take_open:
        cause = f"{taken} is a joker, which may be taken only as the deal's first open card."
        raise PositionError(cause, "taken", remedy=LeaveOut("taken"))
    if closed and rules.closed_deck:
        cause = f"With a closed deck, {closed} cannot be known to lie face down."
        raise PositionError(cause, "closed", remedy=Give("rules", "open-sequence"))
    if closed and position.must_discard and not taken:
        cause = f"{closed} cannot lie face down: with 14 cards and none taken, you have just drawn that card."
        raise PositionError(cause, "closed", remedy=LeaveOut("closed"))
    if position.thrown and not rules.closed_deck:
        cause = "This game buries no cards, so those that were thrown are only out of reach."
        raise PositionError(cause, "thrown", remedy=Give("seen"))
