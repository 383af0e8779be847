# The search of last resort, for sparse boards whose contradiction hides from guesses at cells.
#
# It treats the board as an exact cover: each of 324 constraints (a cell, or a digit in a row, column or
# box) needs exactly one of its nine options (cell * 9 + digit). It branches on the constraint with the
# fewest options for its past failures, and restarts now and then to use what those have taught it.
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._kernels.batch cimport Batch
from ninefold._kernels.vector cimport rolled


cdef enum:
    CONSTRAINTS = 324
    COVERED = 64        # added to the size of a constraint that is met
    FIRST_PATIENCE = 50


cdef struct Cover:
    uint8_t alive[729]
    uint8_t size[CONSTRAINTS]
    uint8_t text[81]


cdef struct Rescue:
    uint16_t options[CONSTRAINTS][9]
    uint16_t constraints[729][4]
    uint32_t failures[CONSTRAINTS]
    Cover settled       # the puzzle, and the cells known to be as in the smallest solution
    Cover root          # of the current search
    Cover stack[82]     # each level has one more cell filled
    int depth
    int cell            # the first one not settled, or -1 while counting
    uint32_t found
    uint64_t dead_ends  # since the last solution
    uint64_t patience


cdef inline void _drop(const Rescue* rescue, Cover* cover, int option) noexcept nogil:
    cdef int kind
    if cover.alive[option]:
        cover.alive[option] = False
        for kind in range(4):
            cover.size[rescue.constraints[option][kind]] -= 1


cdef inline void _take(const Rescue* rescue, Cover* cover, int option) noexcept nogil:
    cdef int kind, index, constraint
    for kind in range(4):
        constraint = rescue.constraints[option][kind]
        for index in range(9):
            _drop(rescue, cover, rescue.options[constraint][index])
        cover.size[constraint] += COVERED
    cover.text[option // 9] = c"1" + option % 9


cdef inline void _restart(Rescue* rescue, uint64_t patience) noexcept nogil:
    rescue.stack[0] = rescue.root
    rescue.depth = 1
    rescue.found = rescue.dead_ends = 0
    rescue.patience = patience


cdef inline int _tightest(const Rescue* rescue, const Cover* cover) noexcept nogil:
    """The open constraint with the lowest (size - 1) / failures, an empty one first; -1 if all are met."""
    cdef int constraint, best = -1
    cdef uint64_t spare = COVERED, failures = 0
    for constraint in range(CONSTRAINTS):
        if cover.size[constraint] == 0:
            return constraint
        if cover.size[constraint] < COVERED:
            if (cover.size[constraint] - 1) * failures < spare * rescue.failures[constraint]:
                best, spare, failures = constraint, cover.size[constraint] - 1, rescue.failures[constraint]
    return best


cdef inline bint _step(Rescue* rescue) noexcept nogil:
    """Visit a node. True if it is a solution, which is then left just above the top of the stack."""
    cdef Cover* cover = &rescue.stack[rescue.depth - 1]
    cdef int constraint, index
    while True:
        constraint = _tightest(rescue, cover)
        if constraint < 0:
            rescue.depth -= 1
            rescue.found += 1
            rescue.dead_ends = 0
            return True
        if cover.size[constraint] == 0:
            rescue.depth -= 1
            rescue.failures[constraint] += 1
            rescue.dead_ends += 1
            # The more solutions a restart would throw away, the longer it waits.
            if rescue.depth and rescue.dead_ends > rescue.patience + rescue.found:
                _restart(rescue, rescue.patience * 3 // 2)
            return False
        index = 0
        while not cover.alive[rescue.options[constraint][index]]:
            index += 1
        if cover.size[constraint] > 1:
            cover[1] = cover[0]
            _drop(rescue, cover, rescue.options[constraint][index])
            _take(rescue, cover + 1, rescue.options[constraint][index])
            rescue.depth += 1
            return False
        _take(rescue, cover, rescue.options[constraint][index])


cdef inline bint _seek_smaller(Rescue* rescue, const uint8_t* best) noexcept nogil:
    """Begin a search for a solution that leaves `best` by a lower digit. False if no cell is left."""
    cdef int digit, option
    while rescue.cell < 81:
        if rescue.settled.size[rescue.cell] < COVERED:
            rescue.root = rescue.settled
            for digit in range(best[rescue.cell] - c"1", 9):
                _drop(rescue, &rescue.root, rescue.cell * 9 + digit)
            if rescue.root.size[rescue.cell]:
                _restart(rescue, FIRST_PATIENCE)
                return True
            option = rescue.cell * 9 + best[rescue.cell] - c"1"
            _take(rescue, &rescue.settled, option)
        rescue.cell += 1
    return False


cdef inline void start_rescue(Rescue* rescue, Batch* batch, size_t index) noexcept nogil:
    """Take over a puzzle from a search that may have counted some solutions and written one."""
    cdef const uint8_t* puzzle = batch.puzzles + 81 * index
    cdef int cell, digit, row, column, kind
    cdef int unit[3]
    cdef int place[3]
    cdef bint clash = False
    for cell in range(rolled(81)):
        row, column = cell // 9, cell % 9
        unit[0], unit[1], unit[2] = row, 9 + column, 18 + row // 3 * 3 + column // 3
        place[0], place[1], place[2] = column, row, row % 3 * 3 + column % 3
        for digit in range(rolled(9)):
            rescue.constraints[cell * 9 + digit][3] = cell
            rescue.options[cell][digit] = cell * 9 + digit
            for kind in range(3):
                rescue.constraints[cell * 9 + digit][kind] = 81 + unit[kind] * 9 + digit
                rescue.options[81 + unit[kind] * 9 + digit][place[kind]] = cell * 9 + digit
    for kind in range(rolled(CONSTRAINTS)):
        rescue.failures[kind] = 1
    memset(rescue.settled.alive, True, 729)
    memset(rescue.settled.size, 9, CONSTRAINTS)
    for cell in range(81):
        digit = puzzle[cell] - c"1"
        if 0 <= digit < 9:
            if rescue.settled.alive[cell * 9 + digit]:
                _take(rescue, &rescue.settled, cell * 9 + digit)
            else:
                clash = True
    rescue.root = rescue.settled
    rescue.cell = -1
    _restart(rescue, FIRST_PATIENCE)
    if clash:
        rescue.depth = 0
    if batch.counts[index] == 0:
        memcpy(batch.solutions + 81 * index, puzzle, 81)
    elif batch.counts[index] >= batch.limit:
        rescue.found = batch.counts[index] = batch.limit


cdef inline bint advance_rescue(Rescue* rescue, Batch* batch, size_t index, uint64_t until) noexcept nogil:
    """Count a puzzle's solutions, then lower the last one found, cell by cell. True when that is done."""
    cdef uint8_t* best = batch.solutions + 81 * index
    while True:
        while rescue.depth and rescue.found < (batch.limit if rescue.cell < 0 else 1):
            if batch.nodes >= until:
                return False
            batch.nodes += 1
            if _step(rescue):
                memcpy(best, rescue.stack[rescue.depth].text, 81)
                batch.counts[index] = max(batch.counts[index], rescue.found)
        if rescue.cell < 0:
            if not rescue.found or batch.any_solution:
                return True
            rescue.cell = 0
        elif not rescue.found:
            _take(rescue, &rescue.settled, rescue.cell * 9 + best[rescue.cell] - c"1")
        if not _seek_smaller(rescue, best):
            return True
