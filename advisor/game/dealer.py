"""Chance: the toss, the shuffle and each closed card, all from a seed."""

from collections.abc import Callable, Sequence
from random import Random, SystemRandom
from typing import NamedTuple

from advisor.game.deal import Deal
from advisor.game.layout import Layout
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import Rules
from solver.cards import wild_rank

Bot = Callable[[Position, Random], Move]

MOST_TURNS = 50  # play can go round in circles
SEEDS = 10**6


class Population(NamedTuple):
    """Bots that differ from one another. One of them is drawn for each seat, and stays for the match."""

    draw: Callable[[Random], Bot]


Player = Bot | Population


def seated(players: Sequence[Player], seed: str) -> list[Bot]:
    """Return the bot in each seat, drawing one from each Population."""
    return [
        player.draw(Random(f"{seed}/seat/{seat}")) if isinstance(player, Population) else player
        for seat, player in enumerate(players)
    ]


def fresh_seed() -> int:
    return SystemRandom().randrange(SEEDS)


def lay_out(
    rules: Rules, players: int, seed: str, first: int | None = None, absent: tuple[int, ...] = ()
) -> Layout:
    """Shuffle, deal and cut. With no first player named, toss for one."""
    rng = Random(seed)
    deck = list(rules.deck())
    rng.shuffle(deck)
    hands = tuple(
        () if seat in absent else tuple(deck.pop() for _ in range(rules.hand_size)) for seat in range(players)
    )
    cut = deck.pop() if rules.wild_rank else None
    return Layout(
        hands=hands,
        open=deck.pop(),
        closed=None if rules.closed_deck else deck.pop(),
        cut=cut,
        wild=wild_rank(cut) if cut else None,
        first=rng.choice([seat for seat in range(players) if seat not in absent]) if first is None else first,
        absent=absent,
    )


def with_drawn_card(deal: Deal, move: Move, seed: str) -> Move:
    """The move, with the card that a closed draw brings.

    The nth card off the deck depends on the seed alone, so a deal is the same from every seat,
    after an undo, and when resumed.
    """
    if move.action != "closed":
        return move
    if deal.closed:
        return Move("closed")
    return Move("closed", Random(f"{seed}/{deal.draws}").choice(deal.hidden))


def bot_move(deal: Deal, bot: Bot, seed: str) -> Move:
    if deal.histories[deal.seat].turns >= MOST_TURNS:
        return Move("void")
    return with_drawn_card(deal, bot(deal.position(), Random(f"{seed}/bot/{len(deal.moves)}")), seed)


def play_out(deal: Deal, bots: Sequence[Bot], seed: str) -> Deal:
    """Let one bot for each seat finish the deal."""
    while not deal.over:
        deal.play(bot_move(deal, bots[deal.seat], seed))
    return deal
