# How a technique reports what it finds: it fills in `draft(...)` and calls `offer`.
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from ninefold._techniques.board cimport Board, Cells, count_cells, eliminate, place, pop_bit, pop_cell


cdef enum:
    LONGEST_CHAIN = 64
    NOTHING_FOUND = 1000  # above every rating


# Each family's file says what its findings mean by units, cells and digits.
cdef struct Finding:
    const char* technique
    int rating                 # in tenths
    int cost                   # of two findings with one rating, the cheaper is shown
    int variant
    uint32_t units, other_units
    Cells cells, other_cells
    uint32_t digits, other_digits
    int placed                 # a candidate, or -1
    Cells removed[9]
    # A chain's nodes. Its links are strong and weak by turns, and it starts and ends with a strong one.
    int length
    bint is_loop
    Cells node_cells[LONGEST_CHAIN]
    uint8_t node_digits[LONGEST_CHAIN]


cdef struct Search:
    Board board
    uint8_t solution[81]       # only to choose which candidates are worth arguing against
    int base                   # the rating of the technique being tried, before any extra for size
    int floor                  # ratings up to this count as equal
    int rating                 # the lowest offered so far
    Finding draft, best
    Cells placed[9]            # all that the findings of that rating prove
    Cells removed[9]
    bint out_of_memory
    void (*listener)(void* audience, const Finding* finding) noexcept nogil  # if set, hears every finding
    void* audience


ctypedef void (*Finder)(Search* search, int size) noexcept nogil


cdef inline Finding* draft(Search* search, const char* technique, int extra) noexcept nogil:
    cdef Finding* finding = &search.draft
    memset(finding, 0, <char*>finding.node_cells - <char*>finding)
    finding.technique = technique
    finding.rating = search.base + extra
    finding.placed = -1
    return finding


cdef inline void add_node(Finding* finding, Cells cells, int digit) noexcept nogil:
    finding.node_cells[finding.length] = cells
    finding.node_digits[finding.length] = digit
    finding.length += 1


cdef inline void remove_digits(Finding* finding, Cells cells, uint32_t digits) noexcept nogil:
    while digits:
        finding.removed[pop_bit(&digits)] |= cells


cdef inline bint outdone(const Search* search, int extra) noexcept nogil:
    """Whether a finding rated `extra` above the base would be ignored."""
    return search.base + extra > search.rating


cdef inline void offer(Search* search) noexcept nogil:
    """Take in the draft, if it changes the board. Its `removed` may include candidates that are gone."""
    cdef Finding* finding = &search.draft
    cdef int digit, rating = max(finding.rating, search.floor)
    cdef Cells touched = 0
    for digit in range(9):
        finding.removed[digit] &= search.board.places[digit]
        touched |= finding.removed[digit]
    if rating > search.rating or (not touched and finding.placed < 0):
        return
    if search.listener:
        search.listener(search.audience, finding)
        return
    finding.cost = 100 * finding.cost - count_cells(touched)
    if rating < search.rating:
        memset(search.placed, 0, sizeof(search.placed))
        memset(search.removed, 0, sizeof(search.removed))
    if rating < search.rating or finding.cost < search.best.cost:
        search.best = finding[0]
    search.rating = rating
    for digit in range(9):
        search.removed[digit] |= finding.removed[digit]
    if finding.placed >= 0:
        search.placed[finding.placed % 9] |= search.board.grid.only[finding.placed // 9]


cdef inline void apply_all(Search* search) noexcept nogil:
    cdef int digit
    for digit in range(9):
        while search.removed[digit]:
            eliminate(&search.board, 9 * pop_cell(&search.removed[digit]) + digit)
        while search.placed[digit]:
            place(&search.board, 9 * pop_cell(&search.placed[digit]) + digit)


cdef inline int length_extra(int length) noexcept nogil:
    """Sudoku Explainer adds a tenth for each of 4, 6, 8, 12, 16, 24... that a chain's length exceeds."""
    cdef int extra = 0
    while length > (6 if extra % 2 else 4) << extra // 2:
        extra += 1
    return extra
