"""What the `play` and `follow` dialogues share: hint, undo, the others' turns, and the closing words."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from advisor.cli.dialogs.prompt import Dialog, farewell
from advisor.cli.screen import say
from advisor.cli.views.advice import show_options
from advisor.cli.views.table import turn_told
from advisor.flows.follow import Follow
from advisor.flows.play import Play
from advisor.flows.table import TableView
from advisor.formats.record import Record
from advisor.storage.folder import newest_record
from solver.errors import harmless


def converse(command: str, flow: Play | Follow, help_text: str, step: Callable[[Dialog], None]) -> None:
    """Draw and ask, step by step, until the player leaves."""

    def undo() -> None:
        flow.undo()
        say("Taken back.")

    def close() -> None:
        if flow.saved and flow.path:
            print(
                f"\nSaved in {harmless(click.format_filename(flow.path))}"
            )  # unwrapped, so that it can be copied
            say(f"{command} --resume FILE goes on with it, and review FILE grades it.", style="dim")

    dialog = Dialog(help_text, {"hint": lambda: show_options(flow.hint(), has_flags=False)}, {"undo": undo})
    with farewell(close):
        while True:
            step(dialog)


def show_news(view: TableView, style: str = "") -> None:
    for turn in view.turns:
        say(turn_told(turn, view.match), style=style)
    if view.unsaved:
        say(f"{view.unsaved} The file keeps the moves before this one.", style="yellow")


def resumed(command: str, name: str, **others: Any) -> tuple[Record, Path]:
    """The record to go on with. `others` are the flags that only a new record can take."""
    for flag, value in others.items():
        if value is not None:
            raise click.UsageError(
                f"{flag} cannot go with --resume: the record has settled that. Leave it out."
            )
    path = Path(name) if name else newest_record(command)
    return Record.load(path), path
