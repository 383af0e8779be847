# Wings: one of two cells (`other_cells`) holds a digit (`other_digits`), because of the `cells` between.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    Cells,
    Grid,
    count,
    exactly_two,
    in_unit,
    lowest,
    pair_cells,
    pop_bit,
    pop_cell,
    seeing_all,
)
from ninefold._explaining.classic.search cimport Finding, Search, add_node, draft, offer


cdef inline Finding* draft_wing(Search* search, Cells middle, int left, int right, int digit) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef Finding* finding = draft(search, 0, 0)
    finding.cells, finding.other_cells = middle, grid.only[left] | grid.only[right]
    finding.other_digits = 1 << digit
    finding.removed[digit] = seeing_all(grid, finding.other_cells)
    return finding


cdef inline void trace_wing(
    Search* search, int left, Cells near_left, Cells near_right, int right, int digit
) noexcept nogil:
    """Write the draft out as a chain, which runs through each wing's other digit."""
    cdef Finding* finding = &search.draft
    cdef int left_digit = lowest(search.board.options[left] ^ 1 << digit)
    cdef int right_digit = lowest(search.board.options[right] ^ 1 << digit)
    add_node(finding, search.board.grid.only[left], digit)
    add_node(finding, search.board.grid.only[left], left_digit)
    add_node(finding, near_left, left_digit)
    add_node(finding, near_right, right_digit)
    add_node(finding, search.board.grid.only[right], right_digit)
    add_node(finding, search.board.grid.only[right], digit)


cdef inline void pivot_wings(Search* search, int size) noexcept nogil:
    """XY-Wings, whose pivot has two candidates, or XYZ-Wings, whose pivot has three."""
    cdef const Grid* grid = search.board.grid
    cdef Cells pairs = pair_cells(&search.board), lefts, rights
    cdef int pivot, left, right, digit, either, both, needed
    for pivot in range(81):
        if count(search.board.options[pivot]) != size:
            continue
        lefts = pairs & grid.peers[pivot]
        while lefts:
            left = pop_cell(&lefts)
            rights = lefts
            while rights:
                right = pop_cell(&rights)
                either = search.board.options[left] | search.board.options[right]
                both = search.board.options[left] & search.board.options[right]
                needed = either ^ both if size == 2 else either
                if count(both) != 1 or search.board.options[pivot] != needed:
                    continue
                digit = lowest(both)
                draft_wing(search, grid.only[pivot], left, right, digit)
                if size == 2:
                    trace_wing(search, left, grid.only[pivot], grid.only[pivot], right, digit)
                else:
                    search.draft.removed[digit] &= grid.peers[pivot]
                offer(search)


cdef inline void join_twins(Search* search, int left, int right, int joining) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int unit, digit = lowest(search.board.options[left] ^ 1 << joining)
    cdef Cells places, near_left, near_right
    for unit in range(27):
        if not exactly_two(search.board.options[in_unit(unit, joining)]):
            continue
        places = search.board.places[joining] & grid.units[unit]
        near_left, near_right = places & grid.peers[left], places & grid.peers[right]
        if near_left and near_right and near_left | near_right == places:
            if near_left == places:
                near_left = places & ~near_right if near_right != places else places & (places - 1)
            draft_wing(search, places, left, right, digit).units = 1 << unit
            trace_wing(search, left, near_left, places ^ near_left, right, digit)
            offer(search)


cdef inline void w_wings(Search* search, int _size) noexcept nogil:
    cdef Cells lefts = pair_cells(&search.board), rights
    cdef int left, right
    cdef uint32_t digits
    while lefts:
        left = pop_cell(&lefts)
        rights = lefts & ~search.board.grid.peers[left]
        while rights:
            right = pop_cell(&rights)
            digits = search.board.options[left]
            if search.board.options[right] == digits:
                while digits:
                    join_twins(search, left, right, pop_bit(&digits))
