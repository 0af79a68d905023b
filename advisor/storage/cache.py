"""What has been worked out from files, kept in a folder that is safe to delete."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from advisor.storage.files import LARGEST_FILE
from advisor.storage.jsonfile import Content, Json, json_text, load_json
from solver.errors import FileError


class Cache:
    """Results, each named by a digest of its source, so a changed file has none. Failures are ignored."""

    def __init__(self, folder: Path, version: int, method: str) -> None:
        # `method` names whatever else the results depend on.
        self._folder, self._version, self._method = folder, version, method
        self._entries: dict[Path, Path] = {}

    def get(self, source: Path, read: Callable[[Json], Content]) -> Content | None:
        with suppress(OSError, FileError), source.open("rb") as file:
            day = date.fromtimestamp(source.stat().st_mtime)  # which dates a file that holds no dates
            name = sha256(f"{self._method} {day}".encode() + file.read(LARGEST_FILE + 1)).hexdigest()[:32]
            self._entries[source] = self._folder / f"{name}.json"
            return load_json(self._entries[source], self._version, read)
        return None

    def put(self, source: Path, content: Json) -> None:
        """Keep a result for the source, as `get` found it."""
        with suppress(OSError, KeyError):
            self._folder.mkdir(exist_ok=True)
            self._entries[source].write_text(json_text(self._version, content), encoding="utf-8")

    def clear_unused(self) -> None:
        with suppress(OSError):
            for entry in set(self._folder.glob(f"{'[0-9a-f]' * 32}.json")) - set(self._entries.values()):
                entry.unlink()
