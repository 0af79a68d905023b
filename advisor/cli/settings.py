"""rummy-advise settings [KEY=VALUE...]"""

import click

from advisor.cli import flags
from advisor.formats.settings import KEYS, VERSION, change_settings, load_settings


@click.command("settings", short_help="Remember your usual rules, players and opponents.")
@click.argument("pairs", metavar="[KEY=VALUE...]", nargs=-1)
@flags.as_json
def command(pairs: tuple[str, ...], as_json: bool) -> None:
    """Show or set what is used when --rules, --players or --opponents is left out. KEY= forgets one.

    \b
    rummy-advise settings rules=pool101 players=Me,East,South,West

    batch, arena and anything with --json never use the settings.
    """
    settings = change_settings(pairs) if pairs else load_settings()
    from advisor.cli.screen import say, say_json, table

    if as_json:
        say_json({"format": VERSION} | {key: settings.get(key) for key in KEYS})
    else:
        say(table([(key, settings.get(key, "not set")) for key in KEYS], "<<"))
        say("Set one as in settings rules=pool101, and forget it with settings rules=", style="dim")
