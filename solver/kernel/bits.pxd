ctypedef unsigned long long Board

cdef Board EMPTY, ONE, ACES, RANK_BITS
cdef int[67] PLACES

cdef Board bit(int place) noexcept
cdef Board board_of(cards)
cdef int lowest(Board board) noexcept
cdef int count(Board board) noexcept
cdef Board unfold(Board board) noexcept
cdef Board fold(Board board) noexcept
cdef Board of_rank(int rank) noexcept
cdef Board reach(int low, int high, int size) noexcept
cdef list zeros(int length)
