cimport cython

from solver.kernel cimport bits
from solver.kernel.big cimport parts as big_parts
from solver.kernel.big.parts cimport BigParts
from solver.kernel.big.scratch cimport Numbering, Scratch
from solver.kernel.bits cimport Board

cdef int SIZE, FAR, FIRST_LIMIT, PURES, KINDS, STAGES, BUCKETS, FIELD, FIELD_MASK, NONE

@cython.final
cdef class BigPlans:
    cdef BigParts parts
    cdef Scratch scratch
    cdef Numbering states, nodes
    cdef int stages, limit, width, layer, cells, budget, edges, steps, end, best
    cdef int[32] next_stage
    cdef unsigned[8] finished
    cdef int[73] bucket
    cdef int[64] distance
    cdef Board[64] outs, pure_outs, credited

    @cython.locals(distance=int, card=int)
    cdef void run(self, bint nearest_only)
    cdef Board credit(self, Board cards, int distance, int spare) except? 1
    @cython.locals(strict=int, spare=int, state=int, bucket=int)
    cdef int explore(self, int limit) except -1
    @cython.locals(rooms=int)
    cdef int finishes(self, int stage, int strict, int spare) noexcept
    @cython.locals(rooms=int)
    cdef int rooms_at(self, int state, int stage, int strict, int spare) noexcept
    @cython.locals(first=int, bucket=int)
    cdef int state_of(self, Board left, int taken) except -1
    @cython.locals(part=int, taken=int, shift=int, stage=int)
    cdef int expand(self, int state) except -1
    @cython.locals(reached=int, at=int, stage=int, spare=int, _=int)
    cdef int stages_reached(self, int state) noexcept
    @cython.locals(state=int, stage=int, strict=int, spare=int, edge=int, step=int, rooms=int)
    cdef Board trace(self, Board cards, int most_spare, int most_strict, bint only_strict) except? 1
    @cython.locals(fill=Board)
    cdef Board holes(self, int part, int growth, bint only_strict) noexcept
    @cython.locals(room=int, spare=int, strict=int, later=int, stage=int, growth=int)
    cdef int step_back(self, int node, int state, int part, bint only_strict) except -1
    @cython.locals(key=Board)
    cdef int node_of(self, int state, int stage, int strict, int spare, int room) except -1
