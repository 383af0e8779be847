# In a build for the tests, every reason that a rule gives is checked as it is made: from the root and the
# cited losses alone, no values of the rule's variables may satisfy it and leave the mask that was returned.
from libc.stdint cimport uint32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from ninefold._kernels.general.houses cimport clear_peers
from ninefold._kernels.general.propagation cimport enforce, explain
from ninefold._kernels.general.state cimport (
    BY_ARC, BY_CHOICE, BY_NOGOOD, BY_PEER, MOST_RULES, NONE, NOTE_ROOM, SAME, TAGS, Change, Rule, Search,
    is_single, lowest, narrow, undo,
)


cdef extern from *:
    """
    #ifndef CHECKS_REASONS
    #define CHECKS_REASONS 0
    #endif
    """
    enum: CHECKS_REASONS


cdef inline bint has_instance(Search* s, int index, int variable, uint32_t values) noexcept nogil:
    """Whether the rule can hold with the variable among these values."""
    cdef const Rule* rule = s.rules + index
    cdef int place, before = NONE, height = s.height, choice = NONE
    cdef bint holds = narrow(s, variable, values, BY_CHOICE)
    while holds and before != s.height:
        before = s.height
        for place in range(rule.scope):
            variable = s.words[rule.first + place]
            if holds and variable < s.cells and is_single(s.domains[variable]):
                holds = clear_peers(s, variable, s.domains[variable])
        holds = holds and enforce(s, index)
    for place in range(rule.scope if holds else 0):
        choice = choice if is_single(s.domains[s.words[rule.first + place]]) else s.words[rule.first + place]
    if choice != NONE:
        values = lowest(s.domains[choice])
        holds = has_instance(s, index, choice, values) or has_instance(s, index, choice, ~values)
    undo(s, height)
    return holds


cdef inline bint is_sound(const Search* s, int index, int variable, uint32_t allowed) noexcept nogil:
    cdef Search trial = s[0]
    cdef size_t size = 4 * (s.room.variables + s.room.notes)
    cdef int place, guard = s.rules[index].guard
    cdef bint sound = False, cites_lost = True
    trial.domains = <uint32_t*>memcpy(malloc(size), s.at_root, size)
    trial.trail, trial.height = <Change*>malloc(sizeof(Change) * (33 * s.room.variables + NOTE_ROOM)), 0
    for place in range(s.cause_count):
        cites_lost &= not s.domains[s.causes[place].variable] & s.causes[place].mask
        trial.domains[s.causes[place].variable] &= ~s.causes[place].mask
    if cites_lost and (guard == NONE or guard == variable or trial.domains[guard] == s.yes):
        sound = not has_instance(&trial, index, variable, ~allowed)
    free(trial.domains)
    free(trial.trail)
    return sound


cdef inline uint32_t reason_for(Search* s, const Change* change, uint32_t lost) noexcept nogil:
    """As `explain`."""
    cdef uint32_t allowed = explain(s, change, lost)
    cdef int tag = change.reason % TAGS, index = change.reason // TAGS % MOST_RULES
    # An overlap holds only together with the houses that it comes from.
    if CHECKS_REASONS and tag not in (BY_PEER, BY_ARC, BY_NOGOOD) and s.rules[index].kind != SAME:
        s.reasons_checked += 1
        s.reasons_unsound += allowed & lost != 0 or not is_sound(s, index, change.variable, allowed)
    return allowed
