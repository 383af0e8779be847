# A position, as the techniques see it. Digits run from 0 to 8 here.
#
# A candidate is `9 * cell + digit`. A constraint is a set of nine candidates of which exactly one is true:
# the digits of a cell (numbered as the cell), or the places of a digit in a unit (numbered by `in_unit`).
# Two candidates are rivals if they share a constraint. Units are numbered as in _board/classic.py.
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset


cdef extern from * nogil:
    ctypedef unsigned long long Cells "__uint128_t"  # a bit for each cell
    int count "__builtin_popcountll"(uint64_t bits)
    int lowest "__builtin_ctzll"(uint64_t bits)


cdef enum:
    FIRST_ROW = 0
    FIRST_COLUMN = 9
    FIRST_BOX = 18
    CONSTRAINTS = 324
    CANDIDATES = 729
    ALL_NINE = 511
    # Sets of a candidate's four constraints.
    BY_CELL = 1
    BY_UNIT = 14
    BY_ANY = 15


cdef struct Grid:
    Cells only[81]
    Cells peers[81]
    Cells units[27]
    uint32_t units_of[81]              # a bit for each of the cell's three units
    uint8_t cells_of[27][9]
    uint16_t members[CONSTRAINTS][9]
    uint16_t homes[CANDIDATES][4]      # its constraints: cell, row, column, box
    uint16_t bits[CANDIDATES][4]       # its bit in each of them


cdef struct Board:
    const Grid* grid
    Cells empty
    Cells places[9]                    # the cells where each digit is a candidate
    Cells entered[9]                   # the cells that hold each digit, other than as a given
    uint16_t options[CONSTRAINTS]      # a bit for each member that is still open; 0 once it is met


cdef inline int in_unit(int unit, int digit) noexcept nogil:
    return 81 + 9 * unit + digit


cdef inline bint several(uint32_t bits) noexcept nogil:
    return bits & (bits - 1) != 0


cdef inline bint exactly_two(uint32_t bits) noexcept nogil:
    return several(bits) and not several(bits & (bits - 1))


cdef inline int pop_bit(uint32_t* bits) noexcept nogil:
    cdef int bit = lowest(bits[0])
    bits[0] &= bits[0] - 1
    return bit


cdef inline int count_cells(Cells cells) noexcept nogil:
    return count(<uint64_t>cells) + count(<uint64_t>(cells >> 64))


cdef inline int first_cell(Cells cells) noexcept nogil:
    return lowest(<uint64_t>cells) if <uint64_t>cells else 64 + lowest(<uint64_t>(cells >> 64))


cdef inline int pop_cell(Cells* cells) noexcept nogil:
    cdef int cell = first_cell(cells[0])
    cells[0] &= cells[0] - 1
    return cell


cdef inline void lay_out(Grid* grid) noexcept nogil:
    cdef int cell, digit, home, unit, constraint
    cdef int units[3]
    cdef int slots[4]
    memset(grid, 0, sizeof(Grid))
    for cell in range(81):
        grid.only[cell] = 1
        if cell:
            grid.only[cell] = grid.only[cell - 1] << 1
        units[:] = [cell // 9, FIRST_COLUMN + cell % 9, FIRST_BOX + cell // 27 * 3 + cell % 9 // 3]
        slots[:] = [0, cell % 9, cell // 9, cell // 9 % 3 * 3 + cell % 3]
        for home in range(3):
            grid.units[units[home]] |= grid.only[cell]
            grid.units_of[cell] |= 1 << units[home]
            grid.cells_of[units[home]][slots[home + 1]] = cell
        for digit in range(9):
            slots[0] = digit
            for home in range(4):
                constraint = in_unit(units[home - 1], digit) if home else cell
                grid.members[constraint][slots[home]] = 9 * cell + digit
                grid.homes[9 * cell + digit][home] = constraint
                grid.bits[9 * cell + digit][home] = 1 << slots[home]
    for cell in range(81):
        for unit in range(27):
            if grid.units_of[cell] >> unit & 1:
                grid.peers[cell] |= grid.units[unit] & ~grid.only[cell]


cdef inline Cells cells_at(const Grid* grid, int unit, uint32_t slots) noexcept nogil:
    cdef Cells cells = 0
    while slots:
        cells |= grid.only[grid.cells_of[unit][pop_bit(&slots)]]
    return cells


cdef inline Cells seeing_all(const Grid* grid, Cells cells) noexcept nogil:
    """The cells that are peers of every one of `cells`, of which there is at least one."""
    cdef Cells seeing = grid.peers[pop_cell(&cells)]
    while cells:
        seeing &= grid.peers[pop_cell(&cells)]
    return seeing


cdef inline uint32_t shared_units(const Grid* grid, Cells cells) noexcept nogil:
    cdef uint32_t units = grid.units_of[pop_cell(&cells)]
    while cells:
        units &= grid.units_of[pop_cell(&cells)]
    return units


cdef inline Cells pair_cells(const Board* board) noexcept nogil:
    """The cells with exactly two candidates."""
    cdef Cells once = 0, twice = 0, more = 0
    cdef int digit
    for digit in range(9):
        more |= twice & board.places[digit]
        twice |= once & board.places[digit]
        once |= board.places[digit]
    return twice & ~more


cdef inline uint32_t digits_in(const Board* board, Cells cells) noexcept nogil:
    cdef uint32_t digits = 0
    while cells:
        digits |= board.options[pop_cell(&cells)]
    return digits


cdef inline bint is_open(const Board* board, int candidate) noexcept nogil:
    return board.options[candidate // 9] >> candidate % 9 & 1


cdef inline bint has_strong_link(
    const Grid* grid, const uint16_t* options, int candidate, uint32_t homes
) noexcept nogil:
    """Whether the candidate is one of only two options, in one of the `homes` constraints."""
    while homes:
        if exactly_two(options[grid.homes[candidate][pop_bit(&homes)]]):
            return True
    return False


cdef inline void strike(const Grid* grid, uint16_t* options, int candidate) noexcept nogil:
    cdef int home
    for home in range(4):
        options[grid.homes[candidate][home]] &= ~grid.bits[candidate][home]


cdef inline void eliminate(Board* board, int candidate) noexcept nogil:
    board.places[candidate % 9] &= ~board.grid.only[candidate // 9]
    strike(board.grid, board.options, candidate)


cdef inline void place(Board* board, int candidate) noexcept nogil:
    cdef int home, constraint
    board.empty &= ~board.grid.only[candidate // 9]
    board.entered[candidate % 9] |= board.grid.only[candidate // 9]
    for home in range(4):
        constraint = board.grid.homes[candidate][home]
        while board.options[constraint]:
            eliminate(board, board.grid.members[constraint][lowest(board.options[constraint])])


cdef inline void set_up(Board* board, const Grid* grid, const uint8_t* line) noexcept nogil:
    """From the givens."""
    cdef int index
    board.grid = grid
    board.empty = (grid.only[80] << 1) - 1
    for index in range(9):
        board.places[index] = board.empty
    for index in range(CONSTRAINTS):
        board.options[index] = ALL_NINE
    for index in range(81):
        if c"1" <= line[index] <= c"9":
            place(board, 9 * index + line[index] - c"1")
    memset(board.entered, 0, sizeof(board.entered))
