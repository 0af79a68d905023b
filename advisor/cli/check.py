"""rummy-advise check HAND"""

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.cli.usual import read_rules, settings
from advisor.formats.keys import read_wild
from solver.notation import parse_groups


@click.command("check", short_help="Check a show before you declare it.")
@click.argument("hand", nargs=-1)
@flags.rules
@flags.wild
@flags.as_json
def command(
    hand: tuple[str, ...], rules: str | None, changes: tuple[str, ...], wild: str | None, as_json: bool
) -> int:
    """Say whether HAND can show: exit status 0 for yes, 1 for no.

    Put | between groups to have them judged as laid out, with the finishing card in a group of its own.
    Fewer than 13 cards are judged as groups only.
    """
    from advisor.advice.check import check

    with settings(as_json) as usual:
        table_rules = read_rules(usual.get("rules", rules), changes)
        wild_rank, cut = read_wild(wild, table_rules)
        hand_rules = table_rules.for_hands(wild_rank, cut)
        verdict = check(parse_groups(" ".join(hand), hand_rules.jokers), table_rules, wild_rank, cut)
    from advisor.cli.screen import say_json
    from advisor.cli.views.verdict import show_verdict
    from advisor.reports.worth import verdict_json

    note_slow_kernel()
    if as_json:
        say_json(verdict_json(verdict))
    else:
        show_verdict(verdict, table_rules, hand_rules)
    return 0 if verdict.valid else 1
