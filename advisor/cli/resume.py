"""--resume, for `play` and `follow`."""

from pathlib import Path
from typing import Any

import click

from advisor.formats.record import Record
from advisor.storage.folder import newest_record


def resumed(command: str, name: str, **others: Any) -> tuple[Record, Path]:
    """The record to go on with. `others` are the flags that only a new record can take."""
    for flag, value in others.items():
        if value is not None:
            raise click.UsageError(
                f"{flag} cannot go with --resume: the record has settled that. Leave it out."
            )
    path = Path(name) if name else newest_record(command)
    return Record.load(path), path
