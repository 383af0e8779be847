# Backtracking on sets of digits, with bit d - 1 for digit d, and a stack of its own instead of recursion.
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from ninefold._kernels.ladder.backtracking cimport Walk, record, walk_batch
from ninefold._kernels.batch cimport Batch
from ninefold._kernels.vector cimport popcount


cdef enum:
    ALL_DIGITS = 0b111111111


cdef struct State:
    Walk walk
    # The digits that each row, column and box holds.
    uint16_t rows[9]
    uint16_t columns[9]
    uint16_t boxes[9]
    # The stack: the blanks in reading order, and for each the digits left to try, the lowest being in place.
    uint8_t blanks[81]
    uint16_t untried[81]
    int size
    int depth


cdef inline unsigned box_of(unsigned cell) noexcept nogil:
    return 3 * (cell // 27u) + cell % 9u // 3u


cdef inline unsigned digit_of(unsigned bit) noexcept nogil:
    return popcount(bit - 1) + 1


cdef inline unsigned candidates(State* state, unsigned cell) noexcept nogil:
    return ALL_DIGITS & ~(state.rows[cell // 9u] | state.columns[cell % 9u] | state.boxes[box_of(cell)])


cdef inline void toggle(State* state, unsigned cell, unsigned bit) noexcept nogil:
    # Puts a digit into the cell's three units, or takes it out again.
    state.rows[cell // 9u] ^= bit
    state.columns[cell % 9u] ^= bit
    state.boxes[box_of(cell)] ^= bit


cdef inline void load_sets(State* state) noexcept nogil:
    cdef int unit, cell
    for unit in range(9):
        state.rows[unit] = state.columns[unit] = state.boxes[unit] = 0
    state.size = state.depth = 0
    for cell in range(81):
        if state.walk.grid[cell]:
            toggle(state, cell, 1 << (state.walk.grid[cell] - 1))
        else:
            state.blanks[state.size] = cell
            state.size += 1


cdef inline bint search(Walk* walk) noexcept nogil:
    cdef State* state = <State*>walk
    if not walk.paused:
        load_sets(state)
    cdef int depth = state.depth
    cdef unsigned digits, bit
    while walk.batch.nodes < walk.until:
        walk.batch.nodes += 1
        if depth == state.size and record(walk):
            return True
        digits = 0 if depth == state.size else candidates(state, state.blanks[depth])

        while not digits:
            if depth == 0:
                return False
            depth -= 1
            digits = state.untried[depth]
            toggle(state, state.blanks[depth], digits & -digits)
            digits &= digits - 1
        bit = digits & -digits
        toggle(state, state.blanks[depth], bit)
        walk.grid[state.blanks[depth]] = digit_of(bit)
        state.untried[depth] = digits
        depth += 1
    state.depth = depth
    return True


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    walk_batch(batch, until, search)
