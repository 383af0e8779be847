# The batch kernel: a depth-first search in each bit of a vector. A round turns the node on top of each
# lane's stack into slices, deduces, turns them back, and then serves the lanes that have ended or must guess.
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy, memset

cimport ninefold._kernels.classic.single as single
from ninefold._kernels.batch cimport Batch
from ninefold._kernels.classic.choosing cimport choose_first, mirrored, narrow
from ninefold._kernels.classic.record cimport Record, read_record, split_record, write_record
from ninefold._kernels.classic.single cimport COUNTING, IDLE, ORDERING, RESCUING, Stage
from ninefold._kernels.classic.slices cimport Slices, deduce
from ninefold._kernels.classic.transpose cimport to_records, to_slices
from ninefold._kernels.vector cimport VECTOR_BITS, element, lowest_bit, rolled, wide, wide_splat


cdef enum:
    LANES = VECTOR_BITS
    ELEMENTS = VECTOR_BITS // 32
    PASSES = 3
    # Where this many lanes found an extra solution, dead ends are rare, and a guess beats more deduction.
    PLENTY = LANES // 16
    PASSES_AMID_PLENTY = 2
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
    Ticket* ticket
    Record* bottom  # of its stack; the nodes below were taken by other lanes


cdef struct Sliced:
    single.Search single
    Slices slices
    Record stacks[82][LANES]  # each level has one more cell filled, so none can overflow
    Record* tops[LANES]       # the node that each lane works on
    uint32_t busy[ELEMENTS]
    uint32_t in_order[ELEMENTS]
    wide guessing             # the lanes that this round left to guess
    wide mirrored             # those whose two branches have equally many solutions
    int extra                 # solutions in this round that were not their puzzle's first
    Lane lanes[LANES]
    Ticket tickets[LANES]
    Ticket handed_over[LANES]
    int waiting               # of those, for the single kernel
    int streak                # recent puzzles with several solutions, less twice the others
    size_t next               # the first puzzle not yet begun


cdef inline void _record(Sliced* state, Batch* batch, int number) noexcept nogil:
    cdef Ticket* ticket = state.lanes[number].ticket
    cdef uint32_t* count = batch.counts + ticket.index
    cdef bint counting = ticket.stage == COUNTING
    if ticket.closed:
        return
    if not counting or count[0] == 0:
        write_record(state.tops[number], batch.solutions + 81 * ticket.index)
        ticket.has_smallest = ticket.in_order
    if counting:
        state.extra += count[0] > 0
        count[0] = min(count[0] + (<uint64_t>1 << state.tops[number].doublings), single.count_target(batch))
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


cdef inline void _guess(Record** top, bint is_mirrored) noexcept nogil:
    cdef Record* node = top[0]
    split_record(node, node + LANES)
    if is_mirrored:  # one branch counts for both
        node[0] = node[LANES]
        node.doublings += 1
    else:
        top[0] = node + LANES


cdef inline Record* _seat(Sliced* state, int number, Ticket* ticket) noexcept nogil:
    """Give a lane a ticket and an empty stack. Returns the place for its first node."""
    state.tops[number] = &state.stacks[0][number]
    state.lanes[number] = Lane(ticket, state.tops[number])
    return state.tops[number]


cdef inline bint _refill(Sliced* state, Batch* batch, int number) noexcept nogil:
    """Find a lane its next node: from its stack, its puzzle's next stage, or a new puzzle."""
    cdef Lane* lane = &state.lanes[number]
    cdef Ticket* ticket = lane.ticket
    cdef size_t index
    cdef Stage stage = IDLE
    if ticket:
        ticket.ends += 1
        if state.tops[number] > lane.bottom and not ticket.closed:
            state.tops[number] -= LANES
            return True
        index = ticket.index
        state.in_order[number >> 5] &= ~(1u << (number & 31))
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
    state.in_order[number >> 5] |= <uint32_t>in_order << (number & 31)
    read_record(_seat(state, number, ticket), batch.puzzles + 81 * index)
    return True


cdef inline void _serve(Sliced* state, Batch* batch, int group) noexcept nogil:
    """Serve 32 lanes, one kind of need at a time, which keeps the branches predictable."""
    cdef uint32_t alive = state.busy[group] & element(state.slices.alive, group)
    cdef uint32_t going = alive & ~element(state.slices.finished, group)
    cdef uint32_t guessing = going & element(state.guessing, group)
    cdef uint32_t left = alive & ~going, visited = 0
    cdef int number
    while left:
        _record(state, batch, 32 * group + lowest_bit(left))
        left &= left - 1
    left = guessing
    while left:
        number = 32 * group + lowest_bit(left)
        if _may_guess(state.lanes[number].ticket, batch):
            _guess(state.tops + number, element(state.mirrored, group) >> (number & 31) & 1)
            visited += 1
        else:
            going ^= left & -left
        left &= left - 1
    left = state.in_order[group] & guessing
    while left:
        if not state.lanes[32 * group + lowest_bit(left)].ticket.in_order:
            state.in_order[group] ^= left & -left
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
    cdef int number, idle = 0
    for number in range(rolled(LANES)):
        giver = &state.lanes[number]
        if not giver.ticket or giver.bottom == state.tops[number]:
            continue
        if giver.ticket.closed or giver.ticket.in_order:
            continue
        while idle < LANES and state.lanes[idle].ticket:
            idle += 1
        if idle == LANES:
            return
        _seat(state, idle, giver.ticket)[0] = giver.bottom[0]
        giver.ticket.lanes += 1
        giver.bottom += LANES
        state.busy[idle >> 5] |= 1u << (idle & 31)
        batch.nodes += 1


cdef inline bint _any(wide lanes) noexcept nogil:
    cdef uint32_t found = 0
    cdef int group
    for group in range(ELEMENTS):
        found |= element(lanes, group)
    return found != 0


cdef inline void _work(Sliced* state) noexcept nogil:
    cdef Slices* slices = &state.slices
    cdef bint plenty = state.extra >= PLENTY
    cdef wide busy, in_order
    memcpy(&busy, state.busy, sizeof(wide))
    memcpy(&in_order, state.in_order, sizeof(wide))
    to_slices(slices, state.tops)
    deduce(slices, PASSES_AMID_PLENTY if plenty else PASSES)
    state.guessing, state.extra = busy & slices.alive & slices.any_open, 0
    if not plenty:
        state.guessing &= ~slices.settled
    if _any(state.guessing):
        state.mirrored = mirrored(slices) if plenty else wide_splat(0)
        if _any(state.guessing & ~in_order):
            narrow(slices, ~in_order)
        choose_first(slices)
    to_records(state.tops, slices)


cdef inline bint _round(Sliced* state, Batch* batch) noexcept nogil:
    """False if every lane is idle."""
    cdef uint32_t busy = 0
    cdef int index
    for index in range(ELEMENTS):
        busy |= state.busy[index]
    if busy:
        _work(state)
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
    memset(&state.slices, 0, sizeof(state.slices))
    memset(state.stacks[0], 0, sizeof(state.stacks[0]))
    memset(state.busy, 0, sizeof(state.busy))
    memset(state.in_order, 0, sizeof(state.in_order))
    for number in range(rolled(LANES)):
        _seat(state, number, NULL)
    state.guessing = state.mirrored = wide_splat(0)
    state.waiting, state.streak, state.extra, state.next = 0, 0, 0, first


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
    for number in range(rolled(LANES)):
        if state.lanes[number].ticket:
            batch.finished = min(batch.finished, state.lanes[number].ticket.index)
