"""Builds a Position from flags, a batch line or Python's keywords, and refuses one that cannot exist."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, get_args

from advisor.engine.option import RankBy
from advisor.formats.cut import NONE, read_wild_card
from advisor.formats.record import Record
from advisor.formats.rulefile import load_rules
from advisor.formats.text import read_number, tidy
from advisor.game.layout import Cut
from advisor.game.position import OPPONENTS, USUAL_OPPONENTS, Opponents, Position
from advisor.game.possible import check_possible
from advisor.game.rules import POINTS, Rules
from solver.cards import FACES, Card, Cards, names
from solver.errors import CardError, PositionError, in_field, quote, unknown, whole_number
from solver.messages import tr
from solver.notation import parse
from solver.remedies import Give, LeaveOut

Word = TypeVar("Word", bound=str)

RANK_BY: tuple[RankBy, ...] = get_args(RankBy)
CARD_KEYS = ("open", "taken", "closed")
LIST_KEYS = ("picked", "thrown", "seen")
TABLE_KEYS = ("turn", "players", "dropped", "total", "totals", "opponents")
KEYS = ("hand", "rules", "wild", *CARD_KEYS, *LIST_KEYS, *TABLE_KEYS, "record", "rank_by", "deep")
WITH_A_RECORD = ("record", "opponents", "rank_by", "deep")
UNKNOWN_RANK_BY, UNKNOWN_OPPONENTS = tr("Unknown rank_by {word}."), tr("Unknown opponents {word}.")
_BY_CODE: dict[object, Cards] = {card.code: (card,) for card in FACES}  # as programs send them


def read_cards(key: str, value: object, jokers: Collection[Card] | None = None) -> Cards:
    """Read cards from text, or from a list of texts or cards."""
    if value is None:
        return ()
    items = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, str | Card) for item in items):
        raise CardError('Cards are written as "4S 10H" or ["4S", "10H"], not {text}.', key, text=quote(value))
    with in_field(key):
        return tuple(card for item in items for card in _BY_CODE.get(item) or parse(str(item), jokers))


def read_wild(value: object, rules: Rules) -> Cut:
    """Read the wild rank and the cut card, as far as they are given."""
    if value is None or value == "" or (not rules.wild_rank and str(value).lower() == NONE):
        return Cut()
    if not rules.wild_rank:
        cause = tr("{text} cannot be wild: these rules have no wild rank.", text=quote(value))
        raise PositionError(cause, "wild", remedy=LeaveOut("wild"))
    if isinstance(value, int) and not isinstance(value, Card):
        value = whole_number(tr("The wild rank, as a number,"), value, 2, 10, CardError, "wild")
    with in_field("wild"):
        return read_wild_card(str(value), rules)


def read_ranking(given: Mapping[str, Any], position: Position | None = None) -> tuple[RankBy | None, bool]:
    """Read the keys that say how to rank: `rank_by`, and `deep` for whether to play out."""
    rank_by, deep = _one_of(RANK_BY, given.get("rank_by"), UNKNOWN_RANK_BY), given.get("deep")
    if not isinstance(deep, bool | None):
        raise PositionError("It must be true or false, not {text}.", "deep", text=quote(deep))
    if rank_by == "match" and position and not position.totals:
        cause = tr("Ranking by match needs a pool, and everyone's totals.")
        raise PositionError(cause, "rank_by", remedy=Give("totals"))
    return rank_by, bool(deep)


def read_opponents(value: object) -> Opponents | None:
    return _one_of(OPPONENTS, value, UNKNOWN_OPPONENTS)


def _one_of(words: Sequence[Word], value: object, refusal: str) -> Word | None:
    if value is None:
        return None
    for word in words:
        if word == str(value).lower():
            return word
    raise PositionError(unknown(refusal, value, words))


def read_totals(value: object) -> tuple[int, ...] | None:
    """Read a pool's totals from a list of numbers, or from text such as 85,40,62."""
    if value is None:
        return None
    if isinstance(value, str):
        numbers = [read_number(word) for word in re.split(" ?[,;] ?| ", tidy(value))]
        if None not in numbers:
            value = numbers
    if not isinstance(value, list | tuple) or not all(type(total) is int for total in value):
        cause = tr("The totals must be whole numbers, as in 85,40,62, not {text}.", text=quote(value))
        raise PositionError(cause, "totals")
    return tuple(value)


def check_flags(given: Mapping[str, Any]) -> None:
    """Refuse flags that no hand could make right."""
    load_rules(given.get("rules"))
    read_wild(given.get("wild"), POINTS)
    read_ranking(given)
    read_opponents(given.get("opponents"))
    read_totals(given.get("totals"))
    for key in (*CARD_KEYS, *LIST_KEYS):
        read_cards(key, given.get(key))


def read_position(given: Mapping[str, Any]) -> Position:
    """Build the position that these keys describe. A key whose value is None counts as left out."""
    for key in given:
        if key not in KEYS:
            raise PositionError(unknown(tr("Unknown key {word}."), key, KEYS))
    given = {key: value for key, value in given.items() if value is not None and value != ()}
    opponents = read_opponents(given.get("opponents"))
    if "record" in given:
        return _from_record(given, opponents)
    rules = load_rules(given.get("rules"))
    wild, cut = read_wild(given.get("wild"), rules)
    jokers = rules.for_hands(wild, cut).jokers
    cards = {key: read_cards(key, given.get(key), jokers) for key in ("hand", *CARD_KEYS, *LIST_KEYS)}
    for key in CARD_KEYS:
        if len(cards[key]) > 1:
            raise PositionError("That takes one card, not {text}.", key, text=quote(names(cards[key])))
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
        turn=given.get("turn", 1),
        opponents=opponents or USUAL_OPPONENTS,
        all_stayed=given.get("dropped") == 0,
        **_table(given, rules),
    )
    if "turn" not in given:
        position = replace(position, turn=_likely_turn(position), turn_is_guessed=True)
    check_possible(position)
    return position


def _table(given: Mapping[str, Any], rules: Rules) -> dict[str, Any]:
    """Return the Position's fields for who is in, and their totals. With no deck, empty seats are dealt."""
    table = {"players": rules.seats(given.get("players")), "dropped": 0}
    if (totals := read_totals(given.get("totals"))) is not None:
        if rules.match != "pool":
            cause = tr("Totals cannot apply: this is no pool.")
            raise PositionError(cause, "totals", remedy=Give("rules", "pool101"))
        if not 2 <= len(totals) <= rules.table_sizes[-1]:
            cause = tr("Give the totals of 2 to {most} players, yours first, not of {number}.")
            raise PositionError(cause, "totals", most=rules.table_sizes[-1], number=len(totals))
        players = len(totals) if rules.closed_deck else rules.seats()
        table = {"players": players, "dropped": players - len(totals), "total": totals[0]}
    stated = {key: given[key] for key in ("players", "dropped", "total") if key in given}
    return table | {"totals": totals} | stated


def _from_record(given: Mapping[str, Any], opponents: Opponents | None) -> Position:
    """Return the position at the end of a deal record."""
    for key in given:
        if key not in WITH_A_RECORD and given[key] != "":
            raise PositionError("The record has settled the position.", "record", remedy=LeaveOut(key))
    record = given["record"]
    if isinstance(record, str):
        record = Record.parse("\n".join(record.splitlines()))
    if not isinstance(record, Record):
        raise PositionError("It must be the text of a deal record, not {text}.", "record", text=quote(record))
    if opponents:
        record.match.assume(opponents)
    deal = record.match.deal
    if deal.over:
        raise PositionError("The record's last deal is over, so no move is due. Use review to grade it.")
    if not deal.knows(deal.seat):
        cause = tr("It is {name}'s turn in the record, and their hand is hidden. Add their turn first.")
        raise PositionError(cause, name=record.match.players[deal.seat])
    return deal.position()


def _likely_turn(position: Position) -> int:
    """Guess the turn. A round buries about a card a player, and the next throws or picks one at most."""
    gone = len(position.picked) + len(position.thrown) + len(position.seen)
    return 1 + max(gone // position.players, len(position.thrown), len(position.picked))
