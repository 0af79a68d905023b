"""The advice in a player's words."""

from collections.abc import Sequence

from advisor.advice.analysis import Analysis
from advisor.advice.explanation import Explanation, Regrouped, Spare
from advisor.advice.plan import Race
from advisor.advice.reasons.choosing import Comparison
from advisor.engine.option import Option
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.words import away, count
from advisor.wording.cards import any_of, cut_condition, draws_of, some, starred
from advisor.wording.hand import GOALS
from advisor.wording.moves import any_move, capitalised, move_words
from advisor.wording.reasons import dead_pair_sentence, sentences
from solver.cards import names

MOST_NEEDED = 8  # cards named for one need
MOST_WORTH_TAKING = 10


def verdict(analysis: Analysis) -> str:
    held, points = analysis.held, count(analysis.held.points, "point")
    if held.show_by and held.show_by != "melds":
        return f"This hand can show, with {GOALS[held.show_by]}."
    if held.can_show:
        return "This hand can show."
    distance = analysis.options[0].distance if analysis.position.must_discard else analysis.distance
    standing, cuts = f"{away(distance or 0)}, {points} if someone shows now", analysis.shows_if_cut
    if cuts:
        condition = cut_condition(cuts, analysis.position.rules)
        return f"This shows only if {condition}. With no wild card: {standing}."
    return (
        f"Not a show yet: {standing}." if cuts is None else f"Not a show yet. With no wild card: {standing}."
    )


def headline(explained: Explanation) -> str:
    """The move, the player's own if that is worse, and a few that are about as good."""
    position, best = explained.analysis.position, explained.analysis.options[0]
    words = [_order(position, best, explained.rival)]
    if best.action != "drop" and best.discard and not best.shows:
        if best.discard in best.kept(position.hand):
            words.append(f"Keep your other {best.discard}.")
        if not position.rules.closed_deck:
            words.append(
                "It goes face up." if best.action == "open" or position.taken else "It goes face down."
            )
    if explained.equals:
        words.append(f"About as good: {_equals(position, explained.equals)}.")
    return starred(" ".join(words), position.hand_rules)


def _equals(position: Position, options: Sequence[Option]) -> str:
    if position.must_discard:
        return any_of(option.discard for option in options if option.discard)
    return any_move([option.move for option in options], position.rules.closed_deck)


def _order(position: Position, option: Option, rival: Option | None) -> str:
    move = capitalised(move_words(option.move, has_deck=position.rules.closed_deck))
    if option.action == "drop":
        return f"{move}, for {position.drop_price}."
    if option.draw:
        move = f"{move} and {move_words(Move('show' if option.shows else 'discard', option.discard))}"
    if rival and option.action == rival.action == "discard":
        return f"{move}, rather than {rival.discard}."
    if rival:
        return f"{move}, rather than {move_words(rival.move, has_deck=position.rules.closed_deck)}."
    if option.action == "closed" and not (position.open or option.shows or option.draw):
        return f"{move}, unless the open card is worth taking."
    return f"{move}."


def reasons(explained: Explanation) -> list[str]:
    """The weightiest first."""
    words = []
    for reason in explained.reasons:
        match reason:
            case Comparison():
                words += sentences(reason)
            case Spare():
                words.append(_spare(reason))
            case Regrouped(laid):
                melds = " | ".join(names(meld.cards) for meld in (*laid.melds, *laid.waiting))
                words.append(f"Your melds are then {melds}.")
            case _:
                words.append(dead_pair_sentence(reason))
    if risk := explained.risk:
        words.append(
            f"{risk.card} may feed the next player, who picked up {names(risk.picks)}: "
            f"about {risk.chance:.0%} likely."
        )
    return [starred(one, explained.analysis.hand_rules) for one in words]


def _spare(spare: Spare) -> str:
    if spare.is_copy:
        return f"The second {spare.card} joins no meld."
    if spare.is_dearest:
        return f"{spare.card} is in no meld or pair, and no loose card costs more."
    return f"{spare.card} is in no meld or pair."


def worth_taking(analysis: Analysis) -> str:
    return f"Cards worth taking include {some(analysis.worth_taking, MOST_WORTH_TAKING)}."


def throw_first(analysis: Analysis) -> str:
    return f"First to throw: {names(analysis.throw_first)}"


def show_line(explained: Explanation) -> str | None:
    """The cards that would make a show after the advised move, unless the plan has named them."""
    position, best = explained.analysis.position, explained.analysis.options[0]
    if (
        best.distance != 1
        or not best.outs
        or (isinstance(explained.plan, Race) and explained.plan.outs == best.outs)
    ):
        return None
    cards = draws_of(best.outs, position.unseen, position.hand_rules, MOST_NEEDED)
    return starred(f"You are then one card from a show: {cards}.", position.hand_rules)
