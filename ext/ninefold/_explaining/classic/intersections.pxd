# Locked candidates: a digit's places in one unit (`units`) all lie in a second (`other_units`).
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    FIRST_BOX,
    Cells,
    Grid,
    count,
    first_cell,
    in_unit,
    lowest,
    shared_units,
)
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer


cdef inline Finding* draft_locked(Search* search, int unit, int crossing, int digit) noexcept nogil:
    cdef Finding* finding = draft(search, 0, 0)
    finding.units, finding.other_units, finding.digits = 1 << unit, 1 << crossing, 1 << digit
    finding.cells = search.board.places[digit] & search.board.grid.units[unit]
    return finding


cdef inline void offer_uncovered(Search* search, int unit, int crossing, int digit) noexcept nogil:
    """The direct form: a hidden single in a unit of the first kind, once it has lost `other_cells`."""
    cdef const Grid* grid = search.board.grid
    cdef Cells places, left
    cdef Finding* finding
    cdef int other
    for other in range(unit // 9 * 9, unit // 9 * 9 + 9):
        places = search.board.places[digit] & grid.units[other]
        left = places & ~grid.units[crossing]
        if left and left != places and not left & (left - 1):
            finding = draft_locked(search, unit, crossing, digit)
            finding.other_cells, finding.placed = places ^ left, 9 * first_cell(left) + digit
            offer(search)


cdef inline void locked_candidates(Search* search, int first, int last, bint direct) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int unit, digit
    cdef uint32_t crossing
    cdef Finding* finding
    for unit in range(first, last):
        for digit in range(9):
            if not 2 <= count(search.board.options[in_unit(unit, digit)]) <= 3:
                continue
            crossing = shared_units(grid, search.board.places[digit] & grid.units[unit]) & ~(1 << unit)
            if crossing and direct:
                offer_uncovered(search, unit, lowest(crossing), digit)
            elif crossing:
                finding = draft_locked(search, unit, lowest(crossing), digit)
                finding.removed[digit] = grid.units[lowest(crossing)] & ~finding.cells
                offer(search)


cdef inline void pointing(Search* search, int _size) noexcept nogil:
    locked_candidates(search, FIRST_BOX, 27, False)


cdef inline void claiming(Search* search, int _size) noexcept nogil:
    locked_candidates(search, 0, FIRST_BOX, False)


cdef inline void direct_pointing(Search* search, int _size) noexcept nogil:
    locked_candidates(search, FIRST_BOX, 27, True)


cdef inline void direct_claiming(Search* search, int _size) noexcept nogil:
    locked_candidates(search, 0, FIRST_BOX, True)
