"""The two small networks of a model, and their file format: plain arrays, no pickle."""

from functools import cache
from math import exp, log
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from advisor.game.rules import Rules

Matrix = NDArray[np.float32]
WEIGHTS = Path(__file__).parent
BEND = 0.025  # how round the corner of each unit is


class Network(NamedTuple):
    """Layers of smoothly rectified units ("squareplus"), ending in outputs between 0 and 1."""

    weights: list[Matrix]
    biases: list[Matrix]

    def layers(self, rows: Matrix) -> list[Matrix]:
        """The input, each hidden layer, and the output."""
        seen: list[Any] = [rows]
        for weight, bias in zip(self.weights[:-1], self.biases, strict=False):
            half = 0.5 * (seen[-1] @ weight + bias)
            seen.append(half + np.sqrt(half * half + BEND))
        return [*seen, 0.5 + 0.5 * np.tanh(0.5 * (seen[-1] @ self.weights[-1] + self.biases[-1]))]

    def __call__(self, rows: Matrix) -> Matrix:
        return self.layers(rows)[-1]


class Correction(NamedTuple):
    """From the practice opponents to an even game. It keeps the order of the ways to play on.

    It is fitted against one opponent, whose skill matters less at a full table.
    """

    odds_slope: float = 0
    odds_level: float = 0
    value_slope: float = 0
    value_level: float = 0

    def win_chance(self, judged: float, opponents: int) -> float:
        odds = log((judged + 1e-9) / (1 - judged + 1e-9))
        return 1 / (1 + exp(-odds - (self.odds_slope * odds + self.odds_level) / opponents))

    def value(self, judged: float, opponents: int) -> float:
        return judged + (self.value_slope * judged + self.value_level) / opponents


NO_CORRECTION = Correction()


class Model(NamedTuple):
    reader: Network  # for each card: how likely it is to be drawn, and to be wanted by the next player
    judge: Network  # for each hand: how the deal will end
    correction: Correction = NO_CORRECTION

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}_{layer}": np.vstack(pair)  # the bias is the last row
            for name, network in (("reader", self.reader), ("judge", self.judge))
            for layer, pair in enumerate(zip(network.weights, network.biases, strict=True))
        }
        np.savez(path, allow_pickle=False, correction=np.array(self.correction, np.float32), **arrays)

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path) as arrays:

            def network(name: str) -> Network:
                stack = [arrays[key] for key in sorted(arrays) if key.startswith(name)]
                return Network([layer[:-1] for layer in stack], [layer[-1] for layer in stack])

            return cls(network("reader"), network("judge"), Correction(*arrays["correction"].tolist()))


def game_of(rules: Rules) -> str:
    """Which model serves these rules. With no deck the unseen cards sit in other hands: another game."""
    return "indian" if rules.closed_deck else "open-sequence"


@cache
def shipped(game: str) -> Model:
    return Model.load(WEIGHTS / f"{game}.npz")
