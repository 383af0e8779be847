# A depth-first search in which sixteen nodes advance together, each in one lane of every vector.
#
# After each sweep, a lane that has failed takes a new node, and one that has stalled makes a guess. The lanes
# share one stack, so they stay in one part of the tree, where what each finds out helps the others.
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memmove, memset

from ninefold._kernels.general.found cimport count_written, write_digit
from ninefold._kernels.general.state cimport (
    HOUSE, LANES, MOST_CELLS, MOST_KNOWN, NONE, PATH, STACK_WORDS, Branch, Rule, Search, Sweeper, lowest,
)
from ninefold._kernels.general.sweep.once cimport NOTHING, Outcome, sweep
from ninefold._kernels.general.sweep.ranking cimport note_dead_end, note_impact, size_penalties, start_ranking
from ninefold._kernels.vector cimport lanes, lanes_top_bits, lowest_bit, lowest_bit64, popcount


cdef enum:
    ALL_LANES = 0x55555555
    BRANCH_WORDS = 4
    UNSWEPT = 0x7FFF
    FIRST_RESTART = 1000  # dead ends


cdef inline int node_words(const Search* s) noexcept nogil:
    return BRANCH_WORDS + s.choice_count


cdef inline bint can_sweep(const Search* s) noexcept nogil:
    """The stack must hold twice the deepest path. Of very many paths most are idle, and only the learner can
    leave those alone."""
    if s.first_rule[PATH + 1] - s.first_rule[PATH] > 2 * s.cells:
        return False
    return s.is_plain and 2 * (s.choice_count + LANES) * node_words(s) <= STACK_WORDS


cdef inline uint16_t* in_lane(const lanes* vectors, int lane) noexcept nogil:
    """The next vector's element is LANES further on."""
    return <uint16_t*>vectors + lane


cdef inline uint16_t* push(Search* s, Branch branch) noexcept nogil:
    """Returns where the new node's domains go."""
    cdef uint16_t* node = s.sweeper.stack + s.sweeper.height * node_words(s)
    s.sweeper.height += 1
    memcpy(node, &branch, sizeof(Branch))
    return node + BRANCH_WORDS


cdef inline void pop(Search* s, int lane) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef const uint16_t* node = w.stack + (w.height - 1) * node_words(s)
    cdef uint16_t* domains = in_lane(w.domains, lane)
    cdef uint16_t* absent = in_lane(w.absent, lane)
    cdef const int32_t* choices = s.choices
    cdef int place
    w.height -= 1
    memcpy(w.branches + lane, node, sizeof(Branch))
    node += BRANCH_WORDS
    for place in range(s.terms):
        domains[LANES * place] = node[place]
    for place in range(s.terms, s.choice_count):
        domains[LANES * choices[place]], absent[LANES * choices[place]] = node[place], 0xFFFF
    w.left[lane] = UNSWEPT
    w.busy |= 1 << 2 * lane


cdef inline int better_move(const Search* s, int lane, int variable) noexcept nogil:
    cdef const uint16_t* ranks = s.sweeper.rank + 2 * variable
    cdef uint32_t values = in_lane(s.sweeper.domains + variable, lane)[0]
    if variable >= s.cells or not values & in_lane(s.sweeper.rare + variable, lane)[0]:
        return 2 * variable
    return 2 * variable + (ranks[1] > ranks[0] - size_penalties()[popcount(values) - 1])


cdef inline void guess_in(Search* s, int lane, int move, int left) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef uint16_t* domains = in_lane(w.domains, lane)
    cdef const int32_t* choices = s.choices
    cdef int place, variable = move >> 1
    cdef uint32_t values = domains[LANES * variable], value = values
    if move & 1:
        value &= in_lane(w.rare + variable, lane)[0]
    if s.wants_candidates and variable < s.cells and value & ~s.seen[variable]:
        value &= ~s.seen[variable]
    cdef uint32_t share = w.branches[lane].share // (2 if move & 1 else popcount(values))
    cdef uint16_t* node = push(s, Branch(w.branches[lane].share - share, move, left))
    domains[LANES * variable] = values ^ lowest(value)
    for place in range(s.terms):
        node[place] = domains[LANES * place]
    for place in range(s.terms, s.choice_count):
        node[place] = domains[LANES * choices[place]]
    domains[LANES * variable] = lowest(value)
    w.branches[lane], w.left[lane] = Branch(share, move, left), UNSWEPT
    s.nodes += 1


cdef inline void from_the_root(Search* s) noexcept nogil:
    cdef int place
    s.sweeper.height = s.sweeper.busy = s.sweeper.done = 0
    cdef uint16_t* node = push(s, Branch(<uint32_t>1 << 31, 0, 0))
    for place in range(s.choice_count):
        node[place] = s.at_root[s.choices[place]]


cdef inline void list_unhoused_peers(Search* s) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef uint8_t housed[MOST_CELLS]
    cdef const Rule* rule
    cdef uint64_t readers
    cdef int cell, index, place, count = 0
    for cell in range(s.cells):
        w.first_peer[cell] = count
        memset(housed, 0, s.cells)
        for index in range(s.first_wake[cell], s.first_wake[cell + 1]):
            readers = s.wakes[index].bits
            while readers:
                rule = s.rules + 64 * s.wakes[index].word + lowest_bit64(readers)
                readers &= readers - 1
                for place in range(rule.size if rule.kind == HOUSE else 0):
                    housed[s.words[rule.first + place]] = True
        for place in range(s.first_peer[cell], s.first_peer[cell + 1]):
            w.peers[count] = s.peers[place]
            count += not housed[s.peers[place]]
    w.first_peer[s.cells] = count


cdef inline void start_sweeper(Search* s) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef int index
    w.started, w.restart_at = True, FIRST_RESTART
    w.may_restart = s.wants_candidates or s.known < MOST_KNOWN
    memset(w.domains, 0, s.used.variables * sizeof(lanes))
    memset(w.absent, 0, s.used.variables * sizeof(lanes))
    for index in range(2 * s.used.rules):
        w.worth[index] = 1024
    list_unhoused_peers(s)
    start_ranking(s)
    from_the_root(s)


cdef inline void share_stack(Search* s, Search* twin) noexcept nogil:
    """Of two copies, the twin keeps every other node on the stack, and the first keeps the rest."""
    cdef int place, words = node_words(s), height = s.sweeper.height
    cdef Sweeper* keeper
    s.sweeper.height = twin.sweeper.height = twin.sweeper.busy = twin.sweeper.done = 0
    for place in range(height):
        keeper = &s.sweeper if place & 1 else &twin.sweeper
        memmove(keeper.stack + keeper.height * words, keeper.stack + place * words, 2 * words)
        keeper.height += 1


cdef inline void end_lane(Search* s, int lane) noexcept nogil:
    s.sweeper.busy ^= 1 << 2 * lane
    s.sweeper.done += s.sweeper.branches[lane].share


cdef inline void serve_lane(Search* s, int lane, const Outcome* outcome) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef int cell, left = in_lane(&outcome.left, lane)[0], choice = in_lane(&outcome.choice, lane)[0]
    if left != w.left[lane]:
        w.left[lane] = left
    elif not choice:
        for cell in range(s.cells):
            write_digit(s, cell, in_lane(w.domains + cell, lane)[0])
        count_written(s)
        end_lane(s, lane)
    elif not lane or (w.height + s.choice_count + LANES) * node_words(s) < STACK_WORDS:
        # On a stack that is nearly full only the first lane goes on, and one path always fits.
        note_impact(s, w.branches + lane, w.branches[lane].before - left)
        guess_in(s, lane, better_move(s, lane, s.choices[choice - 1]), left)


cdef inline void step_sweeper(Search* s) noexcept nogil:
    """One sweep. A search that has not done a tenth of its tree starts again, with what it has found out."""
    cdef Sweeper* w = &s.sweeper
    cdef Outcome outcome
    cdef uint32_t waiting, failed
    cdef int lane, culprit
    w.may_restart &= s.wants_candidates or s.known < MOST_KNOWN
    if w.may_restart and w.dead_ends >= w.restart_at:
        w.restart_at *= 2
        if 10 * w.done < <uint32_t>1 << 31:
            from_the_root(s)
    waiting = ALL_LANES & ~w.busy
    while waiting and w.height:
        pop(s, lowest_bit(waiting) >> 1)
        waiting &= waiting - 1
    if not w.busy:
        s.finished = True
        return
    sweep(s, &outcome)
    failed = lanes_top_bits(outcome.failed) & w.busy
    while failed:
        lane = lowest_bit(failed) >> 1
        failed &= failed - 1
        culprit = in_lane(&outcome.culprit, lane)[0]
        note_dead_end(s, w.branches + lane, NONE if culprit == NOTHING else culprit)
        end_lane(s, lane)
    waiting = w.busy
    while waiting and s.count < s.limit:
        serve_lane(s, lowest_bit(waiting) >> 1, &outcome)
        waiting &= waiting - 1
