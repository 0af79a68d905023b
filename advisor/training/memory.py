"""Users name only some of what they have seen, so some practice players forget the rest."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from advisor.game.position import Position
from solver.cards import Cards

BARE_HAND, SOME_FLAGS = 0.14, 0.18  # shares of the players; the others watch the whole deal
ALL = 1000


class Memory(NamedTuple):
    is_whole: bool = False
    drops: bool = False
    picks: bool = False
    thrown: int = 0  # how many of the latest
    seen: int = 0

    def recalled(self, position: Position) -> Position:
        if self.is_whole:
            return position
        position = position.forgetting(
            picked=position.picked if self.picks else (),
            thrown=_latest(position.thrown, self.thrown),
            seen=_latest(position.seen, self.seen),
        )
        if self.drops or not position.rules.has_drops(position.players):
            return position
        return replace(position, dropped=0, all_stayed=False)


def _latest(cards: Cards, most: int) -> Cards:
    return cards[-most:] if most else ()


def drawn_memory(rng: Random) -> Memory:
    lot = rng.random()
    if lot < BARE_HAND:
        return Memory()
    if lot >= BARE_HAND + SOME_FLAGS:
        return Memory(is_whole=True)
    return Memory(
        drops=rng.random() < 0.6,
        picks=rng.random() < 0.7,
        thrown=rng.choice([0, 1, 2, ALL, ALL]),
        seen=rng.choice([0, 0, 3, ALL, ALL]),
    )
