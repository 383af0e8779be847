# Regions that the search must find: of one area, each in one piece, with no digit twice. patches.pxd has the
# terms. Once every link is known, the labels number the regions from 1 in reading order.
#
# Each deduction is one whose opposite would break some patch, and its reason names that patch's leader. So to
# explain it is to say what is wrong with that patch.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.patches cimport (
    Chart, Reach, Tile, cite_patch, cite_tie, draw_chart, enclosure, find_reach, mark_bars, may_join,
)
from ninefold._kernels.general.state cimport (
    NONE, REGIONS, Rule, Search, cite, cite_all, fail, is_single, lowest, narrow, new_rule, with_clue,
)
from ninefold._kernels.vector cimport popcount


cdef inline void add_regions(Search* s, const int32_t* words) noexcept nogil:
    """`extra` is the digits that every region holds."""
    cdef Rule* rule = new_rule(s, REGIONS, words + 3, words[1] + words[2])
    cdef uint32_t digits = 0
    cdef int cell
    for cell in range(words[1]):
        digits |= s.domains[words[3 + cell]]
    rule.data, rule.extra = words - s.words, digits if popcount(digits) == words[0] else 0


cdef inline bint settle_links(Search* s, Chart* chart, int leader, int reason) noexcept nogil:
    """Those within the patch, those that it cannot take, and its only way out."""
    cdef const Tile* head = chart.tiles + leader
    cdef int place, cell, link, variable, other, way_out = NONE, neighbour = NONE
    cdef bint has_choice = False
    for place in range(head.first, head.first + head.size):
        cell = chart.order[place]
        for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 2]):
            variable, other = chart.links[link].variable, chart.tiles[chart.links[link].other].leader
            if other == leader or not may_join(chart, leader, other):
                if not narrow(s, variable, s.yes if other == leader else s.no, reason):
                    return False
            elif link < chart.starts[2 * cell + 1]:
                has_choice |= neighbour != NONE and neighbour != other
                way_out, neighbour = variable, other
    return has_choice or way_out == NONE or narrow(s, way_out, s.yes, reason)


cdef inline bint use_reach(Search* s, Chart* chart, int leader, uint32_t wanted, int reason) noexcept nogil:
    cdef Reach reach = find_reach(s, chart, leader, wanted)
    cdef uint32_t hidden = wanted & ~reach.twice
    cdef int cell, link
    if reach.size < chart.area or reach.own < chart.tiles[leader].size or wanted & ~reach.once:
        return fail(s, reason)
    if not hidden and not chart.tiles[leader].size < reach.size == chart.area:
        return True
    for cell in range(chart.cells):
        if chart.tiles[cell].reached_from != leader:
            continue
        if s.domains[chart.digits[cell]] & hidden:
            narrow(s, chart.digits[cell], lowest(s.domains[chart.digits[cell]] & hidden), reason)
        if reach.size == chart.area and chart.tiles[cell].leader == leader:
            for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 1]):
                if chart.tiles[chart.links[link].other].reached_from == leader:
                    if not narrow(s, chart.links[link].variable, s.yes, reason):
                        return False
    return True


cdef inline bint run_patch(Search* s, const Rule* rule, Chart* chart, int leader, int reason) noexcept nogil:
    cdef const Tile* head = chart.tiles + leader
    cdef uint32_t taken
    cdef int place, cell
    if head.size > chart.area or head.repeats:
        return fail(s, reason)
    for place in range(head.first, head.first + head.size):
        cell = chart.digits[chart.order[place]]
        taken = s.domains[cell] & head.placed
        while taken and not is_single(s.domains[cell]):
            narrow(s, cell, ~lowest(taken), reason)
            taken &= taken - 1
    mark_bars(s, chart, leader)
    if not settle_links(s, chart, leader, reason):
        return False
    return use_reach(s, chart, leader, rule.extra & ~head.placed, reason)


cdef inline bint write_labels(Search* s, Chart* chart, int reason) noexcept nogil:
    cdef uint32_t label = s.no
    cdef int cell, place
    for cell in range(chart.cells):
        if chart.tiles[cell].leader == cell:
            for place in range(chart.tiles[cell].first, chart.tiles[cell].first + chart.area):
                if not narrow(s, chart.labels[chart.order[place]], label, with_clue(reason, chart.cells)):
                    return False
            label <<= 1
    return True


cdef inline bint run_regions(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef Chart chart
    cdef int cell, patches = 0
    draw_chart(s, rule, &chart, 0)
    for cell in range(chart.cells):
        if chart.tiles[cell].leader == cell:
            patches += 1
            if not run_patch(s, rule, &chart, cell, with_clue(reason, cell)):
                return False
    for cell in range(chart.cells):
        if chart.tiles[cell].reached_from != chart.cells and enclosure(s, &chart, cell) % chart.area:
            return fail(s, with_clue(reason, cell))
    return patches * chart.area != chart.cells or write_labels(s, &chart, reason)


cdef inline void cite_digit(Search* s, Chart* chart, int start, uint32_t digit, int but) noexcept nogil:
    """Cites a cell in the patch of `start` that holds the digit."""
    cdef const Tile* head = chart.tiles + chart.tiles[start].leader
    cdef int place, cell
    for place in range(head.first, head.first + head.size):
        cell = chart.order[place]
        if s.domains[chart.digits[cell]] == digit and cell != but:
            cite(s, chart.digits[cell], ~digit)
            cite_tie(s, chart, start, cell)
            return


cdef inline void cite_repeat(Search* s, Chart* chart) noexcept nogil:
    cdef uint32_t domain, placed = 0
    cdef int place = 0
    while True:
        domain = s.domains[chart.digits[chart.order[place]]]
        if is_single(domain) and placed & domain:
            cite(s, chart.digits[chart.order[place]], ~domain)
            cite_digit(s, chart, chart.order[place], domain, chart.order[place])
            return
        placed |= domain if is_single(domain) else 0
        place += 1


cdef inline void cite_refusal(Search* s, Chart* chart, int leader, int cell) noexcept nogil:
    """Why a cell cannot join a patch."""
    cdef const Tile* head = chart.tiles + leader
    cdef const Tile* other = chart.tiles + chart.tiles[cell].leader
    if other.barred_from == leader:
        cite(s, other.bar.variable, s.yes)
        cite_tie(s, chart, cell, other.bar.other)
        cite_tie(s, chart, leader, other.bar_start)
    elif head.placed & other.placed:
        cite_digit(s, chart, leader, lowest(head.placed & other.placed), NONE)
        cite_digit(s, chart, cell, lowest(head.placed & other.placed), NONE)
    else:
        cite_patch(s, chart, leader, head.size)
        cite_patch(s, chart, chart.tiles[cell].leader, chart.area + 1 - head.size)
        cite_tie(s, chart, cell, chart.tiles[cell].leader)


cdef inline void cite_bounds(Search* s, Chart* chart, int leader, int mark, uint32_t missing) noexcept nogil:
    """Why the cells with this mark are all that a patch can reach, and that they lack the `missing` digit."""
    cdef const Tile* tiles = chart.tiles
    cdef int cell, link, other
    for cell in range(chart.cells):
        if tiles[cell].reached_from != mark:
            continue
        cite(s, chart.digits[cell], missing)
        for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 1]):
            other = chart.links[link].other
            if tiles[other].reached_from == mark and (mark != leader or not shortens(chart, cell, other)):
                continue
            if mark == leader and tiles[other].leader != leader:
                if tiles[cell].cost == chart.area - tiles[leader].size:
                    cite_patch(s, chart, leader, tiles[leader].size)
                    continue
            if s.domains[chart.links[link].variable] == s.no:
                cite(s, chart.links[link].variable, s.yes)
            else:
                cite_refusal(s, chart, leader, other)


cdef inline bint shortens(const Chart* chart, int cell, int other) noexcept nogil:
    """Whether a step between two cells in reach would have made the second nearer."""
    cdef const Tile* tile = chart.tiles + other
    return chart.tiles[cell].cost + (tile.leader != tile.reached_from) < tile.cost


cdef inline void refute_regions(Search* s, const Rule* rule, int leader) noexcept nogil:
    cdef Chart chart
    cdef int cells = s.words[rule.data + 1]
    if leader == cells:  # a label
        cite_all(s, s.words + rule.first + cells, rule.size - cells, ~<uint32_t>0, NONE)
        cite_all(s, s.words + rule.data + 3 + rule.size, cells, ~<uint32_t>0, NONE)
        return
    draw_chart(s, rule, &chart, leader)
    cdef const Tile* head = chart.tiles + leader
    mark_bars(s, &chart, leader)
    if head.barred_from == leader:
        cite(s, head.bar.variable, s.yes)
        cite_tie(s, &chart, head.bar_start, head.bar.other)
    elif head.repeats:
        cite_repeat(s, &chart)
    elif head.size > chart.area:
        cite_patch(s, &chart, leader, chart.area + 1)
    else:
        cite_shortage(s, &chart, leader, rule.extra & ~head.placed)


cdef inline void cite_shortage(Search* s, Chart* chart, int leader, uint32_t wanted) noexcept nogil:
    cdef Reach reach = find_reach(s, chart, leader, wanted)
    if reach.size < chart.area:
        cite_bounds(s, chart, leader, leader, 0)
    elif reach.own < chart.tiles[leader].size:
        cite_patch(s, chart, leader, chart.tiles[leader].size)
        cite_bounds(s, chart, leader, leader, 0)
    elif wanted & ~reach.once:
        cite_bounds(s, chart, leader, leader, lowest(wanted & ~reach.once))
    else:
        enclosure(s, chart, leader)
        cite_bounds(s, chart, leader, chart.cells, 0)
