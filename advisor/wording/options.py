"""Ranked moves, as the cells of a table."""

from collections.abc import Sequence
from typing import NamedTuple

from advisor.advice.analysis import Analysis
from advisor.advice.reasons.sides import Side, copies
from advisor.engine.option import Option, RankBy
from advisor.game.position import Position
from advisor.wording.cards import percent, signed, starred
from advisor.wording.moves import move_words
from solver.messages import Message, tr, trc

RANKED_BY: dict[RankBy, str] = {
    "value": tr("Worse by"),
    "win": tr("Worse by"),
    "match": tr("Wins pool"),
    "deadwood": tr("Deadwood"),
}


class Table(NamedTuple):
    titles: tuple[str, ...]
    rows: list[tuple[str, ...]]


def table_of(analysis: Analysis, options: Sequence[Option]) -> Table:
    """Tabulate options. The cards that help are compared only where all are at one distance."""
    sides = [analysis.evidence.side(option) for option in options]
    is_level = all(side.option.action == "discard" and side.distance == sides[0].distance for side in sides)
    nearness = tr("Cards that help") if is_level else tr("Cards away")
    titles = (tr("Afterwards"), nearness, tr("Points"), tr("Wins, about"), RANKED_BY[analysis.rank_by])
    rows = [(*_figures(side, is_level), _ranking_figure(analysis, side.option)) for side in sides]
    return Table(titles, rows)


def _figures(side: Side, is_level: bool) -> tuple[str, ...]:
    option, name = side.option, label(side.evidence.position, side.option)
    if option.action == "drop":
        return name, "", f"{option.expected_cost:.0f}", ""
    if option.shows:
        return name, "0", "0", "100%"
    nearness = str(copies(side.outs) if is_level else side.distance)
    if side.is_blind:
        name, nearness = tr("{move}, average", move=name), f"{side.distance_after:.1f}"
    return name, nearness, f"{side.points_after:.0f}", percent(option.win_chance)


def _ranking_figure(analysis: Analysis, option: Option) -> str:
    best, rank_by = analysis.options[0], analysis.rank_by
    if option.action == "drop" and option.out_chance:
        return trc("player", "out")
    if rank_by == "match":
        return f"{option.match_chance:.1%}"
    if rank_by == "deadwood":
        return "" if option.expected_deadwood is None else f"{option.expected_deadwood:.1f}"
    if option is best:
        return tr("best")
    if rank_by == "win":
        return f"{best.win_chance - option.win_chance:.1%}"
    return tr("{points:.1f} pts", points=max(0, best.value - option.value))


def label(position: Position, option: Option) -> str:
    return starred(move_words(option.move, "label", position.rules.closed_deck), position.hand_rules)


def played_out(option: Option, options: Sequence[Option]) -> Message:
    playouts, best = option.playouts, next(one.playouts for one in options if one.playouts)
    assert playouts
    draws, chances = len(playouts.shown_by), ", ".join(f"{chance:.0%}" for chance in playouts.shown_by)
    text = tr("{gap} points; you show within 1 to {draws} draws in {chances}")
    if playouts is best:
        text = tr("{deals} playouts; you show within 1 to {draws} draws in {chances}")
    gap = f"{signed(playouts.value - best.value)} ± {playouts.margin:.1f}"
    return tr(text, gap=gap, deals=playouts.deals, draws=draws, chances=chances)
