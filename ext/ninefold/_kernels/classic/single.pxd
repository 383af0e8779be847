# The single-puzzle kernel: a depth-first search that copies a small node at each guess.
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from ninefold._kernels.batch cimport Batch
from ninefold._kernels.classic.branching cimport Cells, count_open, find_peers, first_open, most_telling
from ninefold._kernels.classic.node cimport Node, read_puzzle, write_solution
from ninefold._kernels.classic.propagation cimport OPEN, SOLVED, Outcome, propagate
from ninefold._kernels.classic.rescue cimport Rescue, advance_rescue, start_rescue
from ninefold._kernels.vector cimport quad, quad_of


cdef enum Stage:
    IDLE
    COUNTING  # guesses where it learns most
    ORDERING  # with several solutions counted, guesses in reading order until it meets the smallest
    RESCUING


cdef enum:
    # A search goes to the rescue after this many nodes, plus some for each solution that it has found.
    PATIENCE = 8000
    PATIENCE_PER_SOLUTION = 16
    # With no more cells open than this, a poor guess costs little. So a count guesses in reading order until
    # its first dead end: a board with many solutions often has none, and then needs no second search.
    FEW_OPEN = 48


cdef struct Search:
    Node stack[82]  # each level has one more cell filled
    Node root       # after deduction, which the search for the smallest need not repeat
    Cells peers[96]
    bint has_peers  # an easy puzzle is solved sooner than they are found
    int depth
    Stage stage
    bint in_order      # it guesses in reading order, and has done so from the root
    bint has_smallest  # which held when the first solution was found
    size_t index       # of the puzzle
    uint64_t visited
    Rescue rescue


cdef inline uint32_t count_target(const Batch* batch) noexcept nogil:
    # Proving a solution unique is the quickest way to know that it is the smallest.
    return batch.limit if batch.any_solution else max(batch.limit, 2u)


cdef inline bint is_stalled(uint64_t visited, uint64_t found) noexcept nogil:
    return visited > PATIENCE + PATIENCE_PER_SOLUTION * found


cdef inline Stage after_counting(Batch* batch, size_t index) noexcept nogil:
    """Settle a finished count, and say what is left to do."""
    cdef uint32_t found = batch.counts[index]
    if found == 0:
        memcpy(batch.solutions + 81 * index, batch.puzzles + 81 * index, 81)
    batch.counts[index] = min(found, batch.limit)
    return ORDERING if found > 1 and not batch.any_solution else IDLE


cdef inline void begin(Search* state, Batch* batch, size_t index, Stage stage) noexcept nogil:
    state.index, state.stage, state.depth, state.visited = index, stage, 1, 0
    state.in_order = state.has_smallest = False
    if stage == RESCUING:
        start_rescue(&state.rescue, batch, index)
    elif stage != IDLE:
        read_puzzle(state.stack, batch.puzzles + 81 * index)


cdef inline void _guess(Node* node, int choice) noexcept nogil:
    """The next node on the stack takes the digit, and this one keeps the others."""
    cdef int band = choice >> 9, digit
    cdef uint32_t bit = 1u << (choice >> 4 & 31)
    cdef quad cell = quad_of(bit if band == 0 else 0, bit if band == 1 else 0, bit if band == 2 else 0)
    for digit in range(9):
        node[1].places[digit] = node.places[digit] & ~cell
    node[1].places[choice & 15] |= cell
    node.places[choice & 15] &= ~cell


cdef inline const Cells* _peers(Search* state) noexcept nogil:
    if not state.has_peers:
        find_peers(state.peers)
        state.has_peers = True
    return state.peers


cdef inline void _visit(Search* state, Batch* batch) noexcept nogil:
    cdef Node* node = &state.stack[state.depth - 1]
    cdef uint32_t* count = batch.counts + state.index
    cdef bint counting = state.stage == COUNTING
    cdef Outcome outcome = propagate(node)
    state.visited += 1
    if outcome == OPEN:
        if state.visited == 1:
            state.root = node[0]
            state.in_order = not counting or count_open(node) <= FEW_OPEN
        if is_stalled(state.visited, count[0] if counting else 0):
            begin(state, batch, state.index, RESCUING)
        else:
            _guess(node, first_open(node) if state.in_order else most_telling(node, _peers(state)))
            state.depth += 1
        return
    state.depth -= 1
    if outcome == SOLVED:
        if not counting or count[0] == 0:
            write_solution(node, batch.solutions + 81 * state.index)
            state.has_smallest = state.in_order
        count[0] += counting
        if not counting or count[0] == count_target(batch):
            state.depth = 0
    elif counting:
        state.in_order = False
    if state.depth == 0:
        state.stage = after_counting(batch, state.index) if counting else IDLE
        if state.has_smallest:
            state.stage = IDLE
        elif state.stage == ORDERING:
            begin(state, batch, state.index, ORDERING)
            state.stack[0] = state.root


cdef inline bint resume(Search* state, Batch* batch, uint64_t until) noexcept nogil:
    """Work on the puzzle that was begun. True once it is answered."""
    while state.stage != IDLE and batch.nodes < until:
        if state.stage != RESCUING:
            batch.nodes += 1
            _visit(state, batch)
        elif advance_rescue(&state.rescue, batch, state.index, until):
            state.stage = IDLE
    return state.stage == IDLE


cdef inline void prepare(Search* state) noexcept nogil:
    state.stage, state.has_peers = IDLE, False


cdef inline void start(Batch* batch) noexcept nogil:
    prepare(<Search*>batch.state)


cdef inline void _advance_from(Stage first, Batch* batch, uint64_t until) noexcept nogil:
    cdef Search* state = <Search*>batch.state
    while batch.finished < batch.size:
        if state.stage == IDLE:
            begin(state, batch, batch.finished, first)
        if not resume(state, batch, until):
            return
        batch.finished += 1


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    _advance_from(COUNTING, batch, until)


cdef inline void advance_by_rescue(Batch* batch, uint64_t until) noexcept nogil:
    """Few boards reach the rescue by themselves. This sends them all, so that it can be tested as well."""
    _advance_from(RESCUING, batch, until)
