"""Every bot by name: the baselines, the advisor, and the advisor with one habit changed."""

from collections.abc import Callable
from functools import partial
from random import Random

from advisor.position import Move, Position, RankBy
from advisor.ranking import rank
from advisor.table import baselines
from advisor.table.dealer import Bot
from solver.cards import Card
from solver.errors import InputError, unknown


def advisor(position: Position, rng: Random, rank_by: RankBy = "value", deep: bool = False) -> Move:
    """Plays exactly the top advice."""
    return rank(position, rank_by, deep)[0].move


def no_drop(position: Position, rng: Random) -> Move:
    return next(choice.move for choice in rank(position) if choice.action != "drop")


def folk_drop(position: Position, rng: Random) -> Move:
    """Drops at once with no pure sequence and no joker, and never later."""
    hopeless = (
        position.turn == 1
        and not position.must_discard
        and not position.kernel.has_pure(position.hand)
        and not any(card.is_joker(position.wild) for card in position.hand)
    )
    price = position.drop_price
    return Move("drop") if hopeless and price and not position.puts_out(price) else no_drop(position, rng)


def blind(position: Position, rng: Random) -> Move:
    """Remembers nothing of what was picked or thrown."""
    return advisor(position.forgetting(picks=True), rng)


def shy(position: Position, rng: Random) -> Move:
    """Hides its hand: takes the open card only if it is a joker or lets it show."""
    joker = position.open is not None and position.open.is_joker(position.wild)
    return next(choice.move for choice in rank(position) if choice.action != "open" or choice.shows or joker)


def eager(position: Position, rng: Random) -> Move:
    """Takes every open card that lowers the distance, and no other."""
    return (advisor if position.must_discard else baselines.mindist)(position, rng)


def _throwing(first: Callable[[Card, int | None], int], position: Position, rng: Random) -> Move:
    """Of the discards that keep the distance, goes by a rule of thumb; the advisor breaks ties."""
    if not position.must_discard:
        return advisor(position, rng)
    return min(
        rank(position),
        key=lambda c: (
            (c.outlook.distance, -first(c.discard, position.wild)) if c.outlook and c.discard else ()
        ),
    ).move


def _edginess(card: Card, wild: int | None) -> int:
    return -1 if card.is_joker(wild) else abs(card.rank - 7)


def _middleness(card: Card, wild: int | None) -> int:
    return -7 if card.is_joker(wild) else -abs(card.rank - 7)


BOTS: dict[str, Bot] = {
    "random": baselines.random_bot,
    "minscore": baselines.minscore,
    "mindist": baselines.mindist,
    "mindist-opp": baselines.mindist_opp,
    "outs": baselines.outs,
    "advisor": advisor,
    "advisor-win": partial(advisor, rank_by="win"),
    "advisor-deadwood": partial(advisor, rank_by="deadwood"),
    "advisor-deep": partial(advisor, deep=True),
    "advisor-no-drop": no_drop,
    "advisor-folk-drop": folk_drop,
    "advisor-blind": blind,
    "advisor-shy": shy,
    "advisor-eager": eager,
    "advisor-throw-high": partial(_throwing, Card.cost),
    "advisor-throw-edges": partial(_throwing, _edginess),
    "advisor-throw-middles": partial(_throwing, _middleness),
}


def bot_named(name: str) -> Bot:
    if name.lower() not in BOTS:
        raise InputError(unknown("bot", name, BOTS))
    return BOTS[name.lower()]
