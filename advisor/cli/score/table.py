"""The commands that change who plays, where they sit, and by what rules."""

from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.score.common import changing, sheet_file
from advisor.flows.score.actions import Join, Leave, Rejoin
from advisor.formats.agreed import read_rule, read_seats
from advisor.formats.text import read_name, seat_of
from advisor.game.events import DealerChosen

total = click.option("--total", type=int, metavar="N", help="The total that the table has agreed on.")


@click.command(short_help="Bring a player back into a pool.")
@sheet_file
@click.argument("name")
@total
@flags.as_json
def rejoin(path: Path, name: str, total: int | None, as_json: bool) -> None:
    """Bring a player back into a pool, at the highest total still in plus one."""
    with changing(path, as_json) as flow:
        flow.apply(Rejoin(seat_of(name, flow.match.players, short=True), total))


@click.command()
@sheet_file
@click.argument("name")
@total
@flags.as_json
def join(path: Path, name: str, total: int | None, as_json: bool) -> None:
    """Seat a latecomer, after the last player."""
    with changing(path, as_json) as flow:
        flow.apply(Join(read_name(name), total))


@click.command(short_help="Let a player go home.")
@sheet_file
@click.argument("name")
@flags.as_json
def leave(path: Path, name: str, as_json: bool) -> None:
    """Let a player go home. In a pool they are out; otherwise they keep their balance."""
    with changing(path, as_json) as flow:
        flow.apply(Leave(seat_of(name, flow.match.players, short=True)))


@click.command()
@sheet_file
@click.argument("name")
@flags.as_json
def dealer(path: Path, name: str, as_json: bool) -> None:
    """Say who deals next."""
    with changing(path, as_json) as flow:
        flow.apply(DealerChosen(seat_of(name, flow.match.players, short=True)))


@click.command(short_help="Change the order of play.")
@sheet_file
@click.argument("names", metavar="A,B,C", nargs=-1)
@flags.as_json
def seats(path: Path, names: tuple[str, ...], as_json: bool) -> None:
    """Change the order of play, from the next deal on. Name everyone who is still in."""
    with changing(path, as_json) as flow:
        flow.apply(read_seats(" ".join(names), flow.match.players))


@click.command(short_help="Change a rule, from the next deal on.")
@sheet_file
@click.argument("change", metavar="KEY=VALUE")
@flags.as_json
def rule(path: Path, change: str, as_json: bool) -> None:
    """Change a rule from the next deal on, as in limit=151. Whoever is out stays out."""
    with changing(path, as_json) as flow:
        flow.apply(read_rule(change))


COMMANDS = (rejoin, join, leave, dealer, seats, rule)
