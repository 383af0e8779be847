# The cells whose values lie in the mask `extra` are joined edge to edge. If `count` is not 0, they are that
# many, which a count sees to; here it only limits how far they can reach.
#
# `data` has four neighbours for each cell, as places among the rule's cells or NONE.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.state cimport (
    JOINED, MOST_CELLS, NONE, Rule, Search, cite, fail, narrow, new_rule, with_clue,
)


cdef enum:  # of a cell
    OUT
    OPEN
    IN


cdef struct Spot:
    int32_t state
    int32_t cost              # the open cells on the way from a flood's source, or NONE
    int32_t number, low       # as in Tarjan's search for cut vertices
    int32_t way, size, cut_off
    bint holds_in, is_cut, is_source


cdef struct Flood:
    int32_t size, walls


cdef inline void add_joined(Search* s, const int32_t* words) noexcept nogil:
    cdef Rule* rule = new_rule(s, JOINED, words + 3, words[2])
    rule.extra, rule.count, rule.data = words[0], words[1], words + 3 + words[2] - s.words


cdef inline int read_spots(const Search* s, const Rule* rule, Spot* spots) noexcept nogil:
    """Returns how many are in."""
    cdef uint32_t domain
    cdef int place, count = 0
    for place in range(rule.size):
        domain = s.domains[s.words[rule.first + place]]
        spots[place].state = (domain & rule.extra != 0) + (not domain & ~rule.extra)
        spots[place].number = spots[place].is_source = 0
        count += spots[place].state == IN
    return count


cdef inline Flood flood(const Search* s, const Rule* rule, Spot* spots, int source, int most) noexcept nogil:
    """Gives a cost to each cell within `most` open ones of the source, and to the walls that stop the way."""
    cdef int32_t* queue = <int32_t*>(spots + rule.size)
    cdef Flood found = Flood(0, 0)
    cdef int place, way, other, head = rule.size, tail = rule.size + 1
    for place in range(rule.size):
        spots[place].cost = NONE
    queue[head], spots[source].cost = source, 0
    while head < tail:
        place = queue[head]
        head += 1
        found.size += 1
        for way in range(4):
            other = s.words[rule.data + 4 * place + way]
            if other == NONE or spots[other].cost != NONE:
                continue
            if spots[other].state == IN:
                head -= 1
                queue[head], spots[other].cost = other, spots[place].cost
            elif spots[place].cost < most:
                spots[other].cost = spots[place].cost + 1
                queue[tail] = other
                tail += spots[other].state == OPEN
                found.walls += spots[other].state == OUT
    return found


cdef inline void enter(Spot* spot, int number) noexcept nogil:
    spot.number = spot.low = number
    spot.way, spot.size, spot.cut_off, spot.holds_in, spot.is_cut = 0, 1, 0, spot.state == IN, False


cdef inline int find_cuts(const Search* s, const Rule* rule, Spot* spots, int root) noexcept nogil:
    """Numbers the cells that the root can reach, and returns how many."""
    cdef int32_t* stack = <int32_t*>(spots + rule.size)
    cdef Spot* spot
    cdef Spot* parent
    cdef int other, depth = 0, count = 1
    stack[0] = root
    enter(spots + root, 1)
    while True:
        spot = spots + stack[depth]
        if spot.way < 4:
            other = s.words[rule.data + 4 * stack[depth] + spot.way]
            spot.way += 1
            if other == NONE or spots[other].state == OUT:
                continue
            if spots[other].number:
                spot.low = min(spot.low, spots[other].number)
            else:
                count, depth = count + 1, depth + 1
                stack[depth] = other
                enter(spots + other, count)
        elif depth:
            depth -= 1
            parent = spots + stack[depth]
            parent.low, parent.size = min(parent.low, spot.low), parent.size + spot.size
            parent.holds_in |= spot.holds_in
            if spot.low >= parent.number:
                parent.is_cut |= spot.holds_in
                parent.cut_off += spot.size
        else:
            return count


cdef inline bint keep_in_reach(
    Search* s, const Rule* rule, Spot* spots, int spare, int reason
) noexcept nogil:
    cdef int source, place
    for source in range(rule.size):
        if spots[source].state != IN or spots[source].is_source:
            continue
        flood(s, rule, spots, source, spare)
        for place in range(rule.size):
            spots[place].is_source |= spots[place].cost == 0
            if spots[place].cost == NONE and spots[place].state != OUT:
                if not narrow(s, s.words[rule.first + place], ~rule.extra, with_clue(reason, source)):
                    return False
    return True


cdef inline bint run_joined(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef const int32_t* cells = s.words + rule.first
    cdef Spot* spots = <Spot*>s.scratch
    cdef int place, reach, root = 0, inside = read_spots(s, rule, spots)
    if not inside:
        return True
    while spots[root].state != IN:
        root += 1
    reach = find_cuts(s, rule, spots, root)
    if rule.count and not inside <= rule.count <= reach:
        return fail(s, with_clue(reason, root))
    for place in range(rule.size):
        if not spots[place].number and not narrow(s, cells[place], ~rule.extra, with_clue(reason, root)):
            return False
    for place in range(rule.size):
        if spots[place].number and spots[place].state == OPEN:
            if spots[place].is_cut or reach - 1 - spots[place].cut_off < rule.count:
                narrow(s, cells[place], rule.extra, with_clue(reason, root))
    return not rule.count or keep_in_reach(s, rule, spots, rule.count - inside, reason)


cdef inline void cite_walls(Search* s, const Rule* rule, const Spot* spots) noexcept nogil:
    cdef int place
    for place in range(rule.size):
        if spots[place].state == OUT and spots[place].cost != NONE:
            cite(s, s.words[rule.first + place], rule.extra)


cdef inline void refute_joined(Search* s, const Rule* rule, int source) noexcept nogil:
    """Two cells are walled apart, or one is walled in, or else they are too far apart."""
    cdef const int32_t* cells = s.words + rule.first
    cdef Spot* spots = <Spot*>s.scratch
    cdef int place, inside = read_spots(s, rule, spots)
    cdef Flood near = flood(s, rule, spots, source, MOST_CELLS)
    cite(s, cells[source], ~rule.extra)
    if near.size < rule.count:
        cite_walls(s, rule, spots)
        return
    for place in range(rule.size):
        if spots[place].state == IN and spots[place].cost == NONE:
            cite(s, cells[place], ~rule.extra)
            if flood(s, rule, spots, place, MOST_CELLS).walls > near.walls:
                flood(s, rule, spots, source, MOST_CELLS)
            cite_walls(s, rule, spots)
            return
    flood(s, rule, spots, source, rule.count - inside)
    cite_walls(s, rule, spots)
    for place in range(rule.size):
        if spots[place].state == IN:
            cite(s, cells[place], ~rule.extra)
