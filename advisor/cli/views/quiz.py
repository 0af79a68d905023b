"""A question, its marked answer, and the marks so far."""

from advisor.advice.worth import worth
from advisor.cli.screen import ends, indented, say, table, text
from advisor.cli.views.hand import arrangement_table, by_suit, wild_label, with_star
from advisor.cli.views.table import show_hand
from advisor.coach.grades import Decision
from advisor.coach.marking import Marked
from advisor.coach.progress import RECENT
from advisor.coach.questions import GROUP_THEMES, THEMES, Question, Theme
from advisor.flows.quiz import MISTAKES, QuizView
from advisor.game.words import away, moves_named
from solver.cards import names
from solver.groups import lay_group

ASKED: dict[Theme, str] = {
    "meld": "Is this a meld?",
    "pure": "Is this a pure sequence?",
    "show": "Can it show?",
    "arrange": "What is the least that these cards count?",
    "discard": "Which discard?",
    "draw": "Open or closed?",
    "drop": "Drop or play?",
}


def show_question(asked: Question, place: str, may_drop: bool = False) -> None:
    position, rules = asked.position, asked.position.hand_rules
    wording = "Open, closed or drop?" if may_drop and asked.theme == "draw" else ASKED[asked.theme]
    say("", ends(text(f"{place}. {wording}", "bold"), wild_label(position.hand_rules)), "")
    if asked.theme in GROUP_THEMES:
        say(indented(" ".join(with_star(card, rules) for card in position.hand)), "")
        return
    if asked.theme in ("show", "arrange"):
        say(indented(by_suit(position.hand, rules)), "")
        return
    show_hand(position)
    facts = {
        "Turn": position.turn,
        "Players": position.players > 2
        and f"{position.players - position.dropped} of {position.players} still in",
        "Totals": position.totals and f"{', '.join(map(str, position.totals))}, yours first",
        "Open card": position.open and with_star(position.open, rules),
        "Just taken": position.taken,
        "Face down": position.closed,
        "Next player picked": names(position.picked),
        "Next player threw": names(position.thrown),
        "Also gone": names(sorted(filter(None, (*position.seen, position.cut)))),
        "A drop costs": (asked.theme == "drop" or (may_drop and asked.theme == "draw"))
        and position.drop_price,
    }
    say("", table([(fact, str(value)) for fact, value in facts.items() if value], "<<"), "")


def show_marked(asked: Question, marked: Marked) -> None:
    position = asked.position
    verdict, style = ("Right", "bold green") if marked.is_right else ("Wrong", "bold red")
    if marked.decision:
        _show_decision(marked.decision, verdict, style)
    elif asked.theme in GROUP_THEMES:
        group = lay_group(position.hand, position.hand_rules)
        say(f"{verdict}: it is {'' if group.meld else 'no meld, since '}{group.why}.", style=style)
    else:
        best = worth(position)
        if asked.theme == "show":
            say(
                f"{verdict}: it "
                f"{'can show' if asked.answer else f'cannot show. It is {away(best.distance or 0)}'}.",
                style=style,
            )
        else:
            instead = "" if marked.is_right else f", not {marked.given}"
            say(f"{verdict}: the least is {asked.answer}{instead}.", style=style)
        say(arrangement_table(best.arrangement, position.hand_rules, best.finish))


def _show_decision(decision: Decision, verdict: str, style: str) -> None:
    loss = "" if decision.is_good else f" Your move loses about {decision.loss:.1f} points."
    say(f"{verdict}: {moves_named(decision.good_moves)}.{loss}", style=style)
    if decision.chosen is None:
        say(indented(decision.why_chosen))
    say(indented(decision.advice.options[0].why if decision.is_good else decision.why_best))


def show_marks(view: QuizView) -> None:
    rows = []
    for theme in (*GROUP_THEMES, *THEMES, MISTAKES):
        scores = (view.today.score(theme), view.stored.score(theme, RECENT), view.stored.score(theme))
        if view.stored.marks.get(theme):
            rows.append((theme, *(f"{right} of {asked}" for right, asked in scores)))
    if rows:
        say("", table(rows, "<>>>", ("Right answers", "This quiz", "Lately", "In all")))
