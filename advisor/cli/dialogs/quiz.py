"""The quiz, in the terminal."""

from advisor.cli.dialogs.prompt import Dialog, farewell
from advisor.cli.screen import say
from advisor.cli.views.quiz import show_marked, show_marks, show_question
from advisor.coach.questions import Theme
from advisor.flows.quiz import Quiz
from advisor.formats.answers import read_answer

PROMPTS: dict[Theme, str] = {
    "show": "y or n",
    "arrange": "A number, or the melds with | between",
    "discard": "The card",
    "draw": "o or c",
    "drop": "drop or play",
}
HELP = "Answer as the prompt says. Cards are typed as KS, 10H or JK. quit stops; every answer is saved."


def run_quiz(flow: Quiz) -> None:
    dialog = Dialog(HELP)

    def answer(reply: str) -> None:
        flow.apply(read_answer(flow.view().question, reply))

    with farewell(lambda: show_marks(flow.view())):
        while True:
            view = flow.view()
            for theme in view.left_out:
                say("", f"These rules give no clear '{theme}' question, so it is left out.", style="yellow")
            if view.left_out and view.stage == "over":
                break
            if view.marked is None:
                show_question(view.question, f"{view.number} of {view.questions}")
                dialog.ask(PROMPTS[view.question.theme], answer)
                continue
            if view.unsaved:
                say(f"{view.unsaved} This answer is not saved.", style="yellow")
            show_marked(view.question, view.marked)
            if view.stage == "over":
                break
            flow.apply("next")
