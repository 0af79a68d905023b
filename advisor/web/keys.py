"""The keys of a shared page. They are stored, so that a restart shuts no phone out."""

import json
import re
import secrets
from typing import NamedTuple

from advisor.storage.files import failing_as, label, read_text
from advisor.storage.folder import data_folder
from advisor.storage.locks import locked
from advisor.storage.writing import write_text
from solver.errors import FileError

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
    path = data_folder() / "keys.json"
    with locked(path, may_be_new=True):
        if renew or not path.exists():
            with failing_as("write", path):
                path.touch(OWNER_ONLY)  # a save keeps the mode
            write_text(path, json.dumps({"format": FORMAT, "host": new_key(), "guest": new_key()}) + "\n")
        text = read_text(path)
    try:
        stored = json.loads(text)
        keys = Keys(stored["host"], stored["guest"])
        if stored["format"] == FORMAT and all(map(is_key, keys)):
            return keys
    except (ValueError, RecursionError, TypeError, KeyError):
        pass
    raise FileError(f"{label(path)} holds no keys that this release can read. --new-keys replaces it.")
