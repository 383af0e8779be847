# Franken fish: as in fish.pxd, but boxes may stand among the bases (`units`) and the covers (`other_units`).
# A place in two bases counts as a fin, and a place in two covers is itself removed.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    Cells,
    Grid,
    count,
    count_cells,
    first_cell,
    pop_bit,
    pop_cell,
)
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer, outdone


cdef enum:
    ROW_UNITS = 0x1ff
    COLUMN_UNITS = 0x3fe00
    BOX_UNITS = 0x7fc0000


cdef struct Fish:
    int digit, size
    bint finned
    uint32_t bases, covers
    uint32_t usable         # the units that may still become covers
    Cells body, fins        # the places in the bases, and those of them that no cover accounts for
    Cells covered, twice    # the cells in any cover, and in two
    Cells victims           # the places that could yet be removed


cdef inline bint complete_digit(const Grid* grid, Cells places, uint32_t rows, Cells* used) noexcept nogil:
    """Whether each of `rows` can have the digit. If so, adds one such set of places to `used`."""
    if not rows:
        return True
    cdef Cells choices = places & grid.units[pop_bit(&rows)]
    cdef int cell
    while choices:
        cell = pop_cell(&choices)
        if complete_digit(grid, places & ~grid.peers[cell], rows, used):
            used[0] |= grid.only[cell]
            return True
    return False


cdef inline Cells hopeless_places(const Grid* grid, Cells places) noexcept nogil:
    """No fish can remove any other place, and most digits have none, which saves nearly all the search."""
    cdef Cells used = 0, left = places
    cdef uint32_t rows = 0
    cdef int cell
    while left:
        rows |= 1 << pop_cell(&left) // 9
    left = places
    while left:
        cell = pop_cell(&left)
        if complete_digit(grid, places & ~grid.peers[cell], rows & ~(1 << cell // 9), &used):
            used |= grid.only[cell]
        left &= ~used
    return places & ~used


cdef inline void offer_franken(Search* search, const Fish* fish) noexcept nogil:
    if count(fish.covers) != fish.size or not (fish.bases | fish.covers) & BOX_UNITS:
        return
    if fish.finned != (fish.fins != 0):
        return
    # A fish is harder to see than a chain with as many links.
    cdef Finding* finding = draft(search, 0, 2 * fish.size)
    finding.units, finding.other_units, finding.digits = fish.bases, fish.covers, 1 << fish.digit
    finding.cells, finding.other_cells = fish.body & ~fish.fins, fish.fins
    finding.cost = count_cells(fish.fins)
    finding.removed[fish.digit] = fish.victims & (fish.covered & ~fish.body | fish.twice)
    offer(search)


cdef inline void cover(Search* search, Fish fish) noexcept nogil:
    """Account for the first place that is left: by its line, by its box, or as a fin."""
    cdef const Grid* grid = search.board.grid
    cdef Cells left = fish.body & ~fish.covered & ~fish.fins
    if not left:
        offer_franken(search, &fish)
        return
    cdef int unit, cell = first_cell(left)
    cdef uint32_t units = grid.units_of[cell] & fish.usable
    cdef Fish wider
    while units and count(fish.covers) < fish.size:
        unit = pop_bit(&units)
        fish.usable &= ~(1 << unit)
        wider = fish
        wider.covers |= 1 << unit
        wider.twice |= fish.covered & grid.units[unit]
        wider.covered |= grid.units[unit]
        cover(search, wider)
    fish.fins |= grid.only[cell]
    fish.victims &= grid.peers[cell]
    if fish.finned and fish.victims:
        cover(search, fish)


cdef inline void choose_bases(Search* search, Fish fish, uint32_t units) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef Fish wider
    cdef Cells places, shared
    cdef int unit
    if count(fish.bases) == fish.size:
        cover(search, fish)
        return
    while units:
        unit = pop_bit(&units)
        places = search.board.places[fish.digit] & grid.units[unit]
        wider, shared = fish, fish.body & places
        wider.bases |= 1 << unit
        wider.usable &= ~(1 << unit)
        wider.body |= places
        wider.fins |= shared
        while shared:
            wider.victims &= grid.peers[pop_cell(&shared)]
        if count_cells(places) > 1 and wider.victims and (fish.finned or not wider.fins):
            choose_bases(search, wider, units)


cdef inline void find_franken(Search* search, int size, bint finned) noexcept nogil:
    cdef Fish fish = Fish(0, size, finned, 0, 0, 0, 0, 0, 0, 0, 0)
    cdef int digit
    for digit in range(0 if outdone(search, 0, 2 * size) else 9):
        fish.digit, fish.victims = digit, hopeless_places(search.board.grid, search.board.places[digit])
        fish.usable = COLUMN_UNITS | BOX_UNITS
        choose_bases(search, fish, ROW_UNITS | BOX_UNITS)
        fish.usable = ROW_UNITS | BOX_UNITS
        choose_bases(search, fish, COLUMN_UNITS | BOX_UNITS)


cdef inline void franken_fish(Search* search, int size) noexcept nogil:
    find_franken(search, size, False)


cdef inline void finned_franken_fish(Search* search, int size) noexcept nogil:
    find_franken(search, size, True)
