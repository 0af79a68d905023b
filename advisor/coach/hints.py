"""A nudge towards a question's answer, which never gives it away. The sentences are in wording/quiz.py."""

from typing import Literal, NamedTuple

from advisor.advice.analysis import analyse
from advisor.advice.reasons import facts
from advisor.advice.worth import worth
from advisor.coach.questions import Question
from solver.cards import Cards

Topic = Literal[
    "meld", "pure", "find_pure", "from_pure", "take_stock", "open_card",
    "keep_pure", "pure_outs", "jokers", "danger", "points", "card_cost", "next_draw", "outs",
]  # fmt: skip
# By the weightiest reason for the best discard.
WHERE_TO_LOOK: dict[type, Topic] = {
    facts.KeepsPure: "keep_pure",
    facts.MorePureOuts: "pure_outs",
    facts.KeepsJoker: "jokers",
    facts.Safer: "danger",
    facts.PaysLess: "points",
    facts.DearerCard: "card_cost",
    facts.CheaperAfterDraw: "next_draw",
}


class Hint(NamedTuple):
    topic: Topic
    pure: Cards = ()
    distance: int = 0
    jokers: int = 0


def hint(question: Question) -> Hint:
    position, theme = question.position, question.theme
    if theme == "meld" or theme == "pure":
        return Hint(theme)
    if theme in ("show", "arrange"):
        pures = [meld for meld in worth(position).arrangement.melds if meld.is_pure]
        return Hint("from_pure", pures[0].cards) if pures else Hint("find_pure")
    analysis = analyse(position)
    best = analysis.options[0]
    if theme == "drop" or best.action == "drop":
        jokers = position.hand_rules.count_jokers(position.hand)
        return Hint("take_stock", distance=analysis.distance or 0, jokers=jokers)
    if theme == "draw":
        return Hint("open_card")
    return Hint(WHERE_TO_LOOK.get(type(analysis.comparison(best).in_favour[0]), "outs"))
