# ALS-XZ. An almost locked set is n cells of a unit with n + 1 digits: if it loses one, it holds all the rest.
# The two sets are `cells` and `other_cells`, and `digits` are those that at most one of the two can hold.
from libc.stdint cimport uint16_t, uint32_t

from ninefold._explaining.classic.board cimport (
    Board,
    Cells,
    cells_at,
    count,
    lowest,
    pop_bit,
    pop_cell,
    seeing_all,
    several,
    shared_units,
)
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer, outdone
from ninefold._explaining.classic.subsets cimport Choices, choose, read_marks


cdef enum:
    MOST_SETS = 1024  # several times what a position has; the largest sets would be left out


cdef struct AlmostLocked:
    Cells cells
    uint32_t digits
    int size


cdef inline int list_sets(const Board* board, int size, AlmostLocked* sets, int listed) noexcept nogil:
    cdef uint16_t marks[9]
    cdef Choices found
    cdef int unit, index
    cdef Cells cells
    for unit in range(27):
        read_marks(board, unit, marks)
        choose(&found, marks, size, size + 1)
        for index in range(found.size):
            cells = cells_at(board.grid, unit, found.chosen[index])
            if lowest(shared_units(board.grid, cells)) != unit:  # listed already
                continue
            if count(found.covered[index]) == size + 1 and listed < MOST_SETS:
                sets[listed] = AlmostLocked(cells, found.covered[index], size)
                listed += 1
    return listed


cdef inline int list_all_sets(const Search* search, AlmostLocked* sets) noexcept nogil:
    """Smallest first, as far as a set with one more cell beside it could still be of interest."""
    cdef int size, listed = 0
    for size in range(1, 9):
        if not outdone(search, 0, size + 1):
            listed = list_sets(&search.board, size, sets, listed)
    return listed


cdef inline int wing_extra(const Board* board, const AlmostLocked* wing) noexcept nogil:
    """Sudoku Explainer rates these wings by their fullest cell, and finds three hardest."""
    cdef Cells cells = wing.cells
    cdef int fullest = 0
    while cells:
        fullest = max(fullest, count(board.options[pop_cell(&cells)]))
    return wing.size - 2 - max(fullest - 3, 3 - fullest)


cdef inline void join_sets(
    Search* search, const AlmostLocked* one, const Cells* seeing, const AlmostLocked* other, int extra
) noexcept nogil:
    cdef const Board* board = &search.board
    cdef uint32_t shared = one.digits & other.digits, digits = shared, restricted = 0
    cdef int digit
    cdef Cells victims
    if not several(shared) or one.cells & other.cells:
        return
    while digits:
        digit = pop_bit(&digits)
        if not other.cells & board.places[digit] & ~seeing[digit]:
            restricted |= 1 << digit
    if not restricted:
        return
    cdef Finding* finding = draft(search, extra, one.size + other.size)
    finding.cells, finding.other_cells = one.cells, other.cells
    finding.digits = restricted
    # With two such digits, each set loses one of them, and so both are locked.
    digits = one.digits | other.digits if several(restricted) else shared & ~restricted
    while digits:
        digit = pop_bit(&digits)
        victims = 0
        if other.digits >> digit & 1:
            victims = seeing_all(board.grid, other.cells & board.places[digit])
        if several(restricted) and not restricted >> digit & 1:
            finding.removed[digit] = victims | seeing[digit]
        else:
            finding.removed[digit] = victims & seeing[digit]
    offer(search)


cdef inline void join_to_each(
    Search* search, const AlmostLocked* one, const AlmostLocked* others, int listed, int extra
) noexcept nogil:
    cdef Cells seeing[9]
    cdef int digit, other
    for digit in range(9):
        seeing[digit] = 0
        if one.digits >> digit & 1:
            seeing[digit] = seeing_all(search.board.grid, one.cells & search.board.places[digit])
    for other in range(listed):
        if outdone(search, extra, one.size + others[other].size):
            return
        join_sets(search, one, seeing, &others[other], extra)


cdef inline void als_xz(Search* search, int _size) noexcept nogil:
    cdef AlmostLocked sets[MOST_SETS]
    cdef int one
    for one in range(list_all_sets(search, sets)):
        if sets[one].size > 1:
            join_to_each(search, &sets[one], sets, one, 0)


cdef inline void als_wings(Search* search, int size) noexcept nogil:
    """A set of `size` cells with a lone cell: a WXYZ-Wing and its larger kin."""
    cdef AlmostLocked sets[MOST_SETS]
    cdef int one, lone = list_sets(&search.board, 1, sets, 0)
    for one in range(lone, list_sets(&search.board, size, sets, lone)):
        join_to_each(search, &sets[one], sets, lone, wing_extra(&search.board, &sets[one]))
