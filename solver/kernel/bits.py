"""Boards: sets of cards as 64 bits, one bit for each card's number.

A suit takes 16 bits: ranks at 1 to 13, and the ace again at 14 while runs are looked for.
Hands are packed differently: four bits count the copies of each distinct card (see parts.py).
"""

from collections.abc import Iterable

EMPTY = 0  # typed as a board where compiled, which a bare 0 is not
ONE = 1
ACES = 0x0002000200020002
RANK_BITS = 0x3FFE3FFE3FFE3FFE

# The powers of two all differ modulo 67, which finds a bit's place without a compiler's built-in.
PLACES = [0] * 67
for _place in range(64):
    PLACES[pow(2, _place, 67)] = _place


def bit(place: int) -> int:
    return ONE << place


def board_of(cards: Iterable[int]) -> int:
    found = EMPTY
    for card in cards:
        found |= bit(card)
    return found


def lowest(board: int) -> int:
    """The place of the lowest bit set."""
    return PLACES[(board & ~(board - 1)) % 67]


def count(board: int) -> int:
    found = 0
    while board:
        board &= board - 1
        found += 1
    return found


def unfold(board: int) -> int:
    """The ranked cards, with each ace both low and high."""
    return (board & RANK_BITS) | (board & ACES) << 13


def fold(board: int) -> int:
    """Back to cards: high aces become aces, and what lies off the suits goes."""
    return (board & RANK_BITS) | (board >> 13 & ACES)


def of_rank(rank: int) -> int:
    return ACES << (rank - 1)


def reach(low: int, high: int, size: int) -> int:
    """The cards that can share a sequence of this size with the places low and high."""
    suit = low & 48
    first = max(high - size + 1, suit + 1)
    last = min(low + size - 1, suit + 14)
    return fold(bit(last + 1) - bit(first))


def zeros(length: int) -> list[int]:
    """The first value of a table, which is a C array where compiled."""
    return [0] * length
