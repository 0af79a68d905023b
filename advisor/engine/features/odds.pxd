cimport cython

from advisor.engine.features.cards cimport CardFeatures
from solver.kernel cimport bits
from solver.kernel.bits cimport Board

cdef int BYTE, BYTES

@cython.final
cdef class Odds:
    cdef CardFeatures cards
    cdef double[64] draw, offer, wanted, saves, finishes
    cdef double[2048] draw_sums, offer_sums

    @cython.locals(first=int, step=int, lower=int, drawn_at=int, wanted_at=int, saves_at=int, finishes_at=int, offered_at=int)
    cpdef void take_in(self, float[:, ::1] said)
    cdef double drawn(self, Board board) noexcept
    cdef double offered(self, Board board) noexcept
