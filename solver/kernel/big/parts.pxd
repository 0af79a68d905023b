cimport cython

from solver.kernel cimport bits
from solver.kernel.bits cimport Board
from solver.kernel.faces cimport Faces

cdef int MOST_SLOTS, MOST_IN_A_SLOT, PURE, LONG, NO_PART

@cython.final
cdef class BigParts(Faces):
    cdef int slots, plain, jokers, total, count, most_jokers, most_strict
    cdef Board hand
    cdef Board[64] links
    cdef int[64] slot
    cdef int[24] card, first
    # The lengths are MOST_PARTS.
    cdef Board[3300] use
    cdef Board[9900] fill
    cdef int[3300] after, kind, size, growth, is_spare, takes, strict

    @cython.locals(fewest=int, chosen=int)
    cdef void order(self) noexcept
    cdef void add_slots(self, int card) noexcept
    cdef Board unit(self, int card) noexcept
    cdef void survey(self, int most_jokers, int most_strict) noexcept
    @cython.locals(is_plain=bint, held=int, copies=int, lacks=int)
    cdef void list_own(self, int slot) noexcept
    @cython.locals(needs_long=bint, size=int, least=int)
    cdef void list_runs(self, Board own, int low, int high) noexcept
    cdef void add_run(self, Board own, int low, int high, int kind, int size, int largest) noexcept
    cdef void list_sets(self, Board suits) noexcept
    cdef Board pack(self, Board board) noexcept
    cdef int add_part(self, Board use, int kind, int size, int growth, int takes, int strict) noexcept
