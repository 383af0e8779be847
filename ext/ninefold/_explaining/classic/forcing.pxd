# Forcing chains: each option of one constraint starts a chain, and all the chains reach the same conclusion.
# The chains do not help one another, and none ends in a contradiction.
#
# The nodes are the chains in a row. Each starts with its option, true, and is false and true by turns, up to
# the conclusion. The constraint is a cell (`cells`) or a digit in a unit (`digits`, `units`).
#
# A chain holds backwards too, so one search from the opposite of a conclusion finds all of its chains.
from libc.stdint cimport int16_t, uint16_t, uint32_t
from libc.string cimport memcpy, memset

from ninefold._explaining.classic.board cimport (
    BY_ANY,
    CANDIDATES,
    CONSTRAINTS,
    Board,
    Grid,
    count,
    exactly_two,
    has_strong_link,
    is_open,
    lowest,
    pop_bit,
    strike,
)
from ninefold._explaining.classic.search cimport (
    BATCH,
    MOST_NODES,
    Finding,
    Search,
    add_node,
    draft,
    length_extra,
    offer,
    outdone,
)


# A claim is twice a candidate, plus one if it says that the candidate is true.
cdef struct Spread:
    bint in_cells
    int size
    int16_t queue[2 * CANDIDATES]
    int16_t parent[2 * CANDIDATES]
    int16_t length[2 * CANDIDATES]  # of the chain up to the claim, in nodes; 0 until it is reached
    uint16_t left[CONSTRAINTS]      # the options that are not yet claimed to be false


cdef inline bint is_mostly_crowded(const Board* board, int constraint) noexcept nogil:
    """Sudoku Explainer overlooks a unit whose first place is in a cell with two candidates. A rating must not
    depend on which way up the puzzle is, so it goes by what most of the places would give.
    """
    cdef uint32_t options = board.options[constraint]
    cdef int crowded = 0
    while options:
        crowded += count(board.options[board.grid.members[constraint][pop_bit(&options)] // 9]) > 2
    return 2 * crowded > count(board.options[constraint])


cdef inline void offer_cases(Search* search, const Spread* spread, int constraint) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef uint32_t options = search.board.options[constraint]
    cdef int claim, total = 0, target = spread.queue[0] // 2
    while options:
        total += spread.length[2 * grid.members[constraint][pop_bit(&options)]]
    if total > MOST_NODES or (search.mode == BATCH and not is_mostly_crowded(&search.board, constraint)):
        return
    cdef Finding* finding = draft(search, length_extra(total - 2), total)
    if spread.in_cells:
        finding.cells = grid.only[constraint]
    else:
        finding.units, finding.digits = 1 << (constraint - 81) // 9, 1 << constraint % 9
    if spread.queue[0] % 2:
        finding.removed[target % 9] = grid.only[target // 9]
    else:
        finding.placed = target
    options = search.board.options[constraint]
    while options:
        claim = 2 * grid.members[constraint][pop_bit(&options)]
        while claim >= 0:
            add_node(finding, grid.only[claim // 18], claim // 2 % 9)
            claim = spread.parent[claim]
    offer(search)


cdef inline void reach(Search* search, Spread* spread, int claim, int parent) noexcept nogil:
    cdef int home, constraint
    spread.queue[spread.size], spread.parent[claim] = claim, parent
    spread.length[claim] = 1 if parent < 0 else spread.length[parent] + 1
    spread.size += 1
    if claim % 2:
        return
    strike(search.board.grid, spread.left, claim // 2)
    for home in range(0 if spread.in_cells else 1, 1 if spread.in_cells else 4):
        constraint = search.board.grid.homes[claim // 2][home]
        # Two cases would be an ordinary chain.
        if not spread.left[constraint] and count(search.board.options[constraint]) > 2:
            offer_cases(search, spread, constraint)


cdef inline void spread_from(Search* search, Spread* spread, int first) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int done = 0, claim, home, constraint, partner, least
    cdef uint32_t others
    spread.size = 0
    memset(spread.length, 0, sizeof(spread.length))
    memcpy(spread.left, search.board.options, sizeof(spread.left))
    reach(search, spread, first, -1)
    while done < spread.size:
        claim, least = spread.queue[done], spread.length[spread.queue[done]] + 3
        done += 1
        if outdone(search, length_extra(least - 2), least):
            return
        for home in range(4):
            constraint = grid.homes[claim // 2][home]
            if claim % 2:
                others = spread.left[constraint] & ~grid.bits[claim // 2][home]
                while others:
                    partner = grid.members[constraint][pop_bit(&others)]
                    if not spread.length[2 * partner + 1]:
                        reach(search, spread, 2 * partner, claim)
            elif exactly_two(search.board.options[constraint]):
                others = search.board.options[constraint] ^ grid.bits[claim // 2][home]
                partner = grid.members[constraint][lowest(others)]
                if not spread.length[2 * partner + 1] and not spread.length[2 * partner]:
                    reach(search, spread, 2 * partner + 1, claim)


cdef inline void force(Search* search, bint in_cells) noexcept nogil:
    cdef Spread spread
    cdef int candidate
    spread.in_cells = in_cells
    for candidate in range(CANDIDATES):
        if is_open(&search.board, candidate):
            spread_from(search, &spread, 2 * candidate + 1)
            if has_strong_link(search.board.grid, search.board.options, candidate, BY_ANY):
                spread_from(search, &spread, 2 * candidate)


cdef inline void cell_forcing_chains(Search* search, int _size) noexcept nogil:
    force(search, True)


cdef inline void region_forcing_chains(Search* search, int _size) noexcept nogil:
    force(search, False)
