# Sue de Coq. Some cells where a line (`units`) meets a box (`other_units`) are the core (`cells`). With a few
# more from the line (the first node) and from the box (the second), there are as many cells as digits to fill
# them, and the core shares no digit with both.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    FIRST_BOX,
    Board,
    Cells,
    count,
    count_cells,
    digits_in,
    first_cell,
)
from ninefold._explaining.classic.search cimport (
    Finding, Search, add_node, draft, offer, outdone, remove_digits,
)


cdef struct Arm:
    Cells cells
    uint32_t digits
    int gain  # its cells, less the digits that it adds to the core's


cdef inline int list_arms(const Board* board, Cells others, uint32_t core_digits, Arm* arms) noexcept nogil:
    cdef int index, listed = 1, kept = 0
    cdef Cells cell
    arms[0] = Arm(0, 0, 0)
    while others:
        cell = board.grid.only[first_cell(others)]
        others ^= cell
        for index in range(listed):
            arms[listed + index].cells = arms[index].cells | cell
            arms[listed + index].digits = arms[index].digits | board.options[first_cell(cell)]
        listed *= 2
    for index in range(listed):
        arms[index].gain = count_cells(arms[index].cells) - count(arms[index].digits & ~core_digits)
        if arms[index].gain > 0 and count(core_digits & ~arms[index].digits) > 1:
            arms[kept] = arms[index]
            kept += 1
    return kept


cdef inline void join_arms(Search* search, int line, int box, Cells core) noexcept nogil:
    cdef const Board* board = &search.board
    cdef uint32_t digits = digits_in(board, core)
    cdef int one, other, spare = count(digits) - count_cells(core)
    cdef Arm in_line[128]
    cdef Arm in_box[128]
    cdef Cells cells
    cdef Finding* finding
    if count_cells(core) < 2 or spare < 2:
        return
    cdef int line_arms = list_arms(board, board.empty & board.grid.units[line] & ~core, digits, in_line)
    cdef int box_arms = list_arms(board, board.empty & board.grid.units[box] & ~core, digits, in_box)
    for one in range(line_arms):
        for other in range(box_arms):
            if in_line[one].gain + in_box[other].gain != spare or in_line[one].cells & in_box[other].cells:
                continue
            cells = core | in_line[one].cells | in_box[other].cells
            if in_line[one].digits & in_box[other].digits & digits or outdone(search, 0, count_cells(cells)):
                continue
            finding = draft(search, 0, count_cells(cells))
            finding.units, finding.other_units, finding.cells = 1 << line, 1 << box, core
            finding.digits = in_line[one].digits | digits & ~in_box[other].digits
            finding.other_digits = in_box[other].digits | digits & ~in_line[one].digits
            add_node(finding, in_line[one].cells, 0)
            add_node(finding, in_box[other].cells, 0)
            remove_digits(finding, board.grid.units[line] & ~cells, finding.digits)
            remove_digits(finding, board.grid.units[box] & ~cells, finding.other_digits)
            offer(search)


cdef inline void sue_de_coq(Search* search, int _size) noexcept nogil:
    cdef int line, box
    cdef Cells crossing, core
    for line in range(FIRST_BOX):
        for box in range(FIRST_BOX, 27):
            crossing = search.board.empty & search.board.grid.units[line] & search.board.grid.units[box]
            core = crossing
            while core:
                join_arms(search, line, box, core)
                core = (core - 1) & crossing
