cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.parts cimport Parts

cdef int LEVELS, MOST_HOLES

@cython.final
cdef class Ahead:
    cdef Parts parts
    cdef bint lone_pure_is_free
    cdef int count
    cdef Board pure_fill
    # The lengths are MOST_PARTS + SLOTS, and SLOTS * LEVELS.
    cdef Board[848] use, fills, grows
    cdef int[848] holes, cost, is_sequence
    cdef Board[3376] reach
    cdef int[16] shed

    cdef void run(self) noexcept
    cdef void list_parts(self) noexcept
    cdef void add(self, Board use, int holes, int is_sequence, Board fills, Board grows) noexcept
    cdef Board cards_of(self, Board use) noexcept
    cdef void extend(
        self, int start, Board left, int cost, int jokers, Board fills, Board grows, bint second
    ) noexcept
    cdef void credit(self, Board left, int cost, int jokers, Board fills, Board grows) noexcept
    cdef int dearest(self, Board left) noexcept
    cdef Board draws_to(self, int slot, int level) noexcept
