# Fish: a digit's places in some lines (`units`) lie in as many crossing lines (`other_units`), apart from
# any fins (`other_cells`), which share a box.
from libc.stdint cimport uint16_t, uint32_t

from ninefold._explaining.classic.board cimport (
    FIRST_BOX,
    FIRST_COLUMN,
    Cells,
    Grid,
    count,
    count_cells,
    in_unit,
    lowest,
    pop_bit,
    shared_units,
)
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer
from ninefold._explaining.classic.subsets cimport Choices, choose


cdef inline Cells cells_in(const Grid* grid, uint32_t units) noexcept nogil:
    cdef Cells cells = 0
    while units:
        cells |= grid.units[pop_bit(&units)]
    return cells


cdef inline void offer_fish(Search* search, int digit, uint32_t bases, uint32_t covers) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef Cells places = search.board.places[digit] & cells_in(grid, bases), covered = cells_in(grid, covers)
    cdef Cells fins = places & ~covered, victims = covered & ~places
    if fins:
        victims &= grid.units[FIRST_BOX + lowest(shared_units(grid, fins) >> FIRST_BOX)]
    cdef Finding* finding = draft(search, 0, 0)
    finding.units, finding.other_units = bases, covers
    finding.cells, finding.other_cells = places & covered, fins
    finding.digits = 1 << digit
    finding.removed[digit] = victims
    finding.cost = count_cells(fins)
    offer(search)


cdef inline void choose_lines(
    Choices* found, const Search* search, int first_line, int digit, int size, int most
) noexcept nogil:
    cdef uint16_t masks[9]
    cdef int line
    for line in range(9):
        masks[line] = search.board.options[in_unit(first_line + line, digit)]
    choose(found, masks, size, most)


cdef inline void plain_fish(Search* search, int size) noexcept nogil:
    cdef Choices found
    cdef int digit, first, index
    cdef uint32_t covers
    for digit in range(9):
        for first in range(0, FIRST_BOX, 9):
            choose_lines(&found, search, first, digit, size, size)
            for index in range(found.size):
                covers = found.covered[index] << (FIRST_COLUMN - first)
                offer_fish(search, digit, found.chosen[index] << first, covers)


cdef inline void finned_fish(Search* search, int size) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef Choices found
    cdef int digit, first, index, third, spill
    cdef uint32_t bases, covers, finned
    cdef Cells fins
    for digit in range(9):
        for first in range(0, FIRST_BOX, 9):
            # One of the fins' box's three crossing lines must be a cover, which leaves two for the fins.
            choose_lines(&found, search, first, digit, size, size + 2)
            for index in range(found.size):
                bases = found.chosen[index] << first
                for third in range(0, 9, 3):
                    for spill in range(1, 7):
                        finned = spill << third
                        covers = found.covered[index] ^ finned
                        if covers & finned or count(covers) != size:
                            continue
                        covers <<= FIRST_COLUMN - first
                        fins = search.board.places[digit] & cells_in(grid, bases) & ~cells_in(grid, covers)
                        if shared_units(grid, fins) >> FIRST_BOX:
                            offer_fish(search, digit, bases, covers)
