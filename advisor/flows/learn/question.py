"""What the quiz and the course share: a question, its hint, and the marking of its answer."""

from advisor.advice.analysis import Analysis
from advisor.coach.grades import Decision
from advisor.coach.hints import Hint, hint
from advisor.coach.marking import Answer, Marked, mark
from advisor.coach.questions import Question
from solver.errors import FileError, MoveError


class QuestionFlow:
    def __init__(self) -> None:
        self._question: Question | None = None
        self._marked: Marked | None = None
        self._unsaved: FileError | None = None
        self._last_decision: Decision | None = None

    def last_analysis(self) -> Analysis:
        """Return the analysis of the question marked last. An open one's would give its answer away."""
        if self._last_decision is None:
            raise MoveError("That is for a question on a move, once it has been answered.")
        return self._last_decision.analysis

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
        self._last_decision = self._marked.decision
        try:
            self._count(self._question, self._marked.is_right)
        except FileError as error:
            self._unsaved = error

    def _count(self, question: Question, is_right: bool) -> None:
        """Keep the mark."""
        raise NotImplementedError
