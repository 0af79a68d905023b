cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.parts cimport Parts

cdef int FAR

@cython.final
cdef class Plans:
    cdef Parts parts
    cdef Board[192] near
    cdef Board[64] same_rank
    cdef int[320] order
    cdef int[4] chosen
    cdef int pure, best, starters
    cdef Board wanted, spare
    cdef int[16] distance, ways
    cdef Board[16] outs, pure_outs

    cdef void run(self, bint nearest_only) noexcept
    cdef void try_pures(self) noexcept
    cdef void extend(
        self, int depth, int start, Board left, int lack, int strict, int room, int growth, bint second
    ) noexcept
    @cython.locals(as_sequence=bint, as_set=bint)
    cdef void credit(self, int depth, Board left, int lack, int strict, int room, int growth, bint second) noexcept
    cdef Board joins(self, int card, int slack, bint as_sequence, bint as_set) noexcept
    cdef void note(self, int slot, int distance, Board outs) noexcept
