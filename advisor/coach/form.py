"""How a player has done over many deals: their loss a decision, their level, and their dearest habits."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from advisor.arena.standing import NORMAL
from advisor.coach.grades import Decision

# The most loss a real decision for each level. docs/figures.md has the bots that play at each.
LEVELS = (
    ("expert", 0.25),
    ("strong", 0.55),
    ("club player", 1.0),
    ("casual", 2.0),
    ("beginner", float("inf")),
)
LADDER = f"Levels, by the most lost: {', '.join(f'{name} {most:g}' for name, most in LEVELS[:-1])}."
ENOUGH_FOR_A_LEVEL = 30  # real decisions
LATELY = 300  # the level rests on about so many of the latest
MOST_PERIODS = 16
DISCARD_HABITS = {
    "pure_sequence": "breaking up the pure sequence, or a chance of one",
    "pure_outs": "breaking up the pure sequence, or a chance of one",
    "jokers": "throwing a joker",
    "distance": "throwing a card that the hand needed",
    "danger": "feeding the next player",
    "deadwood": "keeping dear cards",
    "expected_deadwood": "keeping dear cards",
    "card_cost": "keeping dear cards",
}


class PlayedDeal(NamedTuple):
    day: date
    decisions: tuple[Decision, ...]


class Period(NamedTuple):
    """Deals in a row, up to and including the one numbered `last_deal`."""

    last_deal: int
    day: date
    decisions: int
    loss_per_decision: float


class Habit(NamedTuple):
    name: str
    times: int
    loss: float


def loss_of(decision: Decision) -> float:
    """For each stake, so that tables of any size compare."""
    return decision.loss / decision.stake


def habit_of(decision: Decision) -> str:
    made, best = decision.move.action, decision.best.action
    if decision.is_wrong_show:
        return "showing wrongly"
    if decision.best.shows:
        return "missing a show"
    if "drop" in (made, best):
        return "dropping a hand worth playing" if made == "drop" else "playing a hand that should drop"
    if made != "discard":
        return "taking a poor open card" if made == "open" else "passing a good open card"
    return DISCARD_HABITS.get(
        decision.best_against_chosen.reasons[0].kind, "keeping cards with fewer chances to meld"
    )


@dataclass(frozen=True)
class Form:
    """`deals` are oldest first, and hold only real decisions."""

    deals: Sequence[PlayedDeal]

    @classmethod
    def of(cls, deals: Sequence[PlayedDeal]) -> "Form":
        real = (PlayedDeal(day, tuple(one for one in decisions if one.is_real)) for day, decisions in deals)
        return cls([deal for deal in real if deal.decisions])

    @property
    def decisions(self) -> list[Decision]:
        return [decision for deal in self.deals for decision in deal.decisions]

    @property
    def lately(self) -> tuple[float, float]:
        """The loss a decision among the latest, and its 95% margin."""
        losses = [loss_of(decision) for decision in self.decisions[-LATELY:]] or [0]
        mean = fmean(losses)
        return mean, NORMAL * sqrt(sum((loss - mean) ** 2 for loss in losses)) / max(1, len(losses) - 1)

    @property
    def level(self) -> str | None:
        if len(self.decisions) < ENOUGH_FOR_A_LEVEL:
            return None
        return next(name for name, most in LEVELS if self.lately[0] <= most)

    @property
    def headline(self) -> str:
        (loss, margin), decisions = self.lately, len(self.decisions)
        if self.level is None:
            return f"A level needs {ENOUGH_FOR_A_LEVEL} real decisions, and you have made {decisions}."
        return f"Level: {self.level}. Lately you lose {loss:.2f} ± {margin:.2f} points a decision."

    @property
    def periods(self) -> list[Period]:
        size, periods = max(1, ceil(len(self.deals) / MOST_PERIODS)), []
        for start in range(0, len(self.deals), size):
            deals = self.deals[start : start + size]
            losses = [loss_of(decision) for deal in deals for decision in deal.decisions]
            periods.append(Period(start + len(deals), deals[-1].day, len(losses), fmean(losses)))
        return periods

    @property
    def habits(self) -> list[Habit]:
        """The dearest first."""
        losses = defaultdict(list)
        for decision in self.decisions:
            if decision.grade:
                losses[habit_of(decision)].append(loss_of(decision))
        return sorted(
            (Habit(name, len(each), sum(each)) for name, each in losses.items()), key=lambda one: -one.loss
        )
