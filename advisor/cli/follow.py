"""rummy-advise follow [HAND]"""

from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.cli.usual import Usual
from advisor.formats.keys import read_opponents, read_totals
from advisor.storage.folder import new_record


@click.command("follow", short_help="Follow a match played with real cards: advise and keep score.")
@click.argument("hand", nargs=-1)
@flags.rules
@flags.wild
@flags.open_card
@click.option("--players", metavar="N|NAMES", help="How many, or their names in playing order, yours first.")
@click.option("--first", metavar="NAME", help="Who starts.")
@flags.total
@flags.totals
@flags.opponents
@flags.stakes
@flags.record
@flags.resume
def command(
    *,
    hand: tuple[str, ...],
    rules: str | None,
    changes: tuple[str, ...],
    wild: str | None,
    open: str | None,
    players: str | None,
    first: str | None,
    total: int | None,
    totals: str | None,
    opponents: str | None,
    entry: str | None,
    point_value: str | None,
    path: Path | None,
    resume: str | None,
) -> None:
    """Keep track of a real table: type what happens, and get advice at each of your turns.

    It asks for whatever of HAND, --wild, --open and --first you leave out, and saves after every move.
    When a deal ends it asks what each player paid, and goes on to the next.
    """
    from advisor.cli.dialogs.follow import FollowDialog
    from advisor.cli.dialogs.table import resumed
    from advisor.flows.follow import Follow
    from advisor.flows.settling import given_stake

    assumed = read_opponents(opponents)
    if resume is None:
        given = {"hand": " ".join(hand) or None, "wild": wild, "open": open, "first": first}
        told = {field: text for field, text in given.items() if text is not None}
        with Usual() as usual:
            table_rules, assumed = usual.rules(rules, changes), usual.opponents(opponents)
            carried = read_totals(totals)
            names = usual.players(players, len(carried) if carried else None)
            given_stake(table_rules, entry, point_value)  # refused before a record is begun
            flow = Follow.new(table_rules, names, total, new_record("follow", path), told, carried)
    else:
        deal = {
            "HAND": hand or None,
            "--wild": wild,
            "--open": open,
            "--first": first,
            "--total": total,
            "--totals": totals,
            "--set": changes or None,
        }
        flow = Follow(
            *resumed("follow", resume, **deal, **{"--rules": rules, "--players": players, "--record": path})
        )
    if stake := given_stake(flow.match.rules, entry, point_value):
        flow.set_stake(stake)
    if assumed:
        flow.assume(assumed)
    note_slow_kernel()
    FollowDialog(flow).run()
