"""rummy-advise progress"""

import click

from advisor.cli import flags
from advisor.cli.streams import complain, note_slow_kernel
from advisor.storage.folder import progress_file


@click.command("progress", short_help="How your play has gone, over your saved deals.")
@flags.as_json
def command(as_json: bool) -> None:
    """Show your level and dearest mistakes over your saved deals, and your lessons and quizzes."""
    from advisor.cli.grading import graded_records
    from advisor.cli.screen import say_json
    from advisor.cli.views.form import show_form, show_study
    from advisor.flows.learn.study import study_in
    from advisor.reports.reviews import form_json

    note_slow_kernel()
    saved, study = graded_records(), study_in(progress_file())
    for error in saved.unread:
        complain(f"Left out: {error.cause}")
    if as_json:
        say_json(form_json(saved.form, study))
    else:
        show_form(saved.form)
        show_study(study)
