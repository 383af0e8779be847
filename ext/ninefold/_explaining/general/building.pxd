# Laying out a world, and the memory of its positions, from what course.py gives.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ninefold._explaining.general.proofs cimport Prover
from ninefold._explaining.general.world cimport (
    DEEPEST,
    PART,
    SOURCES,
    WIDEST,
    Edge,
    Graph,
    House,
    Lists,
    Position,
    Reading,
    World,
    allot,
    bit,
    count_of,
    sees,
)


cdef inline const int* words_of(bytes data):
    return <const int*><const char*>data


cdef inline int* ints(World* world, int count) except NULL:
    return <int*>allot(world, count, sizeof(int))


cdef inline int make_room(World* world, Prover* prover, int readings) except -1:
    """For so many readings, once the houses are laid out."""
    cdef Position* position
    cdef int level, size = world.variables
    cdef uint32_t* masks = <uint32_t*>ints(world, (DEEPEST + 8) * size)
    world.stride = (readings + 63) >> 6
    for level in range(DEEPEST + 1):
        position = &prover.levels[level]
        position.masks = masks + (7 + level) * size
        position.placed = <uint8_t*>allot(world, 2 * world.cells + world.house_count, 1)
        position.stirred, position.unswept = position.placed + world.cells, position.placed + 2 * world.cells
        position.unread = <uint64_t*>allot(world, 4 * world.stride, sizeof(uint64_t))  # the last is scratch
    world.work, prover.slicer.masks, prover.slicer.loose = masks, masks + size, masks + 2 * size
    prover.slicer.needed, prover.slicer.free = masks + 3 * size, masks + 4 * size
    prover.slicer.read, prover.slicer.wanted = masks + 5 * size, masks + 6 * size
    prover.world = prover.slicer.world = world
    world.readings = <Reading*>allot(world, readings, sizeof(Reading))
    world.having = <uint64_t*>allot(world, (world.cells + SOURCES) * world.stride, sizeof(uint64_t))
    world.sourced = world.having + world.cells * world.stride
    world.is_clued = <uint8_t*>allot(world, world.cells, 1)
    world.read_by, world.queue = ints(world, world.cells), ints(world, world.cells)
    return 0


cdef inline int lay_out_sight(World* world, groups) except -1:
    cdef int one, other, count = 0, cells = world.cells
    cdef tuple group
    world.sees = <uint8_t*>allot(world, cells * cells, 1)
    for group in groups:
        for one in group:
            for other in group:
                count += one != other and not world.sees[one * cells + other]
                world.sees[one * cells + other] = one != other
    world.peers = Lists(ints(world, cells + 1), ints(world, count + 1))
    count = 0
    for one in range(cells):
        for other in range(cells):
            world.peers.items[count] = other
            count += sees(world, one, other)
        world.peers.starts[one + 1] = count
    return 0


cdef inline int lay_out_houses(World* world, houses) except -1:
    cdef House* house
    cdef int* starts = ints(world, world.cells + 2)
    cdef int index, place
    world.house_count = len(houses)
    world.houses = <House*>allot(world, world.house_count + 1, sizeof(House))
    for index, (kind, follows, cells) in enumerate(houses):
        house = &world.houses[index]
        house.kind, house.follows, house.size = kind, follows, len(cells)
        for place in range(house.size):
            house.cells[place] = cells[place]
            starts[house.cells[place] + 2] += 1
    for index in range(world.cells + 1):
        starts[index + 1] += starts[index]
    world.houses_of = Lists(starts, ints(world, starts[world.cells + 1]))
    for index in range(world.house_count):
        house = &world.houses[index]
        for place in range(house.size):
            world.houses_of.items[starts[house.cells[place] + 1]] = index
            starts[house.cells[place] + 1] += 1
    return 0


cdef inline int lay_out_graphs(World* world, graphs) except -1:
    cdef Graph* graph
    cdef int index, at, end, nodes = world.cells, edges = 0
    world.graphs = <Graph*>allot(world, len(graphs), sizeof(Graph))
    for index, words in enumerate(graphs):
        graph, end = &world.graphs[index], len(words) // sizeof(Edge)
        graph[0] = Graph(words_of(words)[0], end, <const Edge*>(words_of(words) + 1), ints(world, end))
        for at in range(graph.size - 1, -1, -1):
            graph.run_ends[at] = end
            if at and graph.edges[at - 1].source != graph.edges[at].source:
                end = at
        nodes, edges = max(nodes, graph.nodes), max(edges, graph.size)
    world.nodes, world.walked = <uint8_t*>allot(world, nodes + 2, 1), ints(world, edges + 1)
    return 0


cdef inline int prepare_search(World* world, Reading* reading) except -1:
    cdef int place, other, size = reading.size * world.width
    reading.witnesses = <uint64_t*>allot(world, size + reading.size, sizeof(uint64_t))
    reading.differs, reading.all_differ = <uint32_t*>(reading.witnesses + size), True
    for place in range(reading.shown):
        for other in range(reading.shown):
            if sees(world, reading.cells[place], reading.cells[other]):
                reading.differs[place] |= bit(other)
        reading.all_differ &= count_of(reading.differs[place]) == reading.shown - 1
    return 0


cdef inline int add_reading(World* world, Position* position, tuple packed) except -1:
    """The caller keeps its bytes alive."""
    cdef Reading* reading = &world.readings[world.reading_count]
    cdef int place, cell, kind, word = world.reading_count >> 6
    cdef uint64_t member = (<uint64_t>1) << (world.reading_count & 63)
    reading.source, reading.shown, cells, words, reading.is_plain = packed
    reading.cells, reading.size = words_of(cells), len(cells) // sizeof(int)
    reading.words, reading.length = words_of(words), len(words) // sizeof(int)
    for place in range(reading.shown):
        cell = reading.cells[place]
        world.is_clued[cell] |= reading.source == PART
        world.having[cell * world.stride + word] |= member
        world.read_by[cell] += 1
    if reading.size < WIDEST and not reading.is_plain:
        prepare_search(world, reading)
    world.sourced[reading.source * world.stride + word] |= member
    for kind in range(3):
        position.unread[kind * world.stride + word] |= member
    world.reading_count += 1
    return 0
