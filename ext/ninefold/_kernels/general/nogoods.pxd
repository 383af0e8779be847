# What the search has learnt. A nogood is a list of literals of which at least one must hold.
#
# Its first two literals are watched: each is on a list that is visited when it may have become false. A
# variable has 64 lists. List v is visited when value v is lost, and list 32 + v when v is all that is left.
# A link is twice a nogood's offset, plus which of its two watches it is; zero ends a list.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.string cimport memmove, memset

from ninefold._kernels.general.state cimport (
    BY_NOGOOD, TAGS, Change, Literal, Search, cite, is_single, narrow,
)
from ninefold._kernels.vector cimport lowest_bit, lowest_bit64


cdef enum:
    HEAD = 4  # words before the literals
    FIRST_NOGOOD = HEAD
    LASTING = 0  # the cost of a nogood that is the program's own, or stands for solutions already counted
    CHEAP = 2    # any higher cost rises with age, and falls with use
    MOST_COST = 63


cdef struct Nogood:
    int32_t next[2]
    int32_t size
    int32_t cost  # the costliest are forgotten first


cdef inline Nogood* nogood_at(const Search* s, int offset) noexcept nogil:
    return <Nogood*>(s.nogoods + offset)


cdef inline Literal* literals_of(const Nogood* nogood) noexcept nogil:
    return <Literal*>(nogood + 1)


cdef inline void watch(Search* s, int offset, int which, uint32_t values) noexcept nogil:
    """`values` are those that the literal still has, or else those that it lost last."""
    cdef Nogood* nogood = nogood_at(s, offset)
    cdef Literal literal = literals_of(nogood)[which]
    cdef uint32_t others = s.at_root[literal.variable] & ~literal.mask
    cdef int event = 32 + lowest_bit(others) if others and is_single(others) else lowest_bit(values)
    cdef int32_t* head = s.watches + 64 * literal.variable + event
    nogood.next[which] = head[0] if s.watched[literal.variable] >> event & 1 else 0
    head[0] = 2 * offset + which
    s.watched[literal.variable] |= <uint64_t>1 << event


cdef inline bint has_room(const Search* s, int words) noexcept nogil:
    return s.used.nogoods + words <= s.room.nogoods


cdef inline int store(Search* s, const Literal* literals, int size, int cost) noexcept nogil:
    cdef int offset = s.used.nogoods
    cdef Nogood* nogood = nogood_at(s, offset)
    memmove(literals_of(nogood), literals, size * sizeof(Literal))
    nogood.size, nogood.cost = size, min(cost, MOST_COST)
    s.used.nogoods += HEAD + 2 * size
    s.fleeting += cost != LASTING
    s.lasting_words += HEAD + 2 * size if cost == LASTING else 0
    return offset


cdef inline void add_at_root(Search* s, Literal* literals, int size, int cost) noexcept nogil:
    cdef int place, offset, kept = 0
    cdef uint32_t domain
    for place in range(size):
        domain = s.domains[literals[place].variable]
        if not domain & ~literals[place].mask:
            return
        literals[kept] = Literal(literals[place].variable, literals[place].mask & domain)
        kept += literals[kept].mask != 0
    if kept == 0:
        s.finished = True
    elif kept == 1:
        narrow(s, literals[0].variable, literals[0].mask, BY_NOGOOD)
    else:
        offset = store(s, literals, kept, cost)
        for place in range(2):
            watch(s, offset, place, literals_of(nogood_at(s, offset))[place].mask)


cdef inline bint visit(Search* s, int variable, int event) noexcept nogil:
    cdef int32_t* link = s.watches + 64 * variable + event
    cdef const uint32_t* domains = s.domains
    cdef Nogood* nogood
    cdef Literal* literals
    cdef Literal other
    cdef int offset, which, place
    while link[0]:
        offset, which = link[0] >> 1, link[0] & 1
        nogood = nogood_at(s, offset)
        literals = literals_of(nogood)
        other = literals[1 - which]
        s.credit -= 2
        if not domains[other.variable] & ~other.mask:
            link = nogood.next + which
            continue
        if not domains[variable] & literals[which].mask:
            for place in range(2, nogood.size):
                if domains[literals[place].variable] & literals[place].mask:
                    literals[which], literals[place] = literals[place], literals[which]
                    break
            else:
                if not narrow(s, other.variable, other.mask, BY_NOGOOD + TAGS * offset):
                    return False
                link = nogood.next + which
                continue
        link[0] = nogood.next[which]
        watch(s, offset, which, domains[literals[which].variable] & literals[which].mask)
    return True


cdef inline bint run_nogoods(Search* s, const Change* change) noexcept nogil:
    cdef uint64_t events = change.before ^ change.after
    if is_single(change.after):
        events |= <uint64_t>change.after << 32
    events &= s.watched[change.variable]
    while events:
        if not visit(s, change.variable, lowest_bit64(events)):
            return False
        events &= events - 1
    return True


cdef inline uint32_t explain_nogood(Search* s, int offset, int variable) noexcept nogil:
    cdef Nogood* nogood = nogood_at(s, offset)
    cdef Literal* literals = literals_of(nogood)
    cdef uint32_t allowed = 0
    cdef int place
    for place in range(nogood.size):
        if literals[place].variable == variable:
            allowed = literals[place].mask
        else:
            cite(s, literals[place].variable, literals[place].mask)
    return allowed


cdef inline void forget(Search* s, int keep) noexcept nogil:
    """At the root: keeps the lasting nogoods and `keep` others, the cheapest and then the newest."""
    cdef int32_t by_cost[MOST_COST + 1]
    cdef int offset = FIRST_NOGOOD, end = s.used.nogoods, limit = 1, size, cost
    cdef Nogood* nogood
    memset(by_cost, 0, sizeof(by_cost))
    while offset < end:
        by_cost[nogood_at(s, offset).cost] += 1
        offset += HEAD + 2 * nogood_at(s, offset).size
    while limit < MOST_COST and by_cost[limit] <= keep:
        keep -= by_cost[limit]
        limit += 1
    memset(s.watched, 0, s.used.variables * sizeof(uint64_t))
    offset = s.used.nogoods = FIRST_NOGOOD
    s.fleeting = s.lasting_words = 0
    while offset < end:
        nogood = nogood_at(s, offset)
        size, cost = nogood.size, nogood.cost
        offset += HEAD + 2 * size
        by_cost[cost] -= 1
        if cost < limit or (cost == limit and by_cost[cost] < keep):
            add_at_root(s, literals_of(nogood), size, cost + (cost > CHEAP))
