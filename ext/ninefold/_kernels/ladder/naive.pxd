# Recursive backtracking that looks for a blank from the top, and checks the whole board after every digit.
from libc.stdint cimport uint64_t

from ninefold._kernels.ladder.backtracking cimport Walk, enter, is_valid, record, unwind, walk_batch
from ninefold._kernels.batch cimport Batch


cdef inline bint search(Walk* walk) noexcept nogil:
    cdef int cell = 0, first, digit
    while cell < 81 and walk.grid[cell]:
        cell += 1

    first = enter(walk, cell)
    if not first:
        return True
    if cell == 81:
        return record(walk)

    for digit in range(first, 10):
        walk.grid[cell] = digit
        if is_valid(walk.grid) and search(walk):
            return unwind(walk, cell)
    walk.grid[cell] = 0
    return False


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    walk_batch(batch, until, search)
