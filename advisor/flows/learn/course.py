"""The course: each lesson is a few lines to read, and then hands to try."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from advisor.coach.marking import Answer, Marked
from advisor.coach.progress import Progress
from advisor.coach.questions import Question
from advisor.flows.learn.question import QuestionFlow
from advisor.formats.course import Lesson, lessons
from solver.errors import FileError, InputError, MoveError, whole_number

Stage = Literal["reading", "asking", "marked", "over"]


@dataclass(frozen=True, kw_only=True)
class CourseView:
    """The stage `asking` takes an answer; `reading` and `marked` take "next"."""

    stage: Stage
    lesson: Lesson
    number: int  # of the lesson, from 1
    lessons: int
    tried: int  # the number of the question within the lesson
    question: Question | None
    marked: Marked | None
    unsaved: FileError | None


class Course(QuestionFlow):
    def __init__(
        self, lesson: int | None = None, path: Path | None = None, tried: int = 0, all_right: bool = True
    ) -> None:
        """By default it goes on from the first lesson that has not been finished.

        `tried` takes a lesson up at that question, and `all_right` says how the earlier ones went.
        """
        super().__init__()
        self._path, self._lessons = path, lessons()
        if lesson is None:
            done = finished_lessons(path) if path else []
            lesson = next((number for number in range(1, len(self._lessons) + 1) if number not in done), 1)
        self._number = whole_number("The lesson", lesson, 1, len(self._lessons), InputError)
        self._tried = whole_number("The question", tried, 0, len(self._lesson.tries), InputError)
        self._all_right = all_right
        if tried:
            self._ask(self._lesson.question(tried - 1))

    @property
    def _lesson(self) -> Lesson:
        return self._lessons[self._number - 1]

    def view(self) -> CourseView:
        return CourseView(
            stage=self._stage(),
            lesson=self._lesson,
            number=self._number,
            lessons=len(self._lessons),
            tried=self._tried,
            question=self._question,
            marked=self._marked,
            unsaved=self._unsaved,
        )

    def apply(self, action: Answer | Literal["next"]) -> None:
        if not (isinstance(action, str) and action == "next"):
            self._answer(action)
        elif self._stage() not in ("reading", "marked"):
            raise MoveError("That cannot be done now.")
        elif self._tried < len(self._lesson.tries):
            self._ask(self._lesson.question(self._tried))
            self._tried += 1
        else:
            self._number, self._tried, self._all_right = self._number + 1, 0, True
            self._ask(None)

    def _stage(self) -> Stage:
        if self._question is None:
            return "reading"
        if self._marked is None:
            return "asking"
        is_last = self._number == len(self._lessons) and self._tried == len(self._lesson.tries)
        return "over" if is_last else "marked"

    def _count(self, question: Question, is_right: bool) -> None:
        """A lesson gets one mark when it is finished: whether every try was right."""
        self._all_right &= is_right
        if self._path and self._tried == len(self._lesson.tries):
            Progress.add_to(self._path, _key(self._lesson), self._all_right)


def finished_lessons(path: Path) -> list[int]:
    marks = Progress.load(path).marks
    return [number for number, lesson in enumerate(lessons(), 1) if _key(lesson) in marks]


def _key(lesson: Lesson) -> str:
    return f"lesson {lesson.name}"
