"""The owner's decisions in all the deal records of a folder. Grading is slow, so its results are cached."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple, get_args

from advisor.coach.form import Form, Graded, HabitKind, PlayedDeal, graded
from advisor.coach.grades import Decision
from advisor.coach.review import review
from advisor.engine.model import weights_digest
from advisor.formats.record import Record
from advisor.game.events import Dealt
from advisor.storage.cache import Cache
from advisor.storage.files import quoted_path
from advisor.storage.folder import files_in
from advisor.storage.jsonfile import Json
from solver.errors import FileError

CACHE_FORMAT = 3  # raise it when the same weights would give other grades

# Gives the records to grade, one by one. It may show their progress, or stop early.
ProgressHook = Callable[[Sequence[Path]], Iterable[Path]]


class Mistake(NamedTuple):
    loss: float
    record: Path
    deal: int  # its place in the record
    place: int

    def decision(self) -> Decision:
        record = Record.load(self.record)
        with suppress(IndexError):
            return review(record.match.deals[self.deal], record.owner).judged[self.place]
        raise FileError("{file} has changed meanwhile. Start the quiz again.", file=quoted_path(self.record))


class Saved(NamedTuple):
    form: Form
    mistakes: dict[str, Mistake]  # by their keys, the dearest first
    unread: list[FileError]  # why each record that would not open was left out
    records: int
    ungraded: int  # where the pace stopped early


def saved_deals(folder: Path, pace: ProgressHook = iter) -> Saved:
    # Within a day, records come in the order of the time that follows the kind in their names.
    paths = files_in(folder, "*.deal")
    paths.sort(key=lambda path: (path.name.partition("-")[2], path))
    cache, unread = Cache(folder / "cache", CACHE_FORMAT, weights_digest()), []
    found = {path: cache.get(path, _read_deals) for path in paths}
    for path in pace([path for path, deals in found.items() if deals is None]):
        try:
            found[path] = deals = _graded_deals(Record.load(path))
            cache.put(path, {"deals": [(day.isoformat(), decisions) for day, decisions in deals]})
        except FileError as error:
            found[path] = []
            unread.append(error)
    cache.clear_unused()
    played = [(path, at, deal) for path, deals in found.items() for at, deal in enumerate(deals or ())]
    played.sort(key=lambda one: one[2].day)
    mistakes = {
        one.key: Mistake(one.loss, path, at, one.place)
        for path, at, deal in played
        for one in deal.decisions
        if one.key
    }
    return Saved(
        form=Form([deal for _, _, deal in played if deal.decisions]),
        mistakes=dict(sorted(mistakes.items(), key=lambda one: -one[1].loss)),
        unread=unread,
        records=len(paths),
        ungraded=sum(deals is None for deals in found.values()),
    )


def _graded_deals(record: Record) -> list[PlayedDeal]:
    if "practice" in record.settings:  # its mistakes are in the record that it came from
        return []
    starts = (place for place, event in enumerate(record.match.events) if isinstance(event, Dealt))
    return [
        PlayedDeal(record.day_of(place), graded(review(deal, record.owner).judged))
        for place, deal in zip(starts, record.match.deals, strict=True)
    ]


def _read_deals(stored: Json) -> list[PlayedDeal]:
    habits = {habit: habit for habit in (*get_args(HabitKind), None)}  # any other is damage
    return [
        PlayedDeal(
            date.fromisoformat(day),
            tuple(
                Graded(int(at), float(loss), habits[habit], key and str(key)) for at, loss, habit, key in each
            ),
        )
        for day, each in stored["deals"]
    ]
