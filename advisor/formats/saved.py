"""The owner's decisions in all the deal records of a folder."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from advisor.coach.form import PlayedDeal
from advisor.coach.review import review
from advisor.formats.record import Record
from solver.errors import FileError, Message


class Saved(NamedTuple):
    deals: list[PlayedDeal]  # oldest first
    unread: list[Message]  # why each record that would not open was left out


def saved_deals(folder: Path) -> Saved:
    saved = Saved([], [])
    paths = (path for path in folder.glob("*.deal") if path.is_file())
    for changed, path in sorted((path.stat().st_mtime, path) for path in paths):
        try:
            record = Record.load(path)
        except FileError as error:
            saved.unread.append(error.message)
            continue
        for deal in record.match.deals:
            saved.deals.append(PlayedDeal(date.fromtimestamp(changed), review(deal, record.owner).decisions))
    return saved
