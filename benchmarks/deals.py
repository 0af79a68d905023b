"""Seeded positions and deals to measure on."""

from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from advisor.arena.bots import BOTS
from advisor.arena.standing import Z_95
from advisor.game.deal import Deal
from advisor.game.dealer import lay_out, play_out, seated
from advisor.game.position import Position
from advisor.game.rules import POINTS, Rules
from solver.cards import RANK_NAMES, Cards, codes


def random_hands(count: int, size: int) -> list[tuple[Cards, int]]:
    """Hands under the default rules, each with its wild rank."""
    rng = Random(f"bench/{size}")
    return [(tuple(rng.sample(POINTS.deck(), size)), rng.randint(1, 13)) for _ in range(count)]


def batch_keys(count: int, kinds: int = 3) -> list[dict[str, object]]:
    """In turn: 14 cards, 13 with an open card, and with three kinds, 13 alone."""
    keys = []
    for number, (hand, wild) in enumerate(random_hands(count, 14)):
        line: dict[str, object] = {
            "hand": codes(hand[: 14 if number % kinds == 0 else 13]),
            "wild": RANK_NAMES[wild],
        }
        keys.append(line | {"open": hand[13].code} if number % kinds == 1 else line)
    return keys


def played(
    first: str, second: str, rules: Rules, seed: str, players: int | None = None, opponents: str = "strong"
) -> tuple[Deal, list[Position]]:
    """A deal with `first` in seat 0, and each position in which it moved."""
    deal = Deal(rules, replace(lay_out(rules, rules.seats(players), seed), opponents=opponents))
    own, *others = seated([BOTS[first], *[BOTS[second]] * (deal.seats - 1)], seed)
    positions = []

    def watched(position, rng):
        positions.append(position)
        return own(position, rng)

    return play_out(deal, [watched, *others], seed), positions


def interval(samples) -> str:
    samples = list(samples)
    return f"{fmean(samples):+.2f} ± {Z_95 * stdev(samples) / sqrt(len(samples)):.2f}"
