# Each kind of rule again, for sixteen nodes at once and without a branch that depends on them.
#
# `d` has a vector of domains for each variable. A rule narrows them, and returns the lanes in which it has
# seen that it cannot hold. It may also just leave a domain empty.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.pairs cimport triples_of
from ninefold._kernels.general.program cimport Edge
from ninefold._kernels.general.state cimport NONE, Rule, Search, lowest
from ninefold._kernels.general.sweep.masks cimport is_zero, singles
from ninefold._kernels.vector cimport (
    lanes, lanes_equal, lanes_least, lanes_look_up, lanes_splat, lanes_table, lanes_top_bits, lanes_union,
    lowest_bit, popcount,
)


cdef enum:
    EDGES_PER_CREDIT = 16  # the learner's, so that its share of the time holds where paths take most of it


cdef inline void place_digits(
    lanes* d, const int32_t* cells, int size, lanes free, lanes hidden
) noexcept nogil:
    """Open cells keep to `free`, and one that has a hidden digit takes it."""
    cdef lanes domain, found
    cdef int place
    for place in range(size):
        domain = d[cells[place]]
        domain &= free | is_zero(domain & (domain - 1))
        found = domain & hidden
        d[cells[place]] = found | domain & is_zero(found)


cdef inline lanes sweep_house(const Search* s, lanes* d, const Rule* rule, int size) noexcept nogil:
    cdef const int32_t* cells = s.words + rule.first
    cdef lanes domain, once = lanes_splat(0), twice = once, thrice = once, placed = once, clash = once
    cdef lanes* rare = s.sweeper.rare
    cdef int place
    for place in range(size):
        domain = d[cells[place]]
        thrice |= twice & domain
        twice |= once & domain
        once |= domain
        domain = singles(domain)
        clash |= placed & domain
        placed |= domain
    place_digits(d, cells, size, ~placed, once & ~twice)
    for place in range(size):
        rare[cells[place]] |= ~thrice
    return ~lanes_equal(once & ~clash, lanes_splat(rule.extra))


cdef inline void sweep_arcs(const Search* s, lanes* d, int cell) noexcept nogil:
    """Looks up three digits at a time, since eight entries of 16 bits fill a table."""
    cdef lanes places[6]
    cdef lanes allowed
    cdef const int32_t* tables
    cdef int arc, triple, triples = (s.width + 2) // 3
    for triple in range(max(3, triples)):
        places[triple] = (d[cell] >> 3 * triple & 7) * 0x0202 + 0x0100
    for arc in range(s.first_arc[cell], s.first_arc[cell + 1]):
        tables = triples_of(s, s.arcs[arc].table)
        allowed = lanes_splat(0)
        for triple in range(3):
            allowed |= lanes_look_up(lanes_table(tables + 4 * triple), places[triple])
        for triple in range(3, triples):
            allowed |= lanes_look_up(lanes_table(tables + 4 * triple), places[triple])
        d[s.arcs[arc].target] &= allowed


cdef inline lanes sweep_sets(const Search* s, lanes* d, const Rule* rule, int size) noexcept nogil:
    cdef lanes* absent = s.sweeper.absent
    cdef const int32_t* cells = s.words + rule.first
    cdef const uint32_t* sets = <const uint32_t*>s.words + rule.data
    cdef lanes none = lanes_splat(0), once = none, twice = none, placed = none
    cdef lanes anywhere = none, lacking = none
    cdef lanes kept = none, kept_totals = none, bit, domain, digits, least, fits, required
    cdef lanes chosen = ~none if rule.selector == NONE else d[rule.selector]
    cdef uint32_t untried
    cdef int place, turn, entry
    for place in range(size):
        domain = d[cells[place]]
        twice |= once & domain
        once |= domain
        placed |= singles(domain)
    required = none if rule.selector == NONE else ~absent[rule.selector]
    # The lanes are near each other in the tree, so most sets are gone from all of them.
    untried = 0 if rule.selector == NONE else lanes_union(chosen)
    for turn in range(rule.count if rule.selector == NONE else popcount(untried)):
        entry = lowest_bit(untried) if untried else turn
        digits, bit = lanes_splat(sets[entry]), lanes_splat(lowest(untried) or 1)
        untried &= untried - 1
        least = chosen & bit
        for place in range(size):
            least = lanes_least(least, d[cells[place]] & digits)
        if rule.extra != NONE:
            least = lanes_least(least, d[rule.extra] & lanes_splat(sets[rule.count + entry]))
        fits = is_zero(digits & ~once | required & ~digits) & ~is_zero(least)
        anywhere |= fits & digits
        lacking |= fits & ~digits
        kept |= fits & bit
        if rule.extra != NONE:
            kept_totals |= fits & lanes_splat(sets[rule.count + entry])
    if rule.selector != NONE:
        d[rule.selector], absent[rule.selector] = kept, lacking
    if rule.extra != NONE:
        d[rule.extra] = kept_totals
    place_digits(d, cells, size, anywhere & ~placed, ~lacking & ~twice)
    return is_zero(kept)


cdef inline lanes sweep_same(const Search* s, lanes* d, const Rule* rule, int split, int size) noexcept nogil:
    """Returns the digits that it has ruled out."""
    cdef lanes* absent = s.sweeper.absent
    cdef const int32_t* cells = s.words + rule.first
    cdef lanes first = lanes_splat(0), second = first
    cdef int place
    for place in range(split):
        first |= d[cells[place]]
    if rule.selector != NONE:
        second = absent[rule.selector]
        absent[rule.selector] = second & (first | lanes_splat(~s.digits))
    for place in range(split, size):
        second |= d[cells[place]]
    for place in range(size):
        d[cells[place]] &= first & second
    return (first ^ second) & lanes_splat(s.digits)


cdef inline lanes sweep_path(Search* s, lanes* d, lanes* scratch, const Rule* rule) noexcept nogil:
    """`scratch` has room for each cell's support, and then twice for each node."""
    cdef const int32_t* cells = s.words + rule.first
    cdef const Edge* edges = <const Edge*>(s.words + rule.data)
    cdef const Edge* edge
    cdef lanes* support = scratch
    cdef lanes* from_start = support + rule.size
    cdef int32_t* crossed = s.crossed
    cdef uint32_t untried
    cdef int index, word, count = 0, nodes = s.words[rule.data - 1]
    cdef lanes* to_end = from_start + nodes
    cdef lanes none = lanes_splat(0), digits
    for index in range(rule.size + 2 * nodes):
        scratch[index] = none
    from_start[0] = to_end[1] = ~none
    for word in range((rule.count + 31) // 32):
        untried = s.at_root[rule.extra + word]
        while untried:
            crossed[count] = index = 32 * word + lowest_bit(untried)
            untried &= untried - 1
            edge = edges + index
            digits = ~is_zero(d[cells[edge.place]] & lanes_splat(edge.values)) & from_start[edge.source]
            from_start[edge.target] |= digits
            count += lanes_top_bits(digits) != 0
    s.credit += count // EDGES_PER_CREDIT
    for index in range(count - 1, -1, -1):
        edge = edges + crossed[index]
        digits = d[cells[edge.place]] & lanes_splat(edge.values)
        digits &= from_start[edge.source] & to_end[edge.target]
        to_end[edge.source] |= ~is_zero(digits)
        support[edge.place] |= digits
    for index in range(rule.size):
        d[cells[index]] &= support[index]
    return ~from_start[1]
