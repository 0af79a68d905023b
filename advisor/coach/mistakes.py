"""A player's own mistakes as questions, each brought back at growing intervals until it has been learned."""

import json
from collections.abc import Iterable
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from advisor.coach.grades import Decision
from advisor.coach.questions import Question, Theme
from advisor.game.position import Position
from advisor.storage.jsonfile import Json, json_text, load_json
from advisor.storage.locks import locked
from advisor.storage.writing import write_text
from solver.cards import codes

FORMAT = 1
DAYS_BETWEEN = (1, 3, 7)  # after each right answer in a row. One more, and the mistake has been learned


class Drill(NamedTuple):
    """How one mistake has gone in the quiz."""

    right_in_a_row: int
    last_asked: date

    @property
    def due(self) -> date | None:
        """None once it has been learned. After a wrong answer, at once."""
        if self.right_in_a_row > len(DAYS_BETWEEN):
            return None
        wait = timedelta((0, *DAYS_BETWEEN)[self.right_in_a_row])
        return min(self.last_asked, date.max - wait) + wait


def key_of(position: Position) -> str:
    """It rests on the cards alone, so a record may be renamed or moved."""
    cards = [codes(sorted(position.hand)), codes(sorted(position.named)), position.wild, position.turn]
    return sha256(json.dumps(cards).encode()).hexdigest()[:16]


def as_questions(decisions: Iterable[Decision]) -> list[Question]:
    """The mistakes and blunders, the dearest first."""
    mistakes = {key_of(one.position): one for one in decisions if one.is_at_least("mistake")}
    return [
        Question(_theme_of(one), one.position, one.best.move)
        for one in sorted(mistakes.values(), key=lambda one: -one.loss / one.multiplier)
    ]


def _theme_of(mistake: Decision) -> Theme:
    if mistake.position.must_discard:
        return "discard"
    return "drop" if "drop" in (mistake.move.action, mistake.best.action) else "draw"


def _read_drills(stored: Json) -> dict[str, Drill]:
    drills = stored["mistakes"].items()
    return {key: Drill(max(0, int(right)), date.fromisoformat(day)) for key, (right, day) in drills}


class Schedule:
    def __init__(self, drills: dict[str, Drill] | None = None) -> None:
        self.drills = drills or {}

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(load_json(path, FORMAT, _read_drills))

    @classmethod
    def add_to(cls, path: Path, question: Question, is_right: bool, today: date) -> Self:
        with locked(path, may_be_new=True):
            schedule = cls.load(path)
            schedule.mark(question, is_right, today)
            drills = {key: [right, day.isoformat()] for key, (right, day) in schedule.drills.items()}
            write_text(path, json_text(FORMAT, {"mistakes": drills}))
        return schedule

    def mark(self, question: Question, is_right: bool, today: date) -> None:
        """A right answer before it is due, as from a second tab, proves nothing."""
        if is_right and not self.due([question], today):
            return
        key = key_of(question.position)
        run = self.drills[key].right_in_a_row if key in self.drills else 0
        self.drills[key] = Drill(run + 1 if is_right else 0, today)

    def due_on(self, question: Question, today: date) -> date | None:
        drill = self.drills.get(key_of(question.position))
        return drill.due if drill else today

    def due(self, questions: Iterable[Question], today: date) -> list[Question]:
        return [one for one in questions if (day := self.due_on(one, today)) and day <= today]
