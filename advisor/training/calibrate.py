"""Corrects the estimates for an even game: practice against simple bots leaves the judge too hopeful."""

from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from advisor.engine.network import Correction, Model
from advisor.engine.ranking import Ranking
from advisor.game.deal import Deal
from advisor.game.dealer import Bot, lay_out, play_out
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.game.rules import POINTS
from advisor.parallel.workers import Workers
from advisor.training.selfplay import SPARRING

DEALS = 4000
SPARRING_EVERY = 2  # deals: self-play has two forecasters and lasts longer, so it still weighs most


class Forecast(NamedTuple):
    win_chance: float
    won: bool
    value: float
    result: float


def forecasts(model: Model, other: Bot | None, seed: str) -> list[Forecast]:
    """Each estimate given in one deal of two with no drops, and what came of it. None is self-play."""
    rules, said = POINTS.without_drops(), []
    deal = Deal(rules, lay_out(rules, 2, seed))

    def advisor(position: Position, rng: Random) -> Move:
        best = Ranking(position, model=model).best
        if not best.shows:  # a show is no forecast
            said.append((best, deal.seat))
        return best.move

    play_out(deal, [advisor, other or advisor], seed)
    return [
        Forecast(best.win_chance, deal.winner == seat, best.value, deal.result(seat)) for best, seat in said
    ]


def _practice(model: Model, seed: int, number: int) -> list[Forecast]:
    other = None if number % SPARRING_EVERY else SPARRING[number % len(SPARRING)]
    return forecasts(model, other, f"train/{seed}/calibration/{number}")


def calibrated(model: Model, seed: int, workers: Workers) -> Model:
    """Logistic regression on the log odds, by Newton's method, and a straight line for the value."""
    deals = workers.map(partial(_practice, model, seed), range(DEALS))
    said, won, value, result = np.array([forecast for deal in deals for forecast in deal]).T
    odds = np.log(said / (1 - said))
    terms, correction = np.stack([odds, np.ones_like(odds)], axis=1), np.zeros(2)
    for _ in range(10):
        fitted = 1 / (1 + np.exp(-odds - terms @ correction))
        correction += np.linalg.solve(terms.T * fitted * (1 - fitted) @ terms, terms.T @ (won - fitted))
    return model._replace(correction=Correction(*correction, *np.polyfit(value, result - value, 1)))
