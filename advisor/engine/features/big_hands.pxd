cimport cython

from advisor.engine.features.odds cimport Odds
from advisor.engine.features.rows cimport Rows
from advisor.engine.features.shapes cimport Shapes
from solver.kernel cimport bits
from solver.kernel.big.deadwood cimport BigDeadwood
from solver.kernel.big.parts cimport BigParts
from solver.kernel.big.plans cimport BigPlans
from solver.kernel.big.ways cimport Ways
from solver.kernel.bits cimport Board

cdef int PURES, OTHER_WAYS

@cython.final
cdef class BigHandFeatures:
    cdef BigParts parts
    cdef BigDeadwood covers
    cdef BigPlans plans
    cdef Ways ways
    cdef Shapes shapes
    cdef Odds odds
    cdef Rows out
    cdef int cap

    cpdef tuple describe(self, hand, int drawn, bint took_open, came_back)
    @cython.locals(way=int, exactly=int)
    cdef int put_ways(self, int gone) noexcept
    @cython.locals(some=int, held=int)
    cdef void put_cost(self, int gone, int jokers, int pures)
