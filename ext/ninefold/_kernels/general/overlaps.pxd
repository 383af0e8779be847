# Derives a rule for each place where a house shares two or more cells with another house or with a cage.
from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memset

from ninefold._kernels.general.state cimport (
    HOUSE, MOST_CELLS, MOST_VALUES, NONE, SAME, SETS, Rule, Search, add_to_scope, is_single, new_rule,
)
from ninefold._kernels.general.same cimport digits_among
from ninefold._kernels.general.sets cimport MOST_SELECTED


cdef inline bint can_derive(const Search* s) noexcept nogil:
    """Whether there is room for one more derived rule."""
    return (
        s.used.rules < s.room.rules and s.used.variables < s.room.variables
        and s.used.words + 8 * MOST_VALUES + 2 * MOST_SELECTED < s.room.words
    )


cdef inline bint is_full_house(const Search* s, const Rule* rule) noexcept nogil:
    return rule.kind == HOUSE and <uint32_t>rule.extra == s.digits


cdef inline bint is_cage(const Search* s, const Rule* rule) noexcept nogil:
    if rule.kind != SETS or rule.selector == NONE:
        return False
    return not digits_among(s, s.words + rule.first, rule.size) & ~s.digits


cdef inline void add_overlap(
    Search* s, const Rule* house, const Rule* other, uint8_t* in_house
) noexcept nogil:
    cdef int32_t cells[2 * MOST_VALUES]
    cdef int place, cell, split, size = 0, shared = 0
    cdef Rule* rule
    for place in range(other.size):
        cell = s.words[other.first + place]
        shared += in_house[cell] != 0 and not is_single(s.domains[cell])
    if shared < 2:
        return
    for place in range(other.size):
        in_house[s.words[other.first + place]] += 2
    for place in range(house.size):
        cells[size] = cell = s.words[house.first + place]
        size += in_house[cell] == 1
    split = size
    for place in range(other.size):
        cells[size] = cell = s.words[other.first + place]
        size += in_house[cell] == 2
        in_house[cell] -= 2
    if split:
        rule = new_rule(s, SAME, cells, size)
        rule.extra = split
        if other.kind == SETS:
            rule.selector, rule.data, rule.count = other.selector, other.data, other.count
            add_to_scope(s, rule, other.selector)


cdef inline void add_overlaps(Search* s) noexcept nogil:
    cdef uint8_t in_house[MOST_CELLS]
    cdef int house, index, place, rules = s.used.rules
    cdef const Rule* other
    for house in range(rules):
        if not is_full_house(s, s.rules + house):
            continue
        memset(in_house, 0, s.cells)
        for place in range(s.side):
            in_house[s.words[s.rules[house].first + place]] = 1
        for index in range(house + 1, rules):
            other = s.rules + index
            if (is_full_house(s, other) or is_cage(s, other)) and can_derive(s):
                add_overlap(s, s.rules + house, other, in_house)
