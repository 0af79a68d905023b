"""A match's events as the entries that a person made, to list, correct or take back."""

from typing import NamedTuple

from advisor.formats.set_out import answers_for
from advisor.game.events import (
    CarriedIn,
    Dealt,
    Event,
    Found,
    Helped,
    Missed,
    Moved,
    Paid,
    Won,
    begins_a_deal,
)
from advisor.game.layout import CutNamed, HandNamed, OpenNamed
from advisor.game.match import Match

FOUND_FIELDS = {HandNamed: "hand", CutNamed: "wild", OpenNamed: "open"}


class LogEntry(NamedTuple):
    start: int  # the place of its first event
    events: tuple[Event, ...]
    field: str | None = None  # if it is one of the answers that set out the deal

    @property
    def span(self) -> range:
        return range(self.start, self.start + len(self.events))

    @property
    def seat(self) -> int | None:
        """Whose turn it is, if it is a turn or part of one."""
        return self.events[0].seat if isinstance(self.events[0], Moved | Missed) else None

    @property
    def finding(self) -> str | None:
        """The field that it names later in the deal."""
        return FOUND_FIELDS[type(self.events[0].finding)] if isinstance(self.events[0], Found) else None

    @property
    def payer(self) -> int | None:
        return self.events[0].seat if isinstance(self.events[0], Paid) else None


def latest_deal(match: Match, owner: int) -> list[LogEntry]:
    starts = (place for place, event in enumerate(match.events) if begins_a_deal(event))
    return entries_from(max(starts, default=0), match, owner)


def entries_from(start: int, match: Match, owner: int) -> list[LogEntry]:
    """Group events into entries. Another player's turn is one, and so is a deal scored without its moves."""
    log: list[LogEntry] = []
    for place, event in enumerate(match.events[start:], start):
        if isinstance(event, Dealt):
            log += [LogEntry(place, (event,), field) for field in answers_for(event.layout, match, owner)]
        elif log and _goes_with(log[-1].events, event, owner):
            log[-1] = log[-1]._replace(events=(*log[-1].events, event))
        elif not isinstance(event, CarriedIn | Helped):
            log.append(LogEntry(place, (event,)))
    return log


def _goes_with(earlier: tuple[Event, ...], event: Event, owner: int) -> bool:
    last = earlier[-1]
    if isinstance(event, Moved) and isinstance(last, Moved):
        return event.seat != owner and last.move.action in ("open", "closed") and event.move.action != "void"
    return isinstance(event, Paid) and isinstance(earlier[0], Won)
