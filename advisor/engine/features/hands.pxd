cimport cython

from advisor.engine.features.ahead cimport Ahead
from advisor.engine.features.odds cimport Odds
from advisor.engine.features.rows cimport Rows
from advisor.engine.features.shapes cimport Shapes
from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.deadwood cimport Deadwood
from solver.kernel.parts cimport Parts
from solver.kernel.plans cimport Plans

cdef int DEAREST_CARD, LOW_DEADWOOD, BIG_SAVING, HAS_PURE

@cython.final
cdef class HandFeatures:
    cdef Parts parts
    cdef Deadwood covers
    cdef Plans plans
    cdef Ahead ahead
    cdef Odds odds
    cdef Rows out
    cdef Shapes shapes
    cdef int cap, deadwood
    cdef Board[16] costing

    cpdef tuple describe(self, hand, int drawn, bint took_open, came_back)
    @cython.locals(unseen=int)
    cdef int purity(self, int gone) noexcept
    cdef void put_prospect(self, int slot) noexcept
    cdef void put_cost(self, int gone, int jokers) noexcept
    cdef void put_next_draw(self, int slot) noexcept
