# Derives sums. Some houses have a known total. Take away the sums that cover most of them, and what is left
# has a known total too: the innies, less the outies that stick out. It also works the other way round, from
# all the high or all the low sums, taking away houses. The tightest of these remainders become rules.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.overlaps cimport can_derive, is_full_house
from ninefold._kernels.general.program cimport (
    FAMILY_RECORD, Family, Record, after, first_record, records_end, words_of,
)
from ninefold._kernels.general.remainders cimport (
    LOOSEST, Desk, Equation, Finding, clear, consider, set_out, take, take_best_house, take_house, take_sums,
)
from ninefold._kernels.general.state cimport Search, lowest
from ninefold._kernels.general.sums cimport add_sum
from ninefold._kernels.vector cimport highest_bit, lowest_bit


cdef enum:
    MOST_KEPT = 64


cdef inline void reduce(const Search* s, Desk* desk, int first, uint32_t seeds) noexcept nogil:
    cdef bint changed = False
    while take_best_house(s, desk, first, seeds):
        changed = True
    if changed:
        consider(s, desk)
        if take_sums(s, desk):
            consider(s, desk)


cdef inline void try_houses(const Search* s, Desk* desk, int first, uint32_t seeds) noexcept nogil:
    cdef uint32_t untaken = seeds
    clear(s, &desk.left)
    while untaken:
        take_house(s, desk, first + lowest_bit(untaken), -1)
        untaken &= untaken - 1
    if take_sums(s, desk):
        take_sums(s, desk)
        consider(s, desk)
        reduce(s, desk, first, seeds)


cdef inline void try_sums(const Search* s, Desk* desk, int high, int low) noexcept nogil:
    """Starts from the sums above the average times `high`, and the others times `low`."""
    cdef int index, place, excess, ends = lowest_bit(s.digits) + highest_bit(s.digits) + 2
    clear(s, &desk.left)
    for index in range(desk.sum_count):
        excess = 2 * desk.sums[index].total
        for place in range(desk.sums[index].size):
            excess -= desk.sums[index].terms[place].weight * ends
        take(&desk.left, desk.sums[index], -high if excess > 0 else -low)
    consider(s, desk)
    reduce(s, desk, 0, 0)


cdef inline void try_lines(const Search* s, Desk* desk, int first, int count) noexcept nogil:
    cdef int low, high
    for low in range(count):
        for high in range(low, count):
            try_houses(s, desk, first, (<uint32_t>2 << high) - (<uint32_t>1 << low))


cdef inline void try_regions(
    const Search* s, Desk* desk, int first, int count, const uint32_t* touching
) noexcept nogil:
    """Every connected set of the regions if they are few, and otherwise each alone or with a neighbour."""
    cdef uint32_t chosen, reached, untried, near
    cdef int one, other
    for chosen in range(1, 1 << count if count <= 9 else 0):
        reached = untried = lowest(chosen)
        while untried:
            near = touching[lowest_bit(untried)] & chosen & ~reached
            reached, untried = reached | near, untried & (untried - 1) | near
        if reached == chosen:
            try_houses(s, desk, first, chosen)
    for one in range(count if count > 9 else 0):
        for other in range(one, count):
            if touching[one] >> other & 1:
                try_houses(s, desk, first, 1 << one | 1 << other)


cdef inline void try_families(const Search* s, Desk* desk) noexcept nogil:
    """And then each of the houses that follow them."""
    cdef const Record* record = first_record(s.words)
    cdef const Family* family
    cdef int house, count, end = 0
    while record < records_end(s):
        family, count = <const Family*>words_of(record), record.size - 2
        if record.kind == FAMILY_RECORD and 0 <= family.first_house <= desk.house_count - count:
            end = family.first_house + count
            if family.are_lines:
                try_lines(s, desk, family.first_house, count)
            else:
                try_regions(s, desk, family.first_house, count, <const uint32_t*>(family + 1))
        record = after(record)
    for house in range(end, desk.house_count):
        if is_full_house(s, s.rules + house):
            try_houses(s, desk, house, 1)


cdef inline bint is_news(
    const Search* s, Desk* desk, const Finding* found, const int32_t* kept, int count
) noexcept nogil:
    """False if a finding that was kept is wholly a part of this one."""
    cdef const Finding* other
    cdef int index, place, sign
    clear(s, &desk.left)
    take(&desk.left, Equation(found.size, 0, &found.terms[0]), -1)
    for index in range(count):
        other = desk.found + kept[index]
        sign = 1 if desk.left.weights[other.terms[0].variable] == other.terms[0].weight else -1
        for place in range(other.size):
            if desk.left.weights[other.terms[place].variable] != sign * other.terms[place].weight:
                break
        else:
            return False
    return True


cdef inline void add_innies(Search* s) noexcept nogil:
    cdef Desk* desk = <Desk*>s.sweeper.stack
    cdef int32_t kept[MOST_KEPT]
    cdef const Finding* found
    cdef int turn, looseness, count = 0
    set_out(s, desk)
    if not desk.sum_count:
        return
    try_sums(s, desk, 1, 1)
    try_sums(s, desk, 1, 0)
    try_sums(s, desk, 0, 1)
    try_sums(s, desk, 1, -1)
    try_families(s, desk)
    s.finished |= desk.impossible
    for looseness in range(LOOSEST * s.side + 1):
        for turn in range(desk.found_count):
            found = desk.found + turn
            if found.looseness != looseness or count == MOST_KEPT or not can_derive(s):
                continue
            if is_news(s, desk, found, kept, count):
                add_sum(s, found.terms, found.size, found.total)
                kept[count] = turn
                count += 1
