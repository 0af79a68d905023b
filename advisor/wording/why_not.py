"""The answer to "why not my move?", and what a tapped card does for the hand."""

from typing import assert_never

from advisor.advice.analysis import Analysis
from advisor.advice.explanation import explain
from advisor.advice.why_not import AsMove, JustTaken, Loose, Melded, SpareJoker, WhyNot
from advisor.game.words import count
from advisor.wording.advice import headline, reasons
from advisor.wording.cards import any_of, meld_name, starred
from advisor.wording.hand import lacking
from advisor.wording.reasons import joker_sentence


def why_not_words(answer: WhyNot, analysis: Analysis) -> str:
    return starred(_words(answer, analysis), analysis.hand_rules)


def _words(role: WhyNot, analysis: Analysis) -> str:
    match role:
        case AsMove(judged, option, after):
            explained = explain(judged, option)
            words = " ".join([headline(explained), *reasons(explained)])
            return f"Suppose that you take {after}. {words}" if after else words
        case JustTaken(card):
            return f"{card} may not be discarded on the turn that it is taken."
        case Melded(card, meld, True):
            return f"{card} lies in {meld_name(meld)}, so it costs nothing."
        case Melded(card, meld):
            return (
                f"{card} lies in {meld_name(meld)}, "
                f"which is not free until you have {lacking(analysis.held, analysis.hand_rules)}."
            )
        case SpareJoker(card):
            return joker_sentence(card)
        case Loose(card, cost):
            return f"{card} is in no meld, and costs {count(cost, 'point')}. {_company(role)}"
        case _:
            assert_never(role)


def _company(loose: Loose) -> str:
    if not loose.partners:
        return "It pairs with no other loose card."
    if not loose.thirds:
        return (
            f"It pairs with {any_of(loose.partners)}, but no card that would meld it is left, save a joker."
        )
    return f"It pairs with {any_of(loose.partners)}, and {any_of(loose.thirds)} would make a meld of it."
