"""rummy-advise score new|add|show|undo|rejoin"""

import sys
from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import complain, write_utf8
from advisor.flows.score import AddDeal, Rejoin, Score, with_length
from advisor.formats.rulefile import load_rules
from advisor.formats.text import read_names
from advisor.storage.files import label

sheet_file = click.argument("path", metavar="FILE", type=flags.FILE)


@click.group("score", short_help="Keep a match's score.", invoke_without_command=True)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Keep a match's score in a file.

    \b
    rummy-advise score new friday.score --rules pool101 --players North,East,South
    rummy-advise score add friday.score North=won East=drop South=34
    """
    if not ctx.invoked_subcommand:
        click.echo(ctx.get_help())


@command.command()
@sheet_file
@flags.rules
@click.option(
    "--players", metavar="NAMES", required=True, help="With commas between, in order. The first deals."
)
@click.option("--limit", type=int, metavar="N", help="The total that puts a player out of a pool.")
@click.option("--deals", type=int, metavar="N", help="How many deals, in a deals match.")
@flags.as_json
def new(
    *, path: Path, rules: str | None, players: str, limit: int | None, deals: int | None, as_json: bool
) -> None:
    """Start a sheet. It never overwrites one."""
    flow = Score.new(path, with_length(load_rules(rules), limit, deals), read_names(players))
    _report_saved("The new sheet", flow, as_json)


@command.command()
@sheet_file
@click.argument("entries", metavar="NAME=ENTRY...", nargs=-1)
@flags.wild
@flags.as_json
def add(path: Path, entries: tuple[str, ...], wild: str | None, as_json: bool) -> None:
    """Score a deal. An ENTRY is won, a number, drop, middle, wrong, or the player's 13 cards.

    Ungrouped cards are counted at their best arrangement; with | between groups, as laid out.
    """
    flow = Score(path)
    flow.apply(AddDeal(entries, wild))
    _report_saved("The deal", flow, as_json)


@command.command()
@sheet_file
@flags.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print the deals for a spreadsheet.")
def show(path: Path, as_json: bool, as_csv: bool) -> None:
    """Show the deals, the totals, who is out, who deals next and the winner."""
    from advisor.formats.reports import match_csv

    if as_json and as_csv:
        raise click.UsageError("--json cannot go with --csv. Give one.")
    if as_csv:
        write_utf8(match_csv(Score(path).view().match))
    else:
        _report(Score(path), as_json)


@command.command()
@sheet_file
@flags.as_json
def undo(path: Path, as_json: bool) -> None:
    """Take back the last deal or rejoin."""
    flow = Score(path)
    flow.undo()
    _report_saved("The undo", flow, as_json)


@command.command()
@sheet_file
@click.argument("name")
@flags.as_json
def rejoin(path: Path, name: str, as_json: bool) -> None:
    """Bring a player back into a pool, at the highest total still in plus one."""
    flow = Score(path)
    flow.apply(Rejoin(name))
    _report_saved("The rejoin", flow, as_json)


def _report_saved(what: str, flow: Score, as_json: bool) -> None:
    """Whoever sees only a failure will run the command again, and score the deal twice."""
    try:
        _report(flow, as_json)
        sys.stdout.flush()
    except BaseException:  # a closed pipe and Ctrl-C too
        complain(f"{what} was saved in {label(flow.path)}. Only the output failed, so do not repeat it.")
        raise


def _report(flow: Score, as_json: bool) -> None:
    from advisor.cli.screen import say_json
    from advisor.cli.views.match import show_score
    from advisor.formats.reports import match_json

    if as_json:
        say_json(match_json(flow.view().match))
    else:
        show_score(flow.view())
