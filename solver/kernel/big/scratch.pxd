cimport cython

from solver.kernel.bits cimport Board

@cython.final
cdef class Numbering:
    cdef int count
    cdef bint is_new
    cdef Board[::1] keys, boards
    cdef int[::1] places, numbers, index

    cdef void clear(self) noexcept
    @cython.locals(number=int)
    cdef int of(self, Board key) except -1
    @cython.locals(place=int)
    cdef int place_of(self, Board key) noexcept
    cdef void grow(self)

@cython.final
cdef class Scratch:
    cdef readonly Numbering covers, states, nodes
    cdef unsigned[::1] rooms
    cdef int[::1] edges, steps
