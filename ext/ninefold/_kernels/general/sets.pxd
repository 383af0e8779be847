# Cells that differ and hold one of a list of digit sets, as in a cage or on a renban line.
#
# `data` has `count` sets. With MOST_SELECTED or fewer, the selector says which are left, and the search may
# guess at it. If `extra` is a variable, it is the cells' total, and the sets are followed by its value for
# each.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.state cimport (
    MOST_VALUES, NONE, SETS, Rule, Search, add_to_scope, cite, lowest, narrow, new_choice, new_rule,
)


cdef enum:
    MOST_SELECTED = 16


cdef inline void add_sets(
    Search* s, const int32_t* cells, int size, int data, int count, int total
) noexcept nogil:
    cdef Rule* rule = new_rule(s, SETS, cells, size)
    rule.data, rule.count, rule.extra = data, count, total
    if total != NONE:
        add_to_scope(s, rule, total)
    if 0 < count <= MOST_SELECTED and rule.guard == NONE:
        rule.selector = new_choice(s, count)
        add_to_scope(s, rule, rule.selector)


cdef inline bint run_sets(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef const int32_t* cells = s.words + rule.first
    cdef const uint32_t* sets = <const uint32_t*>s.words + rule.data
    cdef uint32_t chosen = 1 if rule.selector == NONE else s.domains[rule.selector], bit = 1
    cdef uint32_t domain, digits, once = 0, twice = 0
    cdef uint32_t anywhere = 0, everywhere = ~<uint32_t>0, kept = 0, totals = 0
    cdef int place, entry
    cdef bint fits
    for place in range(rule.size):
        twice |= once & s.domains[cells[place]]
        once |= s.domains[cells[place]]
    for entry in range(rule.count):
        digits, bit = sets[entry], 1 if rule.selector == NONE else 1 << entry
        if not chosen & bit or digits & ~once:
            continue
        fits = rule.extra == NONE or s.domains[rule.extra] & sets[rule.count + entry] != 0
        for place in range(rule.size):
            fits &= s.domains[cells[place]] & digits != 0
        if fits:
            kept |= bit
            anywhere |= digits
            everywhere &= digits
            totals |= 0 if rule.extra == NONE else sets[rule.count + entry]
    if rule.selector != NONE and not narrow(s, rule.selector, kept, reason):
        return False
    if not kept:
        return narrow(s, cells[0], 0, reason)
    if rule.extra != NONE:
        narrow(s, rule.extra, totals, reason)
    for place in range(rule.size):
        domain = s.domains[cells[place]] & everywhere & ~twice
        narrow(s, cells[place], lowest(domain) if domain else anywhere, reason)
    return True


cdef inline uint32_t explain_sets(Search* s, const Rule* rule, int variable, uint32_t lost) noexcept nogil:
    """Says why each set that would have allowed a lost value does not."""
    cdef const int32_t* cells = s.words + rule.first
    cdef const uint32_t* sets = <const uint32_t*>s.words + rule.data
    cdef uint32_t blocked[MOST_VALUES]
    cdef uint32_t offered = 0, everywhere = 0, dropped = 0, totals = 0, digits, bit, total
    cdef int entry, place
    for place in range(rule.size):
        offered |= s.domains[cells[place]]
        blocked[place] = 0
    for entry in range(rule.count):
        digits, bit = sets[entry], <uint32_t>1 << (entry & 31)
        total = 0 if rule.extra == NONE else sets[rule.count + entry]
        if not lost & (bit if variable == rule.selector else total if variable == rule.extra else digits):
            continue
        if rule.selector != NONE and not s.domains[rule.selector] & bit:
            dropped |= bit
        elif total and not s.domains[rule.extra] & total:
            totals |= total
        else:
            for place in range(rule.size):
                if not s.domains[cells[place]] & digits:
                    blocked[place] |= digits
                    break
            else:
                everywhere |= lowest(digits & ~offered) if digits & ~offered else digits
    if dropped:
        cite(s, rule.selector, dropped)
    if totals:
        cite(s, rule.extra, totals)
    for place in range(rule.size):
        cite(s, cells[place], blocked[place] | everywhere)
    return ~lost
