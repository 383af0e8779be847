# Short chains on one digit: Skyscraper, Two-String Kite, Empty Rectangle and their longer kin.
# A node is one cell, or a group of cells where a box meets a line. `units` hold the strong links.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    FIRST_BOX,
    Cells,
    Grid,
    count_cells,
    seeing_all,
    shared_units,
)
from ninefold._explaining.classic.search cimport Finding, Search, add_node, draft, offer


cdef enum:
    IN_ROW = 1
    IN_COLUMN = 2
    IN_BOX = 4


cdef enum Shape:
    SKYSCRAPER
    KITE
    EMPTY_RECTANGLE
    OTHER
    OTHER_GROUPED


# The digit is in `start` or in `end`.
cdef struct StrongLink:
    Cells start, end
    Cells seeing_start, seeing_end
    int unit
    bint grouped


cdef struct Walk:
    Shape shape
    int digit, wanted, size
    int included  # the tenths of extra that every such chain has, and so its technique's rating
    bint grouped
    StrongLink links[18 * 2 + 9 * 12]  # a line splits in one way and a box in up to six, in both directions
    const StrongLink* path[3]


cdef inline void add_link(Walk* walk, const Grid* grid, int unit, Cells start, Cells end) noexcept nogil:
    cdef int index
    for index in range(walk.size):
        if walk.links[index].unit == unit and walk.links[index].start == start:
            return
    cdef StrongLink* link = &walk.links[walk.size]
    link.start, link.end, link.unit = start, end, unit
    link.seeing_start, link.seeing_end = seeing_all(grid, start), seeing_all(grid, end)
    link.grouped = count_cells(start | end) > 2
    walk.size += 1


cdef inline void list_links(Walk* walk, const Grid* grid, Cells all_places) noexcept nogil:
    cdef int unit, crossing
    cdef Cells places, start, end
    walk.size = 0
    for unit in range(27):
        places = all_places & grid.units[unit]
        if count_cells(places) == 2:
            end = places & (places - 1)
            add_link(walk, grid, unit, places ^ end, end)
            add_link(walk, grid, unit, end, places ^ end)
        elif places and walk.grouped:
            for crossing in range(27):
                if (crossing < FIRST_BOX) == (unit < FIRST_BOX):
                    continue
                start, end = places & grid.units[crossing], places & ~grid.units[crossing]
                if start and end and shared_units(grid, end) & ~(1 << unit):
                    add_link(walk, grid, unit, start, end)
                    add_link(walk, grid, unit, end, start)


cdef inline bint turns_a_corner(const Grid* grid, const StrongLink* link) noexcept nogil:
    """Whether a link in a box joins a row to a column, and not two parallel lines."""
    cdef uint32_t starts = shared_units(grid, link.start), ends = shared_units(grid, link.end)
    if starts & ends != 1u << link.unit:
        return False
    return (starts & 511 and ends >> 9 & 511) or (ends & 511 and starts >> 9 & 511)


cdef inline Shape shape_of(const Walk* walk, const Grid* grid, int kinds, bint grouped) noexcept nogil:
    cdef const StrongLink* boxed = walk.path[walk.path[1].unit >= FIRST_BOX]
    cdef const StrongLink* other = walk.path[walk.path[1].unit < FIRST_BOX]
    if walk.wanted == 2:
        if kinds == IN_ROW | IN_COLUMN:
            return KITE
        if not kinds & IN_BOX and not grouped:
            return SKYSCRAPER
        if kinds > IN_BOX and not other.grouped and turns_a_corner(grid, boxed):
            return EMPTY_RECTANGLE
    return OTHER_GROUPED if grouped else OTHER


cdef inline void offer_walk(Search* search, const Walk* walk) noexcept nogil:
    cdef const StrongLink* first = walk.path[0]
    cdef const StrongLink* last = walk.path[walk.wanted - 1]
    cdef Cells victims = first.seeing_start & last.seeing_end, cells = 0
    cdef bint grouped = False
    cdef int index, kinds = 0
    cdef uint32_t units = 0
    for index in range(walk.wanted):
        cells |= walk.path[index].start | walk.path[index].end
        kinds |= 1 << walk.path[index].unit // 9
        units |= 1 << walk.path[index].unit
        grouped |= walk.path[index].grouped
    victims &= search.board.places[walk.digit] & ~cells
    if not victims or shape_of(walk, search.board.grid, kinds, grouped) != walk.shape:
        return
    # Sudoku Explainer adds a tenth for a box, a tenth for mixing rows with columns, or three for a group.
    cdef int extra = 3 if grouped else (kinds >= IN_BOX) + (kinds % IN_BOX == IN_ROW | IN_COLUMN)
    cdef Finding* finding = draft(search, extra - walk.included, grouped)
    finding.units, finding.cost = units, count_cells(cells)
    finding.removed[walk.digit] = victims
    for index in range(walk.wanted):
        add_node(finding, walk.path[index].start, walk.digit)
        add_node(finding, walk.path[index].end, walk.digit)
    offer(search)


cdef inline void extend_walk(Search* search, Walk* walk, int depth, Cells used, Cells reach) noexcept nogil:
    cdef const StrongLink* link
    cdef int index
    if depth == walk.wanted:
        offer_walk(search, walk)
        return
    for index in range(walk.size):
        link = &walk.links[index]
        if not link.start & ~reach and not (link.start | link.end) & used:
            walk.path[depth] = link
            extend_walk(search, walk, depth + 1, used | link.start | link.end, link.seeing_end)


cdef inline void strong_links(Search* search, Shape shape, int links, int included) noexcept nogil:
    cdef Walk walk
    cdef int digit
    walk.shape, walk.wanted, walk.included = shape, links, included
    walk.grouped = shape not in (SKYSCRAPER, OTHER)
    for digit in range(9):
        walk.digit = digit
        list_links(&walk, search.board.grid, search.board.places[digit])
        extend_walk(search, &walk, 0, 0, search.board.empty)


cdef inline void skyscrapers(Search* search, int _size) noexcept nogil:
    strong_links(search, SKYSCRAPER, 2, 0)


cdef inline void kites(Search* search, int _size) noexcept nogil:
    strong_links(search, KITE, 2, 1)


cdef inline void empty_rectangles(Search* search, int _size) noexcept nogil:
    strong_links(search, EMPTY_RECTANGLE, 2, 1)


cdef inline void short_x_chains(Search* search, int links) noexcept nogil:
    strong_links(search, OTHER, links, links == 2)


cdef inline void short_grouped_x_chains(Search* search, int links) noexcept nogil:
    strong_links(search, OTHER_GROUPED, links, 3)
