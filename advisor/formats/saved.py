"""The owner's decisions in all the deal records of a folder."""

from pathlib import Path
from typing import NamedTuple

from advisor.coach.form import PlayedDeal
from advisor.coach.review import review
from advisor.formats.record import Record
from advisor.game.events import Dealt
from solver.errors import FileError


class Saved(NamedTuple):
    deals: list[PlayedDeal]  # oldest first
    unread: list[FileError]  # why each record that would not open was left out


def saved_deals(folder: Path) -> Saved:
    saved = Saved([], [])
    # Within a day, records come in the order of the time that follows the kind in their names.
    for path in sorted(folder.glob("*.deal"), key=lambda path: (path.name.partition("-")[2], path)):
        if not path.is_file():
            continue
        try:
            record = Record.load(path)
        except FileError as error:
            saved.unread.append(error)
            continue
        starts = (place for place, event in enumerate(record.match.events) if isinstance(event, Dealt))
        for place, deal in zip(starts, record.match.deals, strict=True):
            saved.deals.append(PlayedDeal(record.day_of(place), review(deal, record.owner).decisions))
    saved.deals.sort(key=lambda deal: deal.day)
    return saved
