"""What a visitor may see of a score, and change."""

from contextlib import suppress
from pathlib import Path

from advisor.flows.score.flow import Score
from advisor.flows.score.view import ScoreView
from advisor.formats.kinds import kind_of
from advisor.formats.sheet import Sheet
from advisor.storage.files import failing_as
from advisor.storage.undo import digest
from advisor.web import saved
from advisor.web.visit import NotHereError, Visit
from solver.errors import FileError, InputError, ScoreError

_stamps: dict[tuple[Path, bool], tuple[object, str]] = {}


def opened(visit: Visit) -> Score:
    path = saved.chosen(visit, saved.scores(visit))
    try:
        return Score.open(path)
    except InputError:
        if may_change(visit, path):
            raise
        raise NotHereError("The host's record cannot be read.") from None


def stamp_for(visit: Visit) -> str:
    """The sheet's stamp. Every open page asks each second, so a file is read only when it has changed."""
    path = saved.chosen(visit, saved.scores(visit))
    with failing_as("read", path):
        status = path.stat()
    version, viewer = (status.st_ino, status.st_size, status.st_mtime_ns), (path, path.parent == visit.folder)
    if viewer not in _stamps or _stamps[viewer][0] != version:
        _stamps[viewer] = version, view_for(visit, opened(visit)).stamp
    return _stamps[viewer][1]


def may_change(visit: Visit, path: Path) -> bool:
    """Whether it is the visitor's own file, or a sheet. An undo in another's record would quote cards."""
    if path.parent == visit.folder:
        return True
    with suppress(FileError):
        return kind_of(path) is Sheet
    return False


def view_for(visit: Visit, flow: Score) -> ScoreView:
    """The score or, of another's deal record, only what the whole table knows."""
    view = flow.view()
    if may_change(visit, flow.path):
        return view
    match, damage = view.match, view.damage and FileError("The host's record can be read only so far.")
    stamp = digest(
        repr((match.rows, match.waiting, match.is_playing, match.stakes, match.table_changes, damage))
    )
    return ScoreView(match, stamp, damage=damage)


def check_may_change(visit: Visit, flow: Score) -> None:
    if not may_change(visit, flow.path):
        raise ScoreError("The host keeps this score, while following the table.")
