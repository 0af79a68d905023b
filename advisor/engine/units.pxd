cimport cython

from solver.kernel cimport bits

@cython.locals(bend=float, total=float)
cpdef void activate(float[:, ::1] layer, const float[::1] bias)
