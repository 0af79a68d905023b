"""What the `play` and `follow` dialogues share: hint, undo, the others' turns, and the closing words."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from advisor.cli.dialogs.prompt import Dialog, farewell, say_saved
from advisor.cli.screen import say
from advisor.cli.views.advice import show_options
from advisor.flows.follow import Follow
from advisor.flows.play import Play
from advisor.flows.table import TableView
from advisor.formats.record import Record
from advisor.storage.folder import newest_record
from advisor.wording.table import turn_told


def converse(
    command: str,
    flow: Play | Follow,
    help_text: str,
    step: Callable[[Dialog], None],
    commands: Mapping[str, Callable[[str], None]] | None = None,
    undo_unsaved: Callable[[], bool] = lambda: False,
) -> None:
    """Draw and ask, step by step, until the player leaves.

    `undo_unsaved` takes back a reply that the flow has not been given yet, if there is one.
    """

    def undo() -> None:
        if not undo_unsaved():
            flow.undo()
            say(f"Taken back: {flow.taken_back}.")

    def close() -> None:
        if flow.saved and flow.path:
            say_saved(flow.path, f"{command} --resume FILE goes on with it, and review FILE grades it.")

    dialog = Dialog(
        help_text, {"hint": lambda: show_options(flow.hint(), has_flags=False)}, {"undo": undo}, commands
    )
    with farewell(close):
        while True:
            step(dialog)


def show_news(view: TableView) -> None:
    for turn in view.turns:
        say(turn_told(turn, view.match))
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
