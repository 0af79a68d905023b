"""Tables of options: a short one in a player's words, and the full one."""

from collections.abc import Sequence

from rich.console import RenderableType

from advisor.cli.screen import bar, indented, say, table, text
from advisor.engine.option import Option
from advisor.game.position import Position
from advisor.game.words import signed
from solver.cards import Card

COLUMNS = "{:<14}{:<14}{:>9}{:>14}{:>6}{:>6}  {}"


def short_table(position: Position, options: Sequence[Option]) -> RenderableType:
    header = ("Estimates", "Wins the deal", "Wins the pool" if position.totals else "Points, + or −", "")
    rows = [
        (
            f"Discard {option.discard}" if option.action == "discard" else label(position, option),
            "" if option.action == "drop" else bar(option.win_chance),
            _worth(option),
            "about equal" if option.about_equal else "",
        )
        for option in options
    ]
    return table(rows, "<<><", header)


def show_full_table(position: Position, options: Sequence[Option]) -> None:
    move, worth = "Discard" if position.must_discard else "Draw", "Pool won" if position.totals else "Value"
    say(
        indented(
            text(COLUMNS.format(move, "Wins the deal", worth, "Deadwood next", "Away", "Outs", ""), "dim")
        )
    )
    for option in options:
        say(indented(_row(position, option)))
        if option is not options[0]:  # the best one's reasons stand above the table
            say(indented(text(option.why, "dim"), 4))
        if option.playouts:
            say(indented(played_out(option, options), 4))
        if option.outs:
            say(indented(f"Outs: {outs_list(option.outs)}", 4))


def outs_list(outs: dict[Card, int]) -> str:
    return " ".join(f"{card}(x{copies})" if copies > 1 else str(card) for card, copies in outs.items())


def label(position: Position, option: Option) -> str:
    if position.must_discard:
        return str(option.discard)
    if option.action == "closed":
        return "Closed deck" if position.rules.closed_deck else f"Face down {option.draw or ''}".strip()
    return "Drop" if option.action == "drop" else f"Open {option.draw}"


def _worth(option: Option) -> str:
    if option.action == "drop" and option.out_chance:
        return "out"
    return signed(option.value) if option.match_chance is None else f"{option.match_chance:.1%}"


def played_out(option: Option, options: Sequence[Option]) -> str:
    playouts, best = option.playouts, next(one.playouts for one in options if one.playouts)
    assert playouts
    head = f"{playouts.deals} playouts"
    if playouts is not best:
        head = f"{signed(playouts.value - best.value)} ± {playouts.margin:.1f} points"
    shown = ", ".join(f"{chance:.0%}" for chance in playouts.shown_by)
    return f"{head}; you show within 1 to {len(playouts.shown_by)} draws in {shown}"


def _row(position: Position, option: Option) -> str:
    name, close = label(position, option), "about equal" if option.about_equal else ""
    if option.expected_deadwood is None or option.improvement is None:
        return COLUMNS.format(name, "", _worth(option), "", "", "", close)
    deadwood = f"{option.expected_deadwood:.1f} {f'({signed(-option.improvement)})':>7}"
    figures = (bar(option.win_chance), _worth(option), deadwood, option.distance, option.out_count)
    return COLUMNS.format(name, *figures, close)
