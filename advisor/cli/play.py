"""rummy-advise play"""

from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.cli.usual import read_rules, settings
from advisor.storage.folder import new_record


@click.command("play", short_help="Play against bots, with a coach.")
@flags.rules
@flags.players
@click.option("--bots", metavar="NAME", help="easy, medium (default), hard, or any bot of the arena.")
@click.option("--seed", type=flags.SEED, metavar="N", help="The same seed gives the same cards.")
@click.option("--silent", is_flag=True, help="The coach says nothing until the deal is over.")
@flags.record
@flags.resume
def command(
    *,
    rules: str | None,
    changes: tuple[str, ...],
    players: int | None,
    bots: str | None,
    seed: int | None,
    silent: bool,
    path: Path | None,
    resume: str | None,
) -> None:
    """Play a deal or, under pool, deals or open-sequence rules, a match. Every move is saved."""
    from advisor.cli.dialogs.play import PlayDialog
    from advisor.cli.resume import resumed
    from advisor.flows.play import Play

    if resume is None:
        with settings() as usual:
            table_rules = read_rules(usual.get("rules", rules), changes)
            seats = usual.seats(players, table_rules)
            flow = Play.new(table_rules, seats, bots, seed, new_record("play", path), coached=not silent)
    else:
        given = {
            "--rules": rules,
            "--set": changes or None,
            "--players": players,
            "--bots": bots,
            "--seed": seed,
            "--record": path,
        }
        flow = Play(*resumed("play", resume, **given), coached=not silent)
    note_slow_kernel()
    PlayDialog(flow).run()
