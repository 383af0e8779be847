# The single-puzzle kernel: a depth-first search that copies a small node at each guess.
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from ninefold._kernels.batch cimport Batch
from ninefold._kernels.branching cimport first_open_cell, guess, most_telling_cell
from ninefold._kernels.node cimport Node, keep_smaller, read_puzzle, write_solution
from ninefold._kernels.propagation cimport OPEN, SOLVED, Outcome, propagate
from ninefold._kernels.rescue cimport Rescue, advance_rescue, start_rescue


cdef enum Stage:
    IDLE
    COUNTING   # guesses where it learns most, and keeps the smallest solution that it meets
    ORDERING   # the count stopped early, so a smaller solution may exist: guesses in reading order
    RESCUING


cdef enum:
    # A search goes to the rescue after this many nodes, plus some for each solution that it has found.
    PATIENCE = 8000
    PATIENCE_PER_SOLUTION = 16


cdef struct State:
    Node stack[82]  # each level has one more cell filled
    int depth
    Stage stage
    size_t index    # of the puzzle
    uint64_t visited
    Rescue rescue


cdef inline uint32_t count_target(const Batch* batch) noexcept nogil:
    # Proving a solution unique is the quickest way to know that it is the smallest.
    return max(batch.limit, 2u)


cdef inline bint is_stalled(uint64_t visited, uint64_t found) noexcept nogil:
    return visited > PATIENCE + PATIENCE_PER_SOLUTION * found


cdef inline void begin(State* state, Batch* batch, size_t index, Stage stage) noexcept nogil:
    state.index, state.stage, state.depth, state.visited = index, stage, 1, 0
    if stage == RESCUING:
        start_rescue(&state.rescue, batch.puzzles + 81 * index)
    else:
        read_puzzle(state.stack, batch.puzzles + 81 * index)


cdef inline void _record(State* state, Batch* batch, const Node* solved) noexcept nogil:
    cdef uint8_t* kept = batch.solutions + 81 * state.index
    cdef uint32_t* count = batch.counts + state.index
    cdef uint8_t found[81]
    if state.stage == ORDERING:
        write_solution(solved, kept)
        state.depth = 0
        return
    if count[0]:
        write_solution(solved, found)
        keep_smaller(kept, found)
    else:
        write_solution(solved, kept)
    count[0] += 1
    if count[0] == count_target(batch):
        count[0] = batch.limit
        begin(state, batch, state.index, ORDERING)


cdef inline bint resume(State* state, Batch* batch, uint64_t until) noexcept nogil:
    """Work on the puzzle that was begun. True once it is answered."""
    cdef Node* node
    cdef Outcome outcome
    while state.depth and state.stage != RESCUING:
        if batch.nodes >= until:
            return False
        batch.nodes += 1
        state.visited += 1
        node = &state.stack[state.depth - 1]
        outcome = propagate(node)
        if outcome != OPEN:
            state.depth -= 1
            if outcome == SOLVED:
                _record(state, batch, node)
        elif is_stalled(state.visited, batch.counts[state.index] if state.stage == COUNTING else 0):
            begin(state, batch, state.index, RESCUING)
        else:
            node[1] = node[0]
            guess(node + 1, node, most_telling_cell(node) if state.stage == COUNTING else first_open_cell(node))
            state.depth += 1
    if state.stage == RESCUING and not advance_rescue(&state.rescue, batch, state.index, until):
        return False
    if not batch.counts[state.index]:
        memcpy(batch.solutions + 81 * state.index, batch.puzzles + 81 * state.index, 81)
    state.stage = IDLE
    return True


cdef inline void start(Batch* batch) noexcept nogil:
    (<State*>batch.state).stage = IDLE


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    cdef State* state = <State*>batch.state
    while batch.finished < batch.size:
        if state.stage == IDLE:
            begin(state, batch, batch.finished, COUNTING)
        if not resume(state, batch, until):
            return
        batch.finished += 1
