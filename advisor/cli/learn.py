"""rummy-advise learn [LESSON]"""

import click

from advisor.cli.streams import note_slow_kernel
from advisor.storage.folder import progress_file


@click.command("learn", short_help="A short course, for someone who has never played.")
@click.argument("lesson", type=int, required=False)
def command(lesson: int | None) -> None:
    """Eight short lessons, each with hands to try. It goes on from where you stopped, or from LESSON.

    \b
    1 Melds     2 Jokers       3 The pure sequence   4 Counting
    5 Drawing   6 Discarding   7 Dropping            8 Watching the table
    """
    from advisor.cli.dialogs.quiz import run_course
    from advisor.flows.learn.course import Course

    flow = Course(lesson, progress_file())
    note_slow_kernel()
    run_course(flow)
