"""What `play` and `follow` share: a record that is saved after every move, with hint and undo."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from advisor.advice import advise
from advisor.cli.dialogs.prompt import farewell
from advisor.cli.screen import say
from advisor.cli.views.advice import show_options
from advisor.table.record import Record
from advisor.table.shelf import newest
from solver.errors import FileError, MoveError


class Undone(Exception):
    """A move was taken back, so the prompt that was open no longer applies."""


class Sitting:
    def __init__(self, command: str, record: Record, path: Path) -> None:
        self.command = command
        self.record = record
        self.path = path
        self.saved = False

    @property
    def is_my_turn(self) -> bool:
        record = self.record
        return bool(record.deals) and not record.deal.over and record.deal.seat == record.owner

    def run(self) -> None:
        with farewell(self.close):
            while True:
                with suppress(Undone):
                    self.step()
                    self.save()

    def step(self) -> None:
        """Take the record one move further."""
        raise NotImplementedError

    def save(self) -> None:
        """The first save must work. If a later one fails, the game matters more than its file."""
        try:
            self.record.save(self.path)
        except FileError as error:
            if not self.saved:
                raise
            say(f"{error} The file keeps the moves before this one.", style="yellow")
        self.saved = True

    def hint(self) -> None:
        if not self.is_my_turn:
            raise MoveError("There is no move of yours to advise on now.")
        show_options(advise(self.record.deal.position()))

    def take_back(self, earlier: Record | None) -> None:
        if earlier is None:
            raise MoveError("There is no move to take back.")
        self.record = earlier
        self.save()
        say("Taken back.")
        raise Undone

    def close(self) -> None:
        if self.saved:
            print(f"\nSaved in {click.format_filename(self.path)}")  # unwrapped, so that it can be copied
            say(f"{self.command} --resume FILE goes on with it, and review FILE grades it.", style="dim")


def resumed(command: str, name: str, **others: Any) -> tuple[Record, Path]:
    """The record to go on with. `others` are the flags that only a new record can take."""
    for flag, value in others.items():
        if value is not None:
            raise click.UsageError(
                f"{flag} cannot go with --resume: the record has settled that. Leave it out."
            )
    path = Path(name) if name else newest(command)
    return Record.load(path), path
