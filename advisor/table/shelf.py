"""Where deal records are kept, and what the seats are called."""

from datetime import datetime
from itertools import count
from pathlib import Path

from advisor.files import check_new, data_folder
from solver.errors import FileError

OWNER = "Me"


def seat_names(players: int, other: str) -> tuple[str, ...]:
    return OWNER, *(f"{other}{seat}" for seat in range(2, players + 1))


def new_path(kind: str, chosen: Path | None) -> Path:
    """The chosen file if it is new, or else a fresh name in the data folder."""
    if chosen:
        check_new(chosen, "Go on with it by --resume, or choose another name.")
        return chosen
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    paths = (data_folder() / f"{kind}-{stamp}{f'-{copy}' * (copy > 1)}.deal" for copy in count(1))
    return next(path for path in paths if not path.exists())


def newest(kind: str = "") -> Path:
    records = list(data_folder().glob(f"{kind}*.deal"))
    if not records:
        raise FileError(f"There is no {f'{kind} ' * bool(kind)}record in {data_folder()} yet. Name a file.")
    return max(records, key=lambda path: (path.stat().st_mtime_ns, path))
