# Rules on two cells. A table maps each five bits of one cell's domain to what they allow in the other.
# It ends with the same for each three bits, in entries of 16 bits, which is how a sweep wants it.
from libc.stdint cimport int32_t, uint16_t, uint32_t

from ninefold._kernels.general.houses cimport set_apart
from ninefold._kernels.general.state cimport (
    BY_ARC, MOST_VALUES, TAGS, Arc, Search, cite, differ, first_values, narrow, new_words,
)
from ninefold._kernels.vector cimport lowest_bit


cdef enum:
    TRIPLE_WORDS = 24


cdef inline int table_words(int width) noexcept nogil:
    return 32 * max(2, (width + 4) // 5) + TRIPLE_WORDS


cdef inline int32_t* triples_of(const Search* s, int table) noexcept nogil:
    return s.words + table + table_words(s.width) - TRIPLE_WORDS


cdef inline uint32_t look_up(const int32_t* table, uint32_t domain) noexcept nogil:
    cdef uint32_t allowed = table[domain & 31] | table[32 + (domain >> 5 & 31)]
    domain >>= 10
    table += 64
    while domain:
        allowed |= table[domain & 31]
        domain >>= 5
        table += 32
    return allowed


cdef inline void add_table(Search* s, const int32_t* relation, bint backwards, bint distinct) noexcept nogil:
    cdef int32_t* table = new_words(s, table_words(s.width))
    cdef uint32_t rows[MOST_VALUES]
    cdef int digit, other, entry, bits
    for digit in range(MOST_VALUES):
        rows[digit] = 0
    for digit in range(s.width):
        for other in range(s.width):
            if relation[digit] >> other & 1 and not (distinct and digit == other):
                rows[other if backwards else digit] |= 1 << (digit if backwards else other)
    for entry in range(table_words(s.width) - TRIPLE_WORDS):
        bits = entry & 31
        table[entry] = 0
        if bits:
            table[entry] = table[entry - (bits & -bits)] | rows[5 * (entry >> 5) + lowest_bit(bits)]
    for entry in range(2 * TRIPLE_WORDS):
        bits = (entry & 7) << 3 * (entry >> 3) & first_values(s.width)
        (<uint16_t*>triples_of(s, table - s.words))[entry] = look_up(table, bits)


cdef inline void note_pairs(
    Search* s, const int32_t* relation, const int32_t* cells, int size
) noexcept nogil:
    """The first of two passes: counts each cell's arcs, and finds the cells that the relation keeps apart."""
    cdef uint32_t equal = 0
    cdef int place
    for place in range(s.width):
        equal |= relation[place] & 1 << place
    for place in range(0, size, 2):
        if cells[place] == cells[place + 1]:
            s.domains[cells[place]] &= equal
            continue
        s.first_arc[cells[place]] += 1
        s.first_arc[cells[place + 1]] += 1
        if not equal:
            set_apart(s, cells[place], cells[place + 1])


cdef inline void add_pairs(Search* s, const int32_t* relation, const int32_t* cells, int size) noexcept nogil:
    """Each cell's entry in `first_arc` begins at the end of its arcs, and is counted down to their start."""
    cdef int tables[2]
    cdef int place, first, second, back
    cdef bint distinct
    tables[0] = tables[1] = 0
    for place in range(0, size, 2):
        first, second = cells[place], cells[place + 1]
        if first == second:
            continue
        distinct = differ(s, first, second)
        if not tables[distinct]:
            tables[distinct] = s.used.words
            add_table(s, relation, False, distinct)
            add_table(s, relation, True, distinct)
        back = tables[distinct] + table_words(s.width)
        s.first_arc[first] -= 1
        s.first_arc[second] -= 1
        s.arcs[s.first_arc[first]] = Arc(first, second, tables[distinct], back)
        s.arcs[s.first_arc[second]] = Arc(second, first, back, tables[distinct])


cdef inline bint follow_arcs(Search* s, int cell, uint32_t domain) noexcept nogil:
    cdef int arc
    cdef uint32_t allowed
    for arc in range(s.first_arc[cell], s.first_arc[cell + 1]):
        allowed = look_up(s.words + s.arcs[arc].table, domain)
        if not narrow(s, s.arcs[arc].target, allowed, BY_ARC + TAGS * arc):
            return False
    return True


cdef inline uint32_t explain_arc(Search* s, const Arc* arc, uint32_t lost) noexcept nogil:
    cdef uint32_t partners = look_up(s.words + arc.back, lost)
    cite(s, arc.source, partners)
    return look_up(s.words + arc.table, s.at_root[arc.source] & ~partners)
