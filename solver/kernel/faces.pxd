cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board

cdef class Faces:
    cdef int hand_size, long_run, longest_whole, longest, largest_set
    cdef bint tunnela
    cdef Board joker_board, held
    cdef int[64] cost, copies, in_packs
    cdef Board[64] same_rank, partners

    @cython.locals(number=int)
    cpdef bint is_hand(self, hand)
    cdef void clear(self) noexcept
    @cython.locals(card=int, place=int)
    cdef void load(self, hand)
    cdef void add(self, int card) noexcept
    cdef void remove(self, int card) noexcept
    cdef Board reach(self, int low, int high, int size) noexcept
