"""rummy-advise follow [HAND]"""

from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.formats.keys import read_opponents, read_totals
from advisor.formats.rulefile import load_rules
from advisor.storage.folder import new_record


@click.command("follow", short_help="Follow a deal played with real cards, and advise.")
@click.argument("hand", nargs=-1)
@flags.rules
@flags.wild
@flags.open_card
@click.option("--players", metavar="N|NAMES", help="How many, or their names in playing order, yours first.")
@click.option("--first", metavar="NAME", help="Who starts.")
@flags.total
@flags.totals
@flags.opponents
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
    totals: str | None,
    opponents: str | None,
    path: Path | None,
    resume: str | None,
) -> None:
    """Keep track of a real table: type what happens, and get advice at each of your turns.

    It asks for whatever of HAND, --wild, --open and --first you leave out, and saves after every move.
    """
    from advisor.cli.dialogs.follow import FollowDialog
    from advisor.cli.dialogs.table import resumed
    from advisor.flows.follow import Follow

    assumed = read_opponents(opponents)
    if resume is None:
        given = {"hand": " ".join(hand) or None, "wild": wild, "open": open, "first": first}
        told = {field: text for field, text in given.items() if text is not None}
        flow = Follow.new(
            load_rules(rules), players, total, new_record("follow", path), told, read_totals(totals)
        )
    else:
        deal = {
            "HAND": hand or None,
            "--wild": wild,
            "--open": open,
            "--first": first,
            "--total": total,
            "--totals": totals,
        }
        flow = Follow(
            *resumed("follow", resume, **deal, **{"--rules": rules, "--players": players, "--record": path})
        )
    flow.match.assume(assumed or flow.match.opponents)
    note_slow_kernel()
    FollowDialog(flow).run()
