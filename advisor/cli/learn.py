"""rummy-advise learn [LESSON]"""

import click

from advisor.cli.streams import note_slow_kernel
from advisor.storage.folder import progress_file


@click.command("learn", short_help="Two short courses: for a newcomer, and for a player.")
@click.argument("lesson", type=int, required=False)
def command(lesson: int | None) -> None:
    """Two short courses, each lesson with hands to try. It goes on from where you stopped, or from LESSON.

    \b
    1 Melds     2 Jokers       3 The pure sequence   4 Counting
    5 Drawing   6 Discarding   7 Dropping            8 Watching the table

    \b
    9 Placing a joker   10 Dead waits       11 Middle drops
    12 Reading picks    13 Cutting points   14 The end of a pool

    15 The 21-card game
    """
    from advisor.cli.dialogs.quiz import run_course
    from advisor.flows.learn.course import Course

    flow = Course(lesson, progress_file())
    note_slow_kernel()
    run_course(flow)
