"""Alternates practice and study. The same seed gives the same weights on the same kind of machine."""

import time
from functools import partial
from pathlib import Path

import click

from advisor.engine.network import WEIGHTS, Model
from advisor.engine.reading import JUDGE_INPUTS, JUDGE_OUTPUTS, READER_INPUTS, TAIL_COSTS
from advisor.parallel.workers import Workers, one_thread
from advisor.training.calibrate import calibrated
from advisor.training.learner import Learner
from advisor.training.selfplay import practise
from advisor.training.student import CLOCK_FROM

DEALS_A_ROUND = {"indian": 400, "open-sequence": 80}
BATCHES = 8  # fixed, so that the result does not depend on the number of cores
RATE = 8e-3  # at the start; it falls to nearly nothing


@click.command()
@click.argument("game", type=click.Choice(list(DEALS_A_ROUND)))
@click.option("--rounds", type=click.IntRange(1), required=True)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Default: the shipped weights.")
def train(game: str, rounds: int, seed: int, out: Path | None) -> None:
    """Train the model for GAME from nothing, saving it after every round."""
    one_thread()
    reader = Learner([READER_INPUTS, 48, 24, 2], [1, 1], reviews=3, seed=seed)
    emphasis = [1, 1, 1, *[0.01] * len(TAIL_COSTS)]
    judge = Learner([JUDGE_INPUTS, 128, 64, JUDGE_OUTPUTS], emphasis, reviews=20, seed=seed)
    clock = Learner([JUDGE_INPUTS - CLOCK_FROM, 24, 1], [1], reviews=6, seed=seed)
    path, started = out or WEIGHTS / f"{game}.npz", time.monotonic()
    with Workers() as workers:
        for done in range(rounds):
            # The arena's seeds start differently, so no measured deal is ever a training deal.
            seeds = [f"train/{seed}/{done}/{deal}" for deal in range(DEALS_A_ROUND[game])]
            play = partial(practise, Model(reader.network, judge.network), clock.network, game)
            batches = list(workers.map(play, (seeds[start::BATCHES] for start in range(BATCHES))))
            for learner, lessons in zip((reader, judge, clock), zip(*batches, strict=True), strict=True):
                learner.learn(lessons, rate=RATE * (1.01 - done / rounds))
            model = Model(reader.network, judge.network)
            model.save(path)
            click.echo(
                f"round {done + 1}/{rounds}: {judge.taught:,} lessons, {time.monotonic() - started:.0f} s"
            )
        if game == "indian":  # the correction is for a table of two
            calibrated(model, seed, workers).save(path)


if __name__ == "__main__":
    train()
