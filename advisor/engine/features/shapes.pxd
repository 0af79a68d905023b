cimport cython

from advisor.engine.features.odds cimport Odds
from advisor.engine.features.rows cimport Rows
from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.faces cimport Faces

@cython.final
cdef class Shapes:
    cdef Faces parts
    cdef Odds odds
    cdef Rows out
    cdef int cap, printed, deadwood
    cdef bint has_pure
    cdef Board kept, loose, outs, melding, purifying

    cdef void begin(self, int row, int gone) noexcept
    cdef void put_chances(self, str name, Board board, double scale) noexcept
    cdef void put_outs(self, int distance, Board pure_outs) noexcept
    cdef void put_cost(self, int unmelded, int whole, int jokers) noexcept
    cdef void put_rest(self, int gone, bint took_open, Board returned) noexcept
    cdef void put_loose(self) noexcept
    cdef void put_purity(self) noexcept
    cdef void put_bait(self, int gone) noexcept
    cdef void put_discard(self, int gone, bint took_open, Board returned) noexcept
    cdef double growth(self, Board held, bint with_sets) noexcept
    cdef Board near(self, Board board) noexcept
