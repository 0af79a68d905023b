"""Standard input and output, whatever their encoding and whether or not they are open."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from advisor.storage.decoding import read_lines
from advisor.wording.cards import in_ascii
from solver.errors import FileError, harmless

STANDARD_OUTPUT = "<stdout>"


class Output:
    """Standard output, whose errors carry its name, so that they can be told from any other."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def buffer(self) -> "Output":
        return Output(self._stream.buffer)

    def write(self, data: str | bytes) -> Any:
        with _naming_output():
            return self._stream.write(data)

    def flush(self) -> None:
        with _naming_output():
            self._stream.flush()


@contextmanager
def _naming_output() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL and sys.platform == "win32":  # its name for a closed pipe
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
        error.filename = STANDARD_OUTPUT
        raise


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end


def prepare_streams() -> None:
    """Where the terminal cannot print a suit or a bar, print its ASCII stand-in."""
    codecs.register_error("nearest_ascii", _nearest_ascii)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else "nearest_ascii")


def input_lines() -> Iterator[str]:
    stream = sys.stdin.buffer
    try:
        yield from read_lines(stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream))  # type: ignore[arg-type]
    except OSError as error:
        raise FileError(f"Cannot read the input: {error.strerror or error}.") from None


def write_utf8(text: str) -> None:
    """Write a file's content to standard output, whatever the terminal's encoding and line ends."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def complain(message: str) -> None:
    with suppress(OSError):
        print(harmless(message), file=sys.stderr, flush=True)


def note_slow_kernel() -> None:
    from solver.kernel import COMPILED

    if not COMPILED:
        complain(
            "Note: using the slow kernel. For the fast one, install a C compiler and reinstall rummy-advise."
        )
