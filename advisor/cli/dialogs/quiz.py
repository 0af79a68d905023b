"""The quiz and the course, in the terminal."""

from advisor.cli.dialogs.prompt import Dialog, farewell
from advisor.cli.screen import say
from advisor.cli.views.advice import show_why
from advisor.cli.views.quiz import show_marked, show_marks, show_question
from advisor.coach.questions import Question, Theme
from advisor.flows.learn.course import Course, CourseView
from advisor.flows.learn.quiz import MistakesQuiz, Quiz, QuizView
from advisor.formats.answers import read_answer
from advisor.formats.moves import asked_move
from advisor.wording.changes import unsaved_words
from advisor.wording.quiz import hint_words, quiz_note_words

PROMPTS: dict[Theme, str] = {
    "meld": "y or n",
    "pure": "y or n",
    "show": "y or n",
    "arrange": "A number, or the melds with | between",
    "discard": "The card, such as KS",
    "draw": "o or c",
    "drop": "drop or play",
}
AFTER_THE_COURSE = {
    1: "That is the first course. Next: quiz --level beginner, play --bots easy, or learn 9 for the second.",
    2: "That is the second course. Next: quiz, or play --bots hard.",
    3: "That is the 21-card game. Next: quiz --rules 21-card, or play --rules 21-card.",
}
HELP = """\
Answer as the prompt says. Type cards as KS, 10H or JK, with S H D C for ♠ ♥ ♦ ♣.
hint gives a nudge, and why KS sets that move beside the last question's answer.
quit stops; your progress is saved as you go."""


def _dialog(flow: Quiz | Course) -> Dialog:
    def why(words: str) -> None:
        analysis = flow.last_analysis()
        move = asked_move(words, analysis.position) if words else None
        say("In the question that you answered last:", style="dim")
        show_why(analysis, move)

    dialog = Dialog(HELP, {"hint": lambda: say(hint_words(flow.hint()), style="cyan")})
    dialog.commands = {"why": why}
    return dialog


def _ask(dialog: Dialog, flow: Quiz | Course, question: Question, place: str) -> None:
    may_drop = isinstance(flow, MistakesQuiz) and question.position.drop_price is not None
    show_question(question, place, may_drop)
    prompt = "o, c or drop" if may_drop and question.theme == "draw" else PROMPTS[question.theme]
    waiting = flow.view().stage
    while flow.view().stage == waiting:  # a why leaves the question open
        dialog.ask(prompt, lambda reply: flow.apply(read_answer(question, reply)))


def _show_answer(view: QuizView | CourseView) -> None:
    if view.unsaved:
        say(unsaved_words(view.unsaved), style="yellow")
    if view.question and view.marked:
        show_marked(view.question, view.marked)


def run_quiz(flow: Quiz) -> None:
    dialog = _dialog(flow)
    with farewell(lambda: show_marks(flow.view())):
        while True:
            view = flow.view()
            for note in view.notes:
                say("", quiz_note_words(note), style="yellow")
            if view.question and view.stage == "asking":
                _ask(dialog, flow, view.question, f"{view.number} of {view.questions}")
                continue
            _show_answer(view)
            if view.stage == "over":
                break
            flow.apply("next")


def run_course(flow: Course) -> None:
    dialog = _dialog(flow)

    def close() -> None:
        if flow.view().stage == "over":
            say("", AFTER_THE_COURSE[flow.view().lesson.course], style="bold")
        else:
            say("", f"learn goes on from lesson {flow.view().number}.", style="dim")

    with farewell(close):
        while (view := flow.view()).stage != "over":
            if view.stage == "reading":
                say("", f"Lesson {view.number} of {view.lessons}: {view.lesson.title}", style="bold")
                say("", view.lesson.text, "")
                dialog.ask("Enter to try some (hint and quit work at any time)", lambda _: flow.apply("next"))
            elif view.question and view.stage == "asking":
                _ask(dialog, flow, view.question, f"{len(view.left)} to go")
                _show_answer(flow.view())
            else:
                flow.apply("next")
