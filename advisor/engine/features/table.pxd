cimport cython

from advisor.engine.features.rows cimport Rows
from solver.kernel cimport bits
from solver.kernel.faces cimport Faces

cdef int CHEAP
cdef double USUAL_THROW

@cython.final
cdef class TableFeatures:
    cdef Faces parts
    cdef Rows out

    cdef void put_clock(self, position, int turn, int players, int staying)
    @cython.locals(paid=int, cornered=int, first=int, middle=int)
    cdef void put_stakes(self, position, tuple table)
    @cython.locals(card=int, picks=int, cheapest=int, last=int, cheap=int)
    cdef void put_player(self, player, int turn)
    @cython.locals(picks=int, waiting=int, cheap=double)
    cdef void put_others(self, list staying)
    @cython.locals(card=int)
    cdef double lately(self, player)
