"""Alternates practice and study. The same seed gives the same weights on the same kind of machine."""

import time
from functools import partial
from pathlib import Path

import click

from advisor.estimate.appraiser import JUDGE_INPUTS, JUDGE_OUTPUTS, READER_INPUTS, TAIL_COSTS
from advisor.estimate.network import WEIGHTS, Model
from advisor.train.learner import Learner
from advisor.train.selfplay import practise
from advisor.workers import Workers, one_thread

DEALS_A_ROUND = {"indian": 400, "open-sequence": 80}
BATCHES = 8  # fixed, so that the result does not depend on the number of cores
REVIEWS = 6  # how often each lesson is studied, on average


@click.command()
@click.argument("game", type=click.Choice(list(DEALS_A_ROUND)))
@click.option("--rounds", type=click.IntRange(1), required=True)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Default: the shipped weights.")
def train(game: str, rounds: int, seed: int, out: Path | None) -> None:
    """Train the model for GAME from nothing, saving it after every round."""
    one_thread()
    reader = Learner([READER_INPUTS, 32, 2], [1, 1], 1_000_000, seed)
    judge = Learner([JUDGE_INPUTS, 128, 64, JUDGE_OUTPUTS], [1, 6, 6, *[0.1] * len(TAIL_COSTS)], 2_000_000, seed)
    started = time.monotonic()
    with Workers() as workers:
        for done in range(rounds):
            # The arena's seeds start differently, so no measured deal is ever a training deal.
            seeds = [f"train/{seed}/{done}/{deal}" for deal in range(DEALS_A_ROUND[game])]
            play = partial(practise, Model(reader.network, judge.network), game)
            rate = 2e-3 * (1.03 - done / rounds)
            batches = list(workers.map(play, (seeds[start::BATCHES] for start in range(BATCHES))))
            for learner, reviews, taught in zip((reader, judge), (2, REVIEWS), zip(*batches, strict=True), strict=True):
                for lessons in taught:
                    learner.remember(lessons)
                learner.study(reviews * sum(len(lessons.inputs) for lessons in taught), rate)
            Model(reader.network, judge.network).save(out or WEIGHTS / f"{game}.npz")
            click.echo(f"round {done + 1}/{rounds}: {judge.taught:,} lessons, {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    train()
