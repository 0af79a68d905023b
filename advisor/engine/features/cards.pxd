cimport cython

from advisor.engine.features.rows cimport Rows
from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.faces cimport Faces

cdef double UNWANTED

@cython.final
cdef class CardFeatures:
    cdef Faces parts
    cdef Rows out
    cdef public object position
    cdef int[53] faces
    cdef int[64] unseen, drawable
    cdef double[64] holds
    cdef int card
    cdef Board own, one_apart, two_apart, same_rank

    @cython.locals(card=int)
    cpdef void count_unseen(self, position)
    cdef Board plain(self, cards)
    cdef void guess_holding(self, Board picked, Board unwanted) noexcept
    cdef void begin(self, int face) noexcept
    cdef void put_card(self) noexcept
    cdef void put_near(self, str name, Board board) noexcept
    cdef void put_pairs(self, Board picked) noexcept
    cdef double held_at(self, int place, int step) noexcept
    cdef double share_unseen(self, Board board) noexcept
