# The links that grouped.pxd follows. A node is a digit in some cells that share a unit, and it is true if any
# of them holds the digit. A strong link lies in a unit or in an almost locked set, which may be one cell.
from libc.stdint cimport int16_t, uint32_t, uint64_t

from ninefold._explaining.classic.als cimport AlmostLocked
from ninefold._explaining.classic.board cimport Board, Cells, first_cell, pop_bit, seeing_all
from ninefold._explaining.classic.links cimport Walk, list_links


# A position has a fraction of these. Links that did not fit would be left out, the largest sets' first.
cdef enum:
    WORDS = 4
    NODES_OF_A_DIGIT = 256  # a node's number is this times its digit, plus its index among that digit's
    NODES = 2304
    LINKS = 32000
    NONE = -1


cdef struct Node:
    Cells cells, seeing
    int cell                 # if it has only one, else NONE
    int first_link, last_link
    uint64_t rivals[WORDS]   # by index, the nodes of its digit that it sees whole


cdef struct Link:
    int16_t start, end
    int16_t size             # the cells of its set, or 1
    int16_t following        # the next link from the same start, which is no smaller
    const AlmostLocked* set  # NULL for a link in a unit


cdef struct Graph:
    const Board* board
    int node_counts[9]
    int link_count
    int16_t lone[81][9]      # the node that is one candidate, or NONE
    Node nodes[NODES]
    Link links[LINKS]


cdef inline void begin_graph(Graph* graph, const Board* board) noexcept nogil:
    cdef int cell, digit
    graph.board, graph.link_count = board, 0
    for digit in range(9):
        graph.node_counts[digit] = 0
        for cell in range(81):
            graph.lone[cell][digit] = NONE


cdef inline int node_for(Graph* graph, Cells cells, int digit) noexcept nogil:
    cdef Node* nodes = graph.nodes + digit * NODES_OF_A_DIGIT
    cdef int other, index = graph.node_counts[digit]
    for other in range(index):
        if nodes[other].cells == cells:
            return digit * NODES_OF_A_DIGIT + other
    if index == NODES_OF_A_DIGIT:
        return NONE
    cdef Node* node = &nodes[index]
    node.cells, node.seeing = cells, seeing_all(graph.board.grid, cells)
    node.cell = node.first_link = node.last_link = NONE
    node.rivals[:] = [0, 0, 0, 0]
    if not cells & (cells - 1):
        node.cell = first_cell(cells)
        graph.lone[node.cell][digit] = digit * NODES_OF_A_DIGIT + index
    for other in range(index):
        if not nodes[other].cells & ~node.seeing:
            node.rivals[other // 64] |= <uint64_t>1 << other % 64
            nodes[other].rivals[index // 64] |= <uint64_t>1 << index % 64
    graph.node_counts[digit] += 1
    return digit * NODES_OF_A_DIGIT + index


cdef inline void add_link(Graph* graph, int start, int end, const AlmostLocked* within) noexcept nogil:
    if start == NONE or end == NONE or graph.link_count == LINKS:
        return
    cdef Node* node = &graph.nodes[start]
    graph.links[graph.link_count] = Link(start, end, within.size if within else 1, NONE, within)
    if node.first_link == NONE:
        node.first_link = graph.link_count
    else:
        graph.links[node.last_link].following = graph.link_count
    node.last_link = graph.link_count
    graph.link_count += 1


cdef inline void link_in_units(Graph* graph) noexcept nogil:
    cdef Walk walk
    cdef int digit, index, start
    walk.grouped = True
    for digit in range(9):
        list_links(&walk, graph.board.grid, graph.board.places[digit])
        for index in range(walk.size):
            start = node_for(graph, walk.links[index].start, digit)
            add_link(graph, start, node_for(graph, walk.links[index].end, digit), NULL)


cdef inline void link_in_set(Graph* graph, const AlmostLocked* within) noexcept nogil:
    cdef int nodes[9]
    cdef int digit, one, other
    cdef uint32_t digits = within.digits
    for one in range(within.size + 1):
        digit = pop_bit(&digits)
        nodes[one] = node_for(graph, within.cells & graph.board.places[digit], digit)
        for other in range(one):
            add_link(graph, nodes[one], nodes[other], within)
            add_link(graph, nodes[other], nodes[one], within)
