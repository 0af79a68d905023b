"""What the advised move is for. The first plan that holds is given. wording/plan.py words it."""

from dataclasses import dataclass
from typing import ClassVar

from advisor.advice.ahead import DropSoon, drop_soon
from advisor.advice.analysis import Analysis
from advisor.advice.pairs import second_sequence_outs
from advisor.advice.reasons.causes import causes
from advisor.advice.reasons.discards import LEAST_CHANCE
from advisor.advice.reasons.sides import Side, copies
from advisor.advice.ways import likeliest, nearer_way
from advisor.engine.corrections import feeding_rows
from advisor.engine.option import Option
from advisor.engine.ranking import Ranking
from solver.cards import Card, Cards
from solver.melds import could_meld
from solver.special import ShowBy

LEAST_HELD_BACK = 0.3  # points that the fear of feeding must be worth
ABOUT_LEVEL = 0.25  # points
FEWER_OUTS = 2  # copies, for a move to count as the slower
LIKELY = 0.5


@dataclass(frozen=True)
class Show:
    KIND: ClassVar = "show"
    draw: Card | None  # that it needs
    way: ShowBy


@dataclass(frozen=True)
class Drop:
    KIND: ClassVar = "drop"
    win_chance: float  # if it played on
    is_for_value_cards: bool  # but for those, it would


@dataclass(frozen=True)
class DropLater:
    KIND: ClassVar = "drop_soon"
    when: DropSoon
    draws_now: bool  # the advised move is the draw that decides


@dataclass(frozen=True)
class StayIn:
    KIND: ClassVar = "stay_in"
    points: int
    under: int
    points_after: int  # the advised move
    saves: Cards  # the next draws that would get under
    has_pure: bool
    after: Card | None  # the advised draw, if it is known and is kept


@dataclass(frozen=True)
class HoldBack:
    KIND: ClassVar = "hold_back"
    card: Card
    picks: Cards


@dataclass(frozen=True)
class PureSequence:
    KIND: ClassVar = "pure_sequence"
    made_by: Card | None  # the advised draw, if that does it
    outs: dict[Card, int]
    pures: int  # after the move
    after: Card | None


@dataclass(frozen=True)
class SecondSequence:
    KIND: ClassVar = "second_sequence"
    made_by: Card | None
    waits: Cards  # the draws that would make one
    after: Card | None


@dataclass(frozen=True)
class CutPoints:
    KIND: ClassVar = "cut_points"
    quicker: Option  # the move that it passes up


@dataclass(frozen=True)
class Race:
    KIND: ClassVar = "race"
    distance: int
    outs: dict[Card, int]
    after: Card | None
    way: ShowBy | None = None  # in the 21-card game: the one that the distance and the outs are of
    nearer: ShowBy | None = None  # a less likely way, which the options' exact counts are of


Plan = Show | Drop | DropLater | StayIn | HoldBack | PureSequence | SecondSequence | CutPoints | Race


def plan_for(analysis: Analysis) -> Plan:
    ranking, best = analysis.evidence.ranking, analysis.options[0]
    if best.shows:
        return Show(
            None if analysis.can_show else best.draw, analysis.evidence.side(best).laid.show_by or "melds"
        )
    if best.action == "drop":
        play = analysis.evidence.side(analysis.options[1])
        return Drop(
            play.option.win_chance, play.option.value - play.from_value_cards > best.value > play.option.value
        )
    if when := drop_soon(ranking):
        return DropLater(when, draws_now=best.discard is None)
    side = analysis.evidence.side(best)
    if plan := _stay_in(analysis, side) or _held_back(ranking, side):
        return plan
    if quicker := _quicker(analysis, side):
        return CutPoints(quicker)
    way, left = likeliest(analysis.position, side.kept)
    nearer = nearer_way(analysis.position, side.kept, left.distance)
    race = Race(left.distance, left.outs(side.evidence.unseen), side.taken, way, nearer)
    return (way in (None, "melds") and _sequence(analysis, side)) or race


def _stay_in(analysis: Analysis, side: Side) -> StayIn | None:
    position, under = analysis.position, analysis.position.headroom
    if under is None or not position.puts_out(analysis.held.points):
        return None
    kernel, rules = position.kernel, position.hand_rules
    after = kernel.deadwood_after(side.kept, list(position.unseen))
    saves = (
        card
        for card in after
        if rules.points(after[card], bool(side.pures) or card in side.pure_outs) <= under
    )
    points = kernel.points(side.kept)
    return StayIn(analysis.held.points, under, points, tuple(saves), side.has_pure, side.taken)


def _held_back(ranking: Ranking, side: Side) -> HoldBack | None:
    """A loose card that would go, or do as well, but for the next player's picks."""
    position, best = ranking.position, ranking.best
    picks = position.hand_rules.plain(position.picked)
    if not (picks and best.discard):
        return None
    if not position.must_discard:
        drawn = (
            position.after_open()
            if best.action == "open"
            else position.after_closed(best.draw or best.discard)
        )
        ranking = Ranking(drawn, ranking.rank_by)
    feeds, held = ranking.reading.feeds(), {}
    rows, charged = ranking.outlooks.rows, feeding_rows(ranking.outlooks)
    for option in ranking.options[1:]:
        card = option.discard
        assert card
        is_riskier = feeds[card] - feeds[best.discard] >= LEAST_CHANCE or rows[card] in charged
        if is_riskier and any(could_meld(card, pick) for pick in picks) and not ranking.is_outclassed(option):
            shares = causes(ranking, ranking.best, option)
            feeding = shares.pop("feeding", 0)
            if feeding >= LEAST_HELD_BACK and sum(shares.values()) <= ABOUT_LEVEL:
                held[card] = sum(shares.values())
    loose = [card for card in held if card in side.laid.unmelded]
    if not loose:
        return None
    card = min(loose, key=held.__getitem__)
    return HoldBack(card, tuple(pick for pick in picks if could_meld(card, pick)))


def _quicker(analysis: Analysis, side: Side) -> Option | None:
    """A move that is quicker but pays more, in a deal that will probably be lost."""
    best = side.option
    is_drawing_for_a_sequence = best.discard is None and analysis.held.missing
    pays_in_full = (best.expected_deadwood or 0) >= analysis.position.rules.dearest_hand
    if best.win_chance >= LIKELY or is_drawing_for_a_sequence or pays_in_full:
        return None
    plays = [option for option in analysis.options[1:] if option.action != "drop"]
    quicker = [option for option in plays if _is_quicker(side.evidence.side(option), side)]
    dearer = [option for option in quicker if (option.expected_deadwood or 0) > (best.expected_deadwood or 0)]
    if any(option.about_equal and option not in dearer for option in quicker):  # speed would cost nothing
        return None
    return next((option for option in dearer if option.win_chance > best.win_chance), None)


def _is_quicker(one: Side, other: Side) -> bool:
    more_outs = one.distance == other.distance and copies(one.outs) - copies(other.outs) >= FEWER_OUTS
    if not (one.distance < other.distance or more_outs):
        return False
    return one.pures >= other.pures and copies(one.pure_outs) >= copies(other.pure_outs)


def _sequence(analysis: Analysis, side: Side) -> Plan | None:
    """The sequence that the hand lacks, or that the advised draw gives it."""
    position, before, draw = analysis.position, analysis.held.missing, side.taken
    if before == "pure sequence":
        is_made = side.pures > position.kernel.pures(position.hand)
        return PureSequence(draw if is_made else None, side.pure_outs, side.pures, draw)
    if before != "second sequence" or (position.rules.sequences_to_show == 1 and side.distance == 1):
        return None
    if side.laid.missing != before:
        return SecondSequence(draw, (), draw)
    return SecondSequence(None, second_sequence_outs(side.kept, position), draw)
