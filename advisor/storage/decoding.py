"""Bytes to text, for whole files and for lines as they arrive."""

import codecs
import io
from collections.abc import Iterator
from json import detect_encoding

from solver.errors import FileError

LONGEST_LINE = 20_000  # characters
LONGEST_MARK = 3  # bytes, of a byte order mark


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("windows-1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def as_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """Decode UTF-16 or UTF-8, with plain line ends. A byte that is neither is taken as Windows-1252."""
    return io.TextIOWrapper(stream, detect_encoding(stream.peek()[:LONGEST_MARK]), errors="windows-1252")


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Yield each line as it arrives. One over the limit is cut just past it, and the rest is skipped."""
    text = as_text(stream)
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
        yield line.removesuffix("\n")


def check_length(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise FileError("The line is too long: the limit is {limit:,} characters.", limit=LONGEST_LINE)
    return line
