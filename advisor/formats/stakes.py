"""What a match is played for, and how a pool is split, as people give them."""

from decimal import Decimal

from advisor.formats.money import read_stake
from advisor.game.rules import Rules
from advisor.game.stakes import SPLITS, Split, Stakes, has_two_stakes, stake_name
from solver.errors import ScoreError, in_field, unknown
from solver.remedies import Give

TITLES = {"entry": "The entry", "point_value": "The point value"}


def read_main_stake(rules: Rules, text: str) -> Decimal:
    """A pool's entry, or else the value of a point."""
    return read_stake(TITLES[stake_name(rules)], text)


def read_stakes(rules: Rules, entry: str | None, point_value: str | None) -> Stakes:
    given, name = {"entry": entry, "point_value": point_value}, stake_name(rules)
    other = "point_value" if name == "entry" else "entry"
    if given[other] is not None and not has_two_stakes(rules):
        raise ScoreError(f"{TITLES[other]} cannot apply to a {rules.match} match.", other, remedy=Give(name))
    amounts = []
    for field in (name, other):
        with in_field(field):
            text = given[field]
            amounts.append(None if text is None else read_stake(TITLES[field], text))
    return Stakes(*amounts)


def read_split(text: str | None) -> Split | None:
    if not text:
        return None
    for way in SPLITS:
        if way.startswith(text.lower()):
            return way
    raise ScoreError(unknown("split", text, SPLITS))
