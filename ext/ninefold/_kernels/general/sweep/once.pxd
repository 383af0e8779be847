# One sweep: every rule once, for all sixteen lanes, and then a look at what is left in each.
#
# Most implied rules do little, and which ones depends on the puzzle and on the part of the tree. So every
# SURVEY sweeps all of them run, and in between only those that have lately done enough for their size.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.state cimport HOUSE, PATH, SAME, SETS, SUM, Rule, Search, Sweeper
from ninefold._kernels.general.sweep.masks cimport is_zero, singles, sizes, table
from ninefold._kernels.general.sweep.ranking cimport size_penalties
from ninefold._kernels.general.sweep.rules cimport sweep_arcs, sweep_house, sweep_path, sweep_same, sweep_sets
from ninefold._kernels.general.sweep.sums cimport View, close_views, open_views, sweep_sum
from ninefold._kernels.vector cimport (
    lanes, lanes_above, lanes_least, lanes_look_up, lanes_most, lanes_splat, lanes_top_bits, popcount,
)


cdef enum:
    NOTHING = 0xFFFF
    SURVEY = 32
    SUM_WORTH = 30  # for each term, where 4096 is an effect on every lane in every sweep
    SAME_WORTH = 8


cdef struct Outcome:
    lanes failed
    lanes culprit  # the first rule that failed, or NOTHING
    lanes left     # how many values there are in all
    lanes choice   # the best to guess at, counting from 1, or 0 if every one has one value


cdef inline void note_failures(Outcome* outcome, lanes failed, int rule) noexcept nogil:
    outcome.culprit = lanes_least(outcome.culprit, ~failed | lanes_splat(rule))


cdef inline bint is_surveying(const Search* s) noexcept nogil:
    return s.sweeper.sweeps % SURVEY == 0


cdef inline void note_worth(
    const Search* s, int32_t* worth, lanes effect, const Outcome* outcome
) noexcept nogil:
    cdef uint32_t helped = lanes_top_bits(~is_zero(effect) & is_zero(~outcome.culprit)) & s.sweeper.busy
    worth[0] += (4096 * popcount(helped) // popcount(s.sweeper.busy) - worth[0]) // 8


cdef inline void sweep_houses(const Search* s, lanes* d, Outcome* outcome) noexcept nogil:
    cdef int index
    cdef const Rule* rule
    for index in range(s.cells):
        s.sweeper.rare[index] = lanes_splat(0)
    for index in range(s.first_rule[HOUSE], s.first_rule[HOUSE + 1]):
        rule = s.rules + index
        # A known size lets the compiler unroll the loops, here and for sets.
        if rule.size == 9:
            note_failures(outcome, sweep_house(s, d, rule, 9), index)
        else:
            note_failures(outcome, sweep_house(s, d, rule, rule.size), index)


cdef inline void sweep_pairs(const Search* s, lanes* d) noexcept nogil:
    cdef const Sweeper* w = &s.sweeper
    cdef lanes others
    cdef int cell, place
    for cell in range(s.cells):
        if w.first_peer[cell] < w.first_peer[cell + 1]:
            others = ~singles(d[cell])
            for place in range(w.first_peer[cell], w.first_peer[cell + 1]):
                d[w.peers[place]] &= others
        if s.first_arc[cell] < s.first_arc[cell + 1]:
            sweep_arcs(s, d, cell)


cdef inline void sweep_all_sets(const Search* s, lanes* d, Outcome* outcome) noexcept nogil:
    cdef int index
    cdef const Rule* rule
    cdef lanes failed
    for index in range(s.first_rule[SETS], s.first_rule[SETS + 1]):
        rule = s.rules + index
        if rule.size == 2:
            failed = sweep_sets(s, d, rule, 2)
        elif rule.size == 3:
            failed = sweep_sets(s, d, rule, 3)
        elif rule.size == 4:
            failed = sweep_sets(s, d, rule, 4)
        elif rule.size == 5:
            failed = sweep_sets(s, d, rule, 5)
        else:
            failed = sweep_sets(s, d, rule, rule.size)
        note_failures(outcome, failed, index)


cdef inline void sweep_sums(const Search* s, lanes* d, Outcome* outcome) noexcept nogil:
    cdef View* views = <View*>s.sweeper.views
    cdef const Rule* rule
    cdef lanes failed, effect
    cdef int index
    for index in range(s.terms):
        open_views(views + 2 * index, d[index])
    for index in range(2 * s.first_rule[SUM], 2 * s.first_rule[SUM + 1]):
        rule = s.rules + (index >> 1)
        if not rule.implied or is_surveying(s) or s.sweeper.worth[index] >= SUM_WORTH * rule.size:
            failed = sweep_sum(s, rule, index & 1, &effect)
            if is_surveying(s):
                note_worth(s, s.sweeper.worth + index, effect, outcome)
            note_failures(outcome, failed, index >> 1)
    for index in range(s.terms):
        d[index] = close_views(views + 2 * index)


cdef inline void sweep_all_same(const Search* s, lanes* d, Outcome* outcome) noexcept nogil:
    cdef int index
    cdef const Rule* rule
    cdef lanes effect
    for index in range(s.first_rule[SAME], s.first_rule[SAME + 1]):
        rule = s.rules + index
        if not is_surveying(s) and s.sweeper.worth[2 * index] < SAME_WORTH * rule.size:
            continue
        if rule.extra == 6 and rule.size == 12:  # a box and a line
            effect = sweep_same(s, d, rule, 6, 12)
        else:
            effect = sweep_same(s, d, rule, rule.extra, rule.size)
        if is_surveying(s):
            note_worth(s, s.sweeper.worth + 2 * index, effect, outcome)


cdef inline void take_stock(const Search* s, const lanes* d, Outcome* outcome) noexcept nogil:
    cdef const Sweeper* w = &s.sweeper
    cdef lanes none = lanes_splat(0), left = none, best = none, choice = none, least = ~none, unseen = none
    cdef lanes size, score, by_place, number = none, one = lanes_splat(1)
    cdef lanes penalties = table(size_penalties())
    cdef int place, variable
    for place in range(s.choice_count):
        variable = s.choices[place]
        size = sizes(d[variable])
        left += size
        least = lanes_least(least, size)
        score = lanes_splat(w.rank[2 * variable]) - lanes_look_up(penalties, size - 1 & 15)
        if variable < s.cells:
            by_place = lanes_splat(w.rank[2 * variable + 1]) & ~is_zero(d[variable] & w.rare[variable])
            score = lanes_most(score, by_place)
        score &= lanes_above(size, one)
        number += one
        choice = lanes_most(choice, number & lanes_above(score, best))
        best = lanes_most(best, score)
    outcome.left, outcome.choice = left, choice
    outcome.failed = is_zero(least) | ~is_zero(~outcome.culprit)
    if s.wants_candidates:
        for variable in range(s.cells):
            unseen |= d[variable] & lanes_splat(~s.seen[variable])
        outcome.failed |= is_zero(unseen)


cdef inline void sweep(Search* s, Outcome* outcome) noexcept nogil:
    cdef lanes* d = s.sweeper.domains
    cdef int index
    outcome.culprit = lanes_splat(NOTHING)
    sweep_houses(s, d, outcome)
    sweep_pairs(s, d)
    sweep_all_sets(s, d, outcome)
    if s.first_rule[SUM] < s.first_rule[SUM + 1]:
        sweep_sums(s, d, outcome)
    for index in range(s.first_rule[PATH], s.first_rule[PATH + 1]):
        note_failures(outcome, sweep_path(s, d, s.sweeper.scratch, s.rules + index), index)
    sweep_all_same(s, d, outcome)
    take_stock(s, d, outcome)
    s.sweeper.sweeps += 1
