"""The networks' hidden units, in one pass. On arrays this small, numpy's four passes are slow."""

import numpy as np
from numpy.typing import NDArray

from solver.kernel import bits

BEND = 0.025  # how round the corner of each unit is


def activate(layer: NDArray[np.float32], bias: NDArray[np.float32]) -> None:
    """Apply a smoothly rectified x + √(x² + BEND) in place, where x includes the bias."""
    bend = BEND
    for row in range(layer.shape[0]):
        for unit in range(layer.shape[1]):
            total = layer[row, unit] + bias[unit]
            layer[row, unit] = total + bits.root(total * total + bend)
