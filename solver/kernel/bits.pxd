# bits.py in C, so that each operation becomes an instruction or two in the module that uses it.
# bits.py says what each means, and is itself never compiled.

from libc.string cimport memset

ctypedef unsigned long long Board

cdef extern from *:
    """
    #define BITS_EMPTY 0ULL
    #define BITS_ACES 0x0002000200020002ULL
    #define BITS_RANKS 0x3FFE3FFE3FFE3FFEULL
    #define BITS_GUARDS 0x888888888888888ULL
    #define BITS_LOW 0x5555555555555555ULL
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int bits_lowest(unsigned __int64 b) { unsigned long at; _BitScanForward64(&at, b); return at; }
    static __inline int bits_highest(unsigned __int64 b) { unsigned long at; _BitScanReverse64(&at, b); return at; }
    #else
    #define bits_lowest(b) __builtin_ctzll(b)
    #define bits_highest(b) (63 - __builtin_clzll(b))
    #endif
    """
    Board EMPTY "BITS_EMPTY"
    Board ACES "BITS_ACES"
    Board RANK_BITS "BITS_RANKS"
    Board GUARDS "BITS_GUARDS"
    Board LOW_BITS "BITS_LOW"
    int lowest "bits_lowest" (Board board) noexcept
    int highest "bits_highest" (Board board) noexcept

cdef extern from "math.h":
    float root "sqrtf" (float number) noexcept

cdef enum:
    NUMBERS = 64
    FACES = 53
    SUIT_SPAN = 16
    ACE = 1
    KING = 13
    HIGH_ACE = 14
    ONE_SUIT = 0xFFFF
    SUITS = 4
    LONG_RUN = 4
    ROOMS = 0x3FFFFF
    SMALLEST = 3
    LARGEST = 5
    GROWTHS = 3
    SLOT_BITS = 4
    SLOTS = 16
    COPY_BITS = 7

cdef inline Board bit(int place) noexcept:
    return (<Board>1) << place

cdef inline bint has(Board board, int place) noexcept:
    return board >> place & 1

cdef inline int count(Board board) noexcept:
    cdef int found = 0
    while board:  # boards are sparse, and not every processor has an instruction for this
        board &= board - 1
        found += 1
    return found

cdef inline int rank_at(int place) noexcept:
    return place & (SUIT_SPAN - 1)

cdef inline Board of_rank(int rank) noexcept:
    return ACES << (rank - ACE)

cdef inline Board unfold(Board board) noexcept:
    return (board & RANK_BITS) | (board & ACES) << KING

cdef inline Board fold(Board board) noexcept:
    return (board & RANK_BITS) | (board >> KING & ACES)

cdef inline Board apart(Board board, int gap) noexcept:
    cdef Board held = unfold(board)
    return fold(held << gap | held >> gap)

cdef inline Board run_outs(Board board) noexcept:
    cdef Board held = unfold(board)
    return fold((held << 1 & held << 2) | (held >> 1 & held >> 2) | (held << 1 & held >> 1))

cdef inline Board set_outs(Board board) noexcept:
    cdef Board held = fold(board), once = 0, twice = 0
    cdef int suit
    for suit in range(4):
        twice |= once & held >> SUIT_SPAN * suit
        once |= held >> SUIT_SPAN * suit & ONE_SUIT
    return twice * (ACES >> ACE) & ~held

cdef inline Board meld_outs(Board board) noexcept:
    return run_outs(board) | set_outs(board)

cdef inline Board one_in(int slot) noexcept:
    return bit(SLOT_BITS * slot)

cdef inline Board all_in(int slot) noexcept:
    return (<Board>COPY_BITS) << SLOT_BITS * slot

cdef inline int first_slot(Board packed) noexcept:
    return <unsigned>lowest(packed) // SLOT_BITS

cdef inline bint fits(Board packed, Board hand) noexcept:
    return ((hand | GUARDS) - packed) & GUARDS == GUARDS

cdef inline bint holds(Board hand, Board packed) noexcept:
    cdef Board more = packed & ~hand
    return (more >> 1 | more & ~(hand & ~packed) >> 1) & LOW_BITS == 0

cdef inline void spread(unsigned[::1] rooms, int source, int target, int length, int size, int growth) noexcept:
    cdef unsigned *read = &rooms[source]
    cdef unsigned *written = &rooms[target]
    cdef unsigned found
    cdef int at, step = growth > 0
    for at in range(length):
        found = read[at] << size
        written[at] |= (found | found << step | found << growth) & ROOMS

cdef inline void wipe(unsigned[::1] rooms, int start, int length) noexcept:
    memset(&rooms[start], 0, length * sizeof(unsigned))

cdef inline Board board_of(cards):
    cdef Board found = EMPTY
    for card in cards:
        found |= bit(card)
    return found
