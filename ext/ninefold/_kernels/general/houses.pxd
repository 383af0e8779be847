# Cells that differ. A house is as many of them as they have digits, `extra`, so it holds each of those once.
from libc.stdint cimport int32_t, uint16_t, uint32_t, uint64_t

from ninefold._kernels.general.state cimport (
    BY_PEER, HOUSE, MOST_CELLS, TAGS, Change, Rule, Search, cite_all, is_single, lowest, narrow, new_rule,
)
from ninefold._kernels.vector cimport popcount


cdef inline void set_apart(Search* s, int first, int second) noexcept nogil:
    s.sees[first * s.cell_words + (second >> 6)] |= <uint64_t>1 << (second & 63)
    s.sees[second * s.cell_words + (first >> 6)] |= <uint64_t>1 << (first & 63)


cdef inline void add_distinct(Search* s, const int32_t* cells, int size) noexcept nogil:
    cdef uint64_t* sees = s.sees
    cdef uint64_t group, own
    cdef uint32_t digits = 0
    cdef int place, word, words = s.cell_words
    for place in range(size):
        digits |= s.domains[cells[place]]
    if size > popcount(digits):
        s.finished = True
        return
    for word in range(words):
        group = 0
        for place in range(size):
            group |= <uint64_t>(cells[place] >> 6 == word) << (cells[place] & 63)
        for place in range(size if group else 0):
            own = <uint64_t>(cells[place] >> 6 == word) << (cells[place] & 63)
            sees[cells[place] * words + word] |= group ^ own
    if size == popcount(digits):
        new_rule(s, HOUSE, cells, size).extra = digits


cdef inline bint clear_peers(Search* s, int cell, uint32_t digit) noexcept nogil:
    """Takes a cell's digit from its peers. They are sifted first, since which have it is hard to predict."""
    cdef uint16_t holders[MOST_CELLS]
    cdef uint32_t* domains = s.domains
    cdef Change* change = s.trail + s.height
    cdef int place, peer, count = 0, reason = BY_PEER + TAGS * cell
    for place in range(s.first_peer[cell], s.first_peer[cell + 1]):
        holders[count] = peer = s.peers[place]
        count += domains[peer] & digit != 0
    for place in range(count):
        peer = holders[place]
        if domains[peer] == digit:
            s.height += place
            return narrow(s, peer, ~digit, reason)
        change[place] = Change(peer, reason, domains[peer], domains[peer] ^ digit)
        domains[peer] ^= digit
    s.height += count
    return True


cdef inline bint run_house(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef const int32_t* cells = s.words + rule.first
    cdef uint32_t domain, once = 0, twice = 0, placed = 0, hidden
    cdef int place
    for place in range(rule.size):
        domain = s.domains[cells[place]]
        twice |= once & domain
        once |= domain
        placed |= domain if is_single(domain) else 0
    if once != <uint32_t>rule.extra:
        return narrow(s, cells[0], lowest(rule.extra & ~once), reason)
    hidden = once & ~twice & ~placed
    if hidden:
        for place in range(rule.size):
            domain = s.domains[cells[place]] & hidden
            if domain:
                narrow(s, cells[place], lowest(domain), reason)
    return True


cdef inline uint32_t explain_house(Search* s, const Rule* rule, const Change* change) noexcept nogil:
    cite_all(s, s.words + rule.first, rule.size, change.after, change.variable)
    return change.after
