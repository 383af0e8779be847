# Locked candidates: a digit's places in one unit (`units`) all lie in a second (`other_units`).
from libc.stdint cimport uint32_t

from ninefold._techniques.board cimport (
    FIRST_BOX,
    Cells,
    Grid,
    count,
    first_cell,
    in_unit,
    lowest,
    shared_units,
)
from ninefold._techniques.search cimport Finding, Search, draft, offer


cdef enum:
    POINTING = 0  # from a box to a line
    CLAIMING = 1  # from a line to a box
    DIRECT = 2    # only where that leaves a hidden single, in a unit of the first kind


cdef inline void offer_uncovered(Search* search, int unit, int crossing, int digit) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef Cells places, left
    cdef int other
    cdef const char* technique = "Direct Pointing"
    if unit < FIRST_BOX:
        technique = "Direct Claiming"
    for other in range(unit // 9 * 9, unit // 9 * 9 + 9):
        places = search.board.places[digit] & grid.units[other]
        left = places & ~grid.units[crossing]
        if left and left != places and not left & (left - 1):
            draft(search, technique, 0).placed = 9 * first_cell(left) + digit
            offer(search)


cdef inline void locked_candidates(Search* search, int kind) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int unit, digit
    cdef uint32_t crossing
    cdef Cells cells
    cdef Finding* finding
    for unit in range(0 if kind & CLAIMING else FIRST_BOX, FIRST_BOX if kind & CLAIMING else 27):
        for digit in range(9):
            if not 2 <= count(search.board.options[in_unit(unit, digit)]) <= 3:
                continue
            cells = search.board.places[digit] & grid.units[unit]
            crossing = shared_units(grid, cells) & ~(1 << unit)
            if crossing and kind & DIRECT:
                offer_uncovered(search, unit, lowest(crossing), digit)
            elif crossing:
                finding = draft(search, "Pointing", 0)
                if kind & CLAIMING:
                    finding.technique = "Claiming"
                finding.units, finding.other_units = 1 << unit, crossing
                finding.cells, finding.digits = cells, 1 << digit
                finding.removed[digit] = grid.units[lowest(crossing)] & ~cells
                offer(search)
