"""Rows of named features."""

import numpy as np
from numpy.typing import NDArray


class Rows:
    """Writes features one after another. While `is_naming`, it also notes what each is called."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.is_naming = False
        self.row = self.column = 0

    def fill(self, rows: NDArray[np.float32]) -> None:
        self.rows = rows

    def begin(self, row: int) -> None:
        self.row, self.column = row, 0

    def put(self, name: str, value: float) -> None:
        self.rows[self.row, self.column] = value
        self.column += 1
        if self.is_naming:
            self.note(name)

    def note(self, name: str) -> None:
        if self.row == 0:
            self.names.append(name)
