"""Builds a Position from flags, a batch line or Python's keywords, and refuses one that cannot exist."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from advisor.engine.option import RankBy
from advisor.formats.rulefile import load_rules
from advisor.game.position import Position
from advisor.game.rules import MOST_POINTS, POINTS, Rules
from solver.cards import HAND_SIZE, Card, Cards, names
from solver.errors import CardError, PositionError, field, quote, unknown, whole_number
from solver.notation import parse, parse_wild

RANK_BY: tuple[RankBy, ...] = get_args(RankBy)
CARD_KEYS = ("open", "taken", "closed")
LIST_KEYS = ("picked", "thrown", "seen")
KEYS = (
    "hand",
    "rules",
    "wild",
    *CARD_KEYS,
    *LIST_KEYS,
    "turn",
    "players",
    "dropped",
    "total",
    "rank_by",
    "deep",
)
LAST_TURN = 1000


def read_cards(key: str, value: object) -> Cards:
    """Cards from text, or from a list of texts or cards."""
    items = value if isinstance(value, list | tuple) else [] if value is None else [value]
    if not all(isinstance(item, str | Card) for item in items):
        raise CardError(f'{key} must be cards, such as "4S 10H" or ["4S", "10H"], not {quote(value)}.')
    try:
        return tuple(card for item in items for card in parse(str(item)))
    except CardError as error:
        raise CardError(error.within(f"In {field(key)}:")) from None


def read_wild(value: object, rules: Rules) -> tuple[int | None, Card | None]:
    """The wild rank and the cut card, as far as they are given."""
    if value is None or value == "":
        return None, None
    if not rules.wild_rank:
        raise PositionError(
            f"{field('wild')} {quote(value)} cannot apply: these rules have no wild rank. Leave it out."
        )
    if isinstance(value, int) and not isinstance(value, Card):
        value = whole_number(f"{field('wild')}, as a number,", value, 2, 10, CardError)
    try:
        return parse_wild(str(value))
    except CardError as error:
        raise CardError(error.within(f"In {field('wild')}:")) from None


def read_ranking(given: Mapping[str, Any]) -> tuple[RankBy, bool]:
    """`rank_by` and `deep`."""
    rank_by, deep = given.get("rank_by"), given.get("deep")
    known = [way for way in RANK_BY if way == ("value" if rank_by is None else str(rank_by).lower())]
    if not known:
        raise PositionError(unknown("rank_by", rank_by, RANK_BY))
    if not isinstance(deep, bool | None):
        raise PositionError(f"deep must be true or false, not {quote(deep)}.")
    return known[0], bool(deep)


def check_flags(given: Mapping[str, Any]) -> None:
    """Refuse flags that no hand could make right."""
    load_rules(given.get("rules"))
    read_wild(given.get("wild"), POINTS)
    read_ranking(given)
    for key in (*CARD_KEYS, *LIST_KEYS):
        read_cards(key, given.get(key))


def read_position(given: Mapping[str, Any]) -> Position:
    """The position that these keys describe. A key whose value is None counts as left out."""
    for key in given:
        if key not in KEYS:
            raise PositionError(unknown("key", key, KEYS))
    given = {key: value for key, value in given.items() if value is not None}
    rules = load_rules(given.get("rules"))
    wild, cut = read_wild(given.get("wild"), rules)
    cards = {key: read_cards(key, given.get(key)) for key in ("hand", *CARD_KEYS, *LIST_KEYS)}
    _check_counts(cards)
    places = {field(key): named for key, named in cards.items() if key != "taken"}
    rules.check_copies(places | {"the cut card": (cut,) if cut else ()})

    def number(key: str, default: int, low: int, high: int) -> int:
        return whole_number(field(key), given.get(key, default), low, high, PositionError)

    players = rules.seats(given.get("players"))
    position = Position(
        hand=cards["hand"],
        rules=rules,
        wild=wild,
        cut=cut,
        open=next(iter(cards["open"]), None),
        taken=next(iter(cards["taken"]), None),
        closed=next(iter(cards["closed"]), None),
        picked=cards["picked"],
        thrown=cards["thrown"],
        seen=cards["seen"],
        turn=number("turn", 1, 1, LAST_TURN),
        players=players,
        dropped=number("dropped", 0, 0, players - 2),
        total=number("total", 0, -MOST_POINTS, MOST_POINTS) if "total" in given else None,
    )
    if "turn" not in given:
        position = replace(position, turn=_likely_turn(position), turn_is_guessed=True)
    if fault := _flag_fault(position) or _total_fault(position):
        raise PositionError(fault)
    return position


def _check_counts(cards: Mapping[str, Cards]) -> None:
    if len(cards["hand"]) not in (HAND_SIZE, HAND_SIZE + 1):
        raise PositionError(f"The hand has {len(cards['hand'])} cards. Give 13, or 14 after a draw.")
    for key in CARD_KEYS:
        if len(cards[key]) > 1:
            raise PositionError(f"{field(key)} takes one card, not {quote(names(cards[key]))}.")
    if len(cards["picked"]) > HAND_SIZE:
        raise PositionError(
            f"{field('picked')} has {len(cards['picked'])} cards, but a player holds only 13."
        )


def _likely_turn(position: Position) -> int:
    """A round buries about one card for each player, and the next player throws or picks one at most."""
    gone = len(position.picked) + len(position.thrown) + len(position.seen)
    return 1 + max(gone // position.players, len(position.thrown), len(position.picked))


def _flag_fault(position: Position) -> str | None:
    rules, taken = position.rules, position.taken
    if position.open and position.must_discard:
        return (
            f"{field('open')} {position.open} needs 13 cards, and with 14 you have drawn. "
            f"Use {field('taken')} if you took it."
        )
    if taken and not position.must_discard:
        return f"{field('taken')} {taken} needs 14 cards. With 13, name the open card with {field('open')}."
    if taken and taken not in position.hand:
        return f"{field('taken')} {taken} is not in the hand. Name one of the 14 cards."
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
