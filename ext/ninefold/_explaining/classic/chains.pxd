# Alternating inference chains. A strong link joins the only two options of a constraint, so one of them is
# true; a weak link joins rivals, so one is false. A chain that starts and ends strong has a true end.
from libc.stdint cimport int16_t, uint16_t, uint32_t
from libc.string cimport memcpy

from ninefold._explaining.classic.board cimport (
    ALL_NINE,
    BY_ANY,
    BY_CELL,
    BY_UNIT,
    CANDIDATES,
    CONSTRAINTS,
    Cells,
    Grid,
    exactly_two,
    has_strong_link,
    is_open,
    lowest,
    pop_bit,
    strike,
)
from ninefold._explaining.classic.search cimport (
    MOST_NODES,
    Finding,
    Search,
    add_node,
    draft,
    length_extra,
    offer,
    outdone,
    remove_digits,
)


cdef struct Style:
    uint32_t strong, weak  # the constraints that each kind of link may use
    int open_extra         # tenths that Sudoku Explainer adds if the chain is not a loop


# A breadth-first search from one candidate that is supposed false. It takes a strong link in each move.
cdef struct Tree:
    int size
    int16_t false_node[CANDIDATES]
    int16_t true_node[CANDIDATES]
    int16_t parent[CANDIDATES]
    int16_t length[CANDIDATES]
    uint16_t unseen[CONSTRAINTS]  # the options that have a strong link and are not yet supposed false
    bint is_true[CANDIDATES]


cdef inline void remove_shared_rivals(Finding* finding, const Grid* grid, int one, int other) noexcept nogil:
    cdef int cell = one // 9, digit = one % 9, other_cell = other // 9, other_digit = other % 9
    if cell == other_cell:
        remove_digits(finding, grid.only[cell], ALL_NINE & ~(1 << digit | 1 << other_digit))
    if digit == other_digit:
        finding.removed[digit] |= grid.peers[cell] & grid.peers[other_cell]
    elif grid.peers[cell] & grid.only[other_cell]:
        finding.removed[digit] |= grid.only[other_cell]
        finding.removed[other_digit] |= grid.only[cell]


cdef inline void offer_chain(Search* search, const Style* style, const Tree* tree, int move) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int start = tree.false_node[0], end = tree.true_node[move], length = tree.length[move], index
    cdef bint same_cell = start // 9 == end // 9, same_digit = start % 9 == end % 9
    cdef bint sees = grid.peers[start // 9] & grid.only[end // 9] != 0
    cdef bint is_loop = (same_digit and sees) or (same_cell and not same_digit and style.weak & BY_CELL)
    cdef Cells victims = grid.peers[start // 9] & grid.peers[end // 9] & search.board.places[start % 9]
    if same_digit and not (victims or sees or same_cell):
        return
    if not same_digit and not (style.weak & BY_CELL and (sees or same_cell)):
        return
    cdef int extra = style.open_extra + length_extra(length)
    if is_loop:
        extra = length_extra(length - 2)
    cdef Finding* finding = draft(search, extra, length // 2)
    finding.is_loop = is_loop
    remove_shared_rivals(finding, grid, start, end)
    while move >= 0:
        add_node(finding, grid.only[tree.true_node[move] // 9], tree.true_node[move] % 9)
        add_node(finding, grid.only[tree.false_node[move] // 9], tree.false_node[move] % 9)
        index, move = move, tree.parent[move]
        if is_loop and move >= 0:
            remove_shared_rivals(finding, grid, tree.false_node[index], tree.true_node[move])
    offer(search)


cdef inline void suppose_false(
    const Search* search, const Style* style, Tree* tree, int candidate, int parent
) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int home, constraint, options, partner
    strike(grid, tree.unseen, candidate)
    for home in range(4):
        constraint = grid.homes[candidate][home]
        options = search.board.options[constraint]
        if not style.strong >> home & 1 or not exactly_two(options):
            continue
        partner = grid.members[constraint][lowest(options ^ grid.bits[candidate][home])]
        if not tree.is_true[partner]:
            tree.is_true[partner] = True
            tree.false_node[tree.size], tree.true_node[tree.size] = candidate, partner
            tree.parent[tree.size] = parent
            tree.length[tree.size] = 2 if parent < 0 else tree.length[parent] + 2
            tree.size += 1


cdef inline void grow(Search* search, const Style* style, Tree* tree, int start) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef int move = 0, node, home, constraint, length
    cdef uint32_t rivals
    tree.size = 0
    suppose_false(search, style, tree, start, -1)
    while move < tree.size:
        node, length = tree.true_node[move], tree.length[move]
        if length > MOST_NODES or outdone(search, length_extra(length - 2), length // 2):
            break
        if length > 2:
            offer_chain(search, style, tree, move)
        for home in range(4):
            constraint = grid.homes[node][home]
            rivals = tree.unseen[constraint] & ~grid.bits[node][home] if style.weak >> home & 1 else 0
            while rivals:
                suppose_false(search, style, tree, grid.members[constraint][pop_bit(&rivals)], move)
        move += 1
    for move in range(tree.size):
        tree.is_true[tree.true_node[move]] = False


cdef inline void chains_of_style(Search* search, Style style) noexcept nogil:
    cdef const Grid* grid = search.board.grid
    cdef uint16_t linked[CONSTRAINTS]
    cdef Tree tree
    cdef int candidate
    linked = search.board.options
    for candidate in range(CANDIDATES):
        tree.is_true[candidate] = False
        if is_open(&search.board, candidate):
            if not has_strong_link(grid, search.board.options, candidate, style.strong):
                strike(grid, linked, candidate)
    for candidate in range(CANDIDATES):
        if linked[candidate // 9] >> candidate % 9 & 1:
            memcpy(tree.unseen, linked, sizeof(linked))
            grow(search, &style, &tree, candidate)


cdef inline void x_chains(Search* search, int _size) noexcept nogil:
    chains_of_style(search, Style(BY_UNIT, BY_UNIT, 1))


cdef inline void xy_chains(Search* search, int _size) noexcept nogil:
    chains_of_style(search, Style(BY_CELL, BY_UNIT, 5))


cdef inline void alternating_chains(Search* search, int _size) noexcept nogil:
    chains_of_style(search, Style(BY_ANY, BY_ANY, 0))
