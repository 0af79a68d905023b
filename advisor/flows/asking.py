"""What the quiz and the course share: a question, its hint, and the marking of its answer."""

from advisor.coach.hints import hint
from advisor.coach.marking import Answer, Marked, mark
from advisor.coach.questions import Question
from solver.errors import FileError, Message, MoveError


class Asking:
    def __init__(self) -> None:
        self._question: Question | None = None
        self._marked: Marked | None = None
        self._is_counted = False
        self._unsaved: Message | None = None

    def hint(self) -> str:
        if self._question is None or self._marked:
            raise MoveError("There is no question open now.")
        return hint(self._question)

    def undo(self) -> None:
        """Try the same question again. The answer has been seen, so only the first try counts."""
        if self._marked is None:
            raise MoveError("There is no answer to take back.")
        self._marked = None

    def _ask(self, question: Question | None) -> None:
        self._question, self._marked, self._is_counted = question, None, False

    def _answer(self, answer: Answer) -> None:
        if self._question is None or self._marked:
            raise MoveError("There is no question open now.")
        self._marked, self._unsaved = mark(self._question, answer), None
        if not self._is_counted:
            self._is_counted = True
            try:
                self._count(self._question, self._marked.is_right)
            except FileError as error:
                self._unsaved = error.message

    def _count(self, question: Question, is_right: bool) -> None:
        """Keep the mark of a first try."""
        raise NotImplementedError
