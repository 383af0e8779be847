# The one table of the kinds of rule: how each runs, and how it explains what it did.
#
# A rule with a guard runs only once that is yes. Until then it is tried, which narrows nothing, and if it
# fails the guard is no.
from libc.stdint cimport uint32_t

from ninefold._kernels.general.counts cimport refute_count, run_count
from ninefold._kernels.general.houses cimport clear_peers, explain_house, run_house
from ninefold._kernels.general.joined cimport refute_joined, run_joined
from ninefold._kernels.general.nogoods cimport explain_nogood, run_nogoods
from ninefold._kernels.general.pairs cimport explain_arc, follow_arcs
from ninefold._kernels.general.paths cimport refute_path, run_path
from ninefold._kernels.general.regions cimport refute_regions, run_regions
from ninefold._kernels.general.same cimport explain_same, run_same
from ninefold._kernels.general.sets cimport explain_sets, run_sets
from ninefold._kernels.general.state cimport (
    BY_ARC, BY_FLOOR, BY_GUARD, BY_NOGOOD, BY_PEER, BY_RULE, COUNT, HOUSE, JOINED, MOST_RULES, NONE, PATH,
    SAME, SETS, SUM, TAGS, Change, Rule, Search, cite, cite_all, is_single, narrow,
)
from ninefold._kernels.general.sums cimport explain_bound, run_sum
from ninefold._kernels.general.waking cimport take_waiting, wake


cdef inline bint enforce(Search* s, int index) noexcept nogil:
    cdef const Rule* rule = s.rules + index
    cdef int reason = BY_RULE + TAGS * index
    if rule.kind == HOUSE:
        return run_house(s, rule, reason)
    if rule.kind == SETS:
        return run_sets(s, rule, reason)
    if rule.kind == SUM:
        return run_sum(s, rule, reason)
    if rule.kind == PATH:
        return run_path(s, rule, reason)
    if rule.kind == SAME:
        return run_same(s, rule, reason)
    if rule.kind == COUNT:
        return run_count(s, rule, reason)
    if rule.kind == JOINED:
        return run_joined(s, rule, reason)
    return run_regions(s, rule, reason)


cdef inline bint run_rule(Search* s, int index) noexcept nogil:
    cdef const Rule* rule = s.rules + index
    cdef uint32_t guard = s.yes if rule.guard == NONE else s.domains[rule.guard]
    if guard == s.no:
        return True
    s.credit -= rule.size + (rule.count >> 1 if rule.kind <= SUM else 0)
    s.trying = guard != s.yes
    cdef bint holds = enforce(s, index)
    if not s.trying:
        return holds
    s.trying = False
    return holds or narrow(s, rule.guard, s.no, BY_GUARD + TAGS * index)


cdef inline uint32_t refute(
    Search* s, const Rule* rule, int variable, uint32_t lost, int clue
) noexcept nogil:
    """Supposes that the variable had only the lost values, and cites why the rule could not then hold."""
    cdef uint32_t domain = s.domains[variable], allowed = 0
    cdef int place, kept = 0
    s.domains[variable] = lost
    if rule.kind == PATH:
        refute_path(s, rule)
    elif rule.kind == COUNT:
        refute_count(s, rule)
    elif rule.kind == JOINED:
        refute_joined(s, rule, clue)
    else:
        refute_regions(s, rule, clue)
    s.domains[variable] = domain
    for place in range(s.cause_count):
        s.causes[kept] = s.causes[place]
        allowed |= s.causes[place].mask if s.causes[place].variable == variable else 0
        kept += s.causes[place].variable != variable
    s.cause_count = kept
    return allowed


cdef inline uint32_t explain_rule(Search* s, const Change* change, uint32_t lost) noexcept nogil:
    cdef int tag = change.reason % TAGS, index = change.reason // TAGS
    cdef const Rule* rule = s.rules + index % MOST_RULES
    if tag != BY_RULE:
        return explain_bound(s, rule, tag == BY_FLOOR, lost)
    if rule.kind == HOUSE:
        return explain_house(s, rule, change)
    if rule.kind == SETS:
        return explain_sets(s, rule, change.variable, lost)
    if rule.kind == SAME:
        return explain_same(s, rule, change, lost)
    if rule.kind == SUM:  # a group has too few digits
        cite_all(s, s.words + rule.first, rule.scope, ~<uint32_t>0, change.variable)
        return ~lost
    return refute(s, rule, change.variable, lost, index // MOST_RULES)


cdef inline uint32_t explain_guard(Search* s, int index) noexcept nogil:
    """Tries the rule again, which fails as it did before."""
    cdef Change dead_end = s.failure
    s.trying = True
    enforce(s, index)
    s.trying = False
    cdef Change failure = s.failure
    s.failure = dead_end
    cite(s, failure.variable, explain_rule(s, &failure, failure.before))
    return s.no


cdef inline uint32_t explain(Search* s, const Change* change, uint32_t lost) noexcept nogil:
    """With the domains as they were before a change, fills `causes` with why it took the `lost` values.

    Returns a mask that those causes alone confine the variable to.
    """
    cdef int tag = change.reason % TAGS, index = change.reason // TAGS
    s.cause_count = 0
    if tag == BY_PEER:
        cite(s, index, ~lost)
        return ~lost
    if tag == BY_ARC:
        return explain_arc(s, s.arcs + index, lost)
    if tag == BY_NOGOOD:
        return explain_nogood(s, index, change.variable)
    if tag == BY_GUARD:
        return explain_guard(s, index)
    cdef uint32_t allowed = explain_rule(s, change, lost)
    if s.rules[index % MOST_RULES].guard != NONE:
        cite(s, s.rules[index % MOST_RULES].guard, s.no)
    return allowed


cdef inline bint serve(Search* s) noexcept nogil:
    """Follows up each new change on the trail."""
    cdef const Change* change
    cdef int variable
    while s.served < s.height:
        change = s.trail + s.served
        variable = change.variable
        s.served += 1
        if variable >= s.room.variables:
            continue  # a note
        if s.watched[variable] and not run_nogoods(s, change):
            return False
        if change.after != s.domains[variable]:
            continue  # a later change does the rest
        wake(s, variable)
        if variable < s.cells:
            if is_single(change.after) and not clear_peers(s, variable, change.after):
                return False
            if s.used.arcs and not follow_arcs(s, variable, change.after):
                return False
    return True


cdef inline bint propagate(Search* s) noexcept nogil:
    """Runs every rule until none has more to say. False at a dead end, which `failure` describes."""
    cdef int word, index = s.used.rules
    while serve(s):
        index = take_waiting(s, index)
        if index == NONE:
            return True
        if not run_rule(s, index):
            break
    for word in range(s.rule_words):
        s.waiting[word] = 0
    return False
