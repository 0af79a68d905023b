"""rummy-advise score"""

import click

from advisor.cli.score import deals, money, sheets, table


@click.group(
    "score",
    short_help="Keep a match's score, and settle it.",
    invoke_without_command=True,
    commands=[*sheets.COMMANDS, *deals.COMMANDS, *table.COMMANDS, *money.COMMANDS],
)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Keep a match's score in a file. keep runs a whole evening; the others do one thing each.

    \b
    rummy-advise score keep --rules pool101 --players North,East,South
    rummy-advise score new friday.score --rules pool101 --players North,East,South
    rummy-advise score add friday.score North=won East=drop South=34
    """
    if not ctx.invoked_subcommand:
        click.echo(ctx.get_help())
