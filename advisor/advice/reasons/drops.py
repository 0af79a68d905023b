"""Dropping against playing on: how often the hand gets there in time, and what it pays when it does not."""

from advisor.advice.reasons import facts
from advisor.advice.reasons.facts import Fact
from advisor.advice.reasons.sides import Side
from advisor.engine.outlooks import TINY

LEAST_RISK = 0.005
POOR_CHANCE = 0.4
LEAST_AT_STAKE = 5  # points


def drop_facts(better: Side, worse: Side) -> tuple[list[Fact], Fact | None]:
    """For the better of a drop and a way to play on, and against it."""
    drops = better.option.action == "drop"
    drop, play = (better, worse) if drops else (worse, better)
    found, net = _apart_from_value_cards(drop, play), play.from_value_cards
    if abs(net) < LEAST_AT_STAKE or play.option.shows:
        return found, None
    at_stake = facts.ValueCardsAtStake(net)
    return ([at_stake, *found], None) if drops == (net < 0) else (found, at_stake)


def _apart_from_value_cards(drop: Side, play: Side) -> list[Fact]:
    price, option, position = int(drop.option.expected_cost), play.option, play.evidence.position
    if option.shows:
        return [facts.ShowsAnyway(option.draw)]
    if drop.option.out_chance:
        return [facts.DropPutsOut(price), _prospects(play, None)]
    if option.out_chance >= LEAST_RISK:
        return [_prospects(play, price), facts.RiskOfGoingOut(option.out_chance)]
    gain = option.value + option.expected_cost - play.from_value_cards
    is_pool = position.rules.match == "pool"
    return [_prospects(play, price), facts.CostOfPlaying(option.expected_cost, gain, is_pool)]


def _prospects(play: Side, price: int | None) -> Fact:
    option, position = play.option, play.evidence.position
    later = position.rules.drop_price(False, position.players)
    is_way_out = later and later < position.rules.dearest_hand and not position.puts_out(later)
    may_be_taken = not play.has_pure and option.win_chance < POOR_CHANCE
    return facts.Prospects(
        draw=option.draw,
        distance=play.distance,
        jokers=play.jokers,
        pures=play.pures,
        win_chance=option.win_chance,
        cost_if_lost=option.expected_cost / max(TINY, 1 - option.win_chance),
        later_drop=later if is_way_out and may_be_taken else None,
        price=price,
    )
