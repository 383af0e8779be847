# From a dead end to a nogood.
#
# `needed` starts as the lost values that the failure rests on. Going back along the trail, each needed loss
# is replaced by its causes, until only one variable has a needed loss since the last guess. Some variable
# must then keep a needed value, which is the nogood.
from libc.stdint cimport uint32_t
from libc.string cimport memcpy, memset

from ninefold._kernels.general.auditing cimport reason_for
from ninefold._kernels.general.nogoods cimport CHEAP, Nogood, nogood_at, store, watch
from ninefold._kernels.general.state cimport (
    BY_CHOICE, BY_NOGOOD, NONE, TAGS, Change, Learner, Search, cite, narrow,
)


cdef inline int need_causes(Search* s) noexcept nogil:
    """Returns how many more variables now have a needed loss since the last guess."""
    cdef Learner* learner = &s.learner
    cdef int place, variable, more = 0
    cdef uint32_t before, recent
    for place in range(s.cause_count):
        variable, before = s.causes[place].variable, learner.needed[s.causes[place].variable]
        learner.needed[variable] = before | s.causes[place].mask
        recent = learner.at_level[variable]
        more += not before & recent and s.causes[place].mask & recent != 0
        learner.blame[variable] += 0 if before else learner.blame_step
    return more


cdef inline bint causes_are_needed(const Search* s) noexcept nogil:
    cdef const Learner* learner = &s.learner
    cdef int place
    for place in range(s.cause_count):
        if s.causes[place].mask & ~learner.needed[s.causes[place].variable]:
            return False
    return True


cdef inline uint32_t needed_loss(const Search* s, const Change* change) noexcept nogil:
    if change.variable >= s.room.variables:
        return 0  # a note
    return s.learner.needed[change.variable] & change.before & ~change.after


cdef inline int resolve(Search* s) noexcept nogil:
    """Undoes the last guess. Returns the one variable that is left, or NONE if that guess played no part."""
    cdef Learner* learner = &s.learner
    cdef int start = learner.path[learner.level - 1].height, place, variable, recent = 0, last = NONE
    cdef const Change* change
    cdef Nogood* nogood
    cdef uint32_t lost
    memcpy(learner.at_level, s.domains, s.used.variables * sizeof(uint32_t))
    for place in range(s.height - 1, start - 1, -1):
        if s.trail[place].variable < s.room.variables:
            learner.at_level[s.trail[place].variable] = s.trail[place].before
    for variable in range(s.used.variables):
        recent += learner.needed[variable] & learner.at_level[variable] != 0
    for place in range(s.height - 1, start - 1, -1):
        change = s.trail + place
        variable = change.variable
        s.domains[variable] = change.before
        lost = needed_loss(s, change)
        if not lost or last != NONE:
            continue
        if recent == 1:
            last = variable
            continue
        learner.needed[variable] &= reason_for(s, change, lost)
        if change.reason % TAGS == BY_NOGOOD:
            nogood = nogood_at(s, change.reason // TAGS)
            nogood.cost = min(nogood.cost, max(CHEAP + 1, nogood.cost - 2))
        recent -= not learner.needed[variable] & learner.at_level[variable]
        recent += need_causes(s)
    s.height = s.served = start
    learner.steps = learner.level = learner.level - 1
    return last


cdef inline void need_failure(Search* s) noexcept nogil:
    cdef Learner* learner = &s.learner
    memset(learner.needed, 0, s.used.variables * sizeof(uint32_t))
    cite(s, s.failure.variable, reason_for(s, &s.failure, s.failure.before))
    need_causes(s)


cdef inline void apply_lesson(Search* s, int last) noexcept nogil:
    """Goes back to the first level at which the nogood narrows `last`, stores it, and narrows."""
    cdef Learner* learner = &s.learner
    cdef int level = learner.level, top = s.height, size = 1, target = 0, levels = 1, counted = 0
    cdef int place, variable, offset, bottom = learner.path[0].height
    cdef const Change* change
    cdef uint32_t lost, allowed, second_lost = 0
    # The rest of the trail gives each literal's level, and drops the losses that the others imply.
    cdef uint32_t* listed = learner.at_level
    memset(listed, 0, s.used.variables * sizeof(uint32_t))
    for place in range(top - 1, bottom - 1, -1):
        change = s.trail + place
        variable = change.variable
        level -= place < learner.path[level - 1].height
        s.domains[variable] = change.before
        lost = needed_loss(s, change)
        if not lost or variable == last:
            continue
        if change.reason != BY_CHOICE:
            allowed = reason_for(s, change, lost)
            lost = learner.needed[variable]
            learner.needed[variable] &= allowed
            if causes_are_needed(s):
                continue
            learner.needed[variable] = lost
            lost &= change.before & ~change.after
        if not listed[variable]:
            listed[variable] = True
            learner.lesson[size].variable = variable
            size += 1
            levels += level != counted
            counted = level
            if size == 2:
                target, second_lost = level, lost
    s.height = s.served = learner.path[target].height
    learner.steps = learner.level = target
    for place in range(bottom, s.height):
        s.domains[s.trail[place].variable] = s.trail[place].after
    learner.lesson[0].variable = last
    for place in range(size):
        learner.lesson[place].mask = learner.needed[learner.lesson[place].variable]
    offset = 0
    if size > 1:
        offset = store(s, learner.lesson, size, levels)
        watch(s, offset, 0, learner.lesson[0].mask & s.domains[last])
        watch(s, offset, 1, second_lost)
    narrow(s, last, learner.lesson[0].mask, BY_NOGOOD + TAGS * offset)


cdef inline void learn(Search* s) noexcept nogil:
    cdef int last = NONE
    need_failure(s)
    while last == NONE and s.learner.level:
        last = resolve(s)
    if last == NONE:
        s.finished = True
    else:
        apply_lesson(s, last)
