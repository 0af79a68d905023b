"""The sheets in the data folder: the newest, and the one that follows another."""

from contextlib import suppress
from pathlib import Path

from advisor.flows.score.copies import originals
from advisor.flows.score.flow import Score
from advisor.formats.kinds import kind_of, load_ledger
from advisor.formats.ledger import Ledger
from advisor.formats.record import Record
from advisor.formats.sheet import Sheet
from advisor.storage.files import read_text
from advisor.storage.folder import data_folder, files_in, new_record
from advisor.storage.locks import locked
from solver.errors import FileError

SUFFIX = ".score"


def new_sheet_path() -> Path:
    return new_record("score", None, SUFFIX)


def newest_sheet() -> Path:
    """The sheet that was written last, whatever its name, or the copy of it that counts.

    A damaged one is not passed over, or the evening would go on in an older one.
    """
    for path in files_in(data_folder(), "*"):
        kind = None
        with suppress(FileError):
            kind = kind_of(path)
        if kind is Sheet or (kind is not Record and path.suffix.lower() == SUFFIX):
            with suppress(FileError):
                return originals(_sheets_naming(load_ledger(path).identity)).get(path, path)
            return path
    raise FileError("There is no score sheet in {folder} yet. Name a file.", folder=data_folder())


def match_after(flow: Score) -> Score:
    """The match that follows this one, begun if need be. Everyone who asks comes to the same sheet."""
    identity = flow.ledger.identity
    with locked(data_folder() / "next", may_be_new=True):
        followers = {path: one for path, one in _sheets_naming(identity).items() if one.follows == identity}
        if not followers:
            return flow.next_match(new_sheet_path())
        return Score.open(max(followers, key=lambda path: followers[path].revision))


def _sheets_naming(identity: str) -> dict[Path, Ledger]:
    found = {}
    for path in files_in(data_folder(), f"*{SUFFIX}"):
        with suppress(FileError):
            if identity in read_text(path).lower():  # which is far quicker than to parse it
                found[path] = load_ledger(path)
    return found
