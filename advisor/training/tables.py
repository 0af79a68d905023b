"""The tables that a model must serve, and who sits at them."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from advisor.arena.people.person import CASUAL
from advisor.engine.model import Model
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import Bot, lay_out, seated
from advisor.game.position import Opponents
from advisor.game.rules import PRESETS, Rules

# Shares of the deals, or of the players in them.
TWO_SEATS = 0.45
NO_DROPS_AT_TWO, NO_DROPS_AT_MORE = 0.55, 0.12
NO_WILD = 0.05
CORNERED_TABLES, CORNERED = 0.3, 0.4  # tables with totals, and players at them who cannot afford a drop


class Course(NamedTuple):
    """What one model is for."""

    game: str
    opponents: Opponents
    two_seats: float = TWO_SEATS


def advisor_with(model: Model) -> Bot:
    return lambda position, rng: Ranking(position, "value", model).best.move


def rivals(course: Course, equal: Bot, seats: int, seed: str) -> list[Bot]:
    """Return an opponent for each seat."""
    return seated([CASUAL if course.opponents == "casual" else equal] * seats, seed)


def practice_deal(course: Course, seed: str, rng: Random) -> Deal:
    rules, players, absent = _table(course, rng)
    layout = replace(lay_out(rules, players, seed, absent=absent), opponents=course.opponents)
    if rules.match == "pool" and rules.first_drop and rng.random() < CORNERED_TABLES:
        brink = rules.headroom(0) or 0
        totals = (
            brink if rng.random() < CORNERED else rng.choice([0, 0, brink - 30]) for _ in range(players)
        )
        layout = replace(layout, totals=tuple(totals))
    return Deal(rules, layout)


def _table(course: Course, rng: Random) -> tuple[Rules, int, tuple[int, ...]]:
    """Draw rules, seats, and the seats that are out of the match."""
    game = course.game
    if game == "open-sequence":
        return PRESETS[game], 4, rng.choice([()] * 12 + [(1,), (2,), (3,), (1, 2), (2, 3)])
    if game == "21-card":
        players = 2 if rng.random() < course.two_seats else rng.choice([3, 3, 4, 4, 5, 6])
        no_drops, rules = NO_DROPS_AT_TWO if players == 2 else NO_DROPS_AT_MORE, PRESETS[game]
    elif rng.random() < course.two_seats:
        players, no_drops = 2, NO_DROPS_AT_TWO
        rules = PRESETS[rng.choice(["points", "pool101", "pool101", "pool201"])]
    else:
        players, no_drops = rng.choice([3, 4, 4, 5, 5, 6, 6]), NO_DROPS_AT_MORE
        rules = PRESETS[rng.choice(["points"] * 2 + ["pool101"] * 4 + ["pool201"])]
    if rng.random() < no_drops:
        rules = rules.without_drops()
    if rng.random() < NO_WILD and not rules.value_cards:
        rules = replace(rules, wild_rank=False)
    return rules, players, ()
