"""What the quiz and the course share: a question, its hint, and the marking of its answer."""

from advisor.coach.hints import Hint, hint
from advisor.coach.marking import Answer, Marked, mark
from advisor.coach.questions import Question
from solver.errors import FileError, MoveError


class QuestionFlow:
    def __init__(self) -> None:
        self._question: Question | None = None
        self._marked: Marked | None = None
        self._unsaved: FileError | None = None

    def hint(self) -> Hint:
        if self._question is None or self._marked:
            raise MoveError("There is no question open now.")
        return hint(self._question)

    def _ask(self, question: Question | None) -> None:
        self._question, self._marked = question, None

    def _answer(self, answer: Answer) -> None:
        if self._question is None or self._marked:
            raise MoveError("There is no question open now.")
        self._marked, self._unsaved = mark(self._question, answer), None
        try:
            self._count(self._question, self._marked.is_right)
        except FileError as error:
            self._unsaved = error

    def _count(self, question: Question, is_right: bool) -> None:
        """Keep the mark."""
        raise NotImplementedError
