# Which rules wait to run. Each has a bit in `waiting`, and each variable lists the bits of those that read
# it.
#
# The rules that look at a whole grid are slow, so their bits start a word of their own, and they run only
# when no other rule is waiting.
from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._kernels.general.state cimport JOINED, KINDS, NONE, Rule, Search, Wake
from ninefold._kernels.vector cimport lowest_bit64


cdef inline void sort_rules(Search* s) noexcept nogil:
    cdef int32_t next_of[KINDS + 1]
    cdef Rule* unsorted = s.rules + s.room.rules
    cdef int index, kind
    memcpy(unsorted, s.rules, s.used.rules * sizeof(Rule))
    memset(s.first_rule, 0, sizeof(s.first_rule))
    for index in range(s.used.rules):
        s.first_rule[unsorted[index].kind + 1] += 1
    for kind in range(KINDS):
        s.first_rule[kind + 1] += s.first_rule[kind]
    memcpy(next_of, s.first_rule, sizeof(next_of))
    for index in range(s.used.rules):
        s.rules[next_of[unsorted[index].kind]] = unsorted[index]
        next_of[unsorted[index].kind] += 1


cdef inline int bit_of(const Search* s, int index) noexcept nogil:
    return index if index < s.first_rule[JOINED] else index - s.first_rule[JOINED] + 64 * s.quick_words


cdef inline void list_readers(Search* s, bint counting) noexcept nogil:
    """Run twice: to count each variable's Wakes, and then to fill them in from the end."""
    cdef int32_t* last_word = <int32_t*>s.learner.needed
    cdef const Rule* rule
    cdef int index, place, variable, bit
    memset(last_word, NONE, 4 * s.used.variables)
    for index in range(s.used.rules):
        rule, bit = s.rules + index, bit_of(s, index)
        for place in range(-(rule.guard != NONE), rule.scope):
            variable = rule.guard if place < 0 else s.words[rule.first + place]
            if last_word[variable] != bit >> 6:
                last_word[variable] = bit >> 6
                s.first_wake[variable] += 1 if counting else -1
                if not counting:
                    s.wakes[s.first_wake[variable]] = Wake(0, bit >> 6)
            if not counting:
                s.wakes[s.first_wake[variable]].bits |= <uint64_t>1 << (bit & 63)


cdef inline void wire(Search* s, int known) noexcept nogil:
    """At the root: sorts the rules by kind and sets them all waiting. Variables from `known` on are new."""
    cdef int index, variable
    sort_rules(s)
    s.quick_words = s.first_rule[JOINED] // 64 + 1
    s.rule_words = s.quick_words + (s.used.rules - s.first_rule[JOINED] + 63) // 64
    memset(s.first_wake, 0, 4 * (s.used.variables + 1))
    list_readers(s, True)
    for variable in range(s.used.variables):
        s.first_wake[variable + 1] += s.first_wake[variable]
    list_readers(s, False)
    memset(s.waiting, 0, 8 * s.rule_words)
    for index in range(s.used.rules):
        s.waiting[bit_of(s, index) >> 6] |= <uint64_t>1 << (bit_of(s, index) & 63)
    for variable in range(known, s.used.variables):
        s.watched[variable] = s.learner.blame[variable] = s.learner.last_value[variable] = 0
        s.at_root[variable] = s.domains[variable]


cdef inline void wake(Search* s, int variable) noexcept nogil:
    cdef const Wake* readers = s.wakes + s.first_wake[variable]
    cdef const Wake* end = s.wakes + s.first_wake[variable + 1]
    cdef uint64_t* waiting = s.waiting
    while readers < end:
        waiting[readers.word] |= readers.bits
        readers += 1


cdef inline int take_bit(uint64_t* words, int count, int last) noexcept nogil:
    """The next after `last`, going round, so that each rule has many changes to look at."""
    cdef int word = last >> 6, index
    cdef uint64_t waiting = words[word] & ~<uint64_t>1 << (last & 63)
    for _ in range(count + 1):
        if waiting:
            index = lowest_bit64(waiting)
            words[word] ^= <uint64_t>1 << index
            return 64 * word + index
        word = word + 1 if word + 1 < count else 0
        waiting = words[word]
    return NONE


cdef inline int take_waiting(Search* s, int last) noexcept nogil:
    cdef int slow = s.first_rule[JOINED], index = take_bit(s.waiting, s.quick_words, min(last, slow))
    if index != NONE or slow == s.used.rules:
        return index
    index = take_bit(s.waiting + s.quick_words, s.rule_words - s.quick_words, s.last_slow)
    s.last_slow = max(index, 0)
    return NONE if index == NONE else slow + index
