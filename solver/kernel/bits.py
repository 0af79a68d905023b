"""The kernel's two ways to hold cards in 64 bits. Where the kernel is compiled, bits.pxd stands in.

A *board* is a set of cards, one bit for each card's number. A suit takes 16 bits: ranks at 1 to 13, and
the ace again at 14 while runs are looked for.

A *packed* hand gives each distinct card a *slot* of four bits: three count its copies, and the top one
is a guard, which shows whether a subtraction had to borrow. With 21 cards a slot has two bits and no guard.
"""

from collections.abc import Iterable
from typing import Any

NUMBERS = 64  # card numbers are below this
FACES = 53
SUIT_SPAN = 16
ACE, KING, HIGH_ACE = 1, 13, 14
EMPTY = 0  # typed as a board where compiled, which a bare 0 is not
ACES = 0x0002000200020002
RANK_BITS = 0x3FFE3FFE3FFE3FFE
ONE_SUIT = 0xFFFF

SUITS = 4
LONG_RUN = 4
SMALLEST, LARGEST = 3, 5  # melds; a larger one splits
GROWTHS = 3  # so a meld grows by 0, 1 or 2 cards

SLOT_BITS = 4
SLOTS = 16
COPY_BITS = 0b111
GUARDS = 0x888888888888888
LOW_BITS = 0x5555555555555555  # of slots of two bits
ROOMS = 0x3FFFFF  # a bit for each size that melds can have together, up to 21


def bit(place: int) -> int:
    return 1 << place


def has(board: int, place: int) -> bool:
    return board >> place & 1 == 1


def lowest(board: int) -> int:
    """The place of the lowest bit set."""
    return (board & -board).bit_length() - 1


def highest(board: int) -> int:
    return board.bit_length() - 1


def count(board: int) -> int:
    return board.bit_count()


def rank_at(place: int) -> int:
    return place % SUIT_SPAN


def of_rank(rank: int) -> int:
    return ACES << (rank - ACE)


def unfold(board: int) -> int:
    """The ranked cards, with each ace both low and high."""
    return (board & RANK_BITS) | (board & ACES) << KING


def fold(board: int) -> int:
    """Turn a ranked board back into cards: high aces become aces, and what lies off the suits goes."""
    return (board & RANK_BITS) | (board >> KING & ACES)


def apart(board: int, gap: int) -> int:
    """The cards so many places up or down the suit from any of these."""
    held = unfold(board)
    return fold(held << gap | held >> gap)


def run_outs(board: int) -> int:
    """The cards that make three in a row with two of these."""
    held = unfold(board)
    return fold((held << 1 & held << 2) | (held >> 1 & held >> 2) | (held << 1 & held >> 1))


def set_outs(board: int) -> int:
    """The cards that make a set with two of these."""
    held, once, twice = fold(board), 0, 0
    for suit in range(0, NUMBERS, SUIT_SPAN):
        twice |= once & held >> suit
        once |= held >> suit & ONE_SUIT
    return twice * (ACES >> ACE) & ~held


def meld_outs(board: int) -> int:
    """The cards that make three in a row, or a set, with two of these."""
    return run_outs(board) | set_outs(board)


def one_in(slot: int) -> int:
    """One copy of a slot's card, packed."""
    return 1 << SLOT_BITS * slot


def all_in(slot: int) -> int:
    """The mask of a slot's copies."""
    return COPY_BITS << SLOT_BITS * slot


def first_slot(packed: int) -> int:
    return lowest(packed) // SLOT_BITS


def fits(packed: int, hand: int) -> bool:
    """Whether the packed hand holds all of these packed cards."""
    return ((hand | GUARDS) - packed) & GUARDS == GUARDS


def holds(hand: int, packed: int) -> bool:
    """Whether the packed hand holds all of these packed cards, in slots of two bits."""
    more = packed & ~hand
    return (more >> 1 | more & ~(hand & ~packed) >> 1) & LOW_BITS == 0


def spread(rooms: Any, source: int, target: int, length: int, size: int, growth: int) -> None:
    """Add a meld of this size, or of up to `growth` more, to each set of rooms in a stretch of the table."""
    for at in range(length):
        if found := rooms[source + at] << size:
            rooms[target + at] |= (found | found << (growth > 0) | found << growth) & ROOMS


def wipe(rooms: Any, start: int, length: int) -> None:
    for at in range(start, start + length):
        rooms[at] = 0


def root(number: Any) -> Any:
    """The square root, which is here because only this module can name a C function."""
    return number**0.5


def board_of(cards: Iterable[int]) -> int:
    found = EMPTY
    for card in cards:
        found |= bit(card)
    return found


def zeros(length: int) -> list[Any]:
    """The first value of a table, which is a C array where compiled."""
    return [0] * length
