# What each kind of rule says at a glance. A record is its kind, the number of words that follow, and those
# words; records.py writes them. Each function narrows the masks, and gives BROKEN, or whether it changed any.
# None has to be complete, since a search is the last resort.
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from ninefold._explaining.general.world cimport Edge, Graph, World, bit, count_of, is_single
from ninefold._kernels.vector cimport highest_bit, lowest_bit


cdef enum:
    BROKEN = -1
    IS_NO = 2
    IS_YES = 4
    REACHED = 1  # of a graph's node, as is the next
    LEADS_ON = 3

cdef enum:
    WITHIN    # mask, cells
    PAIR      # two cells, and for each value of the first a mask for the second
    DISTINCT  # cells
    SUM       # total, and for each group of cells that differ: weight, how many, cells
    SETS      # how many cells, cells, masks
    PATH      # graph, cells
    COUNT     # control or -1, how many cells, cells, masks, ranges
    SAME      # cells, whose first half holds the digits of the second
    LINK      # two cells, and the helper that says whether they are equal
    JOINED    # mask, area, how many cells, cells, four neighbouring places for each
    EITHER    # how many variables, variables, and for each branch its length and its records
    LABELLED  # for each cell of the grid, the cell that names its region; digits differ within one


cdef inline int keep(uint32_t* masks, int cell, uint32_t allowed) noexcept:
    """The results of several can be joined by |, since BROKEN has every bit."""
    if not masks[cell] & allowed:
        return BROKEN
    if not masks[cell] & ~allowed:
        return 0
    masks[cell] &= allowed
    return 1


cdef inline int keep_all(uint32_t* masks, const int* cells, int count, uint32_t allowed) noexcept:
    cdef int place, result = 0
    for place in range(count):
        result |= keep(masks, cells[place], allowed)
    return result


cdef inline uint32_t union_of(const uint32_t* masks, const int* cells, int count) noexcept:
    cdef int place
    cdef uint32_t found = 0
    for place in range(count):
        found |= masks[cells[place]]
    return found


cdef inline int pair(const int* words, int length, uint32_t* masks) noexcept:
    cdef uint32_t partners, firsts = 0, seconds = 0, left = masks[words[0]] & (bit(length - 2) - 1)
    while left:
        partners = words[2 + lowest_bit(left)] & masks[words[1]]
        if partners:
            firsts |= left & -left
            seconds |= partners
        left &= left - 1
    return keep(masks, words[0], firsts) | keep(masks, words[1], seconds)


cdef inline int distinct(const int* cells, int count, uint32_t* masks) noexcept:
    cdef int place, result = 0
    cdef uint32_t mask, needed, fixed = 0, once = 0, twice = 0
    for place in range(count):
        mask = masks[cells[place]]
        if is_single(mask):
            if fixed & mask:
                return BROKEN
            fixed |= mask
        twice |= once & mask
        once |= mask
    if count_of(once) < count:
        return BROKEN
    needed = once & ~twice if count_of(once) == count else 0
    for place in range(count):
        mask = masks[cells[place]]
        if not is_single(mask):
            result |= keep(masks, cells[place], mask & needed if mask & needed else ~fixed)
    return result


cdef inline bint extremes(
    const uint32_t* masks, const int* cells, int count, int skipped, int* low, int* high
) noexcept:
    """Bounds on the sum of cells that differ. Each takes the first free digit from its own end on."""
    cdef int place
    cdef uint32_t mask = masks[cells[0]], free_digits, rising = 0, falling
    if count == 1 and skipped and mask:
        low[0], high[0] = lowest_bit(mask), highest_bit(mask)
        return True
    for place in range(count):
        rising |= masks[cells[place]] if place != skipped else 0
    falling, low[0], high[0] = rising, 0, 0
    for place in range(count):
        if place == skipped:
            continue
        mask = masks[cells[place]]
        free_digits = rising & -(mask & -mask)
        if not free_digits:
            return False
        low[0] += lowest_bit(free_digits)
        rising ^= free_digits & -free_digits
        free_digits = falling & (bit(highest_bit(mask) + 1) - 1)
        if not free_digits:
            return False
        high[0] += highest_bit(free_digits)
        falling ^= bit(highest_bit(free_digits))
    return True


cdef inline int last_two(
    uint32_t* masks, const int* cells, const int* weights, int64_t owed, bint differ
) noexcept:
    cdef uint32_t firsts = 0, seconds = 0, left = masks[cells[0]]
    cdef int64_t rest, other
    while left:
        rest = owed - weights[0] * lowest_bit(left)
        other = rest * weights[1] if weights[1] * weights[1] == 1 else rest // weights[1]
        if other * weights[1] == rest and 0 <= other < 31 and masks[cells[1]] >> other & 1:
            if not differ or other != lowest_bit(left):
                firsts |= left & -left
                seconds |= bit(other)
        left &= left - 1
    return keep(masks, cells[0], firsts) | keep(masks, cells[1], seconds)


cdef inline int total(const int* words, int length, uint32_t* masks) noexcept:
    cdef int at = 1, place, weight, count, low, high, rest_low, rest_high, unknown = 0, result = 0
    cdef int last[2]
    cdef int weights[2]
    cdef int groups[2]
    cdef int64_t least = 0, most = 0, owed = words[0], up, down
    cdef const int* cells
    cdef uint32_t span
    cdef int reach
    while at < length:
        weight, count, cells = words[at], words[at + 1], words + at + 2
        if not extremes(masks, cells, count, -1, &low, &high):
            return BROKEN
        least += weight * (low if weight > 0 else high)
        most += weight * (high if weight > 0 else low)
        for place in range(count):
            if is_single(masks[cells[place]]):
                owed -= weight * lowest_bit(masks[cells[place]])
            else:
                last[unknown & 1], weights[unknown & 1], groups[unknown & 1] = cells[place], weight, at
                unknown += 1
        at += 2 + count
    if not least <= words[0] <= most or (not unknown and owed):
        return BROKEN
    if unknown == 2:
        return last_two(masks, last, weights, owed, groups[0] == groups[1])
    at = 1
    while at < length and unknown and result != BROKEN:
        weight, count, cells = words[at], words[at + 1], words + at + 2
        at += 2 + count
        # How far the group's sum may be above its least, and below its most.
        up, down = words[0] - least, most - words[0]
        if weight < 0:
            up, down, weight = down, up, -weight
        if weight > 1:
            up, down = up // weight, down // weight
        extremes(masks, cells, count, -1, &low, &high)
        up, down = low + up, high - down
        # No cell can move the sum by more than the spread of the group's digits.
        span = union_of(masks, cells, count)
        reach = highest_bit(span) - lowest_bit(span)
        if up >= min(high, low + reach) and down <= max(low, high - reach):
            continue
        for place in range(count):
            if not is_single(masks[cells[place]]):
                if not extremes(masks, cells, count, place, &rest_low, &rest_high) or up < rest_low:
                    return BROKEN
                result |= keep(
                    masks,
                    cells[place],
                    (bit(min(up - rest_low, 30) + 1) - 1) & -bit(min(max(down - rest_high, 0), 31)),
                )
    return result


cdef inline int one_set_of(const int* words, int length, uint32_t* masks) noexcept:
    cdef int at, place, count = words[0], result = 0
    cdef const int* cells = words + 1
    cdef uint32_t chosen, fixed = 0, allowed = 0, present = union_of(masks, cells, count)
    for place in range(count):
        fixed |= masks[cells[place]] if is_single(masks[cells[place]]) else 0
    for at in range(1 + count, length):
        chosen = words[at]
        if chosen & ~present or fixed & ~chosen or not chosen & ~allowed:
            continue
        for place in range(count):
            if not masks[cells[place]] & chosen:
                break
        else:
            allowed |= chosen
    for place in range(count):
        result |= keep(masks, cells[place], allowed if is_single(masks[cells[place]]) else allowed & ~fixed)
    return result


cdef inline int path(World* world, const int* words, int length, uint32_t* masks) noexcept:
    """Forwards from the nodes that can be reached, and then back along the edges that were walked."""
    cdef const Graph* graph = &world.graphs[words[0]]
    cdef const int* cells = words + 1
    cdef const Edge* edge
    cdef uint8_t* nodes = world.nodes
    cdef int* walked = world.walked
    cdef int place, end, index = 0, count = 0, result = 0
    cdef uint32_t mask, allowed
    cdef bint holds
    world.budget -= graph.size >> 5
    memset(nodes, 0, max(graph.nodes, 2))
    nodes[0] = REACHED
    while index < graph.size:
        edge, end = graph.edges + index, graph.run_ends[index]
        if nodes[edge.source]:
            mask = masks[cells[edge.place]]
            for index in range(index, end):
                holds = graph.edges[index].mask & mask != 0
                nodes[graph.edges[index].target] |= holds
                walked[count] = index
                count += holds
        index = end
    if not nodes[1]:
        return BROKEN
    nodes[1] = LEADS_ON
    for place in range(length - 2, -1, -1):
        allowed = 0
        while count and graph.edges[walked[count - 1]].place == place:
            count -= 1
            edge = graph.edges + walked[count]
            if nodes[edge.target] == LEADS_ON:
                nodes[edge.source] = LEADS_ON
                allowed |= edge.mask
        result |= keep(masks, cells[place], allowed)
    return result


cdef inline int counted(const int* words, int length, uint32_t* masks) noexcept:
    cdef int place, value, control = words[0], count = words[1], sure = 0, maybe = 0, result = 0
    cdef int low, high, least = count + 1, most = -1
    cdef const int* cells = words + 2
    cdef const int* wanted = cells + count
    cdef const int* ranges = wanted + count
    cdef uint32_t allowed = 0, mask
    for place in range(count):
        maybe += masks[cells[place]] & wanted[place] != 0
        sure += not masks[cells[place]] & ~wanted[place]
    for value in range((length - 2) // 2 - count):
        low, high = max(ranges[2 * value], sure), min(ranges[2 * value + 1], maybe)
        if low <= high and (control < 0 or masks[control] >> value & 1):
            allowed |= bit(value)
            least, most = min(least, low), max(most, high)
    if not allowed:
        return BROKEN
    for place in range(count if most == sure or least == maybe else 0):
        mask = masks[cells[place]]
        if mask & wanted[place] and mask & ~wanted[place]:
            result |= keep(masks, cells[place], ~wanted[place] if most == sure else wanted[place])
    return result | (keep(masks, control, allowed) if control >= 0 else 0)


cdef inline int covered(const int* these, const int* those, int count, uint32_t* masks) noexcept:
    """Each digit is in these cells no more often than in those."""
    cdef int place, sure, maybe, result = 0
    cdef uint32_t digit, left = union_of(masks, these, count)
    while left and result != BROKEN:
        digit, sure, maybe = left & -left, 0, 0
        left ^= digit
        for place in range(count):
            sure += masks[these[place]] == digit
            maybe += masks[those[place]] & digit != 0
        if sure > maybe:
            return BROKEN
        for place in range(count if sure == maybe else 0):
            if masks[these[place]] != digit:
                result |= keep(masks, these[place], ~digit)
            if masks[those[place]] & digit:
                result |= keep(masks, those[place], digit)
    return result


cdef inline int link(const int* words, uint32_t* masks) noexcept:
    cdef uint32_t one = masks[words[0]], other = masks[words[1]]
    if not one & other:
        return keep(masks, words[2], IS_NO)
    if words[0] == words[1] or is_single(one | other):
        return keep(masks, words[2], IS_YES)
    if masks[words[2]] == IS_YES:
        return keep_all(masks, words, 2, one & other)
    if masks[words[2]] == IS_NO and is_single(one):
        return keep(masks, words[1], ~one)
    if masks[words[2]] == IS_NO and is_single(other):
        return keep(masks, words[0], ~other)
    return 0


cdef inline int spread(World* world, const int* words, const uint32_t* masks, int start, int wall) noexcept:
    """Marks in `nodes` the places that a piece can reach from `start`, and counts those that it must hold."""
    cdef int side, other, taken = 0, size = 1, sure = 0, count = words[2]
    cdef const int* cells = words + 3
    memset(world.nodes, 0, count)
    world.queue[0], world.nodes[start] = start, True
    while taken < size:
        sure += not masks[cells[world.queue[taken]]] & ~words[0]
        for side in range(4):
            other = cells[count + 4 * world.queue[taken] + side]
            if other >= 0 and other != wall and not world.nodes[other] and masks[cells[other]] & words[0]:
                world.queue[size], world.nodes[other] = other, True
                size += 1
        taken += 1
    return sure


cdef inline int joined(World* world, const int* words, uint32_t* masks) noexcept:
    cdef int place, start = -1, sure = 0, result = 0, count = words[2]
    cdef const int* cells = words + 3
    for place in range(count):
        if not masks[cells[place]] & ~words[0]:
            start, sure = place, sure + 1
    if start < 0:
        return 0
    if spread(world, words, masks, start, -1) < sure:
        return BROKEN
    for place in range(count):
        if not world.nodes[place]:
            result |= keep(masks, cells[place], ~words[0])
    for place in range(count if sure > 1 else 0):
        if masks[cells[place]] & words[0] and masks[cells[place]] & ~words[0]:
            world.budget -= count >> 3
            if spread(world, words, masks, start, place) < sure:
                return keep(masks, cells[place], words[0])
    return result


cdef inline int labelled(const int* labels, int count, uint32_t* masks) noexcept:
    cdef uint32_t taken[32]
    cdef uint32_t left
    cdef int cell, result = 0
    memset(taken, 0, sizeof(taken))
    for cell in range(count):
        if is_single(masks[cell]) and is_single(masks[labels[cell]]):
            if taken[lowest_bit(masks[labels[cell]])] & masks[cell]:
                return BROKEN
            taken[lowest_bit(masks[labels[cell]])] |= masks[cell]
    for cell in range(count):
        left = masks[labels[cell]]
        if is_single(left) and not is_single(masks[cell]):
            result |= keep(masks, cell, ~taken[lowest_bit(left)])
        while left and not is_single(masks[labels[cell]]):
            if not masks[cell] & ~taken[lowest_bit(left)]:
                result |= keep(masks, labels[cell], ~(left & -left))
            left &= left - 1
    return result


cdef inline int either(World* world, const int* words, int length, uint32_t* masks) noexcept:
    cdef int place, count = words[0], at = 1 + words[0], result = 0
    cdef const int* cells = words + 1
    cdef uint32_t* before = <uint32_t*>malloc((2 * count + 1) * sizeof(uint32_t))
    cdef uint32_t* allowed = before + count
    cdef bint holds, any_holds = False
    if not before:
        return 0
    for place in range(count):
        before[place], allowed[place] = masks[cells[place]], 0
    while at < length:
        holds = settle(world, words + at + 1, words[at], masks)
        any_holds |= holds
        at += 1 + words[at]
        for place in range(count):
            allowed[place] |= masks[cells[place]] if holds else 0
            masks[cells[place]] = before[place]
    for place in range(count):
        result |= keep(masks, cells[place], allowed[place])
    free(before)
    return result if any_holds else BROKEN


cdef inline int narrow(World* world, const int* words, int length, uint32_t* masks) noexcept:
    """Each record once."""
    cdef int kind, size, result = 0
    cdef const int* end = words + length
    while words < end and result != BROKEN:
        kind, size = words[0], words[1]
        words += 2
        world.budget -= 1 + (size >> 6)
        if kind == WITHIN:
            result |= keep_all(masks, words + 1, size - 1, words[0])
        elif kind == PAIR:
            result |= pair(words, size, masks)
        elif kind == DISTINCT:
            result |= distinct(words, size, masks)
        elif kind == SUM:
            result |= total(words, size, masks)
        elif kind == SETS:
            result |= one_set_of(words, size, masks)
        elif kind == PATH:
            result |= path(world, words, size, masks)
        elif kind == COUNT:
            result |= counted(words, size, masks)
        elif kind == SAME:
            result |= covered(words, words + size // 2, size // 2, masks)
            result |= covered(words + size // 2, words, size // 2, masks)
        elif kind == LINK:
            result |= link(words, masks)
        elif kind == JOINED:
            result |= joined(world, words, masks)
        elif kind == LABELLED:
            result |= labelled(words, size, masks)
        else:
            result |= either(world, words, size, masks)
        words += size
    return result


cdef inline bint settle(World* world, const int* words, int length, uint32_t* masks) noexcept:
    """Until nothing changes. False if a rule is broken."""
    cdef int result = 1
    while result == 1:
        result = narrow(world, words, length, masks)
    return result == 0
