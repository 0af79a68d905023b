cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.parts cimport Parts

cdef int COSTS

@cython.final
cdef class Deadwood:
    cdef Parts parts
    cdef bint lone_pure_is_free, has_pure, shows_alone
    cdef int best, spare_jokers
    cdef Board loose
    cdef int[4096] ahead
    cdef int[16] idle

    cdef void look_ahead(self, Board discards, Board draws) noexcept
    cdef int least(self, int gone) noexcept
    cdef int search(self, int gone, bint may_shed, int bound) noexcept
    cdef int dearest(self, Board hand) noexcept
    @cython.locals(shows=bint, is_second=bint)
    cdef void cover(self, Board left, int jokers, int cost, bint second, int growth, bint may_shed) noexcept
    cdef bint affords(self, int part, Board left, int jokers) noexcept
    cdef int unmelded(self, int gone) noexcept
    cdef void meld(self, Board left, int jokers, int cost, Board loose) noexcept
