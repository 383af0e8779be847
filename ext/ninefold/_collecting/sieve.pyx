"""Finds the givens that might complete a puzzle, so that the batch kernel need not try all the others.

Two solutions of a board are a witness: no givens on which they agree can make the solution unique. Such a
pair usually agrees on some 70 cells, so one short search rules out many additions at once.
"""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memset

from ninefold._kernels.classic.node cimport Node, read_puzzle
from ninefold._kernels.classic.propagation cimport DEAD, OPEN, SOLVED, propagate
from ninefold._kernels.vector cimport element, lowest_bit, quad, quad_any, quad_of


cdef enum:
    MOST_WITNESSES = 4096
    MOST_ADDED = 4
    PATIENCE = 100  # nodes for one addition, after which it is left to the batch kernel


cdef enum Verdict:
    NO_SOLUTION
    SEVERAL
    PERHAPS_ONE


cdef struct Sieve:
    Node[MOST_WITNESSES] witnesses  # the latest ones, as what their two solutions share
    size_t witnessed
    Node[PATIENCE + 1] stack
    uint8_t[81] line                # the board, with the givens added so far
    uint8_t[MOST_ADDED] added       # their cells
    int depth                       # how many they are
    const uint8_t* banned
    char* kept                      # packed boards
    size_t length, room
    bint out_of_memory


cdef inline bint allows(const Node* node, int cell, int digit) noexcept nogil:
    return node.word[digit][cell // 27] >> cell % 27 & 1


cdef inline quad only(int band, uint32_t bit) noexcept nogil:
    return quad_of(bit if band == 0 else 0, bit if band == 1 else 0, bit if band == 2 else 0)


cdef inline void suppose(const Node* node, quad cell, int digit, Node* child) noexcept nogil:
    cdef int other
    for other in range(9):
        child.places[other] = node.places[other] & ~cell
    child.places[digit] |= cell


cdef inline void guess(Node* node, const Node* wanted) noexcept nogil:
    """The next node takes a digit, in a cell with few. A wanted one makes for a more telling witness."""
    cdef quad nothing = quad_of(0, 0, 0)
    cdef quad one = nothing, two = nothing, three = nothing, four = nothing, telling = nothing
    cdef quad places, cells
    cdef int digit, band = 0, pick = 0
    for digit in range(9):
        places = node.places[digit]
        four |= three & places
        three |= two & places
        two |= one & places
        one |= places
        telling |= places & wanted.places[digit]
    cells = two & ~three
    if not quad_any(cells):
        cells = three & ~four if quad_any(three & ~four) else two
    if quad_any(cells & telling):
        cells &= telling
    while not element(cells, band):
        band += 1
    cdef uint32_t bit = 1u << lowest_bit(element(cells, band))
    for digit in range(9):
        if node.word[digit][band] & bit:
            pick = digit
            if wanted.word[digit][band] & bit:
                break
    suppose(node, only(band, bit), pick, node + 1)
    node.places[pick] &= ~only(band, bit)


cdef Verdict probe(Sieve* sieve, Node* wanted) noexcept nogil:
    """Looks for two solutions of the node at the foot of the stack, and keeps them as a witness."""
    cdef Node* node = sieve.stack
    cdef Node* witness = &sieve.witnesses[sieve.witnessed % MOST_WITNESSES]
    cdef Node first
    cdef bint is_solved = False
    cdef int digit, outcome
    for _ in range(PATIENCE):
        outcome = propagate(node)
        if outcome == OPEN:
            guess(node, wanted)
            node += 1
            continue
        if outcome == SOLVED and is_solved:
            for digit in range(9):
                witness.places[digit] = first.places[digit] & node.places[digit]
                wanted.places[digit] &= ~witness.places[digit]
            sieve.witnessed += 1
            return SEVERAL
        if outcome == SOLVED:
            first, is_solved = node[0], True
        if node == sieve.stack:
            return PERHAPS_ONE if is_solved else NO_SOLUTION
        node -= 1
    return PERHAPS_ONE


cdef void keep(Sieve* sieve, int cell, int digit) noexcept nogil:
    cdef char* larger
    if sieve.length == sieve.room:
        larger = <char*>realloc(sieve.kept, 2 * sieve.room + 81 * 64)
        if not larger:
            sieve.out_of_memory = True
            return
        sieve.kept, sieve.room = larger, 2 * sieve.room + 81 * 64
    memcpy(sieve.kept + sieve.length, sieve.line, 81)
    sieve.kept[sieve.length + cell] = c"1" + digit
    sieve.length += 81


cdef void hear_witnesses(const Sieve* sieve, Node* wanted) noexcept nogil:
    """Those that agree with the givens added so far."""
    cdef const Node* witness
    cdef size_t index
    cdef int place, digit
    for index in range(min(sieve.witnessed, <size_t>MOST_WITNESSES)):
        witness = &sieve.witnesses[index]
        for place in range(sieve.depth):
            if not allows(witness, sieve.added[place], sieve.line[sieve.added[place]] - c"1"):
                break
        else:
            for digit in range(9):
                wanted.places[digit] &= ~witness.places[digit]


cdef void add_last(Sieve* sieve, Node* node, const uint8_t* cells, int size) noexcept nogil:
    cdef Node wanted
    cdef Verdict verdict
    cdef uint32_t[3] group
    cdef uint32_t bit, bits
    cdef int place, digit, band, cell
    memset(group, 0, sizeof(group))
    for place in range(size):
        group[cells[place] // 27] |= 1u << cells[place] % 27
    for digit in range(9):
        wanted.places[digit] = node.places[digit] & quad_of(group[0], group[1], group[2])
    hear_witnesses(sieve, &wanted)
    for digit in range(9):
        for band in range(3):
            while True:
                bits = wanted.word[digit][band] & node.word[digit][band]
                if not bits:
                    break
                bit, cell = bits & -bits, 27 * band + lowest_bit(bits)
                wanted.word[digit][band] ^= bit
                if sieve.banned[cell] == c"1" + digit:
                    continue
                suppose(node, only(band, bit), digit, sieve.stack)
                verdict = probe(sieve, &wanted)
                if verdict == PERHAPS_ONE:
                    keep(sieve, cell, digit)
                elif verdict == NO_SOLUTION:
                    node.places[digit] &= ~only(band, bit)
                    if propagate(node) == DEAD:
                        return


cdef void add(Sieve* sieve, Node* node, const uint8_t* cells, int size, int count) noexcept nogil:
    """Every way to fill `count` of the cells."""
    cdef Node child
    cdef int place, cell, digit
    if propagate(node) == DEAD:
        return
    if count == 1:
        add_last(sieve, node, cells, size)
        return
    for place in range(size - count + 1):
        cell = sieve.added[sieve.depth] = cells[place]
        sieve.depth += 1
        for digit in range(9):
            if allows(node, cell, digit) and sieve.banned[cell] != c"1" + digit:
                sieve.line[cell] = c"1" + digit
                suppose(node, only(cell // 27, 1u << cell % 27), digit, &child)
                add(sieve, &child, cells + place + 1, size - place - 1, count - 1)
        sieve.line[cell] = c"."
        sieve.depth -= 1


def sift(str line, groups, int count, str banned):
    cdef bytes text = line.encode("ascii"), bans = banned.encode("ascii"), group
    cdef const uint8_t* cells
    cdef int size
    cdef Node root
    if len(text) != 81 or len(bans) != 81 or not 1 <= count <= MOST_ADDED:
        raise ValueError("sift takes two lines, and adds from one to four givens")
    cdef Sieve* sieve = <Sieve*>malloc(sizeof(Sieve))
    if not sieve:
        raise MemoryError
    sieve.witnessed = sieve.depth = sieve.length = sieve.room = sieve.out_of_memory = 0
    sieve.kept, sieve.banned = NULL, bans
    memcpy(sieve.line, <const char*>text, 81)
    try:
        for group in groups:
            cells, size = group, len(group)
            with nogil:
                read_puzzle(&root, sieve.line)
                if size:
                    add(sieve, &root, cells, size, min(count, size))
        if sieve.out_of_memory:
            raise MemoryError
        return sieve.kept[:sieve.length] if sieve.length else b""
    finally:
        free(sieve.kept)
        free(sieve)
