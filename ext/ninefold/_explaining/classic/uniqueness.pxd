# Patterns that would give the puzzle a second solution, were it not for a few spare candidates. One of the
# spares must be true, so these hold only for a puzzle that is known to have one solution.
#
# `cells` are the cells with spares and `digits` the spares; a loop's cells and two digits are `other_cells`
# and `other_digits`. `variant` is the usual type, 1 to 5. Type 3 keeps its subset as nodes, type 4 its link.
from libc.stdint cimport uint16_t, uint32_t
from libc.string cimport memset

from ninefold._explaining.classic.board cimport (
    ALL_NINE,
    CONSTRAINTS,
    FIRST_COLUMN,
    Board,
    Cells,
    Grid,
    cells_at,
    count,
    count_cells,
    exactly_two,
    first_cell,
    lowest,
    pair_cells,
    pop_bit,
    pop_cell,
    seeing_all,
    several,
    shared_units,
    strike,
)
from ninefold._explaining.classic.search cimport Finding, Search, add_node, draft, offer, remove_digits
from ninefold._explaining.classic.subsets cimport Choices, choose, read_marks


cdef struct Pattern:
    int extra             # tenths added for its size
    Cells loop
    uint32_t pair
    Cells guards          # the cells with spares
    uint32_t spare_digits
    uint16_t spares[81]   # read only for the guards


cdef inline Finding* draft_escape(
    Search* search, const Pattern* pattern, int variant, int extra
) noexcept nogil:
    cdef Finding* finding = draft(search, pattern.extra + extra, pattern.extra + extra)
    finding.reads_every_cell = not pattern.loop
    finding.variant = finding.cost = variant
    finding.cells, finding.digits = pattern.guards, pattern.spare_digits
    finding.other_cells, finding.other_digits = pattern.loop, pattern.pair
    return finding


cdef inline void spares_in_subset(Search* search, const Pattern* pattern, int unit) noexcept nogil:
    """Type 3: the spares act as one more cell in a naked subset."""
    cdef const Grid* grid = search.board.grid
    cdef uint16_t marks[9]
    cdef Choices found
    cdef Finding* finding
    cdef Cells partners, others = search.board.empty & grid.units[unit] & ~pattern.guards
    cdef int slot, size, index
    cdef uint32_t digits
    read_marks(&search.board, unit, marks)
    for slot in range(9):
        if pattern.guards & grid.only[grid.cells_of[unit][slot]]:
            marks[slot] = 0
    for size in range(1, count_cells(others)):
        choose(&found, marks, size, size + 1)
        for index in range(found.size):
            digits = found.covered[index] | pattern.spare_digits
            if count(digits) != size + 1:
                continue
            partners = cells_at(grid, unit, found.chosen[index])
            finding = draft_escape(search, pattern, 3, size)
            finding.units = shared_units(grid, pattern.guards | partners)
            remove_digits(finding, seeing_all(grid, pattern.guards | partners), digits)
            while digits:
                add_node(finding, partners, pop_bit(&digits))
            offer(search)


cdef inline void spares_with_link(Search* search, const Pattern* pattern, int unit) noexcept nogil:
    """Type 4: one of two guards holds a digit of the pattern, so the other holds a spare."""
    cdef const Grid* grid = search.board.grid
    cdef Finding* finding
    cdef Cells places, guards
    cdef int digit, guard
    for digit in range(9):
        places = search.board.places[digit] & grid.units[unit]
        if not places or places & ~pattern.guards or pattern.spare_digits >> digit & 1:
            continue
        finding = draft_escape(search, pattern, 4, 0)
        finding.units = 1 << unit
        add_node(finding, places, digit)
        guards = pattern.guards
        while guards:
            guard = pop_cell(&guards)
            remove_digits(finding, grid.only[guard], ALL_NINE & ~pattern.spares[guard] & ~(1 << digit))
        offer(search)


cdef inline void escape(Search* search, Pattern* pattern) noexcept nogil:
    """Offer whatever follows from one of the spares being true."""
    cdef int unit, guards = count_cells(pattern.guards)
    if guards == 1:
        remove_digits(draft_escape(search, pattern, 1, 0), pattern.guards, ALL_NINE & ~pattern.spare_digits)
        offer(search)
    if guards <= 1:
        return
    cdef uint32_t units = shared_units(search.board.grid, pattern.guards)
    if not several(pattern.spare_digits):
        draft_escape(search, pattern, 5 if pattern.loop and not units else 2, 0)
        remove_digits(&search.draft, seeing_all(search.board.grid, pattern.guards), pattern.spare_digits)
        offer(search)
    while units:
        unit = pop_bit(&units)
        if several(pattern.spare_digits):
            spares_in_subset(search, pattern, unit)
        if guards == 2:
            spares_with_link(search, pattern, unit)


# A loop moves along a row and a column by turns. Its two digits could be swapped if every unit that it
# visits holds one of its even cells and one of its odd cells.
cdef struct Loop:
    Cells allowed, cells, guards
    uint32_t pair, spare_digits
    uint32_t visited[2]  # the units of the even cells, and of the odd
    int start, length, longest


cdef inline void close_loop(Search* search, const Loop* loop) noexcept nogil:
    cdef Pattern pattern
    cdef Cells guards = loop.guards
    cdef int guard
    if loop.length == 4 and loop.longest > 4:
        return
    pattern.extra = 4 if loop.length >= 10 else loop.length == 8
    pattern.loop, pattern.pair = loop.cells, loop.pair
    pattern.guards, pattern.spare_digits = guards, loop.spare_digits
    while guards:
        guard = pop_cell(&guards)
        pattern.spares[guard] = search.board.options[guard] & ~loop.pair
    escape(search, &pattern)


cdef inline void extend_loop(Search* search, Loop loop, int cell) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef uint32_t spares = search.board.options[cell] & ~loop.pair
    if loop.visited[loop.length % 2] & grid.units_of[cell]:
        return
    loop.visited[loop.length % 2] |= grid.units_of[cell]
    loop.cells |= grid.only[cell]
    loop.length += 1
    if spares:
        loop.guards |= grid.only[cell]
        loop.spare_digits |= spares
        if count_cells(loop.guards) > 2 and several(loop.spare_digits):
            return
    if loop.visited[0] == loop.visited[1]:
        close_loop(search, &loop)
        return
    cdef int line = cell // 9 if loop.length % 2 else FIRST_COLUMN + cell % 9
    cdef Cells onward = loop.allowed & ~loop.cells & grid.units[line]
    while onward and loop.length < loop.longest:
        extend_loop(search, loop, pop_cell(&onward))


cdef inline void find_loops(Search* search, int longest, bint whole) noexcept nogil:
    cdef Cells starts = pair_cells(&search.board), low, high
    cdef Loop loop
    memset(&loop, 0, sizeof(Loop))
    loop.longest = longest
    while starts:
        loop.start = pop_cell(&starts)
        loop.pair = search.board.options[loop.start]
        low = search.board.places[lowest(loop.pair)]
        high = search.board.places[lowest(loop.pair & (loop.pair - 1))]
        loop.allowed = low & high if whole else low | high
        extend_loop(search, loop, loop.start)


cdef inline void whole_rectangles(Search* search, int _size) noexcept nogil:
    find_loops(search, 4, True)


cdef inline void unique_rectangles(Search* search, int _size) noexcept nogil:
    """Also where a corner has lost one of the two digits, which Sudoku Explainer leaves out."""
    find_loops(search, 4, False)


cdef inline void unique_loops(Search* search, int _size) noexcept nogil:
    find_loops(search, 18, True)


cdef inline void graves(Search* search, bint one_guard) noexcept nogil:
    """Without the spares, every constraint would have two options, and solutions would come in pairs."""
    cdef const Board* board = &search.board
    cdef Cells crowded = board.empty & ~pair_cells(board), holders
    cdef Pattern pattern
    cdef int constraint, cell, digit
    cdef uint16_t options[CONSTRAINTS]
    memset(&pattern, 0, sizeof(Pattern))
    options = board.options
    for constraint in range(81, CONSTRAINTS):
        digit = constraint % 9
        holders = crowded & board.places[digit] & board.grid.units[(constraint - 81) // 9]
        if count(board.options[constraint]) > 2 and count_cells(holders) == 1:
            cell = first_cell(holders)
            pattern.guards |= holders
            pattern.spares[cell] |= 1 << digit
            pattern.spare_digits |= 1 << digit
            strike(board.grid, options, 9 * cell + digit)
    for constraint in range(CONSTRAINTS):
        if board.options[constraint] and not exactly_two(options[constraint]):
            return
    if one_guard == (count_cells(pattern.guards) == 1):
        escape(search, &pattern)


cdef inline void graves_but_one(Search* search, int _size) noexcept nogil:
    graves(search, True)


cdef inline void graves_but_several(Search* search, int _size) noexcept nogil:
    graves(search, False)
