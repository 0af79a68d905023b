"""The JSON files that are stored: each is one object, with the number of its format."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from advisor.storage.files import LARGEST_FILE, failing_as, quoted_path, read_text
from solver.errors import FileError, quote
from solver.messages import tr
from solver.remedies import Remedy

Json = dict[str, Any]
Content = TypeVar("Content")


def load_json(
    path: Path,
    version: int,
    read: Callable[[Json], Content],
    remedy: Remedy | None = None,
    largest: int = LARGEST_FILE,
) -> Content | None:
    """Return what `read` makes of the file, or None if there is none. If `read` trips, it is damaged."""
    with failing_as("read", path):
        if not path.exists():
            return None
    text = read_text(path, largest)
    try:
        stored = json.loads(text)
        if stored["format"] == version:
            return read(stored)
    except (ValueError, RecursionError, TypeError, LookupError, AttributeError, OverflowError):
        cause = tr("{file} is damaged, and is left as it is. Move it away.", file=quoted_path(path))
        raise FileError(cause, remedy=remedy) from None
    cause = tr("{file} is in format {found}; this release reads format {version}.")
    raise FileError(cause, file=quoted_path(path), found=quote(stored["format"]), version=version)


def json_text(version: int, content: Json) -> str:
    return json.dumps({"format": version} | content) + "\n"
