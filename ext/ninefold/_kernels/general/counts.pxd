# How many of some variables lie in their masks. The count keeps to a range, which the value of a control,
# `extra`, may choose.
#
# `data` has a mask for each variable, and `count` is where the range for the control's bit 0 is.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.state cimport (
    COUNT, NONE, Rule, Search, add_to_scope, cite, fail, lowest, narrow, new_rule,
)
from ninefold._kernels.vector cimport lowest_bit


cdef struct Range:
    int32_t low, high


cdef inline void add_count(Search* s, const int32_t* words) noexcept nogil:
    cdef Rule* rule = new_rule(s, COUNT, words + 2, words[1])
    rule.extra, rule.data = words[0], words + 2 + words[1] - s.words
    rule.count = rule.data + rule.size
    if rule.extra != NONE:
        rule.count += 2 * s.lowest
        add_to_scope(s, rule, rule.extra)


cdef inline Range tally(const Search* s, const Rule* rule, const uint32_t* domains) noexcept nogil:
    """How many surely lie in their masks, and how many may."""
    cdef const int32_t* variables = s.words + rule.first
    cdef const uint32_t* masks = <const uint32_t*>s.words + rule.data
    cdef Range found = Range(0, 0)
    cdef int place
    for place in range(rule.size):
        found.low += not domains[variables[place]] & ~masks[place]
        found.high += domains[variables[place]] & masks[place] != 0
    return found


cdef inline bint run_count(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef const int32_t* variables = s.words + rule.first
    cdef const uint32_t* masks = <const uint32_t*>s.words + rule.data
    cdef const Range* ranges = <const Range*>(s.words + rule.count)
    cdef Range found = tally(s, rule, s.domains), wanted = Range(rule.size + 1, -1), one
    cdef uint32_t untried = 1 if rule.extra == NONE else s.domains[rule.extra], kept = 0, mask
    cdef int place
    while untried:
        one = ranges[lowest_bit(untried)]
        if one.low <= found.high and found.low <= one.high:
            kept |= lowest(untried)
            wanted = Range(min(wanted.low, one.low), max(wanted.high, one.high))
        untried &= untried - 1
    if not kept:
        return fail(s, reason)
    if rule.extra != NONE and kept != s.domains[rule.extra]:
        return narrow(s, rule.extra, kept, reason)  # which wakes it again
    if found.low < found.high and (found.low == wanted.high or found.high == wanted.low):
        for place in range(rule.size):
            mask = masks[place] if found.high == wanted.low else ~masks[place]
            if s.domains[variables[place]] & mask:
                narrow(s, variables[place], mask, reason)
    return True


cdef inline void cite_settled(Search* s, const Rule* rule, bint inside, int count) noexcept nogil:
    """Cites `count` variables that have come to lie inside their masks, or outside, since the root."""
    cdef const int32_t* variables = s.words + rule.first
    cdef const uint32_t* masks = <const uint32_t*>s.words + rule.data
    cdef uint32_t others
    cdef int place
    for place in range(rule.size):
        others = ~masks[place] if inside else masks[place]
        if count > 0 and s.at_root[variables[place]] & others and not s.domains[variables[place]] & others:
            cite(s, variables[place], others)
            count -= 1


cdef inline void refute_count(Search* s, const Rule* rule) noexcept nogil:
    cdef const Range* ranges = <const Range*>(s.words + rule.count)
    cdef Range found = tally(s, rule, s.domains), root = tally(s, rule, s.at_root), needed = root, one
    cdef uint32_t untried = 1 if rule.extra == NONE else s.domains[rule.extra], others = 0
    cdef int value
    while untried:
        one = ranges[lowest_bit(untried)]
        if one.high < found.low:
            needed.low = max(needed.low, one.high + 1)
        else:
            needed.high = min(needed.high, one.low - 1)
        untried &= untried - 1
    if rule.extra != NONE:
        untried = s.at_root[rule.extra]
        while untried:
            value = lowest_bit(untried)
            if ranges[value].low <= needed.high and needed.low <= ranges[value].high:
                others |= <uint32_t>1 << value
            untried &= untried - 1
        cite(s, rule.extra, others)
    cite_settled(s, rule, True, needed.low - root.low)
    cite_settled(s, rule, False, root.high - needed.high)
