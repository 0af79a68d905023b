"""rummy-advise arena A B"""

from contextlib import suppress

import click

from advisor.arena.contest import ARENA_OPPONENTS, MOST_GAMES, Contest, Report
from advisor.arena.standing import Standing
from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.cli.usual import read_rules
from advisor.formats.keys import read_opponents

GAMES = click.IntRange(1, MOST_GAMES)
DEFAULT_DEALS = 1000


@click.command("arena", short_help="Measure one bot against another.")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--deals", type=GAMES, metavar="N", help=f"How many deals. Default {DEFAULT_DEALS:,}.")
@click.option("--matches", type=GAMES, metavar="N", help="Play this many whole matches instead.")
@click.option("--seed", type=flags.SEED, metavar="N", default=0, help="The same seed gives the same deals.")
@flags.rules
@flags.players
@click.option(
    "--drops/--no-drops", default=True, help="Allow the drops that the rules have (default), or none."
)
@click.option(
    "--opponents", metavar="KIND", help="Whom the advisor's bots assume: strong (default) or casual."
)
@click.option("--by-hand", is_flag=True, help="Also split A's results by the hand it was dealt.")
@flags.jobs(default=0)
@flags.as_json
def command(
    *,
    first: str,
    second: str,
    deals: int | None,
    matches: int | None,
    seed: int,
    rules: str | None,
    changes: tuple[str, ...],
    players: int | None,
    drops: bool,
    opponents: str | None,
    by_hand: bool,
    jobs: int,
    as_json: bool,
) -> None:
    """Play bot A against bot B, which takes all the other seats. Each shuffle is played with A in every seat.

    The bots are random, novice, casual, minscore, mindist, mindist-opp, outs and advisor, and variants of
    the advisor such as advisor-win, advisor-deep and advisor-no-drop. Ctrl-C reports what is done.
    """
    if matches and (deals or by_hand):
        raise click.UsageError("--matches cannot go with --deals or --by-hand. Give one.")
    from advisor.arena.bots import bot_named
    from advisor.cli.screen import progress, say_json
    from advisor.cli.views.standing import show_report
    from advisor.reports.arena import arena_json

    table_rules = read_rules(rules, changes)
    if not drops:
        table_rules = table_rules.without_drops()
    seats = table_rules.seats(players)
    assumed = read_opponents(opponents) or ARENA_OPPONENTS
    contest = Contest(bot_named(first), bot_named(second), table_rules, seats, seed, bool(matches), assumed)
    games, standing = matches or deals or DEFAULT_DEALS, Standing(table_rules, seats)
    note_slow_kernel()
    with suppress(KeyboardInterrupt):
        for played in progress(contest.run(games, jobs), "Shuffles", contest.shuffles(games)):
            standing.add(played)
    report = Report(first.lower(), second.lower(), contest, standing, standing.games < games, by_hand)
    if as_json:
        say_json(arena_json(report))
    else:
        show_report(report)
