"""Tables of options: a short one in a player's words, and the full one."""

from collections.abc import Sequence

from rich.console import RenderableType

from advisor.advice.analysis import Analysis
from advisor.cli.screen import USUAL_WIDTH, bar, indented, say, table, text, width
from advisor.engine.option import Option
from advisor.game.position import Position
from advisor.wording.cards import signed
from advisor.wording.options import cells, label, played_out, titles, worth_text
from advisor.wording.reasons import why
from solver.cards import Card

COLUMNS = "{:<14}{:<14}{:>9}{:>14}{:>6}{:>6}  {}"


def short_table(analysis: Analysis, options: Sequence[Option]) -> RenderableType:
    header = titles(analysis.position)
    if width() < USUAL_WIDTH:
        header = tuple(title.replace(" ", "\n") for title in header)
    return table([cells(analysis, option) for option in options], "<>>>>", header)


def show_full_table(analysis: Analysis) -> None:
    position, options = analysis.position, analysis.options
    worth = "Pool won" if position.totals else "Value"
    say(
        indented(
            text(COLUMNS.format("Move", "Wins the deal", worth, "Deadwood next", "Away", "Outs", ""), "dim")
        )
    )
    for option in options:
        say(indented(_row(position, option)))
        if option is not options[0]:  # the best one's reasons stand above the table
            say(indented(text(why(analysis, option), "dim"), 4))
        if option.playouts:
            say(indented(played_out(option, options), 4))
        if option.outs:
            say(indented(f"Outs: {outs_list(option.outs)}", 4))


def outs_list(outs: dict[Card, int]) -> str:
    return " ".join(f"{card}(x{copies})" if copies > 1 else str(card) for card, copies in outs.items())


def _row(position: Position, option: Option) -> str:
    name, close = label(position, option), "about equal" if option.about_equal else ""
    if option.expected_deadwood is None or option.improvement is None:
        return COLUMNS.format(name, "", worth_text(option), "", "", "", close)
    deadwood = f"{option.expected_deadwood:.1f} {f'({signed(-option.improvement)})':>7}"
    figures = (bar(option.win_chance), worth_text(option), deadwood, option.distance, option.out_count)
    return COLUMNS.format(name, *figures, close)
