"""A quiz: it sets each question, marks the answer, and keeps the marks."""

from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom
from typing import Literal

from advisor.coach.marking import Answer, Marked, mark
from advisor.coach.progress import Progress
from advisor.coach.questions import NoQuestionError, Question, Theme, question, themes_for
from advisor.game.rules import Rules
from solver.errors import FileError, InputError, Message, MoveError, unknown

SEEDS = 10**6

Stage = Literal["asking", "marked", "over"]


@dataclass(frozen=True, kw_only=True)
class QuizView:
    """The stage `asking` takes an answer, and `marked` takes "next"."""

    stage: Stage
    number: int
    questions: int
    question: Question
    marked: Marked | None
    today: Progress
    stored: Progress
    unsaved: Message | None  # why the last mark could not be saved
    left_out: tuple[Theme, ...]  # those that the last action found no question for


class Quiz:
    """With no path, progress lasts only as long as the quiz."""

    def __init__(
        self,
        rules: Rules,
        theme: str | None = None,
        questions: int = 10,
        seed: int | None = None,
        path: Path | None = None,
    ) -> None:
        offered = themes_for(rules)
        self._themes = tuple(name for name in offered if theme is None or name == theme.lower())
        if not self._themes:
            raise InputError(unknown("theme for these rules:", theme, offered))
        self._rules, self._questions, self._path = rules, questions, path
        self._seed = SystemRandom().randrange(SEEDS) if seed is None else seed
        self._is_repeatable = seed is not None
        self._today = Progress()
        self._stored = Progress.load(path) if path else self._today
        self._unsaved: Message | None = None
        self._marked: Marked | None = None
        self._left_out: tuple[Theme, ...] = ()
        self._number = 1
        self._question = self._set(self._number)
        self._is_counted = False

    def view(self) -> QuizView:
        return QuizView(
            stage=self._stage(),
            number=self._number,
            questions=self._questions,
            question=self._question,
            marked=self._marked,
            today=self._today,
            stored=self._stored,
            unsaved=self._unsaved,
            left_out=self._left_out,
        )

    def apply(self, action: Answer | Literal["next"]) -> None:
        if self._stage() != ("marked" if action == "next" else "asking"):
            raise MoveError("That cannot be done now.")
        self._left_out = ()
        if isinstance(action, str) and action == "next":
            self._next()
            return
        self._marked = mark(self._question, action)
        if not self._is_counted:
            self._count(self._marked.is_right)

    def undo(self) -> None:
        """Try the same question again. The answer has been seen, so only the first try counts."""
        if self._marked is None:
            raise MoveError("There is no answer to take back.")
        self._marked = None

    def _stage(self) -> Stage:
        if self._marked is None:
            return "asking"
        return "marked" if self._number < self._questions else "over"

    def _next(self) -> None:
        try:
            self._question = self._set(self._number + 1)
        except NoQuestionError:
            self._questions = self._number  # which ends the quiz
        else:
            self._number, self._marked, self._is_counted = self._number + 1, None, False

    def _set(self, number: int) -> Question:
        """A theme that has no question is left out from then on."""
        seed = f"quiz/{self._seed}/{number}"
        guide = self._today if self._is_repeatable else self._stored
        while True:
            theme = guide.next_theme(self._themes, Random(seed))
            try:
                return question(theme, self._rules, seed)
            except NoQuestionError:
                self._left_out += (theme,)
                if len(self._themes) == 1:
                    raise
                self._themes = tuple(other for other in self._themes if other != theme)

    def _count(self, is_right: bool) -> None:
        self._is_counted, self._unsaved = True, None
        self._today.mark(self._question.theme, is_right)
        try:
            if self._path:
                self._stored = Progress.add_to(self._path, self._question.theme, is_right)
        except FileError as error:
            self._unsaved = error.message
