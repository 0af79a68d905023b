"""Makes the judge's figures true to how deals really end, at each kind of table.

Learning from its own later estimates leaves the judge a little hopeful about poor hands. A slope and a shift
for each output, fitted to real endings, take that out and leave the order of the hands by each as it was.
"""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from advisor.arena import baselines
from advisor.engine.features.inputs import Matrix
from advisor.engine.model import Model, table_kind
from advisor.engine.ranking import Ranking
from advisor.game.dealer import play_out
from advisor.game.moves import Move
from advisor.game.position import Position
from advisor.parallel.workers import Workers
from advisor.training.selfplay import practice_deal
from advisor.training.student import ending_of

# For each fit, the share of deals at casual tables. Only one seat forecasts there, so they need more.
CASUAL_SHARES = (0.35, 0.0, 1.0)
DEALS_A_TASK = 100
LEAST_DEALS = 1000  # with fewer, the fit would add more noise than it takes out
NEWTON_STEPS = 8
SUREST = 1e-4

Kind = tuple[int, ...]


def trimmed(model: Model, game: str, deals: int, seed: int, workers: Workers) -> Model:
    """A truer judge drops more hands, which changes how deals end. So the fit is made again."""
    for fit, casual_share in enumerate(CASUAL_SHARES):
        trims = _refitted(model, game, casual_share, deals, f"train/{seed}/trims/{fit}", workers)
        model = replace(model, trims=trims)
    return model


def _refitted(
    model: Model, game: str, casual_share: float, deals: int, seed: str, workers: Workers
) -> Matrix:
    tasks = (
        [f"{seed}/{start + number}" for number in range(DEALS_A_TASK)]
        for start in range(0, deals, DEALS_A_TASK)
    )
    played: dict[Kind, list[Matrix]] = defaultdict(list)
    for done in workers.map(partial(_forecasts_of_each, model, game, casual_share), tasks):
        for kind, forecasts in done:
            played[kind].append(forecasts)
    trims = model.trims.copy()
    for kind, forecasts_by_deal in played.items():
        if len(forecasts_by_deal) >= LEAST_DEALS:
            said, happened = np.concatenate(forecasts_by_deal).transpose(1, 2, 0)
            slopes, shifts = np.array([slope_and_shift(*pair) for pair in zip(said, happened, strict=True)]).T
            trims[kind] *= slopes
            trims[kind][1] += shifts
    return trims


def slope_and_shift(said: Matrix, happened: Matrix) -> Matrix:
    """Logistic regression of what happened on the log-odds that were said."""
    chances = np.clip(said.astype(float), SUREST, 1 - SUREST)
    inputs = np.column_stack([np.log(chances / (1 - chances)), np.ones(len(said))])
    trim = np.array([1.0, 0.0])
    for _ in range(NEWTON_STEPS):
        now = 1 / (1 + np.exp(-inputs @ trim))
        curvature = (inputs.T * (now * (1 - now))) @ inputs + np.eye(2)
        trim += np.linalg.solve(curvature, inputs.T @ (happened - now))
    return trim.astype(np.float32)


def _forecasts_of_each(
    model: Model, game: str, casual_share: float, seeds: list[str]
) -> list[tuple[Kind, Matrix]]:
    return [pair for seed in seeds for pair in _forecasts(model, game, casual_share, seed).items()]


def _forecasts(model: Model, game: str, casual_share: float, seed: str) -> dict[Kind, Matrix]:
    """For each move that played on: what the judge said of it, and how the deal ended."""
    deal = practice_deal(game, seed, Random(f"{seed}/table"), casual_share)
    said = defaultdict(list)

    def advisor(position: Position, rng: Random) -> Move:
        ranking = Ranking(position, "value", model)
        best, outlooks = ranking.best, ranking.outlooks
        is_judged_here = best.action != "drop" and not (best.action == "closed" and best.draw)
        if is_judged_here and not best.shows:
            outputs = outlooks.outputs[outlooks.row_of(best.draw, best.discard)]
            said[table_kind(position)].append((deal.seat, outputs))
        return best.move

    other = baselines.casual if deal.layout.opponents == "casual" else advisor
    play_out(deal, [advisor, *[other] * (deal.seats - 1)], seed)
    return {
        kind: np.array([(outputs, ending_of(deal, seat)) for seat, outputs in forecasts], np.float32)
        for kind, forecasts in said.items()
    }
