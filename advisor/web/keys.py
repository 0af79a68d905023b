"""The page's keys. They are stored, so that a restart spoils no bookmark and shuts no phone out."""

import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from advisor.storage.folder import data_folder
from advisor.storage.jsonfile import Json, json_text, load_json
from advisor.storage.locks import locked
from advisor.storage.writing import write_text
from solver.remedies import Give

FORMAT = 1
KEY_BYTES = 16
OWNER_ONLY = 0o600


class Keys(NamedTuple):
    host: str
    guest: str


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


def is_key(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch("[A-Za-z0-9_-]{22}", text) is not None


def stored_keys(renew: bool = False) -> Keys:
    path = _own("keys", ".json")
    with locked(path, may_be_new=True):
        is_stored = path.exists() and path.stat().st_size  # a crash can leave it empty
        if is_stored and not renew and (keys := load_json(path, FORMAT, _read_keys, Give("new_keys"))):
            return keys
        keys = Keys(new_key(), new_key())
        write_text(path, json_text(FORMAT, keys._asdict()), mode=OWNER_ONLY)
    return keys


@contextmanager
def opener(link: str) -> Iterator[str]:
    """The address of a private file that leads to the link. Any user could read a browser's command line.

    A browser that is a snap can read neither /tmp nor a hidden folder, so the file is in the home folder.
    """
    link = escape(link)
    with TemporaryDirectory(prefix="rummy-advise-", dir=Path.home(), ignore_cleanup_errors=True) as folder:
        path = Path(folder, "open.html")
        page = f'<meta http-equiv="refresh" content="0; url={link}"><a href="{link}">Open the page</a>'
        write_text(path, page, mode=OWNER_ONLY)
        yield path.as_uri()


def _own(stem: str, suffix: str) -> Path:
    """The path of this user's file. It has their number added if the plain name is another user's."""
    path = data_folder() / f"{stem}{suffix}"
    if sys.platform != "win32" and path.exists() and path.stat().st_uid != os.getuid():
        return path.with_stem(f"{stem}-{os.getuid()}")
    return path


def _read_keys(stored: Json) -> Keys:
    keys = Keys(stored["host"], stored["guest"])
    if not all(map(is_key, keys)):
        raise ValueError("no keys")
    return keys
