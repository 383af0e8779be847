# What is known of the regions that a search must find. A link is a variable that says whether two cells share
# a region, and a patch is the cells that yes links have tied together.
#
# The record is a Chart's three numbers; the cells; the links' variables; each cell's label; for each cell,
# where its links to neighbours and its other links begin; one more such number; and the Links.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.state cimport NONE, Rule, Search, cite, is_single


cdef struct Link:
    int32_t other, variable


cdef struct Tile:  # one for each cell
    int32_t leader             # of its patch
    int32_t parent, by, depth  # in the tree of links that ties the patch together
    bint is_cited
    int32_t reached_from, cost
    # For a leader:
    int32_t first, size        # where the patch is in `order`
    uint32_t placed
    bint repeats
    int32_t barred_from        # the last leader whose patch had a no link to this one
    Link bar                   # that link, with the cell at this end
    int32_t bar_start


cdef struct Chart:
    int32_t area, cells, link_count  # area is that of each region
    const int32_t* digits
    const int32_t* labels
    const int32_t* starts
    const Link* links
    Tile* tiles
    int32_t* order
    int32_t* queue


cdef struct Reach:  # of a patch: the cells that could still join it, its own among them
    int32_t size, own
    uint32_t once, twice  # their digits


cdef inline void gather(const Search* s, Chart* chart, int leader, int first) noexcept nogil:
    cdef Tile* tiles = chart.tiles
    cdef Tile* head = tiles + leader
    cdef Tile* tile
    cdef uint32_t domain
    cdef int cell, link, place = first
    chart.order[first] = head.leader = leader
    head.first, head.size, head.placed, head.repeats, head.depth = first, 1, 0, False, 0
    while place < first + head.size:
        cell = chart.order[place]
        place += 1
        domain = s.domains[chart.digits[cell]]
        if is_single(domain):
            head.repeats |= head.placed & domain != 0
            head.placed |= domain
        for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 2]):
            tile = tiles + chart.links[link].other
            if s.domains[chart.links[link].variable] == s.yes and tile.leader == NONE:
                tile.leader, tile.parent, tile.depth = leader, cell, tiles[cell].depth + 1
                tile.by = chart.links[link].variable
                chart.order[first + head.size] = chart.links[link].other
                head.size += 1


cdef inline void draw_chart(const Search* s, const Rule* rule, Chart* chart, int start) noexcept nogil:
    """The cell `start` leads its patch."""
    cdef const int32_t* words = s.words + rule.data
    cdef Tile* tile
    cdef int cell, count
    chart.area, chart.cells, chart.link_count, chart.digits = words[0], words[1], words[2], words + 3
    chart.labels = chart.digits + chart.cells + chart.link_count
    chart.starts = chart.labels + chart.cells
    chart.links = <const Link*>(chart.starts + 2 * chart.cells + 1)
    chart.tiles = <Tile*>s.scratch
    chart.order = <int32_t*>(chart.tiles + chart.cells)
    chart.queue = chart.order + chart.cells
    for cell in range(chart.cells):
        tile = chart.tiles + cell
        tile.leader = tile.reached_from = tile.barred_from = NONE
        tile.is_cited = False
    gather(s, chart, start, 0)
    count = chart.tiles[start].size
    for cell in range(chart.cells):
        if chart.tiles[cell].leader == NONE:
            gather(s, chart, cell, count)
            count += chart.tiles[cell].size


cdef inline void mark_bars(const Search* s, Chart* chart, int leader) noexcept nogil:
    cdef Tile* head = chart.tiles + leader
    cdef Tile* other
    cdef int place, cell, link
    for place in range(head.first, head.first + head.size):
        cell = chart.order[place]
        for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 2]):
            if s.domains[chart.links[link].variable] == s.no:
                other = chart.tiles + chart.tiles[chart.links[link].other].leader
                other.barred_from, other.bar, other.bar_start = leader, chart.links[link], cell


cdef inline bint may_join(const Chart* chart, int leader, int other) noexcept nogil:
    """Of two leaders, after `mark_bars` for the first."""
    cdef const Tile* one = chart.tiles + leader
    cdef const Tile* two = chart.tiles + other
    return two.barred_from != leader and not one.placed & two.placed and one.size + two.size <= chart.area


cdef inline Reach find_reach(const Search* s, Chart* chart, int leader, uint32_t wanted) noexcept nogil:
    """Stops as soon as there is room to spare, and two places for each of the `wanted` digits."""
    cdef Tile* tiles = chart.tiles
    cdef Reach reach = Reach(0, 0, 0, 0)
    cdef int cell, link, other, head = chart.cells, tail = head + 1, spare = chart.area - tiles[leader].size
    chart.queue[head], tiles[leader].reached_from, tiles[leader].cost = leader, leader, 0
    while head < tail:
        cell = chart.queue[head]
        head += 1
        reach.size += 1
        reach.own += tiles[cell].leader == leader
        reach.twice |= reach.once & s.domains[chart.digits[cell]]
        reach.once |= s.domains[chart.digits[cell]]
        if reach.size > chart.area and reach.own == tiles[leader].size and not wanted & ~reach.twice:
            break
        for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 1]):
            other = chart.links[link].other
            if tiles[other].reached_from == leader or s.domains[chart.links[link].variable] == s.no:
                continue
            if tiles[other].leader == leader:
                head -= 1
                chart.queue[head], tiles[other].cost = other, tiles[cell].cost
            elif tiles[cell].cost < spare and may_join(chart, leader, tiles[other].leader):
                chart.queue[tail], tiles[other].cost = other, tiles[cell].cost + 1
                tail += 1
            else:
                continue
            tiles[other].reached_from = leader
    return reach


cdef inline int enclosure(const Search* s, Chart* chart, int start) noexcept nogil:
    """Marks the cells that no wall parts from this one, lists them in `queue`, and returns how many."""
    cdef int cell, link, other, place = 0, count = 1
    chart.queue[0], chart.tiles[start].reached_from = start, chart.cells
    while place < count:
        cell = chart.queue[place]
        place += 1
        for link in range(chart.starts[2 * cell], chart.starts[2 * cell + 1]):
            other = chart.links[link].other
            if s.domains[chart.links[link].variable] == s.no:
                continue
            if chart.tiles[other].reached_from != chart.cells:
                chart.queue[count], chart.tiles[other].reached_from = other, chart.cells
                count += 1
    return count


cdef inline void cite_tie(Search* s, Chart* chart, int one, int other) noexcept nogil:
    """Cites the links that put two cells in one patch."""
    cdef Tile* tile
    while one != other:
        if chart.tiles[one].depth < chart.tiles[other].depth:
            one, other = other, one
        tile = chart.tiles + one
        if not tile.is_cited:
            cite(s, tile.by, s.no)
        tile.is_cited, one = True, tile.parent


cdef inline void cite_patch(Search* s, Chart* chart, int leader, int size) noexcept nogil:
    """Cites the links that give a patch this many cells."""
    cdef int place
    for place in range(size):
        cite_tie(s, chart, leader, chart.order[chart.tiles[leader].first + place])
