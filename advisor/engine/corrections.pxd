cimport cython

@cython.locals(
    hands=int, hand=int, other=int, figure=int, times=int, distance=int, decisive=int, is_held_back=bint,
    margin=double, ceiling=double, own="double[:, ::1]"
)
cdef list _demote(double[:, ::1] figures, double[::1] per_point, int[:, ::1] counts, int barred, int feeding)
@cython.locals(count=int, is_better=bint)
cdef bint _outclasses(int[:, ::1] counts, int one, int other, int decisive) noexcept
