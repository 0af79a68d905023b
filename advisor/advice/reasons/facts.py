"""What can favour one discard over another. Each function gives its Fact if it favours `one`, or else None.

The two hands differ by a card: `one` keeps what `other` throws. `danger` and `likely_outs` are estimates.
"""

from collections.abc import Callable

from advisor.advice.reasons.causes import Cause
from advisor.advice.reasons.sides import Fact, Side, copies, only_in
from advisor.game.words import any_of, away, count, meld_name, some
from solver.cards import PACK, Card, Cards, names, without
from solver.melds import could_meld, places_apart

Finder = Callable[[Side, Side], Fact | None]

# Smaller differences than these explain nothing.
LEAST_MEAN_POINTS = 0.3
LEAST_CHANCE = 0.05
LEAST_OUT_CHANCE = 0.015
LEAST_PARTNERS = 2
BIG_SAVING = 5
MOST_OUTS_TO_BAIT = 30  # with more, nearly any card helps
RUN_REACH = 3  # two cards this far apart are two draws from a run


def _swap(one: Side, other: Side) -> tuple[Card, Card]:
    """The card that `one` keeps, and the one that it throws instead."""
    assert one.option.discard and other.option.discard
    return other.option.discard, one.option.discard


def pure_sequence(one: Side, other: Side) -> Fact | None:
    if not one.has_pure or other.has_pure:
        return None
    kept, _ = _swap(one, other)
    text = f"Without {kept} you have no pure sequence, so no meld counts."
    return Fact("pure_sequence", 1, 0, (kept,), text, "your pure sequence")


def jokers(one: Side, other: Side) -> Fact | None:
    if len(one.jokers) <= len(other.jokers):
        return None
    return joker_kept(_swap(one, other)[0], one, other)


def joker_kept(kept: Card, one: Side, other: Side) -> Fact:
    text = f"{kept} is a joker: it stands for any card, and costs nothing."
    return Fact("jokers", len(one.jokers), len(other.jokers), (kept,), text, f"the joker {kept}")


def distance(one: Side, other: Side) -> Fact | None:
    if one.distance >= other.distance:
        return None
    kept, thrown = _swap(one, other)
    steps = f"you are {away(other.distance)}, not {one.distance}"
    if one.distance == 0:
        text = f"Finishing with {thrown} leaves 13 cards that show."
    elif one.option.move == one.table.ranking.best.move and (meld := one.meld_with(kept)):
        text = f"{kept} is part of {meld_name(meld)}. Without it {steps}."
    else:
        text = f"Without {kept} {steps}."
    return Fact("distance", one.distance, other.distance, (kept,), text, f"a step: {steps}")


def pure_outs(one: Side, other: Side) -> Fact | None:
    mine, theirs = copies(one.pure_outs), copies(other.pure_outs)
    if mine <= theirs or other.has_pure:
        return None
    (kept, thrown), cards = _swap(one, other), only_in(one.pure_outs, other.pure_outs)
    text = (
        f"Holding {kept}, you make a pure sequence with {any_of(cards)}. "
        f"In all {mine} cards make one, against {theirs} holding {thrown}."
    )
    return Fact("pure_outs", mine, theirs, cards, text, chance_of_pure(cards))


def chance_of_pure(cards: Cards) -> str:
    return f"the chance of a pure sequence from {any_of(cards)}"


def outs(one: Side, other: Side) -> Fact | None:
    mine, theirs = copies(one.outs), copies(other.outs)
    if mine <= theirs or one.distance != other.distance:
        return None
    (kept, thrown), cards = _swap(one, other), only_in(one.outs, other.outs)
    does = "show" if one.distance == 1 else "come nearer"
    text = (
        f"Holding {kept}, you also {does} with {any_of(cards, 5)}. "
        f"In all {mine} cards help, against {theirs} holding {thrown}."
    )
    if gone := _dead_partners(other, thrown):
        text += f" {thrown} waits in vain for {any_of(gone)}: every copy has gone."
    return Fact(
        "outs", mine, theirs, cards, text, f"help from {any_of(cards, 4)} ({theirs} cards help, not {mine})"
    )


def _dead_partners(side: Side, card: Card) -> Cards:
    """The cards that would help the hand through this one, but are all out of reach."""
    table = side.table
    prospect = table.position.kernel.prospect(side.kept)
    dead = (one for one in table.rules.plain(PACK) if one not in table.unseen and one not in side.kept)
    return tuple(one for one in dead if prospect.is_out(one) and could_meld(card, one))


def likely_outs(one: Side, other: Side) -> Fact | None:
    """The cards that help are not all equally likely to come."""
    table = one.table
    cards, rivals = only_in(one.outs, other.outs), only_in(other.outs, one.outs)
    if one.distance != other.distance or not (cards and rivals):
        return None
    closed, offered = (
        [sum(odds[card] for card in each) for each in (cards, rivals)] for odds in (table.draws, table.offers)
    )
    mine, theirs = closed[0] + offered[0], closed[1] + offered[1]
    if mine - theirs < LEAST_OUT_CHANCE:
        return None
    kept, thrown = _swap(one, other)
    how = (
        "to be thrown to you"
        if offered[0] - offered[1] > closed[0] - closed[1]
        else "to be still in the deck"
    )
    text = (
        f"{kept} waits for {any_of(cards, 4)}, likelier {how} than what {thrown} waits for: "
        f"about {mine:.0%} a turn, against {theirs:.0%}."
    )
    return Fact("likely_outs", round(mine, 2), round(theirs, 2), cards, text)


def twin(one: Side, other: Side) -> Fact | None:
    kept, thrown = _swap(one, other)
    if thrown not in one.kept or kept in other.kept or thrown in one.table.rules.jokers:
        return None
    text = (
        f"You hold {thrown} twice, so throwing one loses no card that melds with it. {kept} is your only one."
    )
    return Fact("different_cards", len(set(one.kept)), len(set(other.kept)), (thrown,), text)


def _near(side: Side, card: Card, loose: Cards) -> Cards:
    """The loose cards that could grow into a meld with this one, in a draw or two."""
    if side.kept.count(card) > 1:  # a second copy adds nothing
        return ()
    return tuple(
        one for one in sorted(set(loose)) if could_meld(card, one) or places_apart(card, one) == RUN_REACH
    )


def neighbours(one: Side, other: Side) -> Fact | None:
    kept, thrown = _swap(one, other)
    if one.option.move != one.table.ranking.best.move:
        return None
    if meld := one.meld_with(kept):
        text = f"{kept} already lies in {meld_name(meld)}, and {thrown} does not."
        return None if thrown in one.kept else Fact("in_meld", 1, 0, meld.cards, text)
    loose = one.table.rules.plain(without(one.laid.unmelded, kept))
    mine, theirs = _near(one, kept, loose), _near(other, thrown, loose)
    if len(mine) <= len(theirs):
        return None
    rival = f"only {names(theirs)}" if theirs else "no loose card"
    text = f"{kept} could grow into a meld with {any_of(mine)}; {thrown} with {rival}."
    return Fact("neighbours", len(mine), len(theirs), mine, text)


def _partners(side: Side, card: Card) -> dict[Card, int]:
    table = side.table
    return {
        one: left
        for one, left in table.unseen.items()
        if one not in table.rules.jokers and could_meld(card, one)
    }


def partners(one: Side, other: Side) -> Fact | None:
    kept, thrown = _swap(one, other)
    mine, theirs = _partners(one, kept), _partners(other, thrown)
    if copies(mine) - copies(theirs) < LEAST_PARTNERS or one.table.rules.count_jokers((kept, thrown)):
        return None
    text = (
        f"{kept} has more room to grow: {copies(mine)} unseen cards would pair with it, "
        f"and {copies(theirs)} with {thrown}."
    )
    return Fact("partners", copies(mine), copies(theirs), tuple(mine), text)


def deadwood(one: Side, other: Side) -> Fact | None:
    mine, theirs = one.option.points or 0, other.option.points or 0
    if mine >= theirs or (one.option.deadwood or 0) >= (other.option.deadwood or 0):
        return None
    _, thrown = _swap(one, other)
    text = f"With {thrown} gone you pay {mine} if someone shows, not {theirs}."
    gain = f"{count(theirs - mine, 'point')} if someone shows now"
    return Fact("deadwood", one.option.deadwood, other.option.deadwood, (thrown,), text, gain)


def expected_deadwood(one: Side, other: Side) -> Fact | None:
    mine, theirs = one.option.expected_deadwood or 0, other.option.expected_deadwood or 0
    is_ranked_so = one.table.ranking.rank_by == "deadwood"
    if theirs - mine <= (0 if is_ranked_so else LEAST_MEAN_POINTS):
        return None
    kernel, draws = one.table.position.kernel, list(one.table.unseen)
    after, rival = kernel.deadwood_after(one.kept, draws), kernel.deadwood_after(other.kept, draws)
    # Only the draws that do more than the difference that is there already.
    lead = max(0, (other.option.deadwood or 0) - (one.option.deadwood or 0))
    cards = tuple(card for card in draws if rival[card] - after[card] >= lead + BIG_SAVING)
    places = 1 if theirs - mine > LEAST_MEAN_POINTS else 2
    mean = f"after your next draw the hand costs {mine:.{places}f} on average, against {theirs:.{places}f}."
    kept, thrown = _swap(one, other)
    if cards:
        text = f"Holding {kept}, you cut your points with {any_of(cards, 4)}: {mean}"
    elif is_ranked_so or not lead:
        text = f"With {thrown} gone, {mean}"
    else:
        return None
    return Fact("expected_deadwood", mine, theirs, cards, text)


def card_cost(one: Side, other: Side) -> Fact | None:
    """Over the cap, or inside a meld that may be broken up, a dear card does not show in the points."""
    kept, thrown = _swap(one, other)
    mine, theirs = one.table.rules.cost(kept), one.table.rules.cost(thrown)
    if mine >= theirs:
        return None
    text = f"{thrown} counts {theirs} if it is left over at the end, and {kept} only {mine}."
    return Fact("card_cost", mine, theirs, (thrown,), text)


def danger(one: Side, other: Side) -> Fact | None:
    table = one.table
    kept, thrown = _swap(one, other)
    mine, theirs = table.feeds[thrown], table.feeds[kept]
    if theirs - mine < LEAST_CHANCE:
        return None
    following = table.ranking.reading.staying[0]
    picks = tuple(card for card in table.rules.plain(following.picked) if could_meld(card, kept))
    shunned = {*following.thrown, *following.passed}
    signs = tuple(
        card for card in table.rules.plain(sorted(shunned)) if card == thrown or could_meld(card, thrown)
    )
    if picks:
        text = (
            f"{kept} may feed the next player, who picked {some(picks)}: about {theirs:.0%} likely, "
            f"against {mine:.0%} for {thrown}."
        )
    else:
        sign = f", who threw or passed {some(signs)}" if signs else ""
        text = (
            f"{thrown} is less likely to help the next player{sign}: about {mine:.0%}, "
            f"against {theirs:.0%} for {kept}."
        )
    gain = f"some safety: {kept} is about {theirs:.0%} likely to help the next player, {thrown} {mine:.0%}"
    return Fact("danger", round(mine, 2), round(theirs, 2), picks or signs, text, gain)


def _baited(side: Side) -> dict[Card, int]:
    thrown, jokers = side.option.discard, side.table.rules.jokers
    assert thrown
    return {card: left for card, left in side.outs.items() if card not in jokers and could_meld(card, thrown)}


def bait(one: Side, other: Side) -> Fact | None:
    mine, theirs = _baited(one), _baited(other)
    if copies(mine) <= copies(theirs) or copies(one.outs) > MOST_OUTS_TO_BAIT:
        return None
    text = (
        f"Seeing {one.option.discard} go, the others may think it safe to throw {any_of(mine, 4)}, "
        "which you want."
    )
    return Fact("bait", copies(mine), copies(theirs), tuple(mine), text)


# These settle a comparison whatever its cause. The rest are tried in order, the plainest first.
DECISIVE: tuple[Finder, ...] = (pure_sequence, jokers, distance)
FOR_CAUSE: dict[Cause, tuple[Finder, ...]] = {
    "race": (pure_outs, outs, likely_outs, neighbours, twin, partners),
    "cost": (deadwood, pure_outs, expected_deadwood, twin, card_cost, neighbours),
    "feeding": (danger,),
    "bait": (bait,),
}
GIVEN_UP: tuple[Finder, ...] = (*DECISIVE, pure_outs, outs, deadwood, danger)
