cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.parts cimport Parts

cdef int SIZE, FAR, STEPS, PRINTED, BESIDE_THREE_TUNNELAS, MOST_PRINTED
cdef Board ANY_CARD

@cython.final
cdef class Plans:
    cdef Parts parts
    cdef Board[192] near
    cdef int[832] order
    cdef int[4] chosen
    cdef int pure, best, margin, starters, slack
    cdef bint crediting, starts_sequence, starts_set
    cdef Board spare, fill, strict_fill, joins_one, joins_two
    cdef int[32] ways
    cdef Board[32] outs, pure_outs

    cdef int step(self, int slot) noexcept
    cdef void run(self, bint nearest_only) noexcept
    cdef void try_pures(self) noexcept
    cdef void try_long_runs(self, Board left, int lack, int strict, int room) noexcept
    cdef void extend(
        self, int depth, int start, Board left, int lack, int strict, int room, int growth, bint second
    ) noexcept
    cdef bint is_promising(self, int part, int room, int needed) noexcept
    cdef bint uses_up(self, int room, int growth, bint second) noexcept
    @cython.locals(needed=Board)
    cdef void credit(self, int depth, Board left, int lack, int strict, int starters) noexcept
    cdef Board anchors(self, int depth, Board left) noexcept
    cdef Board credit_anchors(self, Board anchors, Board left) noexcept
    cdef void find_fills(self, int depth) noexcept
    cdef void find_joiners(self, Board spares) noexcept
    cdef void credit_spares(self, Board spares, int lack, int strict) noexcept
    cdef void credit_pure(self, int lack, int strict) noexcept
    cdef Board joins(self, int card) noexcept
    cdef void note(self, int slot, int distance, Board outs) noexcept
