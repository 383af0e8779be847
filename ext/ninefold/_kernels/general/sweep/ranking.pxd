# Where the sweeper guesses. A move is a variable's value, or a digit's place where a house has only two.
#
# A move's rank adds two signs that it will soon fail: the logarithm of its variable's blame, which is its
# part in the rules that have failed; and its impact, or how many more values than is usual at that depth have
# gone when it was made. A sweep then takes off a penalty for the number of branches.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.string cimport memset

from ninefold._kernels.general.state cimport DEPTHS, NONE, Branch, Rule, Search, Sweeper
from ninefold._kernels.vector cimport highest_bit


cdef enum:
    FULL_IMPACT = 150   # values gone, which counts as much as a failure
    IMPACT_RANKS = 200  # for full impact, where 16 is a doubling of blame
    MEMORY = 32         # how many impacts an average is mostly made of
    HALF_LIFE = 2048    # of blame, in dead ends
    RULE_BLAME = 256    # for a dead end, shared among the failed rule's terms
    GUESS_BLAME = 16
    PLACE_PENALTY = 12
    INHERITED_BLAME = 64  # for each recent dead end of the learner's


cdef inline const char* size_penalties() noexcept nogil:
    """From size 1: a doubling of the size costs as much as two of blame."""
    return b"\x00\x00\x10\x20\x28\x30\x38\x40\x44\x48\x4c\x50\x54\x58\x5c\x60"


cdef inline int logarithm(uint32_t blame) noexcept nogil:
    return 16 * highest_bit(blame) + (<uint64_t>blame << 4 >> highest_bit(blame) & 15)


cdef inline void set_ranks(Search* s, int variable) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef int move, base = 1024 + logarithm(w.blame[variable])
    for move in range(2 * variable, 2 * variable + 2):
        w.rank[move] = base + (w.impact[move] * IMPACT_RANKS >> 12) - (move & 1) * PLACE_PENALTY


cdef inline void start_ranking(Search* s) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    cdef int variable
    memset(w.impact, 0, 4 * 2 * s.used.variables)
    for variable in range(s.used.variables):
        w.blame[variable] = <uint64_t>s.learner.blame[variable] * INHERITED_BLAME // s.learner.blame_step + 1
        set_ranks(s, variable)


cdef inline void note_impact(Search* s, const Branch* branch, int gone) noexcept nogil:
    cdef Sweeper* w = &s.sweeper
    if not branch.before:
        return
    cdef int most = s.width * s.cells + 16 * (s.choice_count - s.cells)
    cdef int32_t* usual = w.usual_impact + (DEPTHS - 1) * branch.before // most
    cdef int impact = 4096 * min(gone, FULL_IMPACT) // FULL_IMPACT
    usual[0] += (impact - usual[0]) // MEMORY
    w.impact[branch.move] += (impact - usual[0] - w.impact[branch.move]) // MEMORY
    set_ranks(s, branch.move >> 1)


cdef inline void note_dead_end(Search* s, const Branch* branch, int culprit) noexcept nogil:
    """`culprit` is the first rule that failed, or NONE."""
    cdef Sweeper* w = &s.sweeper
    cdef int place, variable
    cdef const Rule* rule
    w.blame[branch.move >> 1] += GUESS_BLAME
    note_impact(s, branch, FULL_IMPACT)
    if culprit != NONE:
        rule = s.rules + culprit
        for place in range(rule.scope):
            variable = s.words[rule.first + place]
            w.blame[variable] += RULE_BLAME // rule.size
            set_ranks(s, variable)
    w.dead_ends += 1
    if w.dead_ends % HALF_LIFE == 0:
        for variable in range(s.used.variables):
            w.blame[variable] = w.blame[variable] // 2 + 1
            set_ranks(s, variable)
