"""Reads files, and names the file when that fails."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from advisor.storage.decoding import as_text, read_lines
from solver.errors import FileError, quote
from solver.remedies import Remedy

LARGEST_FILE = 2_000_000  # bytes


def label(path: Path) -> str:
    return quote(path, 200)


@contextmanager
def failing_as(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {doing} {label(path)}: {error.strerror or error}.") from None


def open_binary(path: Path) -> io.BufferedReader:
    with failing_as("read", path):
        try:
            return path.open("rb")
        except ValueError:
            raise FileError(f"{label(path)} cannot be a file's name.") from None


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """A whole file, with plain line ends."""
    with open_binary(path) as file, failing_as("read", path):
        data = file.read(largest + 1)
    if len(data) > largest:
        raise FileError(f"{label(path)} is too large: the limit is {largest:,} bytes.")
    text = as_text(io.BufferedReader(io.BytesIO(data))).read()
    if "\0" in text:
        raise FileError(f"{label(path)} is not text. Save it as UTF-8.")
    return text


def file_lines(path: Path) -> Iterator[str]:
    """For a file of any size. One that cannot be opened is refused before any line is asked for."""
    file = open_binary(path)

    def lines() -> Iterator[str]:
        with file, failing_as("read", path):
            yield from read_lines(file)

    return lines()


def check_new(path: Path, remedy: Remedy | None = None) -> None:
    if os.path.lexists(path):
        raise FileError(
            f"{label(path)} exists already, and is left as it is. Choose another name.", remedy=remedy
        )
