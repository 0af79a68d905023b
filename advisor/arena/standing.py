"""A contest's results so far, with their intervals."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean
from typing import NamedTuple


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval (None from a single sample)."""

    mean: float
    margin: float | None


class Result(NamedTuple):
    """How the first player did: the share of deals won, and points a deal."""

    deals: int
    won: Estimate
    points: Estimate
    void: int


@dataclass
class Tally:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, sample: float) -> None:
        self.count += 1
        self.total += sample
        self.squares += sample * sample

    @property
    def estimate(self) -> Estimate:
        mean = self.total / max(1, self.count)
        if self.count < 2:
            return Estimate(mean, None)
        variance = max(0, self.squares - self.count * mean * mean) / (self.count - 1)
        return Estimate(mean, 1.96 * sqrt(variance / self.count))


class Game(NamedTuple):
    """One deal or match, as it went for the first player."""

    won: bool
    points: float
    void: bool
    dropped: bool = False
    dealt: tuple[int, bool] | None = None  # jokers, up to three, and whether a pure sequence


@dataclass
class Standing:
    """Results so far. The games of one shuffle are not independent, so their mean is one sample."""

    games: int = 0
    void: int = 0
    dropped: int = 0
    won: Tally = field(default_factory=Tally)
    points: Tally = field(default_factory=Tally)
    by_hand: dict[tuple[int, bool], tuple[Tally, Tally]] = field(
        default_factory=lambda: defaultdict(lambda: (Tally(), Tally()))
    )

    def add(self, games: list[Game]) -> None:
        self.won.add(fmean(game.won for game in games))
        self.points.add(fmean(game.points for game in games))
        for game in games:
            self.games += 1
            self.void += game.void
            self.dropped += game.dropped
            if game.dealt:
                won, points = self.by_hand[game.dealt]
                won.add(game.won)
                points.add(game.points)

    @property
    def result(self) -> Result:
        return Result(self.games, self.won.estimate, self.points.estimate, self.void)
