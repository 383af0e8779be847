# The rectangles that do not start from their spare candidates, as those in uniqueness.pxd do.
# The corners are `other_cells` and their two digits `other_digits`.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    Board,
    Cells,
    count_cells,
    exactly_two,
    lowest,
    pop_bit,
    seeing_all,
    several,
)
from ninefold._explaining.classic.search cimport Finding, Search, add_node, draft, offer


# Four cells in two boxes, seen from one of them.
cdef struct Rectangle:
    int corner, opposite
    int beside[2]  # in the corner's row, and in its column
    Cells cells


ctypedef void (*Judge)(Search* search, const Rectangle* rectangle) noexcept nogil


cdef inline void each_rectangle(Search* search, Cells corners, Judge judge) noexcept nogil:
    cdef const Cells* only = &search.board.grid.only[0]
    cdef Rectangle found
    cdef int corner, opposite
    for corner in range(81):
        for opposite in range(81 if corners & only[corner] else 0):
            if corner // 9 == opposite // 9 or corner % 9 == opposite % 9:
                continue
            if (corner // 27 == opposite // 27) == (corner % 9 // 3 == opposite % 9 // 3):
                continue
            found.corner, found.opposite = corner, opposite
            found.beside[0], found.beside[1] = corner // 9 * 9 + opposite % 9, opposite // 9 * 9 + corner % 9
            found.cells = only[corner] | only[opposite] | only[found.beside[0]] | only[found.beside[1]]
            judge(search, &found)


cdef inline bint is_open_around(const Board* board, const Rectangle* rectangle) noexcept nogil:
    """Whether the corner has two candidates, and the other three cells have at least one of them."""
    cdef uint32_t pair = board.options[rectangle.corner]
    return (
        exactly_two(pair)
        and board.options[rectangle.opposite] & pair
        and board.options[rectangle.beside[0]] & pair
        and board.options[rectangle.beside[1]] & pair
    )


cdef inline uint32_t confining_lines(
    const Board* board, const Rectangle* rectangle, int digit
) noexcept nogil:
    """The rows and columns that have the digit only at the rectangle's corners."""
    cdef uint32_t lines = board.grid.units_of[rectangle.corner] | board.grid.units_of[rectangle.opposite]
    cdef uint32_t confining = 0
    cdef int line
    cdef Cells places
    lines &= (1 << 18) - 1
    while lines:
        line = pop_bit(&lines)
        places = board.places[digit] & board.grid.units[line]
        if places and not places & ~rectangle.cells:
            confining |= 1 << line
    return confining


cdef inline Finding* draft_confined(
    Search* search, const Rectangle* rectangle, int digit, uint32_t lines
) noexcept nogil:
    """`units` confine `digits`, and `cells` have only the two digits."""
    cdef Finding* finding = draft(search, 0, 0)
    finding.other_cells, finding.other_digits = rectangle.cells, search.board.options[rectangle.corner]
    finding.cells = search.board.grid.only[rectangle.corner]
    finding.units, finding.digits = lines, 1 << digit
    return finding


cdef inline void judge_diagonal(Search* search, const Rectangle* rectangle) noexcept nogil:
    cdef const Board* board = &search.board
    cdef uint32_t digits = board.options[rectangle.corner], lines
    cdef int digit
    cdef Finding* finding
    if not is_open_around(board, rectangle) or board.options[rectangle.opposite] != digits:
        return
    while digits:
        digit = pop_bit(&digits)
        lines = confining_lines(board, rectangle, digit)
        lines &= 511 if several(lines & 511) else 511 << 9
        if several(lines):
            finding = draft_confined(search, rectangle, digit, lines)
            finding.variant = finding.cost = 6
            finding.cells |= board.grid.only[rectangle.opposite]
            finding.removed[digit] = rectangle.cells & ~finding.cells
            offer(search)


cdef inline void judge_hidden(Search* search, const Rectangle* rectangle) noexcept nogil:
    cdef const Board* board = &search.board
    cdef uint32_t pair = board.options[rectangle.corner], digits = pair
    cdef uint32_t lines = board.grid.units_of[rectangle.opposite] & ((1 << 18) - 1)
    cdef int digit
    cdef Finding* finding
    while digits and is_open_around(board, rectangle):
        digit = pop_bit(&digits)
        if confining_lines(board, rectangle, digit) & lines != lines:
            continue
        if board.options[rectangle.beside[0]] & board.options[rectangle.beside[1]] & 1 << digit:
            finding = draft_confined(search, rectangle, digit, lines)
            finding.removed[lowest(pair ^ 1 << digit)] = board.grid.only[rectangle.opposite]
            offer(search)


cdef inline void offer_avoidable(
    Search* search, const Rectangle* rectangle, int one, int other
) noexcept nogil:
    """The empty corners are `cells`. Each has a node with the digit that would complete the pattern."""
    cdef const Board* board = &search.board
    cdef Cells blanks = rectangle.cells & board.empty
    cdef Finding* finding = draft(search, 0, count_cells(blanks))
    cdef int corners[4]
    cdef int index, cell, digit
    corners[:] = [rectangle.corner, rectangle.beside[0], rectangle.opposite, rectangle.beside[1]]
    for index in range(4):
        cell, digit = corners[index], other if index % 2 else one
        if board.places[digit] & board.grid.only[cell]:
            add_node(finding, board.grid.only[cell], digit)
            finding.digits |= board.options[cell] & ~(1 << digit)
        elif not board.entered[digit] & board.grid.only[cell]:
            return
    finding.variant, finding.cells = finding.length, blanks
    finding.other_cells, finding.other_digits = rectangle.cells, 1 << one | 1 << other
    if finding.length == 1:
        finding.removed[finding.node_digits[0]] = blanks
    elif finding.length == 2 and finding.digits and not several(finding.digits):
        finding.removed[lowest(finding.digits)] = seeing_all(board.grid, blanks)
    offer(search)


cdef inline void judge_avoidable(Search* search, const Rectangle* rectangle) noexcept nogil:
    cdef const Board* board = &search.board
    cdef int one, other
    for one in range(9):
        for other in range(9 if board.entered[one] & board.grid.only[rectangle.corner] else 0):
            if (board.entered[other] | board.places[other]) & board.grid.only[rectangle.beside[0]]:
                offer_avoidable(search, rectangle, one, other)


cdef inline void diagonal_rectangles(Search* search, int _size) noexcept nogil:
    """Unique Rectangle type 6."""
    each_rectangle(search, search.board.empty, judge_diagonal)


cdef inline void hidden_rectangles(Search* search, int _size) noexcept nogil:
    each_rectangle(search, search.board.empty, judge_hidden)


cdef inline void avoidable_rectangles(Search* search, int _size) noexcept nogil:
    each_rectangle(search, ~search.board.empty, judge_avoidable)
