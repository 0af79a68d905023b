"""Rows of named features."""

import numpy as np
from numpy.typing import NDArray


class Rows:
    """Writes features one after another. While `names` is a list, it also notes what each is called."""

    def __init__(self) -> None:
        self.names: list[str] | None = None
        self.row = self.column = 0

    def fill(self, rows: NDArray[np.float32]) -> None:
        self.rows = rows

    def begin(self, row: int) -> None:
        self.row, self.column = row, 0

    def put(self, name: str, value: float) -> None:
        self.rows[self.row, self.column] = value
        self.column += 1
        if self.names is not None and self.row == 0:
            self.names.append(name)
