"""The advice in a player's words."""

from advisor.advice import close_call, notes
from advisor.advice.analysis import Analysis
from advisor.advice.explanation import Explanation, Feeds, Ground, Regrouped
from advisor.advice.pairs import Pair
from advisor.advice.plan import CutPoints, HoldBack, StayIn, plan_for
from advisor.advice.reasons.choosing import Comparison
from advisor.advice.reasons.facts import Fact, Use
from advisor.advice.spares import Spare
from advisor.advice.threat import threat_in
from advisor.engine.option import Option
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.words import away, count
from advisor.wording.cards import cut_condition, draws_of, some, starred
from advisor.wording.hand import GOALS
from advisor.wording.moves import capitalised, move_words
from advisor.wording.notes import note_words
from advisor.wording.plan import plan_words, threat_words
from advisor.wording.reasons import dead_pair_sentence, drawback, sentence, sentences, use_sentence
from solver.cards import names

MOST_NEEDED = 8  # cards named for one need
MOST_WORTH_TAKING = 10


def verdict(analysis: Analysis) -> str:
    held, evidence = analysis.held, analysis.evidence
    if held.show_by and held.show_by != "melds":
        return f"This hand can show, with {GOALS[held.show_by]}."
    if held.can_show:
        return "This hand can show."
    distance = f"{away(evidence.distance)} by {evidence.way}" if evidence.way else away(evidence.distance)
    standing, cuts = f"{distance}, {count(held.points, 'point')} if someone shows now", analysis.shows_if_cut
    if cuts:
        condition = cut_condition(cuts, analysis.position.rules)
        return f"This shows only if {condition}. With no wild card: {standing}."
    return (
        f"Not a show yet: {standing}." if cuts is None else f"Not a show yet. With no wild card: {standing}."
    )


def headline(explained: Explanation) -> str:
    """The move, with the one that it is about as good as, or better than."""
    return starred(_headline(explained), explained.analysis.hand_rules)


def _headline(explained: Explanation) -> str:
    position, best, rival = explained.analysis.position, explained.analysis.options[0], explained.rival
    if rival and best.action == rival.action == "discard":
        one, other, face = _thrown(position, best), _thrown(position, rival), _face(position, best)
        if explained.is_close:
            return f"Close call: discard {one} or {other}{face}."
        return f"Discard {one}{face}, rather than {rival.discard}."
    move = _order(position, best)
    if rival and explained.is_close:
        return f"Close call: {move}, or {_order(position, rival)}."
    if rival and best.action != "drop":
        return (
            f"{capitalised(move)}, rather than {move_words(rival.move, has_deck=position.rules.closed_deck)}."
        )
    if best.action == "closed" and not (position.open or best.shows or best.draw):
        return f"{capitalised(move)}, unless the open card is worth taking."
    return f"{capitalised(move)}."


def _order(position: Position, option: Option) -> str:
    move = move_words(option.move, has_deck=position.rules.closed_deck)
    if option.action == "drop":
        return f"drop for {position.drop_price}"
    if option.discard is None or option.action == "show":
        return move
    discard = f"discard {_thrown(position, option)}{_face(position, option)}"
    if option.discard == option.draw:
        discard = "put it back"
    if option.shows:
        discard = move_words(Move("show", option.discard))
    return f"{move} and {discard}" if option.draw else discard


def _thrown(position: Position, option: Option) -> str:
    return f"one {option.discard}" if option.discard in option.kept(position.hand) else str(option.discard)


def _face(position: Position, option: Option) -> str:
    if position.rules.closed_deck:
        return ""
    return " face up" if option.action == "open" or position.taken else " face down"


def reasons(explained: Explanation) -> list[str]:
    """The lines beneath the headline: why, and what the hand then waits for."""
    analysis, best = explained.analysis, explained.analysis.options[0]
    words = [line for ground in explained.reasons for line in _ground(ground, analysis.position)]
    if analysis.can_show and not analysis.position.must_discard:
        words.append("Your cards show already: draw, and then show.")
    elif analysis.worth_taking:
        words.append(f"Open cards worth taking include {some(analysis.worth_taking, MOST_WORTH_TAKING)}.")
    elif needed := _needed_to_show(explained):
        words.append(f"Then you show with {needed}." if best.discard else f"You show with {needed}.")
    return [starred(one, analysis.hand_rules) for one in words]


def _needed_to_show(explained: Explanation) -> str:
    """The cards that would make a show after the advised move, or after either of a close call."""
    evidence, position = explained.analysis.evidence, explained.analysis.position
    side = evidence.side(explained.analysis.options[0])
    if side.distance != 1 or not side.outs:
        return ""
    if explained.is_close and explained.rival and evidence.side(explained.rival).outs != side.outs:
        return ""
    return draws_of(side.outs, position.unseen, position.hand_rules, MOST_NEEDED)


def _ground(ground: Ground, position: Position) -> list[str]:
    if isinstance(ground, Comparison):
        return sentences(ground)
    if isinstance(ground, Fact):
        return [sentence(ground)]
    if isinstance(ground, Use):
        return [use_sentence(ground)]
    if isinstance(ground, StayIn | HoldBack | CutPoints):
        return [plan_words(ground, position)]
    if isinstance(ground, notes.JokerBarred):
        return [note_words(ground)]
    if isinstance(ground, Pair):
        return [dead_pair_sentence(ground)]
    if isinstance(ground, Regrouped):
        melds = " | ".join(names(meld.cards) for meld in (*ground.laid.melds, *ground.laid.waiting))
        return [f"Your melds are then {melds}."]
    if isinstance(ground, Feeds):
        return [f"{ground.card} melds with the next player's picks, {names(ground.picks)}, but let it go."]
    return [_spare(ground) if isinstance(ground, Spare) else _case(ground)]


def _spare(spare: Spare) -> str:
    if spare.is_unmatched:
        return f"{spare.card} matches no card that you hold."
    if spare.is_copy:
        return f"The spare {spare.card} joins no meld."
    if spare.is_dearest:
        return f"{spare.card} is in no meld or pair, and no loose card costs more."
    return f"{spare.card} is in no meld or pair."


def _case(
    case: close_call.DropIsSafe
    | close_call.KeepsAChance
    | close_call.BothSpare
    | close_call.BothAsNear
    | close_call.Leans
    | close_call.AsNear,
) -> str:
    if isinstance(case, close_call.DropIsSafe):
        if case.lacks_pure:
            return "Dropping is safe: with no pure sequence, a loss is dear."
        return "Dropping is safe: a loss may cost more."
    if isinstance(case, close_call.KeepsAChance):
        jokers = f", with {count(case.jokers, 'joker')}" if case.jokers else ""
        if case.draw:
            return f"Playing on may win: {case.draw} leaves you {away(case.distance)}{jokers}."
        return f"Playing on may win: you are {away(case.distance)}{jokers}."
    if isinstance(case, close_call.BothSpare):
        return "Neither is in a meld or a pair."
    if isinstance(case, close_call.BothAsNear):
        return "There is little to choose between them."
    if isinstance(case, close_call.Leans):
        return f"The estimates lean slightly to discarding {case.card}."
    if case.is_drawn:
        return f"Taking {case.card} leaves you just as near."
    return f"With {case.card} gone you are just as near."


def details(explained: Explanation, with_reasons: bool = True) -> list[str]:
    """What the first screen leaves for those who ask: the other reasons, the plan and the threat."""
    analysis, best, words = explained.analysis, explained.analysis.options[0], []
    if with_reasons and (comparison := explained.comparison):
        words += [sentence(fact) for fact in comparison.in_favour[1:]]
        words += [drawback(comparison.against)] if comparison.against else []
        if comparison.dead and comparison.dead not in explained.reasons:
            words.append(dead_pair_sentence(comparison.dead))
    plan = plan_for(analysis)
    if not (best.shows or plan in explained.reasons):
        words.append(plan_words(plan, analysis.position))
    if analysis.throw_first and best.action != "drop":
        words.append(f"First to throw: {names(analysis.throw_first)}.")
    if best.action != "drop" and (threat := threat_in(analysis.evidence.ranking)):
        words.append(threat_words(threat))
    return [starred(line, analysis.hand_rules) for line in words]
