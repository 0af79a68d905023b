"""Ranked moves, as the cells of a table."""

from collections.abc import Sequence
from typing import NamedTuple

from advisor.advice.analysis import Analysis
from advisor.advice.reasons.sides import Side, copies
from advisor.engine.option import Option, RankBy
from advisor.game.position import Position
from advisor.wording.cards import percent, signed, starred
from advisor.wording.moves import move_words

RANKED_BY: dict[RankBy, str] = {
    "value": "Worse by",
    "win": "Worse by",
    "match": "Wins pool",
    "deadwood": "Deadwood",
}


class Table(NamedTuple):
    titles: tuple[str, ...]
    rows: list[tuple[str, ...]]


def table_of(analysis: Analysis, options: Sequence[Option]) -> Table:
    """Each column has one meaning in every row. Cards that help compare only at one distance."""
    sides = [analysis.evidence.side(option) for option in options]
    is_level = all(side.option.action == "discard" and side.distance == sides[0].distance for side in sides)
    titles = ("Afterwards", "Cards that help" if is_level else "Cards away", "Points", "Wins, about")
    rows = [(*_figures(side, is_level), _standing(analysis, side.option)) for side in sides]
    return Table((*titles, RANKED_BY[analysis.rank_by]), rows)


def _figures(side: Side, is_level: bool) -> tuple[str, ...]:
    option, name = side.option, label(side.evidence.position, side.option)
    if option.action == "drop":
        return name, "", f"{option.expected_cost:.0f}", ""
    if option.shows:
        return name, "0", "0", "100%"
    nearness = str(copies(side.outs) if is_level else side.distance)
    if side.is_blind:
        name, nearness = f"{name}, average", f"{side.distance_after:.1f}"
    return name, nearness, f"{side.points_after:.0f}", percent(option.win_chance)


def _standing(analysis: Analysis, option: Option) -> str:
    """The figure that the moves are ranked by."""
    best, rank_by = analysis.options[0], analysis.rank_by
    if option.action == "drop" and option.out_chance:
        return "out"
    if rank_by == "match":
        return f"{option.match_chance:.1%}"
    if rank_by == "deadwood":
        return "" if option.expected_deadwood is None else f"{option.expected_deadwood:.1f}"
    if option is best:
        return "best"
    if rank_by == "win":
        return f"{best.win_chance - option.win_chance:.1%}"
    return f"{max(0, best.value - option.value):.1f} pts"


def label(position: Position, option: Option) -> str:
    return starred(move_words(option.move, "label", position.rules.closed_deck), position.hand_rules)


def worth_text(option: Option) -> str:
    if option.action == "drop" and option.out_chance:
        return "out"
    return signed(option.value) if option.match_chance is None else f"{option.match_chance:.1%}"


def played_out(option: Option, options: Sequence[Option]) -> str:
    playouts, best = option.playouts, next(one.playouts for one in options if one.playouts)
    assert playouts
    draws, shown = len(playouts.shown_by), ", ".join(f"{chance:.0%}" for chance in playouts.shown_by)
    if playouts is best:
        return f"{playouts.deals} playouts; you show within 1 to {draws} draws in {shown}"
    gap = f"{signed(playouts.value - best.value)} ± {playouts.margin:.1f}"
    return f"{gap} points; you show within 1 to {draws} draws in {shown}"
