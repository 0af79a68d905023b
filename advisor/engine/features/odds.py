"""What the reader made of each card, summed over boards."""

import numpy as np
from numpy.typing import NDArray

from advisor.engine.features.cards import CardFeatures
from solver.kernel import bits
from solver.kernel.bits import zeros

# The reader's outputs. The middle three are about the next player.
DRAWN, WANTED, SAVES, FINISHES, OFFERED = 0, 1, 2, 3, 4
BYTE, BYTES = 256, 8


class Odds:
    def __init__(self, cards: CardFeatures) -> None:
        self.cards = cards
        self.draw = zeros(bits.NUMBERS)  # the chance of being the next closed card
        self.offer = zeros(bits.NUMBERS)  # and of being the next open one
        self.wanted = zeros(bits.NUMBERS)
        self.saves = zeros(bits.NUMBERS)
        self.finishes = zeros(bits.NUMBERS)
        # For each byte of a board and each value of it, the sum over its cards.
        self.draw_sums = zeros(BYTES * BYTE)
        self.offer_sums = zeros(BYTES * BYTE)

    def take_in(self, said: NDArray[np.float32]) -> None:
        """Store the reader's outputs. The unseen copies must have been counted for the same position."""
        drawn_at, wanted_at, saves_at, finishes_at, offered_at = DRAWN, WANTED, SAVES, FINISHES, OFFERED
        total = 1e-9
        for face in range(bits.FACES):
            card = self.cards.faces[face]
            self.draw[card] = self.cards.drawable[card] * float(said[face, drawn_at])
            self.offer[card] = float(said[face, offered_at])
            self.wanted[card] = float(said[face, wanted_at])
            self.saves[card] = float(said[face, saves_at])
            self.finishes[card] = float(said[face, finishes_at])
            total += self.draw[card]
        for card in range(bits.NUMBERS):
            self.draw[card] /= total
            first, step = BYTE * (card // BYTES), 1 << card % BYTES
            for lower in range(first, first + step):
                self.draw_sums[lower + step] = self.draw_sums[lower] + self.draw[card]
                self.offer_sums[lower + step] = self.offer_sums[lower] + self.offer[card]

    def drawn(self, board: int) -> float:
        """Return the chance that a closed draw brings one of these cards."""
        total = 0.0
        for byte in range(8):
            total += self.draw_sums[BYTE * byte + (board >> 8 * byte & 255)]
        return total

    def offered(self, board: int) -> float:
        """Return the chance that the previous player throws one of them next."""
        total = 0.0
        for byte in range(8):
            total += self.offer_sums[BYTE * byte + (board >> 8 * byte & 255)]
        return total
