"""A nudge towards a move or an answer, which never gives it away. The sentences are in wording/quiz.py."""

from typing import Literal, NamedTuple

from advisor.advice.analysis import Analysis, analyse
from advisor.advice.close_call import BothSpare
from advisor.advice.explanation import explain
from advisor.advice.pairs import Pair
from advisor.advice.plan import CutPoints, HoldBack
from advisor.advice.reasons import facts
from advisor.advice.spares import Spare
from advisor.advice.worth import worth
from advisor.coach.questions import Question
from solver.cards import Cards

Topic = Literal[
    "meld", "pure", "find_pure", "from_pure", "take_stock", "open_card", "near_show",
    "keep_pure", "pure_outs", "jokers", "danger", "points", "card_cost", "next_draw", "outs",
    "dead_pair", "spare", "ways", "near_pure", "barred", "open_joker", "open_use", "open_fits",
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
    HoldBack: "danger",
    CutPoints: "points",
    Pair: "dead_pair",
    Spare: "spare",
    BothSpare: "spare",
}
# By what the open card would do.
ABOUT_THE_OPEN_CARD: dict[facts.Role, Topic] = {
    "completes": "open_card",
    "only_pairs": "open_card",
    "extends": "open_fits",
    "frees_a_joker": "open_fits",
    "breaks_a_meld": "open_fits",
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
    """Return a hint towards the best move."""
    position, best = analysis.position, analysis.options[0]
    if best.shows:
        return Hint("near_show")
    taking = next((option for option in analysis.options if option.action == "open"), None)
    if is_about_dropping or best.action == "drop" or not (position.must_discard or position.open):
        jokers = position.hand_rules.count_jokers(position.hand)
        topic: Topic = "take_stock" if position.kernel.has_pure(position.hand) else "near_pure"
        return Hint(topic, distance=analysis.evidence.distance, jokers=jokers)
    if position.open and not position.must_discard:
        if taking is None:
            return Hint("barred")
        if position.open in position.hand_rules.jokers:
            return Hint("open_joker")
        return Hint(ABOUT_THE_OPEN_CARD.get(analysis.evidence.side(taking).use.role, "open_use"))
    return Hint(WHERE_TO_LOOK.get(type(explain(analysis).reasons[0]), "outs"))
