"""A nudge towards a move or an answer, which never gives it away. The sentences are in wording/quiz.py."""

from typing import Literal, NamedTuple

from advisor.advice.analysis import Analysis, analyse
from advisor.advice.explanation import explain
from advisor.advice.pairs import Pair
from advisor.advice.reasons import facts
from advisor.advice.reasons.choosing import Comparison
from advisor.advice.worth import worth
from advisor.coach.questions import Question
from solver.cards import Cards

Topic = Literal[
    "meld", "pure", "find_pure", "from_pure", "take_stock", "open_card", "near_show",
    "keep_pure", "pure_outs", "jokers", "danger", "points", "card_cost", "next_draw", "outs",
    "dead_pair", "spare", "ways",
]  # fmt: skip
# By the weightiest reason for the best discard.
WHERE_TO_LOOK: dict[type, Topic] = {
    facts.KeepsPure: "keep_pure",
    facts.MorePureOuts: "pure_outs",
    facts.KeepsJoker: "jokers",
    facts.KeepsValue: "jokers",
    facts.Safer: "danger",
    facts.FeedsPicks: "danger",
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
    if theme == "show" and position.hand_rules.special_shows:
        return Hint("ways")
    if theme in ("show", "arrange"):
        pures = [meld for meld in worth(position).arrangement.melds if meld.is_pure]
        return Hint("from_pure", pures[0].cards) if pures else Hint("find_pure")
    return nudge(analyse(position), theme == "drop")


def nudge(analysis: Analysis, is_about_dropping: bool = False) -> Hint:
    """Towards the best move."""
    position, best = analysis.position, analysis.options[0]
    if best.shows:
        return Hint("near_show")
    if is_about_dropping or best.action == "drop":
        jokers = position.hand_rules.count_jokers(position.hand)
        return Hint("take_stock", distance=analysis.distance, jokers=jokers)
    if not position.must_discard:
        return Hint("open_card")
    first = next(iter(explain(analysis).reasons), None)
    if isinstance(first, Comparison):
        return Hint(WHERE_TO_LOOK.get(type(first.in_favour[0]), "outs"))
    return Hint("dead_pair" if isinstance(first, Pair) else "spare")
