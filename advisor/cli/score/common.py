"""What the commands on a score share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import complain
from advisor.flows.score.flow import Score
from advisor.flows.score.view import ScoreView
from advisor.reports.scores import match_json
from advisor.storage.files import quoted_path

sheet_file = click.argument("path", metavar="FILE", type=flags.FILE)


def check_one_output(**flags: bool) -> None:
    if len(given := [f"--{name}" for name, is_given in flags.items() if is_given]) > 1:
        raise click.UsageError(f"{given[0]} cannot go with {given[1]}. Give one.")


@contextmanager
def changing(path: Path, as_json: bool) -> Iterator[Score]:
    """Open a score for the block to change, and then report the change."""
    flow = Score.open(path)
    yield flow
    report_saved(flow, as_json)


def report_saved(flow: Score, as_json: bool) -> None:
    """Report a change, and say that it is saved if the report fails, lest the deal be scored twice."""
    try:
        view = flow.view()
        report(view, as_json)
        sys.stdout.flush()
    except BaseException:  # a closed pipe and Ctrl-C too
        complain(
            f"The change was saved in {quoted_path(flow.path)}. Only the output failed, so do not repeat it."
        )
        raise
    if view.damage:
        complain(view.damage.cause)


def report(view: ScoreView, as_json: bool) -> None:
    from advisor.cli.screen import say_json
    from advisor.cli.views.match import show_score
    from advisor.wording.cards import in_ascii
    from advisor.wording.changes import news_words

    if as_json:
        news = {
            "damage": view.damage and view.damage.cause,
            "change": in_ascii(news_words(view.news)) or None,
        }
        say_json(match_json(view.match, view.chances) | news)
    else:
        show_score(view)
