cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.deadwood cimport Deadwood
from solver.kernel.parts cimport Parts
from solver.kernel.plans cimport Plans

@cython.final
cdef class Features:
    cdef Parts parts
    cdef Deadwood covers
    cdef Plans plans
    cdef int[53] faces
    cdef int[64] unseen
    cdef double[64] chance, feeds
    cdef Board drawable, tens, passed
    cdef int printed, packs, printed_jokers, cap, live, row, column
    cdef float[:, ::1] rows

    cdef void put(self, double value) noexcept
    @cython.locals(card=int)
    cdef void count_unseen(self, named)
    cdef void card_rows(self, Board picked, Board thrown, Board seen) noexcept
    cdef void weigh_faces(self) noexcept
    cdef void hand_rows(self, bint waiting, bint took_open) noexcept
    cdef void put_next_draw(self, int gone) noexcept
    cdef void put_prospect(self, int slot) noexcept
    cdef void put_cost(self, int gone) noexcept
    cdef void put_loose(self, Board kept, Board loose) noexcept
    cdef void put_purity(self, Board kept, int gone) noexcept
    cdef void put_offers(self, int slot, Board kept, Board loose) noexcept
    cdef double growth(self, Board held, bint with_sets) noexcept
    cdef Board run_outs(self, Board board) noexcept
    cdef Board set_outs(self, Board board) noexcept
    cdef Board apart(self, Board board, int gap) noexcept
    cdef Board near(self, Board board) noexcept
    cdef double share(self, Board board) noexcept
    cdef int copies(self, Board board) noexcept
