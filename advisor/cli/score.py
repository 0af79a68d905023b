"""rummy-advise score keep|new|add|show|fix|undo|redo|rejoin|join|leave|settle"""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from advisor.cli import flags
from advisor.cli.streams import complain, write_utf8
from advisor.cli.usual import read_rules, settings
from advisor.flows.defaults import Usual
from advisor.flows.score import settlement
from advisor.flows.score.actions import AddDeal, FixDeal, Join, Leave, Rejoin
from advisor.flows.score.flow import Score
from advisor.flows.score.view import ScoreView
from advisor.formats.entries import named_entries, read_entries
from advisor.formats.keys import read_wild
from advisor.formats.stakes import read_split, read_stakes
from advisor.formats.text import read_name, read_players, seat_of
from advisor.game.entries import GivenEntry
from advisor.game.layout import Cut
from advisor.game.rules import POINTS, Rules
from advisor.game.scoreboard import check_table
from advisor.reports.scores import match_csv, match_json, settling_json
from advisor.storage.files import label
from solver.errors import ScoreError
from solver.remedies import Give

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
    from advisor.cli.dialogs.keep import KeepDialog, ask_table, new_dialog
    from advisor.storage.folder import new_record, newest_record

    dialog = new_dialog()
    if resume or (path and path.exists()):
        for key, value in given.items():
            if value not in (None, ()):
                flag = "set" if key == "changes" else key.replace("_", "-")
                raise click.UsageError(f"--{flag} is for a new sheet, and this one has begun. Leave it out.")
        KeepDialog(Score.open(path or newest_record("score", ".score"))).run(dialog)
        return
    with settings() as usual:
        rules, players = _rules(usual, given), usual.players(given["players"])
        if players is not None:
            check_table(rules, len(read_players(players)))
    is_chosen = given["rules"] is not None or given["changes"] or players is not None or rules != POINTS
    if table := ask_table(dialog, rules if is_chosen else None, players):
        stakes = read_stakes(table[0], given["entry"], given["point_value"])
        KeepDialog(Score.new(path or new_record("score", None, ".score"), *table, stakes)).run(dialog)


@command.command()
@sheet_file
@new_sheet
@flags.as_json
def new(path: Path, as_json: bool, **given: Any) -> None:
    """Start a sheet. It never overwrites one."""
    with settings(as_json) as usual:
        rules, players = _rules(usual, given), usual.players(given["players"])
        if players is None:
            raise click.UsageError("Name the players, as in --players North,East,South.")
        stakes = read_stakes(rules, given["entry"], given["point_value"])
        flow = Score.new(path, rules, read_players(players), stakes)
    _report_saved(flow, as_json)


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
    flow = Score.open(path)
    flow.apply(AddDeal(*_entries(flow, entries, wild), may_repeat=True))  # a command cannot ask
    _report_saved(flow, as_json)


@command.command()
@sheet_file
@click.argument("deal", metavar="N", type=int)
@entries
@flags.wild
@flags.as_json
def fix(path: Path, deal: int, entries: tuple[str, ...], wild: str | None, as_json: bool) -> None:
    """Correct deal N. Names left out keep their entries."""
    flow = Score.open(path)
    flow.apply(FixDeal(deal, *_entries(flow, entries, wild)))
    _report_saved(flow, as_json)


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
    view = Score.open(path).view()
    if as_csv:
        write_utf8(match_csv(view.match))
    else:
        _report(view, as_json)
    if view.damage:
        sys.stdout.flush()
        raise view.damage


@command.command()
@sheet_file
@flags.as_json
def undo(path: Path, as_json: bool) -> None:
    """Take back the last change, wherever it was made."""
    flow = Score.open(path)
    flow.undo()
    _report_saved(flow, as_json)


@command.command()
@sheet_file
@flags.as_json
def redo(path: Path, as_json: bool) -> None:
    """Make again the change that undo took back."""
    flow = Score.open(path)
    flow.redo()
    _report_saved(flow, as_json)


@command.command(short_help="Bring a player back into a pool.")
@sheet_file
@click.argument("name")
@flags.as_json
def rejoin(path: Path, name: str, as_json: bool) -> None:
    """Bring a player back into a pool, at the highest total still in plus one."""
    flow = Score.open(path)
    flow.apply(Rejoin(seat_of(name, flow.match.players, short=True)))
    _report_saved(flow, as_json)


@command.command()
@sheet_file
@click.argument("name")
@flags.as_json
def join(path: Path, name: str, as_json: bool) -> None:
    """Seat a latecomer, after the last player."""
    flow = Score.open(path)
    flow.apply(Join(read_name(name)))
    _report_saved(flow, as_json)


@command.command(short_help="Let a player go home.")
@sheet_file
@click.argument("name")
@flags.as_json
def leave(path: Path, name: str, as_json: bool) -> None:
    """Let a player go home. In a pool they are out; otherwise they keep their balance."""
    flow = Score.open(path)
    flow.apply(Leave(seat_of(name, flow.match.players, short=True)))
    _report_saved(flow, as_json)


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

    score = Score.open(path).view()
    view = settlement.settle(score, read_split(split), read_stakes(score.match.rules, entry, point_value))
    if as_json:
        view = view.decided()
        assert view.settlement
        say_json(settling_json(view.match.players, view.pot, view.split, view.settlement, view.splits))
    else:
        show_settlement(view, "--split")


def _rules(usual: Usual, given: dict[str, Any]) -> Rules:
    """With the pool's limit or the number of deals changed."""
    rules = read_rules(usual.get("rules", given["rules"]), given["changes"])
    for key, match, preset in (("limit", "pool", "pool101"), ("deals", "deals", "deals")):
        if given[key] is not None:
            if rules.match != match:
                raise ScoreError(f"That applies only to a {match} match.", key, remedy=Give("rules", preset))
            rules = replace(rules, **{key: given[key]})
    return rules


def _entries(flow: Score, given: tuple[str, ...], wild: str | None) -> tuple[dict[int, GivenEntry], Cut]:
    match = flow.match
    cut = read_wild(wild, match.rules)
    return read_entries(match, named_entries(match.players, given, short=True), cut), cut


def _report_saved(flow: Score, as_json: bool) -> None:
    """Whoever sees only a failure will run the command again, and score the deal twice."""
    try:
        view = flow.view()
        _report(view, as_json)
        sys.stdout.flush()
    except BaseException:  # a closed pipe and Ctrl-C too
        complain(f"The change was saved in {label(flow.path)}. Only the output failed, so do not repeat it.")
        raise
    if view.damage:
        complain(view.damage.cause)


def _report(view: ScoreView, as_json: bool) -> None:
    from advisor.cli.screen import say_json
    from advisor.cli.views.match import show_score
    from advisor.wording.cards import in_ascii
    from advisor.wording.changes import news_words

    if as_json:
        news = {
            "damage": view.damage and view.damage.cause,
            "change": in_ascii(news_words(view.news)) or None,
        }
        say_json(match_json(view.match, view.chances, view.stake) | news)
    else:
        show_score(view)
