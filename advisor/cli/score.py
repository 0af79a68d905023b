"""rummy-advise score new|add|show|undo|rejoin"""

from dataclasses import replace
from pathlib import Path

import click

from advisor.cli import flags
from advisor.files import check_new, locked
from advisor.reading import read_wild
from advisor.rulefile import load_rules
from advisor.table.ledger import read_names
from advisor.table.referee import count_hands
from advisor.table.sheet import Sheet
from solver.arrangement import Arrangement
from solver.cards import RANK_NAMES
from solver.errors import ScoreError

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
    table_rules = load_rules(rules)
    for key, number, match, preset in (
        ("limit", limit, "pool", "pool101"),
        ("deals", deals, "deals", "deals"),
    ):
        if number is not None:
            if table_rules.match != match:
                raise ScoreError(f"--{key} {number} applies only to a {match} match. Add --rules {preset}.")
            table_rules = replace(table_rules, **{key: number})  # type: ignore[arg-type]
    sheet = Sheet.new(table_rules, read_names(players))
    with locked(path, may_be_new=True):
        check_new(path, "Choose another name, or go on with score add.")
        sheet.save(path)
    _report(sheet, as_json)


@command.command()
@sheet_file
@click.argument("entries", metavar="NAME=ENTRY...", nargs=-1)
@flags.wild
@flags.as_json
def add(path: Path, entries: tuple[str, ...], wild: str | None, as_json: bool) -> None:
    """Score a deal. An ENTRY is won, a number, drop, middle, wrong, or the player's 13 cards.

    Ungrouped cards are counted at their best arrangement; with | between groups, as laid out.
    """
    from advisor.cli.views.hand import one_line

    with locked(path):
        sheet = Sheet.load(path)
        match, given = sheet.match, sheet.entries(entries)
        rank, cut = read_wild(wild, match.rules)
        hands = count_hands(
            {match.players[seat]: entry for seat, entry in given.items()}, match.rules, rank, cut
        )
        counted = [f"{name} {one_line(laid)}" for name, laid in hands.items()]
        if hands and rank:
            counted.append(f"wild {RANK_NAMES[rank]}")
        sheet.add_deal(
            given | {sheet.seat(name): str(laid.points) for name, laid in hands.items()}, "; ".join(counted)
        )
        sheet.save(path)
    _report(sheet, as_json, hands=hands, wild=rank)


@command.command()
@sheet_file
@flags.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print the deals for a spreadsheet.")
def show(path: Path, as_json: bool, as_csv: bool) -> None:
    """Show the deals, the totals, who is out, who deals next and the winner."""
    from advisor.cli.views.match import print_csv

    if as_json and as_csv:
        raise click.UsageError("--json cannot go with --csv. Give one.")
    if as_csv:
        print_csv(Sheet.load(path).match)
    else:
        _report(Sheet.load(path), as_json)


@command.command()
@sheet_file
@flags.as_json
def undo(path: Path, as_json: bool) -> None:
    """Take back the last deal or rejoin."""
    with locked(path):
        sheet, line = Sheet.load(path).undone()
        sheet.save(path)
    _report(sheet, as_json, f"Taken back: {line}")


@command.command()
@sheet_file
@click.argument("name")
@flags.as_json
def rejoin(path: Path, name: str, as_json: bool) -> None:
    """Bring a player back into a pool, at the highest total still in plus one."""
    with locked(path):
        sheet = Sheet.load(path)
        sheet.add(f"rejoin {sheet.match.players[sheet.seat(name)]}")
        sheet.save(path)
    _report(sheet, as_json)


def _report(
    sheet: Sheet,
    as_json: bool,
    done: str = "",
    hands: dict[str, Arrangement] | None = None,
    wild: int | None = None,
) -> None:
    from advisor.cli.screen import say, say_json
    from advisor.cli.views.hand import arrangement_table
    from advisor.cli.views.match import match_json, show_match

    if as_json:
        say_json(match_json(sheet.match))
        return
    if done:
        say(done, "")
    for name, laid in (hands or {}).items():
        say(f"{name} pays {laid.points}:", arrangement_table(laid, wild), "")
    if hands and wild is None and sheet.match.rules.wild_rank:
        say(
            "No rank was counted as wild. If one was, undo this deal and add it with --wild.",
            "",
            style="yellow",
        )
    show_match(sheet.match)
