"""rummy-advise progress"""

import click

from advisor.cli import flags
from advisor.cli.streams import complain, note_slow_kernel


@click.command("progress", short_help="How your play has gone, over your saved deals.")
@flags.as_json
def command(as_json: bool) -> None:
    """Chart your loss a decision over the deals in your data folder, with your level and dearest mistakes."""
    from advisor.cli.grading import graded_records
    from advisor.cli.screen import say_json
    from advisor.cli.views.form import show_form
    from advisor.reports.reviews import form_json

    note_slow_kernel()
    saved = graded_records()
    for error in saved.unread:
        complain(f"Left out: {error.cause}")
    if as_json:
        say_json(form_json(saved.form))
    else:
        show_form(saved.form)
