cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.faces cimport Faces

@cython.final
cdef class Parts(Faces):
    cdef int long_parts, slots, jokers, total, count, pures
    cdef bint one_sequence_shows, melds_seven
    cdef Board hand, naturals, linked
    cdef Board[15] dearest_first
    cdef int[64] slot
    cdef int[16] card, first
    # The lengths are MOST_PARTS and MOST_PURES.
    cdef Board[832] use
    cdef Board[2496] fill
    cdef int[832] cards, size, growth, after
    cdef bint[832] is_sequence, is_tunnela
    cdef Board[192] pure_use, pure_fill
    cdef int[192] pure_size, pure_holes, pure_jokers, pure_cost

    cdef Board unit(self, int card) noexcept
    cdef void survey(self, bint with_holes) noexcept
    cdef void add_slot(self, int card) noexcept
    cdef Board pack(self, Board board) noexcept
    cdef void list_pures(self, bint with_holes) noexcept
    cdef void add_tunnelas(self, int card, int copies, bint with_holes) noexcept
    cdef void add_pure(self, Board own, int copies, int size) noexcept
    cdef void list_runs(self, bint with_holes) noexcept
    cdef void list_long_runs(self) noexcept
    cdef void add_long_run(self, Board own, int low, int span) noexcept
    cdef void list_sets(self, bint with_holes) noexcept
    cdef int add_part(self, Board use, int cards, int size, int largest, bint is_sequence) noexcept
