# Colouring. Where a digit has two places in a unit, they take opposite colours. That joins its places into
# clusters, and in each cluster exactly one colour is true. The nodes are the colours, a cluster at a time.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport (
    Board,
    Cells,
    count_cells,
    exactly_two,
    first_cell,
    in_unit,
    pair_cells,
    pop_bit,
    pop_cell,
)
from ninefold._explaining.classic.search cimport (
    Finding, Search, add_node, draft, offer, outdone, remove_digits,
)


cdef enum:
    TRAP = 1  # other cells see two colours of which one is true
    WRAP = 2  # the first colour cannot be true
    LONGEST_REMOTE_PAIR = 10


cdef struct Colour:
    Cells cells
    Cells near  # the peers of any of them


cdef inline void paint(const Board* board, int digit, int cell, Colour* colour, Colour* other) noexcept nogil:
    cdef uint32_t units = board.grid.units_of[cell]
    cdef int unit
    cdef Cells partner
    colour.cells |= board.grid.only[cell]
    colour.near |= board.grid.peers[cell]
    while units:
        unit = pop_bit(&units)
        partner = board.places[digit] & board.grid.units[unit] & ~colour.cells & ~other.cells
        if partner and exactly_two(board.options[in_unit(unit, digit)]):
            paint(board, digit, first_cell(partner), other, colour)


cdef inline int list_colours(const Board* board, int digit, Colour* colours) noexcept nogil:
    """A colour's opposite is at its index with the last bit flipped."""
    cdef Cells left = board.places[digit]
    cdef int listed = 0
    while left:
        colours[listed] = colours[listed + 1] = Colour(0, 0)
        paint(board, digit, first_cell(left), &colours[listed], &colours[listed + 1])
        left &= ~colours[listed].cells & ~colours[listed + 1].cells
        if colours[listed + 1].cells:
            listed += 2
    return listed


cdef inline void offer_colours(
    Search* search, const Colour* colours, int digit, int one, int other, int variant, Cells victims
) noexcept nogil:
    """`one` and `other` are the first colours of two clusters, or the same if there is one cluster."""
    cdef Cells cells = colours[one].cells | colours[one ^ 1].cells
    cells |= colours[other].cells | colours[other ^ 1].cells
    cdef Finding* finding = draft(search, 0, (count_cells(cells) + 1) // 2)  # as the strong links of a chain
    finding.variant = variant
    finding.removed[digit] = victims if variant == WRAP else victims & ~cells
    add_node(finding, colours[one].cells, digit)
    add_node(finding, colours[one ^ 1].cells, digit)
    if other != one:
        add_node(finding, colours[other].cells, digit)
        add_node(finding, colours[other ^ 1].cells, digit)
    offer(search)


cdef inline void simple_colours(Search* search, int _size) noexcept nogil:
    cdef Colour colours[82]
    cdef int digit, one
    cdef Cells victims
    for digit in range(9):
        for one in range(list_colours(&search.board, digit, colours)):
            if colours[one].cells & colours[one].near:
                offer_colours(search, colours, digit, one, one, WRAP, colours[one].cells)
            elif one % 2 == 0 and count_cells(colours[one].cells | colours[one + 1].cells) > 2:
                victims = colours[one].near & colours[one + 1].near
                offer_colours(search, colours, digit, one, one, TRAP, victims)


cdef inline void multiple_colours(Search* search, int _size) noexcept nogil:
    cdef Colour colours[82]
    cdef int digit, one, other, listed
    cdef Cells victims
    for digit in range(9):
        listed = list_colours(&search.board, digit, colours)
        for one in range(listed):
            for other in range(listed):
                if one // 2 == other // 2 or not colours[one].near & colours[other].cells:
                    continue
                if colours[one].near & colours[other ^ 1].cells:
                    offer_colours(search, colours, digit, one, other, WRAP, colours[one].cells)
                if one < other:
                    victims = colours[one ^ 1].near & colours[other ^ 1].near
                    offer_colours(search, colours, digit, one, other, TRAP, victims)


# A remote pair colours cells that have the same two `digits`. Its nodes are those of an XY-Chain.
cdef inline void offer_remote_pair(Search* search, const int* path, int length) noexcept nogil:
    cdef const Board* board = &search.board
    cdef Finding* finding = draft(search, 0, length)
    cdef Cells near[2]
    cdef int digits[2]
    cdef int index
    cdef uint32_t pair = board.options[path[0]]
    finding.digits = pair
    for index in range(2):
        near[index], digits[index] = 0, pop_bit(&pair)
    for index in range(length):
        near[index % 2] |= board.grid.peers[path[index]]
        finding.cells |= board.grid.only[path[index]]
        add_node(finding, board.grid.only[path[index]], digits[index % 2])
        add_node(finding, board.grid.only[path[index]], digits[1 - index % 2])
    cdef Cells victims = near[0] & near[1] & ~finding.cells
    cdef Cells holders = board.places[digits[0]] | board.places[digits[1]]
    if victims & holders & board.grid.peers[path[0]] & board.grid.peers[path[length - 1]]:
        remove_digits(finding, victims, finding.digits)
        offer(search)


cdef inline void extend_remote_pair(Search* search, int* path, int length, Cells unused) noexcept nogil:
    cdef Cells onward = unused & search.board.grid.peers[path[length - 1]]
    if length >= 4 and length % 2 == 0:
        offer_remote_pair(search, path, length)
    while onward and length < LONGEST_REMOTE_PAIR and not outdone(search, 0, length + 1):
        path[length] = pop_cell(&onward)
        extend_remote_pair(search, path, length + 1, unused & ~search.board.grid.only[path[length]])


cdef inline void remote_pairs(Search* search, int _size) noexcept nogil:
    cdef Cells pairs = pair_cells(&search.board), starts = pairs, twins
    cdef int path[LONGEST_REMOTE_PAIR]
    cdef uint32_t digits
    while starts:
        path[0] = pop_cell(&starts)
        digits, twins = search.board.options[path[0]], pairs & ~search.board.grid.only[path[0]]
        while digits:
            twins &= search.board.places[pop_bit(&digits)]
        extend_remote_pair(search, path, 1, twins)
