"""The keys of a shared page. They are stored, so that a restart shuts no phone out."""

import re
import secrets
from typing import NamedTuple

from advisor.storage.files import failing_as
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
    path = data_folder() / "keys.json"
    with locked(path, may_be_new=True):
        if not renew and (keys := load_json(path, FORMAT, _read_keys, Give("new_keys"))):
            return keys
        keys = Keys(new_key(), new_key())
        with failing_as("write", path):
            path.touch(OWNER_ONLY)  # a save keeps the mode
        write_text(path, json_text(FORMAT, keys._asdict()))
    return keys


def _read_keys(stored: Json) -> Keys:
    keys = Keys(stored["host"], stored["guest"])
    if not all(map(is_key, keys)):
        raise ValueError("no keys")
    return keys
