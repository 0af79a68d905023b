"""Ranked moves, as the cells of a table."""

from collections.abc import Sequence

from advisor.advice.analysis import Analysis
from advisor.engine.option import Option
from advisor.game.position import Position
from advisor.wording.cards import percent, signed, starred
from advisor.wording.moves import move_words

WHAT_IS_EXACT = "The last two columns are estimates."


def titles(position: Position) -> tuple[str, ...]:
    last = "Wins pool" if position.totals else "Worse by"
    return "", "Cards that help", "Points after a draw", "Wins the deal", last


def cells(analysis: Analysis, option: Option) -> tuple[str, ...]:
    name = label(analysis.position, option)
    if option.action == "drop":
        return name, "", f"pays {option.expected_cost:.0f}", "", _standing(analysis, option)
    if option.shows:
        return name, "", "0", "100%", _standing(analysis, option)
    # Cards that help cannot be compared across distances, so a row that differs from the first says so.
    differs = option.distance != analysis.options[0].distance
    helping = f"{option.out_count} ({option.distance} away)" if differs else str(option.out_count)
    return (
        name,
        helping,
        _points(option.expected_deadwood or 0, analysis.position.rules.cap),
        percent(option.win_chance),
        _standing(analysis, option),
    )


def _points(count: float, cap: int | None) -> str:
    return f"{count:.1f}, max {cap}" if cap and count > cap else f"{count:.1f}"


def _standing(analysis: Analysis, option: Option) -> str:
    best = analysis.options[0]
    if option.action == "drop" and option.out_chance:
        return "out"
    if option.match_chance is not None:
        return f"{option.match_chance:.1%}"
    if option is best:
        return "best"
    if option.shows and option.about_equal:
        return "same"
    return (
        "a little"
        if option.about_equal or option.value > best.value
        else f"{best.value - option.value:.1f} pts"
    )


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
