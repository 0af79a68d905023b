"""Dropping against playing on: how often the hand gets there in time, and what it pays when it does not."""

from advisor.advice.reasons.sides import Fact, Side
from advisor.engine.option import FIGURE_NAMES
from advisor.game.words import away, count

LEAST_RISK = 0.005
POOR_CHANCE = 0.4


def drop_facts(drop: Side, play: Side, drop_is_better: bool) -> list[Fact]:
    rank_by = drop.table.ranking.rank_by
    if rank_by == "deadwood":  # which never drops, like ranking to win
        rank_by = "win"
    kind = FIGURE_NAMES[rank_by]
    price, option = drop.option.expected_cost, play.option
    if option.shows:
        how = f"{option.draw} lets you show." if option.draw else "Your cards show already: draw, then show."
        return [Fact(kind, round(option.figure(rank_by), 5), round(drop.option.figure(rank_by), 5), (), how)]
    odds = f"{_hand(play, drop_is_better)}, wins about {_percent(option.win_chance)} of such deals"
    if option.win_chance < 1:
        odds += f", and pays about {option.expected_cost / (1 - option.win_chance):.0f} when it does not"
        position = play.table.position
        later = position.rules.drop_price(False, position.players)
        is_way_out = later and later < position.rules.dearest_hand and not position.puts_out(later)
        if is_way_out and not play.has_pure and option.win_chance < POOR_CHANCE:
            odds += f" (allowing for a later drop, at {later})"
    if drop.option.out_chance:
        text = f"A drop costs {price} and would put you out of the pool."
        return [Fact("out_chance", round(option.out_chance, 4), 1, (), text), _remark(play, odds)]
    figures = [round(side.option.figure(rank_by), 5) for side in (drop, play)]
    favoured, other = figures if drop_is_better else reversed(figures)
    return [
        Fact(kind, favoured, other, play.jokers, f"{odds}. A drop costs {price}."),
        *_stakes(drop, play, drop_is_better),
    ]


def _percent(chance: float) -> str:
    return f"{max(chance, 0.01):.0%}"


def _remark(play: Side, odds: str) -> Fact:
    return Fact("win_chance", round(play.option.win_chance, 4), 0, play.jokers, f"{odds}.")


def _hand(play: Side, is_poor: bool) -> str:
    jokers = count(len(play.jokers), "joker") if play.jokers else "no joker"
    pure = "a pure sequence" if play.has_pure else "no pure sequence"
    after = "This"
    if play.option.draw:
        after = f"{'Even with' if is_poor else 'With'} {play.option.draw} the"
    return f"{after} hand, {away(play.distance)} with {jokers} and {pure}"


def _stakes(drop: Side, play: Side, drop_is_better: bool) -> list[Fact]:
    """What else is in the balance, so that the figures add up."""
    table, option = play.table, play.option
    position, gain = table.position, option.value + option.expected_cost
    if option.out_chance >= LEAST_RISK:
        text = f"Playing on has about a {option.out_chance:.0%} risk of putting you out."
        return [_fact("out_chance", 0, round(option.out_chance, 4), text, drop_is_better)]
    if gain < 0.5:
        text = f"Playing on costs {option.expected_cost:.0f} on average, and gains next to nothing."
    elif position.rules.match == "pool" and position.players > 2:
        text = (
            f"Playing on costs {option.expected_cost:.0f} on average, "
            f"and adds about {gain:.0f} to each of the others."
        )
    else:
        text = f"Playing on costs {option.expected_cost:.0f} on average, and wins back about {gain:.0f}."
    return [
        _fact(
            "expected_cost", drop.option.expected_cost, round(option.expected_cost, 3), text, drop_is_better
        )
    ]


def _fact(kind: str, dropping: float, playing: float, text: str, drop_is_better: bool) -> Fact:
    return (
        Fact(kind, dropping, playing, (), text) if drop_is_better else Fact(kind, playing, dropping, (), text)
    )
