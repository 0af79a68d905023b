"""What sets one family player apart from the next."""

from random import Random
from typing import Literal, NamedTuple

from advisor.arena.baselines import drops_by_folk_rule
from advisor.game.position import Position
from solver.cards import COURT_CARD

Drops = Literal["never", "at_times", "folk", "readily"]

DROPS: dict[Drops, float] = {"never": 0.25, "at_times": 0.2, "folk": 0.35, "readily": 0.2}  # their shares
POOR_DISTANCE = 5
LATE_DROP_TURNS = range(3, 7)
LATE_DROP_CHANCE = 0.2  # at each of those turns


class Habits(NamedTuple):
    """How one person plays. Worths are measured against two cards in a row, which are worth 1."""

    pairs: float  # the worth of two of a rank
    gaps: float  # and of two in a suit with one missing between them
    fear: float  # what it is worth to be rid of a court card. Below 0, high cards are kept
    nerves: float  # how much that fear grows with each turn
    wariness: float  # what it is worth not to feed the next player's picks
    erratic: float  # the spread of the whims that are added to each card's worth
    foresight: float  # the chance of seeing, at a turn, which cards the nearest show needs
    overlooks: float  # the chance of not noticing the open card
    gathers: float  # the chance of taking an open card that only makes a pair
    drops: Drops

    def fear_of(self, position: Position, points: int) -> float:
        return (self.fear + self.nerves * position.turn) * points / COURT_CARD


def drawn_habits(rng: Random, skill: float) -> Habits:
    """Draw habits at random. `skill` runs from 0, for someone new to the game, to 1."""
    return Habits(
        pairs=rng.uniform(0.4, 1.1),
        gaps=rng.uniform(0.3, 0.9),
        fear=rng.choice([rng.uniform(-0.15, 0.2), rng.uniform(0, 0.6), rng.uniform(0.2, 1.2)]),
        nerves=rng.choice([0, rng.uniform(0, 0.08)]),
        wariness=rng.choice([0, 0, rng.uniform(0, 1)]),
        erratic=rng.uniform(0.03, 0.3) + 0.45 * (1 - skill),
        foresight=min(1, skill * rng.uniform(0.9, 1.6)),
        overlooks=rng.uniform(0, 0.1) + rng.uniform(0.1, 0.7) * (1 - skill),
        gathers=rng.choice([0, rng.uniform(0, 0.2), rng.uniform(0, 0.4)]),
        drops=rng.choices(list(DROPS), list(DROPS.values()))[0],
    )


def wants_to_drop(habits: Habits, position: Position, rng: Random) -> bool:
    price = position.drop_price
    if habits.drops == "never" or price is None or position.puts_out(price):
        return False
    if drops_by_folk_rule(position):
        return habits.drops != "at_times" or rng.random() < 0.5
    if habits.drops != "readily" or position.kernel.has_pure(position.hand):
        return False
    if position.turn == 1:
        return position.kernel.distance(position.hand) >= POOR_DISTANCE
    is_stuck = position.turn in LATE_DROP_TURNS and position.hand_rules.count_jokers(position.hand) < 2
    return is_stuck and rng.random() < LATE_DROP_CHANCE
