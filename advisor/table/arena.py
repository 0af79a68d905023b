"""Measures one player against another. Each shuffle is played with the first in every seat."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from advisor.table.deal import Deal
from advisor.table.dealer import Bot, lay_out, play_out
from advisor.table.match import Match
from advisor.workers import Workers
from solver.kernel import kernel_for
from solver.rules import Rules

MOST_GAMES = 100_000_000
MOST_DEALS_IN_A_MATCH = 1000
SHUFFLES_A_TASK = 4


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


@dataclass(frozen=True)
class Contest:
    """`first` plays one seat and `second` all the others, in single deals or in whole matches."""

    first: Bot
    second: Bot
    rules: Rules
    players: int
    seed: int = 0
    matches: bool = False

    def shuffles(self, games: int) -> int:
        return ceil(games / self.players)

    def run(self, games: int, jobs: int | None = None) -> Iterator[list[Game]]:
        """The games of each shuffle, in order, until at least so many are played."""
        numbers = range(self.shuffles(games))
        tasks = (numbers[start : start + SHUFFLES_A_TASK] for start in numbers[::SHUFFLES_A_TASK])
        with Workers(jobs) as workers:
            for played in workers.map(self._play, tasks):
                yield from played

    def _play(self, numbers: range) -> list[list[Game]]:
        play = self._match if self.matches else self._deal
        return [
            [play(f"arena/{self.seed}/{number}", seat) for seat in range(self.players)] for number in numbers
        ]

    def _bots(self, seat: int) -> list[Bot]:
        return [self.first if other == seat else self.second for other in range(self.players)]

    def _deal(self, seed: str, seat: int) -> Game:
        layout = lay_out(self.rules, self.players, seed)
        deal = play_out(Deal(self.rules, layout), self._bots(seat), seed)
        hand = layout.hands[seat]
        jokers = min(3, sum(card.is_joker(layout.wild) for card in hand))
        pure = kernel_for(self.rules, layout.wild).has_pure(hand)
        return Game(
            deal.winner == seat, deal.margin(seat), deal.winner is None, seat in deal.paid, (jokers, pure)
        )

    def _match(self, seed: str, seat: int) -> Game:
        """Played until the first player has won or is out. Nobody rejoins."""
        match = Match(self.rules, [str(other) for other in range(self.players)])
        results: list[float] = []
        while match.winner is None and not match.is_out(seat) and len(results) < MOST_DEALS_IN_A_MATCH:
            deal_seed = f"{seed}/{len(results)}"
            deal = play_out(Deal(self.rules, match.next_layout(deal_seed)), self._bots(seat), deal_seed)
            match.add_deal(deal)
            results.append(deal.margin(seat))
        return Game(match.winner == seat, fmean(results), match.winner is None and not match.is_out(seat))
