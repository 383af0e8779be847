# Recursive backtracking that goes straight on to the next cell, and checks only what a digit can clash with.
from libc.stdint cimport uint8_t, uint64_t

from ninefold._kernels.ladder.backtracking cimport Walk, enter, record, unwind, walk_batch
from ninefold._kernels.batch cimport Batch


cdef inline bint fits(const uint8_t* grid, int cell, int digit) noexcept nogil:
    cdef int column = cell % 9, place
    cdef int row_start = cell - column
    cdef int corner = cell - cell % 27 + column - column % 3
    for place in range(9):
        if grid[row_start + place] == digit:
            return False
        if grid[column + 9 * place] == digit:
            return False
        if grid[corner + place + 6 * (place // 3)] == digit:
            return False
    return True


cdef inline bint search(Walk* walk, int cell) noexcept nogil:
    cdef int first, digit
    while cell < 81 and walk.grid[cell]:
        cell += 1

    first = enter(walk, cell)
    if not first:
        return True
    if cell == 81:
        return record(walk)

    for digit in range(first, 10):
        if fits(walk.grid, cell, digit):
            walk.grid[cell] = digit
            if search(walk, cell + 1):
                return unwind(walk, cell)
    walk.grid[cell] = 0
    return False


cdef inline bint search_all(Walk* walk) noexcept nogil:
    return search(walk, 0)


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    walk_batch(batch, until, search_all)
