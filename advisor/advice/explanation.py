"""What a player is told of an analysis: the plan, the hand as it is held, and the move beside their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from advisor.advice.analysis import Analysis
from advisor.advice.ordinary import ordinary_discard, ordinary_draw
from advisor.advice.pairs import Pair, in_pairs
from advisor.advice.plan import CutPoints, Drop, HoldBack, Plan, plan_for
from advisor.advice.reasons import facts
from advisor.advice.reasons.choosing import Comparison
from advisor.advice.reasons.uses import use_of
from advisor.advice.threat import Threat, threat_in
from advisor.advice.ways import alike_groups
from advisor.engine.option import Option
from advisor.game.moves import Move
from solver.arrangement import Arrangement
from solver.cards import Card, Cards, without
from solver.melds import could_meld

MOST_ROWS = 3
MOST_EQUALS = 2
WORTH_A_WARNING = 0.15  # the chance of helping the next player
FAR_BEHIND = 8  # points, times the table's multiplier. Nobody would think of such a drop


class Spare(NamedTuple):
    """A discard that the hand has no use for."""

    card: Card
    is_copy: bool
    is_dearest: bool  # of the loose cards


class Regrouped(NamedTuple):
    """How the hand lies after the advised draw, where that is not plain from how it lies now."""

    laid: Arrangement


Ground = Comparison | Spare | Pair | Regrouped  # a Pair is a dead one, which the discard breaks up


class Risk(NamedTuple):
    """The advised discard goes with the next player's picks."""

    card: Card
    picks: Cards
    chance: float  # that it helps them


@dataclass(frozen=True)
class Explanation:
    analysis: Analysis
    plan: Plan
    threat: Threat | None
    laid: Arrangement  # as the player would hold it
    pairs: Sequence[Pair]  # among its loose cards
    rival: Option | None  # a worse move that the reasons are about: if it can be, the player's own
    equals: Sequence[Option]  # a few that are about as good
    reasons: Sequence[Ground]
    risk: Risk | None
    rows: Sequence[Option]  # the few moves worth setting side by side


def explain(analysis: Analysis, own: Option | None = None) -> Explanation:
    """`own` is the player's move, to compare the advice with."""
    best, plan = analysis.options[0], plan_for(analysis)
    rival = own or _rival(analysis, plan)
    if rival is best or (best.shows and not own):
        rival = None
    quicker = plan.quicker if isinstance(plan, CutPoints) else None
    is_held_back = rival and isinstance(plan, HoldBack) and rival.discard == plan.card
    is_in_plan = is_held_back or rival is quicker
    if rival and (own or is_in_plan or not rival.about_equal):
        reasons = _against(analysis, rival, bool(is_held_back))
    else:
        reasons = _short_reason(analysis)
    equals = [
        option for option in analysis.options if option.about_equal and not (is_in_plan and option is rival)
    ]
    equals.sort(key=lambda option: option is not rival)
    # A comparison of discards means little unless the headline names the other card.
    compared = next((reason.worse for reason in reasons if isinstance(reason, Comparison)), None)
    worse = compared if compared not in equals and (compared is rival or best.action == "discard") else None
    laid, pairs = _layout(analysis)
    return Explanation(
        analysis,
        plan,
        threat_in(analysis.evidence.ranking),
        laid,
        pairs,
        worse,
        equals[:MOST_EQUALS] if rival or not best.shows else [],
        [*reasons, *_regrouped(analysis)],
        None if any(map(_says_it_is_safer, reasons)) else _risk(analysis),
        _rows(analysis, [option for option in (rival, quicker, worse) if option]),
    )


def _layout(analysis: Analysis) -> tuple[Arrangement, list[Pair]]:
    """A hand that gathers like cards is laid out by those, and not by its melds."""
    held = analysis.held
    if not held.can_show and (groups := alike_groups(analysis.position, held.cards)):
        laid = replace(held, melds=(), waiting=(), unmelded=held.cards, missing=None)
        return laid, [Pair(group, {}, (), is_alike=True) for group in groups]
    return held, in_pairs(held.unmelded, analysis.position, held.missing is not None)[0]


def _regrouped(analysis: Analysis) -> list[Ground]:
    """For a draw that makes a show, or that takes a meld apart."""
    best, before, plain = analysis.options[0], analysis.held.melds, analysis.hand_rules.plain
    if best.draw is None or analysis.can_show or not (before or best.shows):
        return []
    after = analysis.evidence.side(best).laid
    if not after.melds or after.show_by not in (None, "melds"):
        return []
    stay_whole = all(any(set(plain(old.cards)) <= set(new.cards) for new in after.melds) for old in before)
    return [Regrouped(after)] if best.shows or not stay_whole else []


def _says_it_is_safer(reason: Ground) -> bool:
    return isinstance(reason, Comparison) and any(isinstance(fact, facts.Safer) for fact in reason.in_favour)


def _risk(analysis: Analysis) -> Risk | None:
    best, card = analysis.options[0], analysis.options[0].discard
    if card is None or best.shows:
        return None
    picks = tuple(
        pick for pick in analysis.hand_rules.plain(analysis.position.picked) if could_meld(card, pick)
    )
    chance = analysis.evidence.feeds[card] if picks else 0
    return Risk(card, picks, chance) if chance >= WORTH_A_WARNING else None


def _rival(analysis: Analysis, plan: Plan) -> Option | None:
    """The move that the plan turns down, or else the one that an ordinary player would make."""
    position = analysis.position
    if isinstance(plan, CutPoints):
        return plan.quicker
    if isinstance(plan, Drop):
        return analysis.options[1]
    if not position.must_discard:
        move = ordinary_draw(position, analysis.held)
    elif isinstance(plan, HoldBack):
        move = Move("discard", plan.card)
    else:
        melded = (card for meld in (*analysis.held.melds, *analysis.held.waiting) for card in meld.cards)
        move = ordinary_discard(position, without(position.hand, *melded))
    return next((option for option in analysis.options if option.is_move(move)), None)


def _against(analysis: Analysis, rival: Option, is_held_back: bool) -> list[Ground]:
    comparison = analysis.comparison(rival)
    if is_held_back:  # the plan has named the picks
        safer = [replace(fact, picks=()) for fact in comparison.in_favour if isinstance(fact, facts.Safer)]
        comparison = comparison._replace(in_favour=safer or comparison.in_favour)
    takes_a_card = comparison.better.draw and not comparison.better.shows
    if rival.action == "drop" and takes_a_card:  # which needs its reason too
        return [comparison, *_short_reason(analysis)]
    return [comparison]


def _short_reason(analysis: Analysis) -> list[Ground]:
    """For a move that needs no defence."""
    (best, *others), ranking = analysis.options, analysis.evidence.ranking
    if best.shows:
        return []
    if best.action == "discard" and (spare := analysis.evidence.side(best).dead_pair or _spare(analysis)):
        return [spare]
    rivals = [option for option in others if option.action != "drop" and not option.about_equal]
    if best.action == "drop":
        rivals = others
    elif best.draw and not rivals:  # taking a card needs a reason, however close the choice
        rivals = [option for option in others if option.action != "drop"]
    if not rivals:
        return []
    comparison = analysis.comparison(min(rivals, key=ranking.is_outclassed))
    if isinstance(comparison.in_favour[0], facts.OnlyEstimate):
        return []
    passed_step = comparison.against if isinstance(comparison.against, facts.DrawIsNearer) else None
    return [comparison._replace(in_favour=comparison.in_favour[:1], against=passed_step)]


def _spare(analysis: Analysis) -> Spare | None:
    card, held, rules = analysis.options[0].discard, analysis.held, analysis.hand_rules
    assert card
    role = use_of(card, held, rules).role
    if role not in ("second_copy", "pairs_with_melded", "no_use"):
        return None
    loose = in_pairs(held.unmelded, analysis.position, held.missing is not None)[1]
    return Spare(card, role == "second_copy", bool(loose) and rules.cost(card) >= max(map(rules.cost, loose)))


def _rows(analysis: Analysis, rivals: Sequence[Option]) -> list[Option]:
    """The best move, the player's own, and the next that anyone would think of."""
    (best, *others), ranking, position = analysis.options, analysis.evidence.ranking, analysis.position
    if best.shows and not rivals:
        return []

    def is_thinkable(option: Option) -> bool:
        if option.action == "drop":
            behind = ranking.worth_in_points(best) - ranking.worth_in_points(option)
            return behind < FAR_BEHIND * position.rules.multiplier(position.players) and not option.out_chance
        return not (ranking.is_outclassed(option) or best.shows)

    chosen = dict.fromkeys(option.move for option in (*rivals, *filter(is_thinkable, others)))
    shown = list(chosen)[: MOST_ROWS - 1]
    return [best, *(option for option in others if option.move in shown)]
