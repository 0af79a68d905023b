"""Bytes to text, for whole files and for lines as they arrive."""

import io
from collections.abc import Iterator

from solver.errors import FileError

LONGEST_LINE = 20_000  # characters
WIDEST_CHARACTER = 6  # bytes
BOM = "\ufeff"


def decode(data: bytes) -> tuple[str, str]:
    """The text and its encoding: UTF-8, UTF-16 with a byte order mark, or an old Western one."""
    from ftfy import guess_bytes  # slow to import, and most commands read no file

    text, encoding = guess_bytes(data)
    return text.removeprefix(BOM), encoding


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives. One over the limit is cut just past it, and the rest is skipped."""
    # Lines are found before they are decoded. Latin-1 keeps their bytes, but would split UTF-16's pairs.
    carrier = "utf-16" if decode(stream.peek(2)[:2])[1] == "utf-16" else "latin-1"
    text = io.TextIOWrapper(stream, carrier, errors="replace")
    while line := text.readline(WIDEST_CHARACTER * (LONGEST_LINE + 1)):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
        yield decode(line.removesuffix("\n").encode(carrier))[0][: LONGEST_LINE + 1]


def check_length(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise FileError(f"The line is too long: the limit is {LONGEST_LINE:,} characters.")
    return line
