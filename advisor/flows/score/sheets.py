"""The sheets in the data folder: the newest, and the one that follows another."""

from contextlib import suppress
from pathlib import Path

from advisor.flows.score.flow import Score
from advisor.formats.kinds import kind_of, load_ledger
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
    """Whatever its name. A damaged one is not passed over, or the evening would go on in an older one."""
    for path in files_in(data_folder(), "*"):
        kind = None
        with suppress(FileError):
            kind = kind_of(path)
        if kind is Sheet or (kind is not Record and path.suffix.lower() == SUFFIX):
            return path
    raise FileError(f"There is no score sheet in {data_folder()} yet. Name a file.")


def match_after(flow: Score) -> Score:
    """The match that follows this one, begun if need be. Everyone who asks comes to the same sheet."""
    folder, followers = data_folder(), []
    with locked(folder / "next", may_be_new=True):
        for path in files_in(folder, f"*{SUFFIX}"):
            with suppress(FileError):
                if flow.ledger.identity in read_text(path).lower():  # which is far quicker than to parse it
                    followers.append(Score(load_ledger(path), path))
        followers = [one for one in followers if one.ledger.follows == flow.ledger.identity]
        return (
            max(followers, key=lambda one: one.ledger.revision)
            if followers
            else flow.next_match(new_sheet_path())
        )
