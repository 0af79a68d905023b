"""Measures one player against another. Each shuffle is played with the first in every seat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil
from statistics import fmean
from typing import NamedTuple

from advisor.arena.standing import Game, Standing
from advisor.game.deal import Deal
from advisor.game.dealer import Bot, Player, bot_move, lay_out, play_out, seated
from advisor.game.events import Dealt, Moved
from advisor.game.match import Match
from advisor.game.position import Opponents
from advisor.game.rules import Rules
from advisor.parallel.workers import Workers
from solver.kernel import kernel_for

MOST_GAMES = 100_000_000
MOST_DEALS_IN_A_MATCH = 1000
SHUFFLES_A_TASK = 4
MOST_JOKERS = 3  # hands dealt more are counted with these
ARENA_OPPONENTS: Opponents = "strong"


@dataclass(frozen=True)
class Contest:
    """Deals or whole matches in which `first` plays one seat and `second` all the others."""

    first: Player
    second: Player
    rules: Rules
    players: int
    seed: int = 0
    matches: bool = False
    opponents: Opponents = ARENA_OPPONENTS  # whom the advisor's bots take the others to be

    @property
    def has_drops(self) -> bool:
        return self.rules.has_drops(self.players)

    def shuffles(self, games: int) -> int:
        return ceil(games / self.players)

    def run(self, games: int, jobs: int | None = None) -> Iterator[list[Game]]:
        """Yield the games of each shuffle, in order, until at least so many are played."""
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

    def _bots(self, seat: int, seed: str) -> list[Bot]:
        return seated([self.first if other == seat else self.second for other in range(self.players)], seed)

    def _deal(self, seed: str, seat: int) -> Game:
        layout = replace(lay_out(self.rules, self.players, seed), opponents=self.opponents)
        deal = play_out(Deal(self.rules, layout), self._bots(seat, seed), seed)
        hand = layout.hands[seat]
        jokers = min(MOST_JOKERS, deal.hand_rules.count_jokers(hand))
        pure = kernel_for(deal.hand_rules).pures(hand) > 0
        return Game(
            deal.winner == seat, deal.margin(seat), deal.winner is None, seat in deal.paid, (jokers, pure)
        )

    def _match(self, seed: str, seat: int) -> Game:
        """Play a match until the first player has won or is out. Nobody rejoins."""
        match = Match(self.rules, [str(other) for other in range(self.players)], opponents=self.opponents)
        bots = self._bots(seat, seed)
        results: list[float] = []
        while match.winner is None and not match.is_out(seat) and len(results) < MOST_DEALS_IN_A_MATCH:
            deal_seed = f"{seed}/{len(results)}"
            match.add(Dealt(match.next_layout(deal_seed)))
            deal = match.deal
            while not deal.over:
                match.add(Moved(deal.seat, bot_move(deal, bots[deal.seat], deal_seed)))
            results.append(deal.margin(seat))
        return Game(match.winner == seat, fmean(results), match.winner is None and not match.is_out(seat))


class Report(NamedTuple):
    """A contest between two named bots, as far as it was played."""

    first: str
    second: str
    contest: Contest
    standing: Standing
    interrupted: bool
    by_hand: bool

    @property
    def unit(self) -> str:
        return "matches" if self.contest.matches else "deals"
