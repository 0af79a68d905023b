"""rummy-advise batch [FILE]"""

import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from advisor.cli import flags
from advisor.cli.streams import input_lines, note_slow_kernel
from advisor.cli.usual import read_rules
from advisor.formats.keys import check_flags
from advisor.parallel.workers import Workers
from advisor.reports.batch import answer, is_question
from advisor.storage.files import file_lines


@click.command("batch", short_help="One position a line in, one JSON line out.")
@click.argument("file", type=flags.FILE, required=False)
@flags.position
@flags.jobs(default=1)
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
def command(file: Path | None, jobs: int, changes: tuple[str, ...], **given: Any) -> int:
    """Answer each line of FILE, or of standard input. Exit status 1 if any line was refused.

    A line is a bare hand, or a JSON object such as {"hand": "AS 2S ...", "wild": "7", "id": 1}, whose keys
    win over the flags. With one job, each answer is flushed before the next line is read.
    """
    from advisor.cli.screen import progress

    if changes:
        given["rules"] = read_rules(given["rules"], changes)
    check_flags(given)
    path = None if file == Path("-") else file
    lines = file_lines(path) if path else input_lines()
    shown = sys.stderr.isatty() and not sys.stdout.isatty() and bool(path or not sys.stdin.isatty())
    total = sum(map(is_question, file_lines(path))) if shown and path and path.is_file() else None
    questions = ((number, line) for number, line in enumerate(lines, 1) if is_question(line))
    note_slow_kernel()
    status = 0
    with Workers(jobs) as workers:
        for reply, refused in progress(workers.map(partial(answer, given), questions), "Hands", total, shown):
            print(reply, flush=True)
            status |= refused
    return status
