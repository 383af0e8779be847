# Chains whose nodes may be groups of cells, and whose strong links may run through almost locked sets.
# Their size counts a link in a set by the set's cells. Where both ends lie in sets, the ends' other shared
# `digits` are removed in the same way as the chain's own.
from libc.stdint cimport int16_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from ninefold._explaining.classic.als cimport MOST_SETS, AlmostLocked, list_all_sets, list_sets
from ninefold._explaining.classic.board cimport ALL_NINE, Board, Cells, lowest, pop_bit, seeing_all
from ninefold._explaining.classic.graph cimport (
    LINKS,
    NODES,
    NODES_OF_A_DIGIT,
    NONE,
    WORDS,
    Graph,
    Link,
    Node,
    begin_graph,
    link_in_set,
    link_in_units,
)
from ninefold._explaining.classic.search cimport EVERY, Finding, Search, add_node_in, draft, offer, outdone


cdef enum:
    LARGEST = 24  # the size of the largest chain
    # What a chain is made of.
    UNITS = 1
    PAIRS = 2
    GROUPS = 4
    SETS = 8


cdef struct Recipe:
    int allowed, needed
    int fewest_links, most_links


# A search from one node that is supposed false, smallest chains first. A chain is known by its last link.
cdef struct Hunt:
    Recipe recipe
    int start
    Graph graph
    AlmostLocked sets[MOST_SETS]
    uint64_t supposed[9][WORDS]    # the nodes that some chain has made false
    uint8_t smallest[NODES]        # the size of the smallest chain that makes each node true
    int16_t waiting[LARGEST + 1]   # for each size, a list of the chains to extend
    int16_t next_waiting[LINKS]
    int16_t parent[LINKS]
    uint8_t depth[LINKS]


cdef inline Cells rivals_of(const Graph* graph, int node, int digit) noexcept nogil:
    """Where `digit` cannot be if the node is true."""
    if digit == node // NODES_OF_A_DIGIT:
        return graph.nodes[node].seeing
    return graph.nodes[node].cells if graph.nodes[node].cell != NONE else 0


cdef inline void remove_shared_rivals(
    Finding* finding, const Graph* graph, int one, int other
) noexcept nogil:
    cdef int digit
    for digit in range(9):
        finding.removed[digit] |= rivals_of(graph, one, digit) & rivals_of(graph, other, digit)


cdef inline uint32_t remove_from_sets(
    Finding* finding, const Board* board, Cells cells, uint32_t digits
) noexcept nogil:
    """Given that `cells` hold each of `digits`. Returns those that this removes somewhere."""
    cdef uint32_t useful = 0
    cdef int digit
    cdef Cells victims
    while digits:
        digit = pop_bit(&digits)
        victims = seeing_all(board.grid, cells & board.places[digit]) & board.places[digit]
        finding.removed[digit] |= victims
        useful |= (victims != 0) << digit
    return useful


cdef inline uint32_t digits_beside(const Link* link) noexcept nogil:
    """The digits of the link's set, other than those of its ends."""
    if not link.set:
        return 0
    return link.set.digits & ~(1 << link.start // NODES_OF_A_DIGIT | 1 << link.end // NODES_OF_A_DIGIT)


cdef inline bint is_nested(const AlmostLocked* one, const AlmostLocked* other) noexcept nogil:
    return one != NULL and other != NULL and one.cells & other.cells in (one.cells, other.cells)


cdef inline bint follows_recipe(const Hunt* hunt, int last) noexcept nogil:
    """Also refuses a chain that passes a node or a set twice, since it has a shorter one inside."""
    cdef const Link* link
    cdef const Link* before
    cdef int earlier, index = last, used = 0
    while index != NONE:
        link = &hunt.graph.links[index]
        used |= SETS if link.size > 1 else 0
        used |= GROUPS if NONE in (hunt.graph.nodes[link.start].cell, hunt.graph.nodes[link.end].cell) else 0
        used |= PAIRS if link.start // NODES_OF_A_DIGIT != hunt.start // NODES_OF_A_DIGIT or link.set else 0
        earlier = hunt.parent[index]
        while earlier != NONE:
            before = &hunt.graph.links[earlier]
            if before.end in (link.start, link.end) or is_nested(link.set, before.set):
                return False
            if link.end == before.start and (index != last or link.end != hunt.start):
                return False
            earlier = hunt.parent[earlier]
        index = hunt.parent[index]
    return used & hunt.recipe.needed == hunt.recipe.needed


cdef inline void offer_chain(Search* search, const Hunt* hunt, int last, int size) noexcept nogil:
    cdef const Graph* graph = &hunt.graph
    cdef const Link* link = &graph.links[last]
    cdef const Node* start = &graph.nodes[hunt.start]
    cdef const Node* end = &graph.nodes[link.end]
    cdef int digit = hunt.start // NODES_OF_A_DIGIT, end_digit = link.end // NODES_OF_A_DIGIT, index = last
    cdef bint is_loop = not end.cells & ~start.seeing
    if digit == end_digit:
        if not is_loop and not start.seeing & end.seeing & search.board.places[digit]:
            return
    else:
        is_loop = start.cell != NONE and start.cell == end.cell and hunt.recipe.allowed & UNITS
        if not is_loop and not (
            rivals_of(graph, link.end, digit) & start.seeing & search.board.places[digit]
            or rivals_of(graph, hunt.start, end_digit) & end.seeing & search.board.places[end_digit]
        ):
            return
    if hunt.depth[last] < hunt.recipe.fewest_links or not follows_recipe(hunt, last):
        return
    cdef Finding* finding = draft(search, 0, size)
    finding.is_loop, finding.cost = is_loop, hunt.depth[last]
    remove_shared_rivals(finding, graph, hunt.start, link.end)
    while index != NONE:
        link = &graph.links[index]
        index = hunt.parent[index]
        add_link_nodes(finding, graph, link)
        if is_loop and index != NONE:
            remove_shared_rivals(finding, graph, link.start, graph.links[index].end)
        if is_loop and link.set:
            remove_from_sets(finding, graph.board, link.set.cells, digits_beside(link))
    if not is_loop and digit == end_digit and link.set and graph.links[last].set:
        finding.digits = remove_from_sets(
            finding,
            graph.board,
            link.set.cells | graph.links[last].set.cells,
            digits_beside(link) & digits_beside(&graph.links[last]),
        )
    offer(search)


cdef inline void add_link_nodes(Finding* finding, const Graph* graph, const Link* link) noexcept nogil:
    cdef Cells within = link.set.cells if link.size > 1 else 0
    add_node_in(finding, graph.nodes[link.end].cells, link.end // NODES_OF_A_DIGIT, within)
    add_node_in(finding, graph.nodes[link.start].cells, link.start // NODES_OF_A_DIGIT, within)


cdef inline void suppose_false(Search* search, Hunt* hunt, int node, int parent, int size) noexcept nogil:
    cdef const Link* link
    cdef int total, index = hunt.graph.nodes[node].first_link
    hunt.supposed[node // NODES_OF_A_DIGIT][node % NODES_OF_A_DIGIT // 64] |= <uint64_t>1 << node % 64
    while index != NONE:
        link = &hunt.graph.links[index]
        total = size + link.size
        if total > LARGEST or outdone(search, 0, total):
            return
        # A list of every step also wants the chains that reach a node by a longer last link.
        if total < hunt.smallest[link.end] or search.mode == EVERY:
            hunt.parent[index], hunt.depth[index] = parent, 1 if parent == NONE else hunt.depth[parent] + 1
            offer_chain(search, hunt, index, total)
            if total < hunt.smallest[link.end] and hunt.depth[index] < hunt.recipe.most_links:
                hunt.smallest[link.end] = total
                hunt.next_waiting[index], hunt.waiting[total] = hunt.waiting[total], index
        index = link.following


cdef inline void extend(Search* search, Hunt* hunt, int last, int size) noexcept nogil:
    cdef int word, other, end = hunt.graph.links[last].end, digit = end // NODES_OF_A_DIGIT
    cdef const Node* node = &hunt.graph.nodes[end]
    cdef uint64_t rivals
    cdef uint32_t digits = ALL_NINE & ~(1 << digit)
    for word in range(WORDS):
        rivals = node.rivals[word] & ~hunt.supposed[digit][word]
        while rivals:
            suppose_false(search, hunt, digit * NODES_OF_A_DIGIT + 64 * word + lowest(rivals), last, size)
            rivals &= rivals - 1
    if node.cell == NONE or hunt.recipe.allowed & (UNITS | PAIRS) != UNITS | PAIRS:
        return
    digits &= search.board.options[node.cell]
    while digits:
        digit = pop_bit(&digits)
        other = hunt.graph.lone[node.cell][digit]
        if other != NONE and not hunt.supposed[digit][other % NODES_OF_A_DIGIT // 64] >> other % 64 & 1:
            suppose_false(search, hunt, other, last, size)


cdef inline void hunt_from(Search* search, Hunt* hunt, int start) noexcept nogil:
    cdef int size, last
    hunt.start = start
    memset(hunt.supposed, 0, sizeof(hunt.supposed))
    memset(hunt.smallest, 255, sizeof(hunt.smallest))
    memset(hunt.waiting, 255, sizeof(hunt.waiting))
    suppose_false(search, hunt, start, NONE, 0)
    for size in range(1, LARGEST):
        last = hunt.waiting[size]
        while last != NONE and not outdone(search, 0, size + 1):
            if hunt.smallest[hunt.graph.links[last].end] == size:
                extend(search, hunt, last, size)
            last = hunt.next_waiting[last]


cdef inline void hunt_chains(Search* search, Recipe recipe) noexcept nogil:
    cdef Hunt* hunt = <Hunt*>malloc(sizeof(Hunt))
    cdef int digit, index, listed = 0
    if not hunt:
        search.out_of_memory = True
        return
    hunt.recipe = recipe
    begin_graph(&hunt.graph, &search.board)
    if recipe.allowed & UNITS:
        link_in_units(&hunt.graph)
    if recipe.allowed & SETS:
        listed = list_all_sets(search, hunt.sets)
    elif recipe.allowed & PAIRS:
        listed = list_sets(&search.board, 1, hunt.sets, 0)
    for index in range(listed):
        link_in_set(&hunt.graph, &hunt.sets[index])
    for digit in range(9):
        for index in range(hunt.graph.node_counts[digit]):
            hunt_from(search, hunt, digit * NODES_OF_A_DIGIT + index)
    free(hunt)


cdef inline void grouped_x_chains(Search* search, int _size) noexcept nogil:
    hunt_chains(search, Recipe(UNITS | GROUPS, GROUPS, 2, LARGEST))


cdef inline void grouped_chains(Search* search, int _size) noexcept nogil:
    hunt_chains(search, Recipe(UNITS | GROUPS | PAIRS, GROUPS | PAIRS, 2, LARGEST))


cdef inline void chains_through_sets(Search* search, int _size) noexcept nogil:
    hunt_chains(search, Recipe(UNITS | GROUPS | PAIRS | SETS, SETS, 2, LARGEST))


cdef inline void als_xy_wings(Search* search, int _size) noexcept nogil:
    hunt_chains(search, Recipe(PAIRS | SETS, SETS, 3, 3))


cdef inline void als_chains(Search* search, int _size) noexcept nogil:
    hunt_chains(search, Recipe(PAIRS | SETS, SETS, 4, LARGEST))
