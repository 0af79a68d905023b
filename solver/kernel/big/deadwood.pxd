cimport cython

from solver.kernel cimport bits
from solver.kernel.big cimport parts as big_parts
from solver.kernel.big.parts cimport BigParts
from solver.kernel.big.scratch cimport Numbering, Scratch
from solver.kernel.big.ways cimport Ways
from solver.kernel.bits cimport Board

cdef int PURES_ALONE, IMPOSSIBLE

@cython.final
cdef class BigDeadwood:
    cdef BigParts parts
    cdef Ways ways
    cdef Numbering known
    cdef int needed, wholes, lackings
    cdef bint lone_pure_is_free
    cdef int[512] whole, lacking
    cdef Board loose

    cdef void begin(self, bint with_pure_outs) noexcept
    cdef Board without(self, int gone) noexcept
    cdef int pures(self, int gone) noexcept
    cdef Board pure_outs(self, int gone) noexcept
    @cython.locals(most=int)
    cdef int most_pures(self, Board left, int start, int enough) noexcept
    cdef int least(self, int gone, bint must_shed) except -1
    cdef int unmelded(self, int gone) except -1
    @cython.locals(best=int, least=int)
    cdef int cover(self, Board left, int jokers, int pures, bint must_shed) except -1
    @cython.locals(is_free=bint)
    cdef bint may_lay(self, int part, int jokers, int pures) noexcept
    cdef int after(self, int part, Board left, int jokers, int pures, bint must_shed) except -1
