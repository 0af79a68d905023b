"""rummy-advise follow [HAND]"""

from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.rulefile import load_rules
from advisor.table.ledger import read_names, read_number
from advisor.table.record import Record
from advisor.table.shelf import new_path, seat_names
from solver.errors import FileError


@click.command("follow", short_help="Follow a deal played with real cards, and advise.")
@click.argument("hand", nargs=-1)
@flags.rules
@flags.wild
@flags.open_card
@click.option("--players", metavar="N|NAMES", help="How many, or their names in playing order, yours first.")
@click.option("--first", metavar="NAME", help="Who starts.")
@flags.total
@flags.record
@flags.resume
def command(
    *,
    hand: tuple[str, ...],
    rules: str | None,
    wild: str | None,
    open: str | None,
    players: str | None,
    first: str | None,
    total: int | None,
    path: Path | None,
    resume: str | None,
) -> None:
    """Keep track of a real table: type what happens, and get advice at each of your turns.

    It asks for whatever of HAND, --wild, --open and --first you leave out, and saves after every move.
    """
    from advisor.cli.dialogs.companion import Companion
    from advisor.cli.dialogs.sitting import resumed

    opening = {"hand": " ".join(hand) or None, "wild": wild, "open": open, "first": first}
    if resume is None:
        table_rules = load_rules(rules)
        number = read_number(players or str(table_rules.seats()))
        names = read_names(players or "") if number is None else seat_names(table_rules.seats(number), "P")
        record, path = Record.new(table_rules, names), new_path("follow", path)
        if total is not None:
            record.add(f"{names[0]}: total {total}")
    else:
        given = {"HAND": hand or None, "--wild": wild, "--open": open, "--first": first, "--total": total}
        record, path = resumed(
            "follow", resume, **given, **{"--rules": rules, "--players": players, "--record": path}
        )
        if record.deals and not record.deal.knows(record.owner):
            raise FileError("The owner's hand is hidden in this record, so there is nothing to advise on.")
    note_slow_kernel()
    Companion(record, path, {key: text for key, text in opening.items() if text is not None}).run()
