"""Every bot by name: the baselines, the advisor, and the advisor with one habit changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from advisor.arena import baselines
from advisor.arena.people.person import CASUAL, NOVICE
from advisor.engine.deep import deepened
from advisor.engine.option import Option, RankBy
from advisor.engine.ranking import Ranking
from advisor.game.dealer import Player
from advisor.game.moves import Move
from advisor.game.position import Opponents, Position
from solver.cards import Card
from solver.errors import InputError, unknown
from solver.hand_rules import HandRules
from solver.messages import tr

MIDDLE_RANK = 7


def advisor(position: Position, rng: Random, rank_by: RankBy | None = None) -> Move:
    """Plays exactly the top advice."""
    return Ranking(position, rank_by).best.move


def expecting(opponents: Opponents, position: Position, rng: Random) -> Move:
    return advisor(replace(position, opponents=opponents), rng)


def deep(position: Position, rng: Random) -> Move:
    return deepened(Ranking(position), CASUAL)[0].move


def no_drop(position: Position, rng: Random) -> Move:
    return Ranking(position).best_to_play_on.move


def folk_drop(position: Position, rng: Random) -> Move:
    return Move("drop") if baselines.drops_by_folk_rule(position) else no_drop(position, rng)


def blind(position: Position, rng: Random) -> Move:
    """Remembers nothing of what was picked or thrown."""
    return advisor(position.forgetting(), rng)


def shy(position: Position, rng: Random) -> Move:
    """Hides its hand: takes the open card only if it is a joker or lets it show."""
    joker = position.open in position.hand_rules.jokers
    options = Ranking(position).options
    return next(option.move for option in options if option.action != "open" or option.shows or joker)


def eager(position: Position, rng: Random) -> Move:
    """Takes every open card that lowers the distance, and no other."""
    return (advisor if position.must_discard else baselines.mindist)(position, rng)


def _throwing(urge: Callable[[HandRules, Card], int], position: Position, rng: Random) -> Move:
    """Of the discards that keep the distance, goes by a rule of thumb; the advisor breaks ties."""
    if not position.must_discard:
        return advisor(position, rng)

    def habit(option: Option) -> tuple[int, int]:
        assert option.distance is not None and option.discard
        return option.distance, -urge(position.hand_rules, option.discard)

    return min(Ranking(position).options, key=habit).move


def _edginess(rules: HandRules, card: Card) -> int:
    return -1 if card in rules.jokers else abs(card.rank - MIDDLE_RANK)


def _middleness(rules: HandRules, card: Card) -> int:
    return -MIDDLE_RANK if card in rules.jokers else -abs(card.rank - MIDDLE_RANK)


BOTS: dict[str, Player] = {
    "random": baselines.random_bot,
    "minscore": baselines.minscore,
    "novice": NOVICE,
    "casual": CASUAL,
    "mindist": baselines.mindist,
    "mindist-opp": baselines.mindist_opp,
    "outs": baselines.outs,
    "advisor": advisor,
    "advisor-win": partial(advisor, rank_by="win"),
    "advisor-deadwood": partial(advisor, rank_by="deadwood"),
    "advisor-deep": deep,
    "advisor-value": partial(advisor, rank_by="value"),
    "advisor-casual": partial(expecting, "casual"),
    "advisor-no-drop": no_drop,
    "advisor-folk-drop": folk_drop,
    "advisor-blind": blind,
    "advisor-shy": shy,
    "advisor-eager": eager,
    "advisor-throw-high": partial(_throwing, HandRules.cost),
    "advisor-throw-edges": partial(_throwing, _edginess),
    "advisor-throw-middles": partial(_throwing, _middleness),
}


def bot_named(name: str) -> Player:
    if name.lower() not in BOTS:
        raise InputError(unknown(tr("Unknown bot {word}."), name, BOTS))
    return BOTS[name.lower()]
