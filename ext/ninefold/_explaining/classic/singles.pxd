# Constraints with one option left. `units` is the unit in which the digit has one place.
from ninefold._explaining.classic.board cimport (
    FIRST_BOX, Cells, count_cells, first_cell, in_unit, lowest, several,
)
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer


cdef inline void offer_single(Search* search, int constraint) noexcept nogil:
    cdef int options = search.board.options[constraint], unit = (constraint - 81) // 9
    if not options or several(options):
        return
    cdef Finding* finding = draft(search, 0, 0)
    finding.placed = search.board.grid.members[constraint][lowest(options)]
    if constraint >= 81:
        finding.units = 1 << unit
        finding.cost = count_cells(search.board.empty & search.board.grid.units[unit])
    offer(search)


cdef inline void full_houses(Search* search, int _size) noexcept nogil:
    cdef int unit
    cdef Cells empty
    for unit in range(27):
        empty = search.board.empty & search.board.grid.units[unit]
        if empty and not empty & (empty - 1):
            offer_single(search, in_unit(unit, lowest(search.board.options[first_cell(empty)])))


cdef inline void singles_in_boxes(Search* search, int _size) noexcept nogil:
    cdef int constraint
    for constraint in range(in_unit(FIRST_BOX, 0), in_unit(27, 0)):
        offer_single(search, constraint)


cdef inline void singles_in_lines(Search* search, int _size) noexcept nogil:
    cdef int constraint
    for constraint in range(in_unit(0, 0), in_unit(FIRST_BOX, 0)):
        offer_single(search, constraint)


cdef inline void naked_singles(Search* search, int _size) noexcept nogil:
    cdef int cell
    for cell in range(81):
        offer_single(search, cell)
