cimport cython

from solver.kernel cimport bits
from solver.kernel.big.parts cimport BigParts
from solver.kernel.bits cimport Board

cdef int TUNNELAS, DUBLEES, JOKERS, UNREACHABLE
cdef Board ANY_CARD

@cython.final
cdef class Ways:
    cdef BigParts parts
    cdef int least
    cdef int[2] alike
    cdef int[3] needed, distance
    cdef Board[3] outs
    cdef int[4] groups
    cdef Board[4] cards

    cdef void measure(self, int gone) noexcept
    @cython.locals(copies=int, wanted=int)
    cdef void measure_alike(self, int way, int gone) noexcept
