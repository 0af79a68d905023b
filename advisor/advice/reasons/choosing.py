"""Picks the reasons for each option: what causes its gap to its rival, and what the better one gives up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from advisor.advice.reasons import facts
from advisor.advice.reasons.causes import causes
from advisor.advice.reasons.draws import draw_facts
from advisor.advice.reasons.drops import drop_facts
from advisor.advice.reasons.sides import Fact, Side, Table, copies
from advisor.engine.option import FIGURE_NAMES, Option, Reason
from advisor.game.words import away, count, move_name

MOST_IN_FAVOUR = 2
SETTLING = ("pure_sequence", "jokers", "distance")
MINOR = 0.3  # a cause with less than this share of the largest is not worth a second reason


def with_reasons(table: Table, options: Sequence[Option]) -> tuple[Option, ...]:
    """Each option is compared with the best, and the best with the first that is not about equal to it."""
    best, *others = (Side(table, option) for option in options)
    rival = next((side for side in others if not side.option.about_equal), None)
    explained = [_alone(best)]
    for side in others:
        better, worse = compared(best, side)
        explained.append(worse)
        if side is rival:
            explained[0] = better
    return tuple(explained)


def compared(better: Side, worse: Side) -> tuple[Option, Option]:
    """Both options, each with the reasons from its own point of view."""
    in_favour, against = _facts(better, worse)
    for_better = [Reason(fact.kind, fact.favoured, fact.other, fact.cards, fact.text) for fact in in_favour]
    for_worse = [reason._replace(this=reason.other, other=reason.this) for reason in for_better]
    if against:
        kind, favoured, other, cards, _, gain = against
        for_better.append(Reason(kind, other, favoured, cards, f"You give up {gain}."))
        for_worse.append(Reason(kind, favoured, other, cards, f"The advised move gives up {gain}."))
    lead = f"About as good as to {move_name(better.option.move)}." if worse.option.about_equal else ""
    return _explained(better.option, worse.option, for_better), _explained(
        worse.option, better.option, for_worse, lead
    )


def _explained(option: Option, rival: Option | None, reasons: list[Reason], lead: str = "") -> Option:
    why = " ".join([lead, *(reason.text for reason in reasons)]).strip()
    return replace(option, versus=rival.move if rival else None, reasons=tuple(reasons), why=why)


def _alone(side: Side) -> Option:
    """An option with no rival, since all are about equal or there is no other."""
    option, table = side.option, side.table
    if option.action == "drop":
        return _explained(
            option, None, [Reason("value", option.value, None, (), "Playing on is about as good.")]
        )
    if option.shows:
        return _explained(option, None, [Reason("distance", 0, None, (), "The 13 cards that you keep show.")])
    text = (
        f"You are {away(side.distance)}, "
        f"and {copies(side.outs)} of the {table.unseen_count} unseen cards help."
    )
    if len(table.ranking.options) > 1:
        text = f"Nothing much separates the moves. {text}"
    return _explained(option, None, [Reason("outs", copies(side.outs), None, tuple(side.outs), text)])


def _facts(better: Side, worse: Side) -> tuple[list[Fact], Fact | None]:
    """What favours the better, and the most that can be said for the worse."""
    if better.option.action == "drop":
        return drop_facts(better, worse, True), None
    if worse.option.action == "drop":
        return drop_facts(worse, better, False), None
    if better.option.shows and worse.option.shows:
        return [Fact("distance", 0, 0, (), "Either way the hand shows.")], None
    if better.table.position.must_discard:
        in_favour, against = _for_discard(better, worse), _first(facts.GIVEN_UP, worse, better)
    else:
        in_favour = list(draw_facts(better, worse))[:MOST_IN_FAVOUR]
        against = next((fact for fact in draw_facts(worse, better) if fact.gain), None)
    if better.option.shows:
        return in_favour[:1], None
    if against and against.kind == "danger" and in_favour and in_favour[0].kind in SETTLING:
        against = None  # nobody breaks a hand up to be a little safer
    return in_favour or [_estimate(better, worse)], against


def _first(finders: Iterable[facts.Finder], one: Side, other: Side, said: Sequence[Fact] = ()) -> Fact | None:
    found = (finder(one, other) for finder in finders)
    return next((fact for fact in found if fact and not any(_repeats(fact, old) for old in said)), None)


def _repeats(fact: Fact, said: Fact) -> bool:
    return fact == said or (
        said.kind in ("outs", "pure_outs") and bool(fact.cards) and {*fact.cards} <= {*said.cards}
    )


def _for_discard(better: Side, worse: Side) -> list[Fact]:
    ranking = better.table.ranking
    if ranking.rank_by == "deadwood" and not better.option.shows:
        return list(filter(None, [facts.expected_deadwood(better, worse)]))
    if decisive := _first(facts.DECISIVE, better, worse):
        return [decisive]
    came_back = ranking.position.face_down.came_back
    if (card := worse.option.discard) and (times := came_back.count(card)) and not ranking.position.taken:
        own = came_back.count(better.option.discard) if better.option.discard else 0
        if own < times:
            return [
                Fact("came_back", own, times, (card,), f"{card} has come back to you {count(times, 'time')}.")
            ]
    found: list[Fact] = []
    shares = causes(ranking, better.option, worse.option)
    largest = max(shares.values())
    for cause, share in sorted(shares.items(), key=lambda one: one[0] == "bait"):  # the least sure, last
        is_wanted = share > MINOR * largest if found else share > 0
        if is_wanted and (fact := _first(facts.FOR_CAUSE[cause], better, worse, found)):
            found.append(fact)
    return found[:MOST_IN_FAVOUR]


def _estimate(better: Side, worse: Side) -> Fact:
    """Where no count tells the two apart, say so."""
    rank_by = better.table.ranking.rank_by
    mine, theirs = (round(side.option.figure(rank_by), 5) for side in (better, worse))
    text = "No simple count favours it: the gap is the model's estimate."
    if worse.option.about_equal:
        text = "Nothing that you can count separates them."
    return Fact(FIGURE_NAMES[rank_by], mine, theirs, (), text)
