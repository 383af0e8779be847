# Weighted variables with a fixed total, `extra`. A value counts as its bit's place plus one.
#
# The terms are in `count` groups, each of cells that differ and have one weight. `data` has each group's
# weight and size.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport abs

from ninefold._kernels.general.program cimport Term
from ninefold._kernels.general.sets cimport MOST_SELECTED, add_sets
from ninefold._kernels.general.state cimport (
    BY_CEILING, BY_FLOOR, MOST_CELLS, NONE, SUM, Rule, Search, cite, digit_total, fail,
    first_values, highest, is_single, lowest, narrow, new_rule, new_words,
)
from ninefold._kernels.vector cimport highest_bit, lowest_bit, lowest_bit64, popcount64


cdef enum:
    MOST_TERMS = MOST_CELLS + 1


cdef struct Group:
    int32_t weight, size


cdef struct Reach:  # of a group's open cells
    uint32_t offered         # all their digits
    uint32_t floor, ceiling  # the digits that they hold when their sum is least, and greatest
    int32_t low, high        # those sums
    int32_t weight, end


cdef inline int list_sets(
    int32_t* sets, int count, uint32_t chosen, uint32_t offered, int size, int low, int high
) noexcept nogil:
    """Adds the ways to complete `chosen` with a total from low to high. Stops one past MOST_SELECTED."""
    cdef uint32_t more
    cdef int digit, least = size * (size - 1) // 2
    if not size:
        sets[count] = chosen
        return count + (low <= 0 <= high)
    while offered and count <= MOST_SELECTED:
        digit = highest_bit(offered) + 1
        offered ^= highest(offered)
        if size * digit - least < low:
            break
        if digit + least <= high:
            more = chosen | 1 << digit - 1
            count = list_sets(sets, count, more, offered, size - 1, low - digit, high - digit)
    return count


cdef inline bint add_as_sets(
    Search* s, const int32_t* cells, int size, int total, int variable
) noexcept nogil:
    """For cells that differ and add to `total`, plus the value of `variable` if there is one."""
    cdef int32_t* sets = s.words + s.used.words
    cdef uint32_t offered = 0
    cdef int place, count, low = total, high = total
    for place in range(size):
        offered |= s.domains[cells[place]]
    if variable != NONE:
        low, high = total + lowest_bit(s.domains[variable]) + 1, total + highest_bit(s.domains[variable]) + 1
    count = list_sets(sets, 0, 0, offered, size, low, high)
    if count > MOST_SELECTED:
        return False
    for place in range(count):
        sets[count + place] = <uint32_t>1 << (digit_total(sets[place]) - total - 1) if variable != NONE else 0
    add_sets(s, cells, size, new_words(s, 2 * count) - s.words, count, variable)
    return True


cdef inline uint64_t largest_group(const uint64_t* differs, uint64_t left, int tries) noexcept nogil:
    """A large group among the terms that are left, found greedily from each of the first few."""
    cdef uint64_t seeds = left, group, fitting, later, best = 0
    cdef int seed, place
    while seeds and tries and best != left:
        seed = lowest_bit64(seeds)
        seeds &= seeds - 1
        tries -= 1
        group, fitting = <uint64_t>1 << seed, differs[seed] & left
        while fitting:
            later = fitting >> seed << seed
            place = lowest_bit64(later or fitting)
            group |= <uint64_t>1 << place
            fitting &= differs[place]
        best = group if popcount64(group) > popcount64(best) else best
    return best


cdef inline int form_groups(
    const Search* s, const Term* terms, int size, int tries, int32_t* variables, Group* groups
) noexcept nogil:
    """Takes the terms 64 at a time, so that a set of them is one word."""
    cdef uint64_t differs[64]
    cdef uint64_t left, group, apart
    cdef const uint64_t* sees
    cdef int place, other, cell, length, count = 0
    while size:
        length = min(size, 64)
        for place in range(length):
            differs[place] = 0
            sees = s.sees + terms[place].variable * s.cell_words
            for other in range(place if terms[place].variable < s.cells else 0):
                cell = terms[other].variable if terms[other].variable < s.cells else terms[place].variable
                apart = (terms[place].weight == terms[other].weight) & sees[cell >> 6] >> (cell & 63)
                differs[place] |= apart << other
                differs[other] |= apart << place
        left = ~<uint64_t>0 >> (64 - length)
        while left:
            group = largest_group(differs, left, tries)
            left ^= group
            groups[count] = Group(terms[lowest_bit64(group)].weight, popcount64(group))
            count += 1
            while group:
                variables[0] = terms[lowest_bit64(group)].variable
                variables += 1
                group &= group - 1
        terms, size = terms + length, size - length
    return count


cdef inline void add_sum(Search* s, const Term* terms, int size, int total) noexcept nogil:
    cdef int32_t variables[MOST_TERMS]
    cdef Group groups[MOST_TERMS]
    cdef int place, count = form_groups(s, terms, size, 16, variables, groups)
    cdef Rule* rule
    cdef int span = abs(total)
    for place in range(size):
        span += 34 * abs(terms[place].weight)
    s.is_plain &= s.derived or span < 1 << 15  # a lane's sums have 16 bits
    if size > 1 and groups[0].size > 1 and abs(groups[0].weight) == 1:
        if count == 1 and add_as_sets(s, variables, size, total * groups[0].weight, NONE):
            return
        if groups[0].size == size - 1 and groups[1].weight == -groups[0].weight:
            if add_as_sets(s, variables, size - 1, total * groups[0].weight, variables[size - 1]):
                return
    rule = new_rule(s, SUM, variables, size)
    rule.data, rule.count, rule.extra = s.used.words, count, total
    for place in range(count):
        (<Group*>new_words(s, 2))[0] = groups[place]


cdef inline bint trim(
    Search* s, int variable, const Reach* reach, int up, int down, int reason
) noexcept nogil:
    """A cell can move as far from its run of taken digits as the sum has slack, since the rest close up."""
    cdef uint32_t domain = s.domains[variable]
    cdef uint32_t gaps = reach.offered & ~reach.floor & -lowest(domain)
    cdef int top = highest_bit(reach.floor & (lowest(gaps) - 1))
    gaps = reach.offered & ~reach.ceiling & (2 * highest(domain) - 1)
    cdef int bottom = lowest_bit(reach.ceiling & (-highest(gaps) if gaps else ~gaps))
    cdef int upper = BY_FLOOR if reach.weight > 0 else BY_CEILING, lower = BY_FLOOR + BY_CEILING - upper
    return (
        narrow(s, variable, first_values(min(32, top + up + 1)), reason + upper)
        and narrow(s, variable, ~first_values(max(0, bottom - down)), reason + lower)
    )


cdef inline bint find_reach(const Search* s, const int32_t* cells, int size, Reach* reach) noexcept nogil:
    """Each cell takes the nearest digit to its own end that no cell before it has. False if there is none."""
    cdef uint32_t domain, above, below
    cdef int place
    reach.offered = reach.floor = reach.ceiling = reach.low = reach.high = 0
    for place in range(size):
        reach.offered |= s.domains[cells[place]]
    for place in range(size):
        domain = s.domains[cells[place]]
        above = reach.offered & ~reach.floor & -lowest(domain)
        below = reach.offered & ~reach.ceiling & (2 * highest(domain) - 1)
        if not above or not below:
            return False
        reach.floor |= lowest(above)
        reach.ceiling |= highest(below)
        reach.low += lowest_bit(above) + 1
        reach.high += highest_bit(below) + 1
    return True


cdef inline bint run_sum(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef const int32_t* variable = s.words + rule.first
    cdef const Group* groups = <const Group*>(s.words + rule.data)
    cdef int32_t unsettled[MOST_TERMS + 1]
    cdef Reach reaches[MOST_TERMS]
    cdef Reach* reach
    cdef uint32_t domain
    cdef int group, place, up, down, start = 0, size = 0, above_least = rule.extra, below_most = -rule.extra
    cdef int placed
    for group in range(rule.count):
        reach, placed = reaches + group, 0
        for place in range(groups[group].size):
            domain, unsettled[size] = s.domains[variable[place]], variable[place]
            size += not is_single(domain)
            placed += lowest_bit(domain) + 1 if is_single(domain) else 0
        if not find_reach(s, unsettled + start, size - start, reach):
            return fail(s, reason)
        reach.weight, reach.end = groups[group].weight, size
        above_least -= reach.weight * (placed + (reach.low if reach.weight > 0 else reach.high))
        below_most += reach.weight * (placed + (reach.high if reach.weight > 0 else reach.low))
        variable += groups[group].size
        start = size
    if above_least < 0 or below_most < 0:
        return fail(s, reason + (BY_FLOOR if above_least < 0 else BY_CEILING))
    start = 0
    for group in range(rule.count):
        reach = reaches + group
        up, down = (above_least, below_most) if reach.weight > 0 else (below_most, above_least)
        if abs(reach.weight) > 1:
            up, down = up // abs(reach.weight), down // abs(reach.weight)
        if reach.offered and min(up, down) < highest_bit(reach.offered) - lowest_bit(reach.offered):
            for place in range(start, reach.end):
                if not trim(s, unsettled[place], reach, up, down, reason):
                    return False
        start = reach.end
    return True


cdef inline uint32_t explain_bound(
    Search* s, const Rule* rule, bint from_floor, uint32_t lost
) noexcept nogil:
    """What matters is what each term lost at one end, and the digits that its group stepped over."""
    cdef const int32_t* variable = s.words + rule.first
    cdef const Group* groups = <const Group*>(s.words + rule.data)
    cdef uint32_t offered, taken, free, domain, skipped
    cdef int group, place
    cdef bint low_end
    for group in range(rule.count):
        low_end, offered, taken = (groups[group].weight > 0) == from_floor, 0, 0
        for place in range(groups[group].size):
            offered |= s.domains[variable[place]]
        for place in range(groups[group].size):
            domain = s.domains[variable[place]]
            free = offered & ~taken & (-lowest(domain) if low_end else 2 * highest(domain) - 1)
            taken |= (lowest(free) if low_end else highest(free)) if free else ~free
        skipped = ~offered & (highest(taken) - 1 if low_end else -lowest(taken))
        for place in range(groups[group].size):
            domain = s.domains[variable[place]]
            cite(s, variable[place], skipped | (lowest(domain) - 1 if low_end else -highest(domain)))
        variable += groups[group].size
    return ~lost
