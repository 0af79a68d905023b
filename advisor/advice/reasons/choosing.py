"""Picks the reasons for an option: what causes its gap to its rival, and what the better one gives up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from advisor.advice.pairs import Pair
from advisor.advice.reasons import discards, facts
from advisor.advice.reasons.causes import causes
from advisor.advice.reasons.draws import draw_facts, draw_given_up
from advisor.advice.reasons.drops import drop_facts
from advisor.advice.reasons.facts import Fact
from advisor.advice.reasons.sides import Side, copies
from advisor.engine.option import Option
from solver.hand_rules import HandRules

MOST_IN_FAVOUR = 2
SETTLING = (facts.KeepsPure, facts.KeepsValue, facts.KeepsJoker, facts.Nearer)
MINOR = 0.3  # a cause with less than this share of the largest is not worth a second reason


class Comparison(NamedTuple):
    better: Option
    worse: Option | None  # None where the best option has no rival
    in_favour: Sequence[Fact]  # of the better, the weightiest first
    against: Fact | None  # the most that can be said for the worse
    rules: HandRules
    dead: Pair | None = None  # that the better discard breaks up


def alone(side: Side) -> Comparison:
    evidence = side.evidence
    fact = facts.Unrivalled(
        is_drop=side.option.action == "drop",
        distance=side.distance,
        cards=tuple(side.outs),
        count=copies(side.outs),
        unseen=evidence.unseen_count,
        has_equals=len(evidence.ranking.options) > 1,
    )
    return Comparison(side.option, None, [fact], None, evidence.rules)


def compared(better: Side, worse: Side) -> Comparison:
    in_favour, against = _facts(better, worse)
    dead = None if isinstance(in_favour[0], SETTLING) else better.dead_pair
    if dead and worse.option.discard in dead.cards:  # either discard breaks it up
        dead = None
    return Comparison(better.option, worse.option, in_favour, against, better.evidence.rules, dead)


def _facts(better: Side, worse: Side) -> tuple[list[Fact], Fact | None]:
    if "drop" in (better.option.action, worse.option.action):
        return drop_facts(better, worse)
    if better.option.shows and worse.option.shows:
        is_dearer = better.option.discard != worse.option.discard and not worse.option.about_equal
        return [(is_dearer and discards.value_cards(better, worse)) or facts.BothShow()], None
    if better.evidence.position.must_discard:
        in_favour, against = _for_discard(better, worse), first_found(discards.GIVEN_UP, worse, better)
    else:
        in_favour, against = draw_facts(better, worse)[:MOST_IN_FAVOUR], draw_given_up(worse, better)
    if better.option.shows:
        return in_favour[:1], None
    is_settled = bool(in_favour) and isinstance(in_favour[0], SETTLING)
    if is_settled and isinstance(against, facts.Safer | facts.FeedsPicks):
        against = None  # nobody breaks a hand up to be a little safer
    estimates = better.evidence.estimates(better.option, worse.option)
    return in_favour or [facts.OnlyEstimate(worse.option.about_equal, estimates)], against


def first_found(
    finders: Iterable[discards.Finder], one: Side, other: Side, said: Sequence[Fact] = ()
) -> Fact | None:
    useless = discards.ABOUT_MELDS if one.evidence.gathers_alike else ()
    found = (finder(one, other) for finder in finders if finder not in useless)
    return next((fact for fact in found if fact and not any(_repeats(fact, old) for old in said)), None)


def _repeats(fact: Fact, said: Fact) -> bool:
    about_draws = (facts.MoreOuts, facts.MorePureOuts, facts.LikelierOuts, facts.CheaperAfterDraw, facts.Bait)
    if isinstance(said, facts.MoreOuts | facts.MorePureOuts) and isinstance(fact, about_draws):
        return bool(fact.cards) and {*fact.cards} <= {*said.cards}
    return fact == said


def _for_discard(better: Side, worse: Side) -> list[Fact]:
    ranking = better.evidence.ranking
    if ranking.rank_by == "deadwood" and not better.option.shows:
        return list(filter(None, [discards.expected_deadwood(better, worse)]))
    if decisive := first_found(discards.DECISIVE, better, worse):
        return [decisive]
    found: list[Fact] = []
    shares = causes(ranking, better.option, worse.option)
    largest = max(shares.values())
    for cause, share in sorted(shares.items(), key=lambda one: one[0] == "bait"):  # the least sure, last
        is_wanted = share > MINOR * largest if found else share > 0
        if is_wanted and (fact := first_found(discards.FOR_CAUSE[cause], better, worse, found)):
            found.append(fact)
    if not found and ranking.is_outclassed(worse.option):  # a rule made the gap, so the causes miss it
        return list(filter(None, [first_found([discards.pure_outs], better, worse)]))
    return found[:MOST_IN_FAVOUR]
