"""rummy-advise score keep|new|add|show|fix|undo|rejoin|join|leave|settle"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from advisor.cli import flags
from advisor.cli.streams import complain, write_utf8
from advisor.cli.usual import Usual
from advisor.flows import settling
from advisor.flows.score import Score, with_length
from advisor.flows.scoring import AddDeal, FixDeal, Join, Leave, Rejoin, ScoreAction, ScoreView
from advisor.formats.scores import match_csv, match_json, settling_json
from advisor.formats.text import read_players
from advisor.game.rules import POINTS, Rules
from advisor.game.scoreboard import check_table
from advisor.storage.files import label
from solver.errors import FileError

sheet_file = click.argument("path", metavar="FILE", type=flags.FILE)
entries = click.argument("entries", metavar="NAME=ENTRY...", nargs=-1)


def new_sheet(command: flags.Command) -> flags.Command:
    options: tuple[Callable[[flags.Command], flags.Command], ...] = (
        flags.rules,
        click.option("--players", metavar="NAMES", help="With commas between, in order. The first deals."),
        click.option("--limit", type=int, metavar="N", help="The total that puts a player out of a pool."),
        click.option("--deals", type=int, metavar="N", help="How many deals, in a deals match."),
        flags.stakes,
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.group("score", short_help="Keep a match's score, and settle it.", invoke_without_command=True)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Keep a match's score in a file. keep runs a whole evening; the others do one thing each.

    \b
    rummy-advise score keep --rules pool101 --players North,East,South
    rummy-advise score new friday.score --rules pool101 --players North,East,South
    rummy-advise score add friday.score North=won East=drop South=34
    """
    if not ctx.invoked_subcommand:
        click.echo(ctx.get_help())


@command.command(short_help="Keep the whole evening's score, in a dialogue.")
@click.argument("path", metavar="[FILE]", type=flags.FILE, required=False)
@new_sheet
@click.option("--resume", is_flag=True, help="Go on with the newest sheet in your data folder.")
def keep(path: Path | None, resume: bool, **given: Any) -> None:
    """Ask for each deal's entries, and show the standing. It goes on with FILE if that exists.

    With no FILE, a new sheet is begun in your data folder.
    """
    from advisor.cli.dialogs.keep import KeepDialog
    from advisor.storage.folder import new_record, newest_record

    dialog = KeepDialog()
    if resume or (path and path.exists()):
        for key, value in given.items():
            if value not in (None, ()):
                flag = "set" if key == "changes" else key.replace("_", "-")
                raise click.UsageError(f"--{flag} is for a new sheet, and this one has begun. Leave it out.")
        dialog.run(Score(path or newest_record("score", ".score")))
        return
    with Usual() as usual:
        rules, players = _rules(usual, given), usual.players(given["players"])
        if players is not None:
            check_table(rules, len(read_players(players)))
    is_chosen = given["rules"] is not None or given["changes"] or players is not None or rules != POINTS
    if table := dialog.ask_table(rules if is_chosen else None, players):
        path = path or new_record("score", None, ".score")
        dialog.run(Score.new(path, *table, given["entry"], given["point_value"]))


@command.command()
@sheet_file
@new_sheet
@flags.as_json
def new(path: Path, as_json: bool, **given: Any) -> None:
    """Start a sheet. It never overwrites one."""
    with Usual(as_json) as usual:
        rules, players = _rules(usual, given), usual.players(given["players"])
        if players is None:
            raise click.UsageError("Name the players, as in --players North,East,South.")
        flow = Score.new(path, rules, read_players(players), given["entry"], given["point_value"])
    _report_saved("The new sheet", flow, as_json)


@command.command(short_help="Score a deal.")
@sheet_file
@entries
@flags.wild
@flags.as_json
def add(path: Path, entries: tuple[str, ...], wild: str | None, as_json: bool) -> None:
    """Score a deal. An ENTRY is won, a number, drop, middle, full, wrong, away, or the player's 13 cards.

    Ungrouped cards are counted at their best arrangement; with | between groups, as laid out.
    Value cards follow a plus: 34+30, or won+7D with the cut card as --wild.
    """
    _change("The deal", path, AddDeal(entries, wild), as_json)


@command.command()
@sheet_file
@click.argument("deal", metavar="N", type=int)
@entries
@flags.wild
@flags.as_json
def fix(path: Path, deal: int, entries: tuple[str, ...], wild: str | None, as_json: bool) -> None:
    """Correct deal N. Names left out keep their entries."""
    _change("The correction", path, FixDeal(deal, entries, wild), as_json)


@command.command(short_help="Show the score of a sheet or a deal record.")
@sheet_file
@flags.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print the deals for a spreadsheet.")
def show(path: Path, as_json: bool, as_csv: bool) -> None:
    """Show the deals, the totals, who is out, who deals next and the winner, from a sheet or a deal record.

    A damaged file is shown up to its bad line, and the exit status is 2.
    """
    if as_json and as_csv:
        raise click.UsageError("--json cannot go with --csv. Give one.")
    view = Score(path).view()
    if as_csv:
        write_utf8(match_csv(view.match))
    else:
        _report(view, as_json)
    if view.damage:
        sys.stdout.flush()
        raise FileError(view.damage.marked)


@command.command()
@sheet_file
@flags.as_json
def undo(path: Path, as_json: bool) -> None:
    """Take back the last deal, rejoin, join or leave."""
    flow = Score(path)
    flow.undo()
    _report_saved("The undo", flow, as_json)


@command.command(short_help="Bring a player back into a pool.")
@sheet_file
@click.argument("name")
@flags.as_json
def rejoin(path: Path, name: str, as_json: bool) -> None:
    """Bring a player back into a pool, at the highest total still in plus one."""
    _change("The rejoin", path, Rejoin(name), as_json)


@command.command()
@sheet_file
@click.argument("name")
@flags.as_json
def join(path: Path, name: str, as_json: bool) -> None:
    """Seat a latecomer, after the last player."""
    _change("The newcomer", path, Join(name), as_json)


@command.command(short_help="Let a player go home.")
@sheet_file
@click.argument("name")
@flags.as_json
def leave(path: Path, name: str, as_json: bool) -> None:
    """Let a player go home. In a pool they are out; otherwise they keep their balance."""
    _change("The leaving", path, Leave(name), as_json)


@command.command(short_help="Say who pays whom, or how a pool could be split.")
@sheet_file
@click.option(
    "--split",
    metavar="WAY",
    help="Split an unfinished pool: equal, drops or chance. With --json, equal by default.",
)
@flags.stakes
@flags.as_json
def settle(path: Path, split: str | None, entry: str | None, point_value: str | None, as_json: bool) -> None:
    """Say who pays whom. For an unfinished pool, set the three splits side by side. Changes nothing."""
    from advisor.cli.screen import say_json
    from advisor.cli.views.settlement import show_settlement

    score = Score(path).view()
    rules = score.match.rules
    stakes = settling.given_stake(rules, entry, point_value), settling.given_point_value(rules, point_value)
    view = settling.settle(score, split, *stakes)
    if as_json:
        view = view.decided()
        assert view.settlement
        say_json(settling_json(view.match.players, view.pot, view.split, view.settlement, view.splits))
    else:
        show_settlement(view, "--split")


def _rules(usual: Usual, given: dict[str, Any]) -> Rules:
    return with_length(usual.rules(given["rules"], given["changes"]), given["limit"], given["deals"])


def _change(what: str, path: Path, action: ScoreAction, as_json: bool) -> None:
    flow = Score(path)
    flow.apply(action)
    _report_saved(what, flow, as_json)


def _report_saved(what: str, flow: Score, as_json: bool) -> None:
    """Whoever sees only a failure will run the command again, and score the deal twice."""
    try:
        view = flow.view()
        _report(view, as_json)
        sys.stdout.flush()
    except BaseException:  # a closed pipe and Ctrl-C too
        complain(f"{what} was saved in {label(flow.path)}. Only the output failed, so do not repeat it.")
        raise
    if view.damage:
        complain(view.damage)


def _report(view: ScoreView, as_json: bool) -> None:
    from advisor.cli.screen import say_json
    from advisor.cli.views.match import show_score

    if as_json:
        say_json(match_json(view.match, view.chances, view.stake) | {"damage": view.damage})
    else:
        show_score(view)
