"""rummy-advise quiz"""

from pathlib import Path

import click

from advisor.cli import flags
from advisor.cli.streams import note_slow_kernel
from advisor.cli.usual import read_rules, settings
from advisor.formats.keys import read_opponents
from advisor.storage.folder import data_folder, progress_file


@click.command("quiz", short_help="Drill positions from simulated play.")
@click.option(
    "--theme",
    metavar="NAME",
    help=(
        "show, arrange, discard, draw, drop, meld, pure, or your own mistakes. Default: mostly your weakest."
    ),
)
@click.option("--level", metavar="NAME", help="normal (default), or beginner, which starts easy.")
@click.option("--questions", type=click.IntRange(1, 10_000), metavar="N", help="Default 10.")
@click.option(
    "--seed", type=flags.SEED, metavar="N", help="The same seed and answers give the same questions."
)
@flags.rules
@flags.players
@flags.opponents
@click.option(
    "--progress", "path", type=flags.FILE, metavar="FILE", help="Keep progress here, not in your data folder."
)
def command(
    *,
    theme: str | None,
    level: str | None,
    questions: int | None,
    seed: int | None,
    rules: str | None,
    changes: tuple[str, ...],
    players: int | None,
    opponents: str | None,
    path: Path | None,
) -> None:
    """Ask positions that have one clearly best answer, explain each, and come back to weak themes.

    --theme mistakes asks those of your saved deals instead, each until you have learned it.
    """
    with settings() as usual:
        table_rules = read_rules(usual.get("rules", rules), changes)
        seats, others = usual.seats(players, table_rules), read_opponents(usual.get("opponents", opponents))
    from advisor.cli.dialogs.quiz import run_quiz
    from advisor.cli.grading import graded_records
    from advisor.coach.questions import MISTAKES
    from advisor.flows.learn.quiz import USUAL_QUESTIONS, MistakesQuiz, Quiz

    path, questions = path or progress_file(), questions or USUAL_QUESTIONS
    if theme and theme.lower() == MISTAKES:
        flow: Quiz = MistakesQuiz(data_folder(), graded_records(), questions, path)
    else:
        flow = Quiz(table_rules, theme, questions, seed, path, level, players=seats, opponents=others)
    note_slow_kernel()
    run_quiz(flow)
