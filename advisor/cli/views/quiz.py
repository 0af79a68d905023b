"""A quiz question, its marked answer, and the marks so far."""

from advisor.advice.worth import worth
from advisor.cli.screen import ends, indented, say, table, text
from advisor.cli.views.advice import show_rows
from advisor.cli.views.hand import arrangement_table, wild_label
from advisor.cli.views.table import show_hand
from advisor.coach.marking import Marked
from advisor.coach.progress import RECENT
from advisor.coach.questions import THEMES, Question, Theme
from advisor.flows.quiz import QuizView
from advisor.game.words import move_name
from solver.cards import names

ASKED: dict[Theme, str] = {
    "show": "Can it show?",
    "arrange": "What is the least that this hand can cost?",
    "discard": "Which discard?",
    "draw": "Open or closed?",
    "drop": "Drop or play?",
}


def show_question(asked: Question, place: str) -> None:
    position = asked.position
    say("", ends(text(f"{place}. {ASKED[asked.theme]}", "bold"), wild_label(position.wild)), "")
    if asked.theme in ("show", "arrange"):
        say(indented(names(sorted(position.hand))), "")
        return
    show_hand(position)
    facts = {
        "Turn": position.turn,
        "Open card": position.open,
        "Just taken": position.taken,
        "Face down": position.closed,
        "Next player picked": names(position.picked),
        "Next player threw": names(position.thrown),
        "Also gone": names(filter(None, (*position.seen, position.cut))),
        "A drop costs": asked.theme == "drop" and position.drop_price,
    }
    say("", table([(fact, str(value)) for fact, value in facts.items() if value], "<<"), "")


def show_marked(asked: Question, marked: Marked) -> None:
    position = asked.position
    verdict, style = ("Right", "bold green") if marked.is_right else ("Wrong", "bold red")
    if decision := marked.decision:
        loss = "" if marked.is_right else f" Your move loses about {decision.loss:.1f} points."
        say(f"{verdict}: {move_name(decision.best.move)}.{loss}", style=style)
        first, second, *others = decision.advice.options
        show_rows(position, [first, second, *(option for option in others if option.is_move(decision.move))])
        return
    if asked.theme == "show":
        say(
            f"{verdict}: it {'can show' if asked.answer else 'cannot show. It is one card away'}.",
            style=style,
        )
    else:
        instead = "" if marked.is_right else f", not {marked.given}"
        say(f"{verdict}: the least is {asked.answer}{instead}.", style=style)
    best = worth(position)
    say(arrangement_table(best.arrangement, position.hand_rules, best.finish))


def show_marks(view: QuizView) -> None:
    rows = []
    for theme in THEMES:
        scores = (view.today.score(theme), view.stored.score(theme, RECENT), view.stored.score(theme))
        if view.stored.marks.get(theme):
            rows.append((theme, *(f"{right} of {asked}" for right, asked in scores)))
    if rows:
        say("", table(rows, "<>>>", ("Right answers", "This quiz", "Lately", "In all")))
