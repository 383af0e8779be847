# Naked and hidden subsets: `cells` hold exactly `digits`, within `units`.
from libc.stdint cimport uint16_t

from ninefold._explaining.classic.board cimport (
    ALL_NINE,
    Board,
    cells_at,
    count,
    in_unit,
    lowest,
    seeing_all,
    several,
    shared_units,
)
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer, remove_digits


cdef struct Choices:
    int size
    uint16_t chosen[126]   # a bit for each mask that was taken
    uint16_t covered[126]  # the union of those masks


cdef inline void extend_choice(
    Choices* found, const uint16_t* masks, int start, int wanted, int most, int chosen, int covered
) noexcept nogil:
    cdef int index
    if not wanted:
        found.chosen[found.size], found.covered[found.size] = chosen, covered
        found.size += 1
        return
    for index in range(start, 10 - wanted):
        if several(masks[index]) and count(covered | masks[index]) <= most:
            extend_choice(
                found, masks, index + 1, wanted - 1, most, chosen | 1 << index, covered | masks[index]
            )


cdef inline void choose(Choices* found, const uint16_t* masks, int wanted, int most) noexcept nogil:
    """Every way to take `wanted` of nine masks that have at most `most` bits between them."""
    found.size = 0
    extend_choice(found, masks, 0, wanted, most, 0, 0)


cdef inline void read_marks(const Board* board, int unit, uint16_t* marks) noexcept nogil:
    cdef int slot
    for slot in range(9):
        marks[slot] = board.options[board.grid.cells_of[unit][slot]]


cdef inline void naked_subsets(Search* search, int size) noexcept nogil:
    cdef uint16_t marks[9]
    cdef Choices found
    cdef Finding* finding
    cdef int unit, index
    for unit in range(27):
        read_marks(&search.board, unit, marks)
        choose(&found, marks, size, size)
        for index in range(found.size):
            finding = draft(search, 0, 0)
            finding.cells = cells_at(search.board.grid, unit, found.chosen[index])
            finding.digits = found.covered[index]
            finding.units = shared_units(search.board.grid, finding.cells)
            remove_digits(finding, seeing_all(search.board.grid, finding.cells), finding.digits)
            offer(search)


cdef inline void hidden_subsets(Search* search, int size) noexcept nogil:
    cdef Choices found
    cdef Finding* finding
    cdef int unit, index
    for unit in range(27):
        choose(&found, &search.board.options[in_unit(unit, 0)], size, size)
        for index in range(found.size):
            finding = draft(search, 0, 0)
            finding.cells = cells_at(search.board.grid, unit, found.covered[index])
            finding.digits = found.chosen[index]
            finding.units = 1 << unit
            remove_digits(finding, finding.cells, ALL_NINE & ~finding.digits)
            offer(search)


cdef inline void direct_hidden_subsets(Search* search, int size) noexcept nogil:
    """Hidden subsets that leave a hidden single in their unit."""
    cdef Choices found
    cdef Finding* finding
    cdef int unit, index, constraint, left
    for unit in range(27):
        choose(&found, &search.board.options[in_unit(unit, 0)], size, size)
        for index in range(found.size):
            for constraint in range(in_unit(unit, 0), in_unit(unit, 9)):
                left = search.board.options[constraint] & ~found.covered[index]
                if left and not several(left) and left != search.board.options[constraint]:
                    finding = draft(search, 0, 0)
                    finding.cells = cells_at(search.board.grid, unit, found.covered[index])
                    finding.units, finding.digits = 1 << unit, found.chosen[index]
                    finding.placed = search.board.grid.members[constraint][lowest(left)]
                    offer(search)
