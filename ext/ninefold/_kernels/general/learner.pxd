# The search that takes one node at a time. It costs nothing to start, and works on every side.
#
# At a dead end it learns a nogood, and it restarts often. After a solution it only backtracks, which needs no
# nogood for each solution, until dead ends are again all that it meets.
#
# A guess at a free variable can lead to one solution twice. So the first MOST_KNOWN solutions each get a
# nogood, and after those a free variable is guessed only when all else is settled, and only until it fits.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._kernels.general.found cimport count_written, write_digit
from ninefold._kernels.general.learning cimport learn
from ninefold._kernels.general.nogoods cimport HEAD, LASTING, add_at_root, forget, has_room
from ninefold._kernels.general.propagation cimport propagate
from ninefold._kernels.general.state cimport (
    BY_CHOICE, MOST_KNOWN, NOGOOD_WORDS, NONE, Learner, Literal, Rule, Search, Step, lowest, narrow, undo,
)
from ninefold._kernels.vector cimport popcount


cdef enum:
    PHASE = 100  # dead ends between restarts, times a term of Luby's sequence
    MEMORY = 20  # dead ends in which blame fades to about a third
    BACKTRACKS = 20  # dead ends after a solution, before it learns again
    FIRST_NOGOODS = 2000
    MORE_NOGOODS = 100


cdef inline void start_learner(Search* s) noexcept nogil:
    """Until there are dead ends to go by, the cells with most rules are blamed most."""
    cdef Learner* learner = &s.learner
    cdef int index, place, share
    cdef const Rule* rule
    learner.learning, learner.restart_at, learner.most_fleeting = True, PHASE, FIRST_NOGOODS
    learner.blame_step = 1024
    for index in range(s.used.rules):
        rule = s.rules + index
        share = 1024 // max(1, rule.size)
        for place in range(rule.scope):
            learner.blame[s.words[rule.first + place]] += share
    for place in range(s.used.arcs):
        learner.blame[s.arcs[place].source] += 256


cdef inline void age_blame(Search* s) noexcept nogil:
    cdef Learner* learner = &s.learner
    cdef int variable
    learner.blame_step += learner.blame_step // MEMORY
    if learner.blame_step >> 17:
        learner.blame_step >>= 6
        for variable in range(s.used.variables):
            learner.blame[variable] >>= 6


cdef inline int pick_variable(
    const Search* s, const int32_t* variables, int count, bint only_unseen, int best
) noexcept nogil:
    """The open one with most blame for its size, if it beats the `best` so far."""
    cdef uint64_t size, blame, best_size = 1, best_blame = 0
    cdef int place, variable
    if best != NONE:
        best_size, best_blame = popcount(s.domains[best]), s.learner.blame[best] + 1
    for place in range(count):
        variable = variables[place]
        size = popcount(s.domains[variable])
        blame = s.learner.blame[variable] + 1 if size > 1 else 0
        if blame * best_size > best_blame * size:
            if not only_unseen or variable < s.cells and s.domains[variable] & ~s.seen[variable]:
                best, best_blame, best_size = variable, blame, size
    return best


cdef inline uint32_t pick_value(const Search* s, int variable) noexcept nogil:
    cdef uint32_t values = s.domains[variable]
    if s.wants_candidates and variable < s.cells and values & ~s.seen[variable]:
        values &= ~s.seen[variable]
    return values & s.learner.last_value[variable] or lowest(values)


cdef inline void guess(Search* s, int variable, uint32_t value) noexcept nogil:
    cdef Learner* learner = &s.learner
    learner.path[learner.steps] = Step(variable, value, s.height)
    learner.steps += 1
    learner.level += 1
    learner.last_value[variable] = value
    s.nodes += 1
    s.credit -= s.choice_count
    narrow(s, variable, value, BY_CHOICE)


cdef inline void take_other_branch(Search* s) noexcept nogil:
    """The last guess is exhausted."""
    cdef Learner* learner = &s.learner
    if not learner.level:
        s.finished = True
        return
    while learner.path[learner.steps - 1].height == NONE:
        learner.steps -= 1
    cdef Step* step = learner.path + learner.steps - 1
    undo(s, step.height)
    step.height = NONE
    learner.level -= 1
    learner.steps -= learner.level == 0
    narrow(s, step.variable, ~step.mask, BY_CHOICE)


cdef inline void go_to_root(Search* s) noexcept nogil:
    if s.learner.level:
        undo(s, s.learner.path[0].height)
    s.learner.level = s.learner.steps = 0


cdef inline uint64_t luby(uint64_t turn) noexcept nogil:
    """1, 1, 2, 1, 1, 2, 4, ... from turn 1."""
    cdef uint64_t size = 1
    while size != turn:
        size = 2 * size + 1
        if size > turn:
            turn, size = turn - size // 2, 1
    return (size + 1) // 2


cdef inline bint can_restart(const Search* s) noexcept nogil:
    cdef int words = (s.learner.steps - s.learner.level) * (HEAD + 2 * s.learner.level + 2)
    return has_room(s, words) and 2 * (s.lasting_words + words) < s.room.nogoods


cdef inline void restart(Search* s) noexcept nogil:
    """Goes back to the root, with a nogood for each exhausted guess on the path."""
    cdef Learner* learner = &s.learner
    cdef int steps = learner.steps, place, size, variable
    cdef const Step* step
    go_to_root(s)
    memset(learner.needed, 0, 4 * s.used.variables)
    for place in range(steps):
        step = learner.path + place
        if step.height != NONE:
            learner.needed[step.variable] |= ~step.mask
            continue
        size = 0
        for variable in range(s.used.variables):
            learner.lesson[size] = Literal(variable, learner.needed[variable])
            learner.lesson[size].mask |= ~step.mask if variable == step.variable else 0
            size += learner.lesson[size].mask != 0
        add_at_root(s, learner.lesson, size, LASTING)
    if s.fleeting > learner.most_fleeting or not has_room(s, NOGOOD_WORDS // 4):
        forget(s, s.fleeting // 2 if has_room(s, NOGOOD_WORDS // 4) else s.fleeting // 4)
        learner.most_fleeting += MORE_NOGOODS
    learner.restarts += 1
    learner.restart_at = learner.dead_ends + PHASE * luby(learner.restarts)
    learner.learning = True


cdef inline void meet_solution(Search* s) noexcept nogil:
    cdef Learner* learner = &s.learner
    cdef bint is_early = s.known < MOST_KNOWN
    cdef int cell
    for cell in range(s.cells):
        write_digit(s, cell, s.domains[cell])
        learner.lesson[cell] = Literal(cell, ~s.domains[cell])
    count_written(s)
    if s.wants_candidates:
        s.finished = not learner.level
        go_to_root(s)
    elif s.free_count and is_early:
        go_to_root(s)
        add_at_root(s, learner.lesson, s.cells, LASTING)
    else:
        while learner.steps and s.is_free[learner.path[learner.steps - 1].variable]:
            learner.steps -= 1
            learner.level -= learner.path[learner.steps].height != NONE
        take_other_branch(s)
        learner.learning, learner.restart_at = False, learner.dead_ends + BACKTRACKS


cdef inline void meet_dead_end(Search* s) noexcept nogil:
    cdef int longest = HEAD + 2 * s.used.variables
    s.learner.dead_ends += 1
    if s.learner.learning and s.learner.level and has_room(s, (1 + MOST_KNOWN) * longest):
        age_blame(s)
        learn(s)
    else:
        take_other_branch(s)
        s.learner.learning = False


cdef inline bint settle(Search* s) noexcept nogil:
    """Propagates, and backs out of dead ends, until there is a node to guess at. False if none is left."""
    while not s.finished and not propagate(s):
        meet_dead_end(s)
    if not s.learner.level:
        memcpy(s.at_root, s.domains, 4 * s.used.variables)
        memcpy(s.at_root + s.room.variables, s.domains + s.room.variables, 4 * s.used.notes)
    return not s.finished


cdef inline void step_learner(Search* s) noexcept nogil:
    """Makes one guess, restart or find. For candidates, each descent starts at one that is unseen."""
    if not settle(s):
        return
    if s.learner.dead_ends >= s.learner.restart_at and can_restart(s):
        restart(s)
        return
    cdef bint aiming = s.wants_candidates and s.known and not s.learner.level
    cdef int variable = pick_variable(s, s.choices, s.choice_count, aiming, NONE)
    if s.free_count and not aiming and (variable == NONE or s.wants_candidates or s.known < MOST_KNOWN):
        variable = pick_variable(s, s.free, s.free_count, False, variable)
    if variable != NONE:
        guess(s, variable, pick_value(s, variable))
    elif aiming:
        s.finished = True
    else:
        meet_solution(s)
