"""Reads text as people save it, and writes it so that a crash loses nothing."""

import codecs
import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from solver.errors import FileError, quote

LARGEST_FILE = 2_000_000  # bytes
LONGEST_LINE = 20_000  # characters
LOCK_WAIT = 30  # seconds


def label(path: Path) -> str:
    return quote(path, 200)


@contextmanager
def failing_as(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {doing} {label(path)}: {error.strerror or error}.") from None


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {0: "utf-16-be", 1: "utf-16-le"}.get(start[:2].find(0), "utf-8-sig")


def open_binary(path: Path) -> io.BufferedReader:
    with failing_as("read", path):
        try:
            return path.open("rb")
        except ValueError:
            raise FileError(f"{label(path)} cannot be a file's name.") from None


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """A whole file, from UTF-8, UTF-16 or Windows' old Western encoding, with plain line ends."""
    with open_binary(path) as file, failing_as("read", path):
        data = file.read(largest + 1)
    if len(data) > largest:
        raise FileError(f"{label(path)} is too large: the limit is {largest:,} bytes.")
    for encoding in (_encoding(data), "cp1252"):
        with suppress(UnicodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise FileError(f"{label(path)} is not text. Save it as UTF-8.")


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives. One over the limit is cut just past it, and the rest is skipped."""
    text = io.TextIOWrapper(stream, _encoding(stream.peek(2)), errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
        yield line.removesuffix("\n")


def check_length(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise FileError(f"The line is too long: the limit is {LONGEST_LINE:,} characters.")
    return line


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step: a reader, or a crash, sees the old text or the new."""
    with failing_as("write", path):
        target = Path(os.path.realpath(path))
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise FileError(f"Cannot write {label(path)}: it is read-only, or not a plain file.")
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def check_new(path: Path, instead: str) -> None:
    if os.path.lexists(path):
        raise FileError(f"{label(path)} exists already, and is left as it is. {instead}")


@contextmanager
def locked(path: Path, may_be_new: bool = False) -> Iterator[None]:
    """Keep other commands out between reading a file and writing it back."""
    from filelock import FileLock, Timeout

    target = Path(os.path.realpath(path))
    with failing_as("write" if may_be_new else "read", path):
        (target.parent if may_be_new else target).stat()  # or a misspelt name would get a lock and a folder
    with failing_as("write", path):
        lock = FileLock(target.parent / f".{target.name}.lock", timeout=LOCK_WAIT)
        try:
            lock.acquire()
        except Timeout:
            raise FileError(f"Another command is still writing {label(path)}. Try again.") from None
    try:
        yield
    finally:
        lock.release()
