# The general kernel as its hosts see it: `measure` and `lay_out` from memory.pxd, then `start` and `advance`.
#
# The learner begins, and most puzzles end there. If not, implied rules are derived and the sweeper takes
# over, leaving the learner a small share in case its restarts and nogoods find a short cut. Turns go by work
# done and never by the clock, so a search takes the same course in every build and for any budgets.
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from ninefold._kernels.general.innies cimport add_innies
from ninefold._kernels.general.learner cimport (
    can_restart, pick_variable, restart, settle, start_learner, step_learner,
)
from ninefold._kernels.general.loading cimport load
from ninefold._kernels.general.memory cimport lay_out
from ninefold._kernels.general.overlaps cimport add_overlaps
from ninefold._kernels.general.state cimport BY_CHOICE, MOST_KNOWN, NONE, Search, lowest, narrow
from ninefold._kernels.general.sweep.rules cimport EDGES_PER_CREDIT
from ninefold._kernels.general.sweep.search cimport can_sweep, share_stack, start_sweeper, step_sweeper
from ninefold._kernels.general.waking cimport wire
from ninefold._kernels.vector cimport popcount


cdef enum:  # the learner's credit, of which a unit is about one look at a variable
    HEAD_START = 400        # for each cell, as are the next two
    AFTER_DERIVING = 150
    FOR_CANDIDATES = 600    # with each solution that shows new ones
    RULES_PER_CREDIT = 3    # in a sweep, which comes to a twentieth of the time or so
    COSTLY_NODE = 20_000    # about a tenth of a millisecond


cdef inline void start(Search* s, const int32_t* program, uint64_t limit, bint candidates) noexcept nogil:
    s.limit, s.wants_candidates = limit, candidates
    load(s, program)
    if not s.finished:
        start_learner(s)
    s.credit = HEAD_START * s.cells


cdef inline void derive(Search* s) noexcept nogil:
    cdef int known = s.used.variables
    restart(s)
    if settle(s):
        s.derived = True
        add_innies(s)
        add_overlaps(s)
        wire(s, known)
        s.credit = AFTER_DERIVING * s.cells


cdef inline bint is_learners_turn(const Search* s) noexcept nogil:
    if s.sweeper.started and not s.sweeper.may_restart:
        return False  # the sweeper is counting, or has shared out its nodes
    if s.derived and not can_sweep(s):
        return True
    return s.credit > 0 and (s.wants_candidates or s.known < MOST_KNOWN)


cdef inline bint advance(Search* s, uint64_t until) noexcept nogil:
    """Works until `nodes` has reached `until`, or less if they are very costly, so that a host soon gets to
    look at its clock. True if it has ended: with nothing left, or at the limit."""
    cdef uint64_t count
    cdef int64_t credit
    cdef double work = <double>(until - s.nodes) * COSTLY_NODE
    while not s.finished and s.count < s.limit and s.nodes < until and work > 0:
        count, credit = s.count, s.credit
        if is_learners_turn(s):
            step_learner(s)
            work -= credit - s.credit
            s.credit += FOR_CANDIDATES * s.cells if s.wants_candidates and s.count > count else 0
        elif not s.derived:
            derive(s)
        elif not s.sweeper.started:
            start_sweeper(s)
        else:
            step_sweeper(s)
            s.credit += s.used.rules // RULES_PER_CREDIT
            work -= (s.credit - credit) * EDGES_PER_CREDIT
    return s.finished or s.count >= s.limit


cdef inline double progress(const Search* s) noexcept nogil:
    """The share of the whole tree that this part has done, by estimate. A restart sets it back."""
    return s.sweeper.done / 2147483648.0


cdef inline size_t used_bytes(const Search* s) noexcept nogil:
    """How much of its memory a copy needs."""
    return <const uint8_t*>(s.nogoods + s.used.nogoods) - <const uint8_t*>s


cdef inline void copy(const Search* s, Search* twin) noexcept nogil:
    memcpy(twin, s, used_bytes(s))
    lay_out(twin)
    twin.nodes = twin.count = 0


cdef inline bint split_learner(Search* s, Search* twin) noexcept nogil:
    """Each takes half the values of a variable at the root, and both keep all that has been learnt."""
    if not can_restart(s):
        return False
    restart(s)
    cdef int variable = pick_variable(s, s.choices, s.choice_count, False, NONE) if settle(s) else NONE
    if variable == NONE:
        return False
    cdef uint32_t upper = s.domains[variable]
    for _ in range(popcount(upper) // 2):
        upper ^= lowest(upper)
    copy(s, twin)
    narrow(s, variable, ~upper, BY_CHOICE)
    narrow(twin, variable, upper, BY_CHOICE)
    return True


cdef inline bint fork(Search* s, Search* twin) noexcept nogil:
    """Moves part of what is left into memory of the same size. False if there is nothing to give just now."""
    if s.finished or not s.derived:
        return False
    if not can_sweep(s):
        return split_learner(s, twin)
    if s.sweeper.height < 2:
        return False
    s.sweeper.may_restart = False
    copy(s, twin)
    share_stack(s, twin)
    return True
