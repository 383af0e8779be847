# The puzzle as the techniques see it, a position in it, and the moves that led there.
# In a mask, value v is bit v. Variables are the cells and then the helpers, whose masks never change.
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

from ninefold._kernels.vector cimport lowest_bit


cdef enum:
    WIDEST = 32      # values in a mask, cells in a house, and variables in a reading that is searched
    DEEPEST = 10     # suppositions within each other
    PATIENCE = 6000  # records that one move may run through, going through cases

cdef enum:  # where a reading comes from, as in table.py
    PART
    WHOLE
    TOTAL
    LEFTOVER
    TWIN
    BOTH
    SOURCES

# What a move turns out to be on some masks.
cdef enum:
    FAILS = 0
    HOLDS = 1
    DEAD = 2

# The kinds of move, and what each uses of `Move`. engine.pyx has their names.
cdef enum:
    SUPPOSE        # cell, digit
    NAKED          # cell, digit
    HIDDEN         # cell, digit, house
    SEARCHED       # cell, digit: only a search of the whole puzzle shows it
    EMPTY          # cell: a dead end
    NOWHERE        # house, digit: a dead end
    POINTING       # house, digit
    SUBSET         # items are cells; digits
    HIDDEN_SUBSET  # house, digits
    FISH           # digit; items are the base houses and then the cover
    GLANCE         # reading: what its rules say, each alone
    CASES          # reading: what no way to fill it allows
    NEEDS          # reading, digit: it must hold the digit, so cells that see it cannot
    CONFINED       # reading, house, digit: the house has the digit within the reading
    REFUTED        # cell, digit; its proof is `length` moves of World.proofs from `proof`

cdef enum:
    BOX
    ROW
    COLUMN
    EXTRA


cdef struct Onlooker:  # a cell outside a house or a reading that sees two or more of its places
    int cell           # -1 ends a list of them
    uint32_t sight


cdef struct House:  # holds every digit once
    int kind
    bint follows  # it is the next row, or column, of the same grid as the house before
    int size
    int cells[WIDEST]
    Onlooker* onlookers


cdef struct Reading:
    int source            # which rungs look at it
    int size              # variables
    int shown             # how many of them are cells; these come first
    const int* cells
    const int* words      # records, as narrowing.pxd reads them
    int length
    bint is_plain         # each cell can be judged alone
    bint all_differ
    uint32_t* differs     # for each place, the places that it sees; NULL if it is too large to search
    uint64_t* witnesses   # for each place and value, which of the last 64 fillings have it
    int fillings          # found so far
    Onlooker* onlookers   # NULL until they are needed


cdef struct Edge:
    int source, target, place
    uint32_t mask


cdef struct Graph:  # as in _program/tables.py
    int nodes, size
    const Edge* edges
    int* run_ends  # for each edge, the next that has another source


cdef struct Lists:  # a list of numbers for each cell
    int* starts
    int* items


cdef struct Move:
    int kind, cell, digit, house, reading
    uint32_t digits
    int size
    int items[8]
    int first_cut, cuts
    int proof, length
    int rung
    bint is_dead_end
    bint joins  # a single that is told as part of the reading that left it
    bint is_kept


cdef struct Cut:  # candidates that a move removes
    int cell
    uint32_t mask
    int move


cdef struct Answer:  # see answers.pxd
    uint64_t question
    int result
    uint32_t masks[13]


cdef struct Trail:
    Move* moves
    Cut* cuts
    int move_count, move_room, cut_count, cut_room


cdef struct Position:
    uint32_t* masks
    uint8_t* placed
    uint8_t* stirred   # the cells that have changed since `unread` was brought up to date
    uint8_t* unswept   # for each house, a bit for each kind of move that may have news
    uint64_t* unread   # for each of GLANCE, CASES and NEEDS, the set of readings that may have news
    bint is_stirred
    int open_cells
    Trail trail


cdef struct World:
    int cells, variables, width
    uint32_t digits
    const uint8_t* solution
    uint8_t* sees      # cells by cells
    uint8_t* is_clued
    int* read_by       # for each cell, how many readings have it
    Lists peers, houses_of
    House* houses
    int house_count
    Reading* readings
    int reading_count
    int stride         # words in a set of readings
    uint64_t* having   # for each cell, the set of readings that have it
    uint64_t* sourced  # likewise for each source
    Answer* answers    # NULL until the first supposition
    Graph* graphs
    uint8_t* nodes     # scratch, for the largest graph, as is the next
    int* walked
    int* queue         # scratch, for each cell
    uint32_t* work     # scratch masks, for searching a reading
    int patience       # what one move may spend on that
    int budget         # and what is left of it
    long long spent
    Trail proofs
    Trail trial        # scratch
    void** blocks      # all that was allotted; each block starts with the one before


cdef inline void* allot(World* world, size_t count, size_t size) except NULL:
    """Zeroed, and kept until `free_blocks`."""
    cdef void** block = <void**>calloc(count * size + 64, 1)
    if not block:
        raise MemoryError
    block[0], world.blocks = world.blocks, block
    return block + 2


cdef inline void free_blocks(World* world) noexcept:
    cdef void** block
    while world.blocks:
        block, world.blocks = world.blocks, <void**>world.blocks[0]
        free(block)


cdef inline void free_trail(Trail* trail) noexcept:
    free(trail.moves)
    free(trail.cuts)


cdef inline void* grown(void* block, int* room, size_t size) except NULL:
    block = realloc(block, (2 * room[0] + 64) * size)
    if not block:
        raise MemoryError
    room[0] = 2 * room[0] + 64
    return block


cdef inline bint is_single(uint32_t mask) noexcept:
    return not mask & (mask - 1)


cdef inline int count_of(uint32_t mask) noexcept:
    """popcount, which is a call to a library in a build for every x86-64."""
    mask -= mask >> 1 & 0x55555555u
    mask = (mask & 0x33333333u) + (mask >> 2 & 0x33333333u)
    return <uint32_t>((mask + (mask >> 4) & 0x0F0F0F0Fu) * 0x01010101u) >> 24


cdef inline uint32_t bit(int value) noexcept:
    return (<uint32_t>1) << value


cdef inline bint sees(const World* world, int one, int other) noexcept:
    return world.sees[one * world.cells + other]


cdef inline bint places(const Move* move) noexcept:
    return move.kind <= SEARCHED


cdef inline bint reads_a_clue(const Move* move) noexcept:
    return move.kind == GLANCE or move.kind == CASES or move.kind == CONFINED


cdef inline Move move_of(int kind, int cell, int digit, int house, int reading) noexcept:
    cdef Move move
    memset(&move, 0, sizeof(Move))
    move.kind, move.cell, move.digit, move.house, move.reading = kind, cell, digit, house, reading
    return move


cdef inline void clear(Trail* trail) noexcept:
    trail.move_count = trail.cut_count = 0


cdef inline int add_cut(Trail* trail, int cell, uint32_t mask) except -1:
    """It belongs to the move that is added next."""
    if mask:
        if trail.cut_count == trail.cut_room:
            trail.cuts = <Cut*>grown(trail.cuts, &trail.cut_room, sizeof(Cut))
        trail.cuts[trail.cut_count] = Cut(cell, mask, trail.move_count)
        trail.cut_count += 1
    return 0


cdef inline int add_move(Trail* trail, Move move, int first_cut) except -1:
    if trail.move_count == trail.move_room:
        trail.moves = <Move*>grown(trail.moves, &trail.move_room, sizeof(Move))
    move.first_cut, move.cuts = first_cut, trail.cut_count - first_cut
    trail.moves[trail.move_count] = move
    trail.move_count += 1
    return 0


cdef inline int open_in(const Reading* reading, const uint32_t* masks) noexcept:
    cdef int place, count = 0
    for place in range(reading.shown):
        count += not is_single(masks[reading.cells[place]])
    return count


cdef inline Onlooker* onlookers_of(World* world, const int* cells, int size) except NULL:
    """In order of their sight."""
    cdef Onlooker* found = NULL
    cdef uint32_t sight
    cdef int turn, cell, place, count = 0
    for turn in range(2):
        if turn:
            found, count = <Onlooker*>allot(world, count + 1, sizeof(Onlooker)), 0
        for cell in range(world.cells):
            sight = 0
            for place in range(size):
                if cells[place] == cell:
                    break
                sight |= <uint32_t>sees(world, cells[place], cell) << place
            else:
                if found and not is_single(sight):
                    place = count
                    while place and found[place - 1].sight > sight:
                        found[place], place = found[place - 1], place - 1
                    found[place] = Onlooker(cell, sight)
                count += not is_single(sight)
    found[count].cell = -1
    return found


cdef inline int words_used(const World* world) noexcept:
    return (world.reading_count + 63) >> 6


cdef inline uint64_t from_any(const World* world, int sources, int word) noexcept:
    """One word of the set of readings that come from `sources`, which has a bit for each."""
    cdef uint64_t found = 0
    while sources:
        found |= world.sourced[lowest_bit(sources) * world.stride + word]
        sources &= sources - 1
    return found


cdef inline uint32_t places_in(const House* house, const uint32_t* masks, int digit) noexcept:
    cdef int place
    cdef uint32_t found = 0
    for place in range(house.size):
        found |= (masks[house.cells[place]] >> digit & 1) << place
    return found


cdef inline void spots_in(const House* house, const uint32_t* masks, uint32_t* spots) noexcept:
    """`places_in` for every digit at once."""
    cdef int place
    cdef uint32_t left
    memset(spots, 0, WIDEST * sizeof(uint32_t))
    for place in range(house.size):
        left = masks[house.cells[place]]
        while left:
            spots[lowest_bit(left)] |= bit(place)
            left &= left - 1


cdef inline int commit(const World* world, Position* position, const Move* move, const Cut* cuts) except -2:
    """Makes whichever of the move's cuts are news. Gives a cell that is left empty, or else -1."""
    cdef Trail* trail = &position.trail
    cdef int index, at, cell, emptied = -1, first = trail.cut_count
    cdef uint32_t lost
    for index in range(move.cuts):
        cell = cuts[index].cell
        lost = cuts[index].mask & position.masks[cell]
        if not lost:
            continue
        add_cut(trail, cell, lost)
        position.masks[cell] ^= lost
        if not position.masks[cell] and (emptied < 0 or count_of(lost) > 1):
            emptied = cell
        position.stirred[cell] = position.is_stirred = True
        for at in range(world.houses_of.starts[cell], world.houses_of.starts[cell + 1]):
            position.unswept[world.houses_of.items[at]] = 255
    if places(move):
        position.open_cells -= not position.placed[move.cell]
        position.placed[move.cell] = True
    if places(move) or move.is_dead_end or trail.cut_count > first:
        add_move(trail, move[0], first)
    return emptied
