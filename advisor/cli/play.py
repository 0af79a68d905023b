"""rummy-advise play"""

from pathlib import Path
from random import SystemRandom

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.rulefile import load_rules
from advisor.table.record import Record
from advisor.table.shelf import new_path, seat_names
from solver.errors import FileError, InputError, unknown

STRENGTHS = {"easy": "minscore", "medium": "outs", "hard": "advisor"}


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
    players: int | None,
    bots: str | None,
    seed: int | None,
    silent: bool,
    path: Path | None,
    resume: str | None,
) -> None:
    """Play a deal or, under pool, deals or open-sequence rules, a match. Every move is saved."""
    from advisor.cli.dialogs.game import Game
    from advisor.cli.dialogs.sitting import resumed

    if resume is None:
        table_rules = load_rules(rules)
        record = Record.new(table_rules, seat_names(table_rules.seats(players), "Bot"))
        bot = STRENGTHS.get((bots or "medium").lower(), bots or "").lower()
        record.add(f"seed {SystemRandom().randrange(10**6) if seed is None else seed}")
        record.add(f"bots {_known(bot)}")
        path = new_path("play", path)
    else:
        given = {"--rules": rules, "--players": players, "--bots": bots, "--seed": seed, "--record": path}
        record, path = resumed("play", resume, **given)
        if record.deals and not all(record.deal.knows(seat) for seat in record.deal.dealt_to):
            raise FileError(
                "Bots cannot play hands that are hidden. Go on with this record by follow --resume."
            )
    note_slow_kernel()
    Game(record, path, coached=not silent).run()


def _known(bot: str) -> str:
    from advisor.table.bots import BOTS

    if bot not in BOTS:
        raise InputError(unknown("bot", bot, (*STRENGTHS, *BOTS)))
    return bot
