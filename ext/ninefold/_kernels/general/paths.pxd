# Variables whose values spell a path through a layered graph, from node 0 to node 1.
#
# `data` has `count` edges, layer by layer. The notes from `extra` on have a bit for each edge that was on
# some path when the rule last ran, so that the others are not looked at again. The note before them tells
# whether any domain has changed since then, other than by the rule's own doing, or that the rule is SURE.
from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memset

from ninefold._kernels.general.program cimport Edge
from ninefold._kernels.general.state cimport (
    PATH, Rule, Search, cite, fail, first_values, narrow, new_rule, take_note,
)
from ninefold._kernels.vector cimport highest_bit, lowest_bit, popcount


cdef enum:
    FROM_START = 1
    TO_END = 2
    SURE = 1  # to hold, since every cell keeps to the one path that is left


cdef inline void add_path(Search* s, const int32_t* cells, int size, int data, int count) noexcept nogil:
    cdef Rule* rule = new_rule(s, PATH, cells, size)
    cdef int start, note
    s.used.notes += 1
    rule.data, rule.count, rule.extra = data, count, s.room.variables + s.used.notes
    s.domains[rule.extra - 1] = s.at_root[rule.extra - 1] = 0
    for start in range(0, count, 32):
        note = s.room.variables + s.used.notes
        s.domains[note] = s.at_root[note] = first_values(min(32, count - start))
        s.used.notes += 1


cdef inline bint run_path(Search* s, const Rule* rule, int reason) noexcept nogil:
    cdef const int32_t* cells = s.words + rule.first
    cdef const Edge* edges = <const Edge*>(s.words + rule.data)
    cdef const Edge* edge
    cdef uint8_t* reached = s.reached
    cdef int32_t* crossed = s.crossed
    cdef uint32_t* kept = <uint32_t*>crossed + rule.count + 1
    cdef uint32_t* domains = <uint32_t*>s.scratch
    cdef uint32_t* support = domains + rule.size
    cdef uint32_t untried, passes, values = 0
    cdef int place, word, index, count = 0, alive = 0, words = (rule.count + 31) // 32
    if s.domains[rule.extra - 1] == SURE:
        return True
    for place in range(rule.size):
        domains[place], support[place] = s.domains[cells[place]], 0
        values += popcount(domains[place])
    if s.domains[rule.extra - 1] == 2 * values + s.trying:
        return True
    reached[0] = FROM_START
    for word in range(words):
        untried, kept[word] = s.domains[rule.extra + word], 0
        while untried:
            crossed[count] = index = 32 * word + lowest_bit(untried)
            untried &= untried - 1
            edge = edges + index
            passes = reached[edge.source] & (edge.values & domains[edge.place] != 0)
            reached[edge.target] |= passes
            count += passes
    s.credit -= (count + words) >> 1
    reached[1] = TO_END
    for place in range(count - 1, -1, -1):
        index = crossed[place]
        edge = edges + index
        passes = reached[edge.target] >> 1
        reached[edge.source] |= passes << 1
        support[edge.place] |= edge.values & -passes
        kept[index >> 5] |= passes << (index & 31)
        alive += passes
    for place in range(count):
        reached[edges[crossed[place]].target] = 0
    reached[1] = 0
    if not support[0]:
        return fail(s, reason)
    for place in range(rule.size):
        if not narrow(s, cells[place], support[place], reason):
            return False
        values -= 0 if s.trying else popcount(domains[place] & ~support[place])
    take_note(s, rule.extra - 1, SURE if alive == rule.size and not s.trying else 2 * values + s.trying)
    for word in range(words):
        take_note(s, rule.extra + word, kept[word])
    return True


cdef inline void refute_path(Search* s, const Rule* rule) noexcept nogil:
    """Goes forwards, and cuts only the edges that would lead to a node from which the end can be reached."""
    cdef const int32_t* cells = s.words + rule.first
    cdef const Edge* edges = <const Edge*>(s.words + rule.data)
    cdef const Edge* edge
    cdef uint8_t* reached = s.reached
    cdef int32_t* alive = s.crossed
    cdef uint32_t untried, cut, uncut
    cdef int word, index, place, end, count = 0
    reached[0], reached[1] = 0, TO_END
    for word in range((rule.count + 31) // 32 - 1, -1, -1):
        untried = s.at_root[rule.extra + word]
        while untried:
            index = highest_bit(untried)
            untried ^= <uint32_t>1 << index
            alive[count] = index = 32 * word + index
            count += 1
            edge = edges + index
            reached[edge.source] |= reached[edge.target] & -(edge.values & s.domains[cells[edge.place]] != 0)
    reached[0] = FROM_START
    for place in range(rule.size):
        cut, end = 0, count
        while end and edges[alive[end - 1]].place == place:
            end -= 1
            edge = edges + alive[end]
            cut |= edge.values & -(reached[edge.source] & reached[edge.target] >> 1 & 1)
        cite(s, cells[place], cut)
        uncut = s.at_root[cells[place]] & ~cut
        for index in range(end, count):
            edge = edges + alive[index]
            reached[edge.target] |= reached[edge.source] & (edge.values & uncut != 0)
        count = end
    memset(reached, 0, s.words[rule.data - 1])
