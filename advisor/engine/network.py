"""A small neural network."""

from typing import Any, NamedTuple

import numpy as np

from advisor.engine.features.inputs import Matrix
from advisor.engine.units import activate

HALF = np.float32(0.5)


class Network(NamedTuple):
    """Layers of smoothly rectified units, ending in outputs between 0 and 1."""

    weights: list[Matrix]
    biases: list[Matrix]

    def layers(self, rows: Matrix) -> list[Matrix]:
        """Return the input, each hidden layer and the output. They are tiny, so each step works in place."""
        seen: list[Any] = [rows]
        for weight, bias in zip(self.weights, self.biases, strict=True):
            layer = np.dot(seen[-1], weight)
            if len(seen) < len(self.weights):
                activate(layer.reshape(-1, len(bias)), bias)
            else:
                layer += bias
                np.tanh(layer, layer)
                layer *= HALF
                layer += HALF
            seen.append(layer)
        return seen

    def stretched(self, slopes: Matrix, shifts: Matrix) -> "Network":
        """Return the same network, with the log-odds of each output stretched and then shifted."""
        last_bias = self.biases[-1] * slopes + HALF * shifts  # the last layer holds half the log-odds
        return Network([*self.weights[:-1], self.weights[-1] * slopes], [*self.biases[:-1], last_bias])

    def __call__(self, rows: Matrix) -> Matrix:
        return self.layers(rows)[-1]
