"""--resume, for `play` and `follow`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from advisor.formats.record import Record
from advisor.storage.folder import newest_record


def check_settled(source: str, others: Mapping[str, object]) -> None:
    for flag, value in others.items():
        if value is not None:
            raise click.UsageError(
                f"{flag} cannot go with {source}: the record has settled that. Leave it out."
            )


def resumed(command: str, name: str, **others: Any) -> tuple[Record, Path]:
    """Load the record to go on with. `others` are the flags that only a new record can take."""
    check_settled("--resume", others)
    path = Path(name) if name else newest_record(command)
    return Record.load(path), path
