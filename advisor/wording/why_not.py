"""What a tapped card does for the hand."""

from typing import assert_never

from advisor.advice.why_not import AsDiscard, CardRole, LeftOut, Loose, Melded, SpareJoker
from advisor.game.words import count
from advisor.wording.cards import any_of, meld_name
from advisor.wording.reasons import joker_sentence, why


def role_words(role: CardRole) -> str:
    match role:
        case AsDiscard(after=None):
            return _as_a_discard(role)
        case AsDiscard(after=draw):
            return f"Suppose that you take {draw}. {_as_a_discard(role)}"
        case LeftOut(card):
            return f"{card} is the card to leave out."
        case Melded(card, meld, None):
            return f"{card} lies in {meld_name(meld)}, so it costs nothing."
        case Melded(card, meld, missing):
            return f"{card} lies in {meld_name(meld)}, which is not free until you have a {missing}."
        case SpareJoker(card):
            return joker_sentence(card)
        case Loose(card, cost):
            return f"{card} is in no meld, and costs {count(cost, 'point')}. {_company(role)}"
        case _:
            assert_never(role)


def _as_a_discard(role: AsDiscard) -> str:
    card, option, best = role.card, role.option, role.analysis.options[0]
    if option is None:
        return f"{card} may not be discarded on the turn that it is taken."
    reasons = why(role.analysis, option)
    if option is best:
        return f"{card} is the card to throw. {reasons}"
    return reasons if option.about_equal else f"Keep {card}, and throw {best.discard}. {reasons}"


def _company(loose: Loose) -> str:
    if not loose.partners:
        return "It pairs with no other loose card."
    if not loose.thirds:
        return f"It pairs with {any_of(loose.partners)}, but every card that would meld it has gone."
    return f"It pairs with {any_of(loose.partners)}, and {any_of(loose.thirds)} would make a meld of it."
