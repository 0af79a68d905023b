"""rummy-advise review [FILE]"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.table.record import Record
from advisor.table.shelf import newest
from solver.cards import HAND_SIZE
from solver.errors import FileError, whole_number

if TYPE_CHECKING:
    from advisor.learn.grades import Grade


@click.command("review", short_help="Grade each decision in a deal record.")
@click.argument("path", metavar="[FILE]", type=flags.FILE, required=False)
@click.option("--player", metavar="NAME", help="Default: the record's owner.")
@click.option("--deal", "number", type=int, metavar="N", help="Only this deal of a match.")
@click.option(
    "--only",
    type=click.Choice(["inaccuracy", "mistake", "blunder"], case_sensitive=False),
    help="List only the decisions of this grade or worse.",
)
@flags.as_json
def command(
    *, path: Path | None, player: str | None, number: int | None, only: "Grade | None", as_json: bool
) -> None:
    """Set each decision in FILE beside the best, judged on what the player knew then.

    FILE is by default the newest record in your data folder.
    """
    record = Record.load(path or newest())
    seat = record.owner if player is None else record.seat(player)
    name = record.match.players[seat]
    if not record.deals:
        raise FileError("The record has no deal to review.")
    deals = dict(enumerate(record.deals, 1))
    if number is not None:
        deals = {number: deals[whole_number("--deal", number, 1, len(deals), FileError)]}
    deals = {number: deal for number, deal in deals.items() if len(deal.layout.hands[seat]) == HAND_SIZE}
    if not deals:
        raise FileError(f"The hand dealt to {name} is not in the record, so their moves cannot be judged.")
    from advisor.cli.screen import say_json
    from advisor.cli.views.review import reviews_json, show_reviews
    from advisor.learn.review import review

    note_slow_kernel()
    reviews = {number: review(deal, seat) for number, deal in deals.items()}
    if as_json:
        say_json(reviews_json(name, reviews, only))
    else:
        show_reviews(name, reviews, only)
