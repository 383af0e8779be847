# What the three backtracking kernels share: the walk through a batch, the budget and the answers.
#
# All three fill the blanks in reading order with rising digits, so they walk the same tree and meet the
# smallest solution first. A node is a puzzle, or a digit placed without a clash. The JavaScript solvers in
# worker/solvers/ and _kernels/ladder/interpreted.py count the same nodes.
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._kernels.batch cimport Batch


cdef struct Walk:
    uint8_t grid[81]    # a digit in each cell, or 0
    uint8_t resume[82]  # where a paused recursion goes on: for each cell the digit that it was trying, or 0
    bint paused
    uint64_t until
    Batch* batch


# True if it stopped early: out of budget, or at the limit.
ctypedef bint (*Search)(Walk* walk) noexcept nogil


cdef inline bint repeats(const uint8_t* first, int step, int stride) noexcept nogil:
    # A unit's cells are three runs of three: `step` apart, the runs `stride` apart.
    cdef int seen = 0, run, place, digit
    for run in range(3):
        for place in range(3):
            digit = first[run * stride + place * step]
            if digit and seen & (1 << digit):
                return True
            seen |= 1 << digit
    return False


cdef inline bint is_valid(const uint8_t* grid) noexcept nogil:
    cdef int unit, corner
    for unit in range(9):
        corner = 27 * (unit // 3) + 3 * (unit % 3)
        if repeats(grid + 9 * unit, 1, 3) or repeats(grid + unit, 9, 27) or repeats(grid + corner, 1, 9):
            return False
    return True


cdef inline bint load(Walk* walk) noexcept nogil:
    # Takes up the next puzzle, and tells whether its givens are free of clashes.
    cdef size_t offset = 81 * walk.batch.finished
    cdef const uint8_t* puzzle = walk.batch.puzzles + offset
    cdef int cell
    memcpy(walk.batch.solutions + offset, puzzle, 81)
    for cell in range(81):
        walk.grid[cell] = 0 if puzzle[cell] == c'.' else puzzle[cell] - c'0'
    memset(walk.resume, 0, sizeof(walk.resume))
    return is_valid(walk.grid)


cdef inline int enter(Walk* walk, int cell) noexcept nogil:
    # Enters the node that fills `cell`, and gives the first digit to try there, or 0 if the budget is spent.
    cdef int digit = walk.resume[cell]
    if digit:
        walk.resume[cell] = 0
        return digit
    if walk.batch.nodes >= walk.until:
        return 0
    walk.batch.nodes += 1
    return 1


cdef inline bint unwind(Walk* walk, int cell) noexcept nogil:
    walk.resume[cell] = walk.grid[cell]
    walk.grid[cell] = 0
    return True


cdef inline bint record(Walk* walk) noexcept nogil:
    # Counts the full grid as a solution, and tells whether that is enough.
    cdef Batch* batch = walk.batch
    cdef int cell
    if batch.counts[batch.finished] == 0:
        for cell in range(81):
            batch.solutions[81 * batch.finished + cell] = c'0' + walk.grid[cell]
    batch.counts[batch.finished] += 1
    return batch.counts[batch.finished] == batch.limit


cdef inline void start(Batch* batch) noexcept nogil:
    # Every kernel's state begins with a Walk.
    (<Walk*>batch.state).paused = False


cdef inline void walk_batch(Batch* batch, uint64_t until, Search search) noexcept nogil:
    cdef Walk* walk = <Walk*>batch.state
    walk.batch = batch
    walk.until = until
    while batch.finished < batch.size and batch.nodes < until:
        if walk.paused or load(walk):
            walk.paused = search(walk) and batch.counts[batch.finished] < batch.limit
        else:
            batch.nodes += 1
        batch.finished += not walk.paused
