"""A question and its marked answer in words, for any front end to lay out."""

from typing import NamedTuple

from advisor.advice.reasons.choosing import compared
from advisor.advice.reasons.sides import Side, Table
from advisor.advice.worth import Worth, worth
from advisor.coach.grades import Decision
from advisor.coach.marking import Marked
from advisor.coach.questions import GROUP_THEMES, Question, Theme
from advisor.game.words import away, moves_named
from solver.cards import Cards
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


class Explanation(NamedTuple):
    headline: str
    reasons: tuple[str, ...] = ()
    best: Worth | None = None  # the hand at its best, where that is the answer


def wording(question: Question, may_drop: bool) -> str:
    return "Open, closed or drop?" if may_drop and question.theme == "draw" else ASKED[question.theme]


def givens(question: Question, may_drop: bool) -> dict[str, str | Cards]:
    """What there is to know besides the hand, by its name."""
    position = question.position
    if question.theme not in ("discard", "draw", "drop"):
        return {}
    found: dict[str, str | Cards] = {"Turn": str(position.turn)}
    if position.players > 2:
        found["Players"] = f"{position.players - position.dropped} of {position.players} still in"
    if position.totals:
        found["Totals"] = f"{', '.join(map(str, position.totals))}, yours first"
    singles = {"Open card": position.open, "Just taken": position.taken, "Face down": position.closed}
    found |= {name: (card,) for name, card in singles.items() if card}
    found["Next player picked"], found["Next player threw"] = position.picked, position.thrown
    found["Also gone"] = tuple(sorted(filter(None, (*position.seen, position.cut))))
    if question.theme == "drop" or (may_drop and question.theme == "draw"):
        found["A drop costs"] = str(position.drop_price)
    return {name: given for name, given in found.items() if given}


def explanation(question: Question, marked: Marked) -> Explanation:
    position, verdict = question.position, "Right" if marked.is_right else "Wrong"
    if marked.decision:
        return _of_a_move(question, marked.decision, verdict)
    if question.theme in GROUP_THEMES:
        group = lay_group(position.hand, position.hand_rules)
        if not group.meld:
            return Explanation(f"{verdict}: it is no meld, since {group.why}.")
        impure = ", so it is no pure sequence" if question.theme == "pure" and not group.meld.is_pure else ""
        return Explanation(f"{verdict}: it is {group.why}{impure}.")
    best = worth(position)
    if question.theme == "arrange":
        instead = "" if marked.is_right else f", not {marked.given}"
        return Explanation(f"{verdict}: the least is {question.answer}{instead}.", best=best)
    if question.answer:
        return Explanation(f"{verdict}: it can show.", best=best)
    return Explanation(f"{verdict}: it cannot show. It is {away(best.distance or 0)}.", best=best)


def _of_a_move(question: Question, decision: Decision, verdict: str) -> Explanation:
    loss = "" if decision.is_good else f" Your move loses about {decision.loss:.1f} points."
    best, *others = decision.advice.options
    if question.theme == "drop" and best.action != "drop":
        table, drop = Table(decision.ranking), next(one for one in others if one.action == "drop")
        why = compared(Side(table, best), Side(table, drop))[0].why
        return Explanation(f"{verdict}: play, and {moves_named([best.move])}.{loss}", (why,))
    reasons = (best.why if decision.is_good else decision.why_best,)
    if decision.chosen is None:
        return Explanation(f"{verdict}: {moves_named(decision.good_moves)}.", (decision.why_chosen, *reasons))
    return Explanation(f"{verdict}: {moves_named(decision.good_moves)}.{loss}", reasons)
