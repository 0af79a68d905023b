cimport cython

@cython.final
cdef class Rows:
    cdef public list names
    cdef public bint is_naming
    cdef int row, column
    cdef float[:, ::1] rows

    cpdef void fill(self, rows)
    cdef void note(self, str name) noexcept
    cdef void begin(self, int row) noexcept
    cdef void put(self, str name, double value) noexcept
