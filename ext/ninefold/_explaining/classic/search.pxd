# How a technique reports what it finds: it fills in `draft(...)` and calls `offer`.
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from ninefold._explaining.classic.board cimport Board, Cells, count_cells, eliminate, place, pop_bit, pop_cell


cdef enum:
    MOST_NODES = 128
    NOTHING_FOUND = 1000000  # above every score


cdef enum Mode:
    BATCH     # for ratings: the findings with the lowest rating, less those whose pattern another would spoil
    SHORTEST  # for hints: the finding with the smallest size
    EVERY


# Each family's file says what its findings mean by units, cells and digits.
cdef struct Finding:
    int extra                  # tenths above its technique's rating
    int size                   # how many cells or links a person must follow, where that varies
    int cost                   # of two findings with one size, the cheaper is shown
    int variant
    uint32_t units, other_units
    Cells cells, other_cells
    uint32_t digits, other_digits
    bint reads_every_cell
    int placed                 # a candidate, or -1
    Cells removed[9]           # may include candidates that are gone
    # A chain's nodes. Its links are strong and weak by turns, and it starts and ends with a strong one.
    int length
    bint is_loop
    Cells node_cells[MOST_NODES]
    Cells node_sets[MOST_NODES]  # the almost locked set that a node is part of, or none
    uint8_t node_digits[MOST_NODES]


cdef struct Search:
    Board board
    uint8_t solution[81]       # only to choose which candidates are worth arguing against
    Mode mode
    int rung, winner           # the rung being tried, and the one that made the score
    int base                   # what that rung adds to a finding's extra or size to give its score
    int floor                  # scores up to this count as equal
    int score, cost            # of the best finding so far
    int bound                  # the highest score that is still of interest
    Finding draft
    Cells placed[9]            # what the batch proves
    Cells removed[9]
    Cells touched, settled     # the cells that the batch may change: in any way, and by its placements
    bint out_of_memory
    void (*listener)(void* audience, const Search* search) noexcept nogil  # if set, hears each draft taken in
    void* audience


ctypedef void (*Finder)(Search* search, int size) noexcept nogil


cdef inline Finding* draft(Search* search, int extra, int size) noexcept nogil:
    cdef Finding* finding = &search.draft
    memset(finding, 0, <char*>finding.node_cells - <char*>finding)
    finding.extra, finding.size, finding.placed = extra, size, -1
    return finding


cdef inline void add_node_in(Finding* finding, Cells cells, int digit, Cells locked_set) noexcept nogil:
    finding.node_cells[finding.length] = cells
    finding.node_sets[finding.length] = locked_set
    finding.node_digits[finding.length] = digit
    finding.length += 1


cdef inline void add_node(Finding* finding, Cells cells, int digit) noexcept nogil:
    add_node_in(finding, cells, digit, 0)


cdef inline void remove_digits(Finding* finding, Cells cells, uint32_t digits) noexcept nogil:
    while digits:
        finding.removed[pop_bit(&digits)] |= cells


cdef inline int score_of(const Search* search, int extra, int size) noexcept nogil:
    return max(search.floor, search.base + (extra if search.mode == BATCH else size))


cdef inline bint outdone(const Search* search, int extra, int size) noexcept nogil:
    """Whether such a finding would be ignored."""
    return score_of(search, extra, size) > search.bound


cdef inline bint is_spoilt(const Search* search, const Finding* finding) noexcept nogil:
    cdef int index
    for index in range(finding.length):
        if finding.node_cells[index] & (search.removed[finding.node_digits[index]] | search.settled):
            return True
    if finding.reads_every_cell:
        return search.touched != 0
    return (finding.cells | finding.other_cells) & search.touched != 0


cdef inline bint join_batch(Search* search, int score, Cells victims) noexcept nogil:
    cdef const Finding* finding = &search.draft
    cdef int digit, cell = finding.placed // 9
    if score < search.score:
        memset(search.placed, 0, sizeof(search.placed))
        memset(search.removed, 0, sizeof(search.removed))
        search.touched = search.settled = 0
    elif is_spoilt(search, finding):
        return False
    for digit in range(9):
        search.removed[digit] |= finding.removed[digit] & search.board.places[digit]
    if finding.placed >= 0:
        search.placed[finding.placed % 9] |= search.board.grid.only[cell]
        search.settled |= search.board.grid.only[cell] | search.board.grid.peers[cell]
    search.touched |= victims | search.settled
    return True


cdef inline void offer(Search* search) noexcept nogil:
    """Take in the draft, if it changes the board and the mode has a use for it."""
    cdef Finding* finding = &search.draft
    cdef int digit, score = score_of(search, finding.extra, finding.size)
    cdef Cells victims = 0
    for digit in range(9):
        victims |= finding.removed[digit] & search.board.places[digit]
    if score > search.bound or (not victims and finding.placed < 0):
        return
    finding.cost = 100 * finding.cost - count_cells(victims)
    if search.mode == BATCH and not join_batch(search, score, victims):
        return
    if search.mode == SHORTEST and score == search.score and finding.cost >= search.cost:
        return
    search.score, search.cost, search.winner = score, finding.cost, search.rung
    if search.mode != EVERY:
        search.bound = score
    if search.listener:
        search.listener(search.audience, search)


cdef inline void apply_batch(Search* search) noexcept nogil:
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
