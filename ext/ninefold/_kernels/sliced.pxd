# The batch kernel: a depth-first search in each bit of a vector. A round turns every lane's node into
# slices, deduces, turns them back, and then serves the lanes that have ended or must guess.
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

cimport ninefold._kernels.single as single
from ninefold._kernels.batch cimport Batch
from ninefold._kernels.branching cimport first_open, most_telling
from ninefold._kernels.node cimport Node, read_puzzle, write_solution
from ninefold._kernels.single cimport COUNTING, IDLE, ORDERING, RESCUING, Stage
from ninefold._kernels.slices cimport Slices, deduce, prepare_slices
from ninefold._kernels.transpose cimport WORDS, to_slices, to_words
from ninefold._kernels.vector cimport VECTOR_BITS, element, lowest_bit, wide


cdef enum:
    LANES = VECTOR_BITS
    ELEMENTS = VECTOR_BITS // 32
    PASSES = 4
    # An ordered search cannot be shared among lanes, so a long one is better off in the single kernel.
    ORDERING_PATIENCE = 30
    # Where most puzzles have several solutions, counting in order saves a second search for the smallest.
    STREAK = 32


# A puzzle in progress.
cdef struct Ticket:
    size_t index
    uint64_t ends      # dead ends and solutions; not nodes, since many lanes go deep before any ends
    int lanes          # that are working on it
    Stage stage        # COUNTING or ORDERING
    bint in_order      # every guess so far was in reading order, so the first solution is the smallest
    bint has_smallest
    bint closed        # its lanes should drop their nodes
    Stage fallback     # if not IDLE, the stage in which the single kernel takes it over


cdef struct Lane:
    uint32_t* words  # its node, with ELEMENTS between words
    Ticket* ticket
    int bottom       # of its stack; the nodes below were taken by other lanes
    int top


cdef struct Sliced:
    single.Search single
    Slices slices
    wide words[32][WORDS]   # lane 32 * e + j is in element e of words[j], by digit * 3 + band
    uint32_t busy[ELEMENTS]
    Lane lanes[LANES]
    Ticket tickets[LANES]
    Ticket handed_over[LANES]
    int waiting             # of those, for the single kernel
    int streak              # recent puzzles with several solutions, less twice the others
    size_t next             # the first puzzle not yet begun
    Node stacks[81][LANES]  # each level has one more cell filled, so none can overflow


cdef inline void _save(Node* node, const Lane* lane) noexcept nogil:
    cdef const uint32_t* words = lane.words
    cdef int digit, band
    for digit in range(9):
        for band in range(3):
            node.word[digit][band] = words[(3 * digit + band) * ELEMENTS]
        node.word[digit][3] = 0


cdef inline void _restore(Lane* lane, const Node* node) noexcept nogil:
    cdef uint32_t* words = lane.words
    cdef int digit, band
    for digit in range(9):
        for band in range(3):
            words[(3 * digit + band) * ELEMENTS] = node.word[digit][band]


cdef inline void _record(Lane* lane, Batch* batch) noexcept nogil:
    cdef Ticket* ticket = lane.ticket
    cdef uint32_t* count = batch.counts + ticket.index
    cdef bint counting = ticket.stage == COUNTING
    if ticket.closed:
        return
    if not counting or count[0] == 0:
        write_solution(lane.words, 3 * ELEMENTS, ELEMENTS, batch.solutions + 81 * ticket.index)
        ticket.has_smallest = ticket.in_order
    count[0] += counting
    ticket.closed = not counting or count[0] == single.count_target(batch)


cdef inline bint _may_guess(Ticket* ticket, const Batch* batch) noexcept nogil:
    if not ticket.closed:
        if ticket.in_order:
            ticket.in_order = ticket.ends <= ORDERING_PATIENCE
            if not ticket.in_order and ticket.stage == ORDERING:
                ticket.closed, ticket.fallback = True, ORDERING
        elif single.is_stalled(2 * ticket.ends, batch.counts[ticket.index]):
            ticket.closed, ticket.fallback = True, RESCUING
    return not ticket.closed


cdef inline void _guess(Sliced* state, int number) noexcept nogil:
    """The lane takes the chosen digit, and its copy on the stack keeps the others."""
    cdef Lane* lane = &state.lanes[number]
    cdef Node* sibling = &state.stacks[lane.top][number]
    cdef bint in_order = lane.ticket.in_order
    cdef int choice = first_open(sibling) if in_order else most_telling(sibling, state.single.peers)
    cdef uint32_t bit = 1u << (choice >> 4 & 31)
    cdef uint32_t* words = lane.words + (choice >> 9) * ELEMENTS
    cdef int digit
    for digit in range(9):
        words[3 * digit * ELEMENTS] &= ~bit
    words[3 * (choice & 15) * ELEMENTS] |= bit
    sibling.word[choice & 15][choice >> 9] &= ~bit
    lane.top += 1


cdef inline bint _refill(Sliced* state, Batch* batch, int number) noexcept nogil:
    """Find a lane its next node: from its stack, its puzzle's next stage, or a new puzzle."""
    cdef Lane* lane = &state.lanes[number]
    cdef Ticket* ticket = lane.ticket
    cdef size_t index
    cdef Stage stage = IDLE
    if ticket:
        ticket.ends += 1
        if lane.top > lane.bottom and not ticket.closed:
            lane.top -= 1
            _restore(lane, &state.stacks[lane.top][number])
            return True
        index = ticket.index
        ticket.lanes -= 1
        if ticket.lanes == 0 and ticket.fallback != IDLE:
            state.handed_over[state.waiting] = ticket[0]
            state.waiting += 1
        elif ticket.lanes == 0 and ticket.stage == COUNTING:
            stage = single.after_counting(batch, index)
            state.streak = min(state.streak + 1, STREAK) if stage == ORDERING else max(state.streak - 2, 0)
            if ticket.has_smallest:
                stage = IDLE
    if stage == IDLE:
        if state.next == batch.size:
            lane.ticket = NULL
            return False
        index, stage = state.next, COUNTING
        state.next += 1
        # Lanes share puzzles only once none is left to begin, so a lane's own ticket is free.
        ticket = &state.tickets[number]
    cdef bint in_order = stage == ORDERING or state.streak > STREAK // 2
    ticket[0] = Ticket(
        index=index, ends=0, lanes=1, stage=stage, in_order=in_order,
        has_smallest=False, closed=False, fallback=IDLE,
    )
    lane.ticket, lane.bottom, lane.top = ticket, 0, 0
    read_puzzle(lane.words, 3 * ELEMENTS, ELEMENTS, batch.puzzles + 81 * index)
    return True


cdef inline void _serve(Sliced* state, Batch* batch, int group) noexcept nogil:
    """Serve 32 lanes, one kind of need at a time, which keeps the branches predictable."""
    cdef uint32_t alive = state.busy[group] & element(state.slices.alive, group)
    cdef uint32_t going = alive & ~element(state.slices.finished, group)
    cdef uint32_t stalled = going & element(state.slices.stalled, group)
    cdef uint32_t left = alive & ~going, visited = 0
    cdef int number
    while left:
        _record(&state.lanes[32 * group + lowest_bit(left)], batch)
        left &= left - 1
    left = stalled
    while left:
        number = 32 * group + lowest_bit(left)
        if _may_guess(state.lanes[number].ticket, batch):
            _save(&state.stacks[state.lanes[number].top][number], &state.lanes[number])
        else:
            going ^= left & -left
        left &= left - 1
    left = stalled & going
    while left:
        _guess(state, 32 * group + lowest_bit(left))
        visited += 1
        left &= left - 1
    left = ~going if state.next < batch.size else state.busy[group] & ~going
    while left:
        if _refill(state, batch, 32 * group + lowest_bit(left)):
            going |= left & -left
            visited += 1
        left &= left - 1
    state.busy[group] = going
    batch.nodes += visited


cdef inline void _share(Sliced* state, Batch* batch) noexcept nogil:
    """With no puzzle left to begin, idle lanes take the oldest nodes from the stacks of busy ones."""
    cdef Lane* giver
    cdef Lane* taker
    cdef int number, idle = 0
    for number in range(LANES):
        giver = &state.lanes[number]
        if not giver.ticket or giver.bottom == giver.top or giver.ticket.closed or giver.ticket.in_order:
            continue
        while idle < LANES and state.lanes[idle].ticket:
            idle += 1
        if idle == LANES:
            return
        taker = &state.lanes[idle]
        taker.ticket, taker.bottom, taker.top = giver.ticket, 0, 0
        taker.ticket.lanes += 1
        _restore(taker, &state.stacks[giver.bottom][number])
        giver.bottom += 1
        state.busy[idle >> 5] |= 1u << (idle & 31)
        batch.nodes += 1


cdef inline bint _round(Sliced* state, Batch* batch) noexcept nogil:
    """False if every lane is idle."""
    cdef wide* slices = state.slices.places[0]
    cdef uint32_t busy = 0
    cdef int index
    for index in range(ELEMENTS):
        busy |= state.busy[index]
    if busy:
        for index in range(WORDS):
            to_slices(slices + 27 * index, &state.words[0][index])
        deduce(&state.slices, PASSES)
        for index in range(WORDS):
            to_words(&state.words[0][index], slices + 27 * index)
    elif state.next == batch.size:
        return False
    for index in range(ELEMENTS):
        _serve(state, batch, index)
    if state.next == batch.size:
        _share(state, batch)
    return True


cdef inline void prepare(Sliced* state, size_t first) noexcept nogil:
    """Get ready to solve the puzzles from `first` on."""
    cdef int number
    single.prepare(&state.single)
    memset(state.words, 0, sizeof(state.words))
    memset(state.busy, 0, sizeof(state.busy))
    prepare_slices(&state.slices)
    for number in range(LANES):
        state.lanes[number] = Lane(<uint32_t*>state.words[number & 31] + (number >> 5), NULL, 0, 0)
    state.waiting, state.streak, state.next = 0, 0, first


cdef inline void start(Batch* batch) noexcept nogil:
    prepare(<Sliced*>batch.state, 0)


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    cdef Sliced* state = <Sliced*>batch.state
    cdef Ticket* ticket
    cdef int number
    while batch.nodes < until:
        if state.waiting:
            ticket = &state.handed_over[state.waiting - 1]
            if state.single.stage == IDLE:
                single.begin(&state.single, batch, ticket.index, ticket.fallback)
            state.waiting -= single.resume(&state.single, batch, until)
        elif not _round(state, batch):
            break
    batch.finished = state.next
    for number in range(state.waiting):
        batch.finished = min(batch.finished, state.handed_over[number].index)
    for number in range(LANES):
        if state.lanes[number].ticket:
            batch.finished = min(batch.finished, state.lanes[number].ticket.index)
