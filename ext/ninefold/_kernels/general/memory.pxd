# How much memory the search of a program needs, and where each of its arrays lies.
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from ninefold._kernels.general.pairs cimport table_words
from ninefold._kernels.general.program cimport (
    APART_RECORD, CLAUSE_RECORD, DISTINCT_RECORD, GRAPH_RECORD, PAIRS_RECORD, PATH_RECORD, SETS_RECORD,
    SUM_RECORD, Header, Record, after, edges_in, first_record, graph_of, words_of,
)
from ninefold._kernels.general.sets cimport MOST_SELECTED
from ninefold._kernels.general.state cimport (
    MOST_KNOWN, NOGOOD_WORDS, NOTE_ROOM, STACK_WORDS, Arc, Change, Literal, Room, Rule, Search, Step, Wake,
)
from ninefold._kernels.vector cimport lanes


cdef enum:
    SPARE_RULES = 768  # for those that are derived
    SPARE_WORDS = 48 * 1024
    SCRATCH_WORDS = 24  # for each variable of the longest rule


cdef inline void make_room(Search* s, const int32_t* program, const Record* record) noexcept nogil:
    cdef Room* room = &s.room
    if record.kind == GRAPH_RECORD:
        room.nodes, room.edges = max(room.nodes, words_of(record)[0]), max(room.edges, edges_in(record))
    elif record.kind == CLAUSE_RECORD:
        room.nogoods += 4 * (record.size + 4)
    elif record.kind == APART_RECORD:
        room.peers += record.size
    elif record.kind == PAIRS_RECORD:
        room.arcs += record.size
        room.peers += record.size
        room.words += 4 * table_words(s.width)
    else:
        room.rules += 1
        room.variables += record.kind == SUM_RECORD or record.kind == SETS_RECORD
        room.words += 2 * record.size + 2 + (2 * MOST_SELECTED if record.kind == SUM_RECORD else 0)
        room.wakes += record.size + 2
        room.longest = max(room.longest, record.size)
        room.peers += record.size * record.size if record.kind == DISTINCT_RECORD else 0
        room.notes += (edges_in(graph_of(program, record)) + 63) // 32 if record.kind == PATH_RECORD else 0
    room.peers = min(room.peers, s.cells * s.cells)


cdef inline void measure(Search* s, const int32_t* program, int length) noexcept nogil:
    """Starts a Search, as far as it takes to lay it out."""
    cdef const Header* header = <const Header*>program
    cdef const Record* record = first_record(program)
    memset(s, 0, sizeof(Search))
    s.cells, s.terms, s.lowest = header.cells, header.variables, header.lowest
    s.width, s.no, s.yes = header.highest - s.lowest + 1, 2 >> s.lowest, 4 >> s.lowest
    s.cell_words, s.program_words = (s.cells + 63) // 64, length
    s.room.variables, s.room.rules, s.room.wakes = s.terms + 1 + SPARE_RULES, SPARE_RULES, SPARE_WORDS
    s.room.words, s.room.nodes, s.room.nogoods = length + SPARE_WORDS, 2, NOGOOD_WORDS
    while <const int32_t*>record < program + length:
        make_room(s, program, record)
        record = after(record)
    s.room.wakes = min(<int64_t>s.room.variables * (s.room.rules // 64 + 2), s.room.wakes)


cdef inline size_t aligned(size_t size) noexcept nogil:
    """A Search must start at such an address."""
    return (size + 63) & ~<size_t>63


cdef inline void* carve(size_t* end, size_t size) noexcept nogil:
    cdef size_t start = end[0]
    end[0] += aligned(size)
    return <void*>start


cdef inline size_t lay_out(Search* s) noexcept nogil:
    """Points a Search at the memory that follows it. Returns the size of the whole."""
    cdef size_t end = <size_t>s + aligned(sizeof(Search))
    cdef size_t variables = s.room.variables, rule_words = s.room.rules // 64 + 2
    s.domains = <uint32_t*>carve(&end, 4 * (variables + s.room.notes))
    s.solutions = <uint8_t*>carve(&end, (1 + MOST_KNOWN) * s.cells)
    s.seen = <uint32_t*>carve(&end, 4 * s.cells)
    s.sees = <uint64_t*>carve(&end, 8 * s.cells * s.cell_words)
    s.first_peer = <int32_t*>carve(&end, 4 * (s.cells + 1))
    s.first_arc = <int32_t*>carve(&end, 4 * (s.cells + 1))
    s.arcs = <Arc*>carve(&end, sizeof(Arc) * s.room.arcs)
    s.waiting = <uint64_t*>carve(&end, 8 * rule_words)
    s.reached = <uint8_t*>carve(&end, s.room.nodes)
    s.crossed = <int32_t*>carve(&end, 4 * (s.room.edges + s.room.edges // 32 + 2))
    s.peers = <uint16_t*>carve(&end, 2 * (s.room.peers + 1))
    s.at_root = <uint32_t*>carve(&end, 4 * (variables + s.room.notes))
    s.choices = <int32_t*>carve(&end, 4 * variables)
    s.free = <int32_t*>carve(&end, 4 * s.terms)
    s.is_free = <uint8_t*>carve(&end, variables)
    s.scratch = <int32_t*>carve(&end, 4 * SCRATCH_WORDS * s.room.longest)
    s.watched = <uint64_t*>carve(&end, 8 * variables)
    s.causes = <Literal*>carve(&end, sizeof(Literal) * (variables + 2 * s.room.longest + 4))
    s.rules = <Rule*>carve(&end, sizeof(Rule) * 2 * s.room.rules)  # and as many to sort them
    s.words = <int32_t*>carve(&end, 4 * <size_t>s.room.words)
    s.wakes = <Wake*>carve(&end, sizeof(Wake) * s.room.wakes)
    s.first_wake = <int32_t*>carve(&end, 4 * (variables + 1))
    s.watches = <int32_t*>carve(&end, 4 * 64 * variables)
    # Each change, and each step, takes at least one value from some variable.
    s.trail = <Change*>carve(&end, sizeof(Change) * (33 * variables + NOTE_ROOM))
    s.learner.path = <Step*>carve(&end, sizeof(Step) * 33 * variables)
    s.learner.needed = <uint32_t*>carve(&end, 4 * variables)
    s.learner.at_level = <uint32_t*>carve(&end, 4 * variables)
    s.learner.blame = <uint32_t*>carve(&end, 4 * variables)
    s.learner.last_value = <uint32_t*>carve(&end, 4 * variables)
    s.learner.lesson = <Literal*>carve(&end, sizeof(Literal) * (variables + 2))
    s.sweeper.domains = <lanes*>carve(&end, sizeof(lanes) * variables)
    s.sweeper.absent = <lanes*>carve(&end, sizeof(lanes) * variables)
    s.sweeper.rare = <lanes*>carve(&end, sizeof(lanes) * s.cells)
    s.sweeper.views = <lanes*>carve(&end, sizeof(lanes) * 4 * variables)
    s.sweeper.scratch = <lanes*>carve(&end, sizeof(lanes) * (s.cells + s.room.longest + 2 * s.room.nodes))
    s.sweeper.peers = <uint16_t*>carve(&end, 2 * (s.room.peers + 1))
    s.sweeper.first_peer = <int32_t*>carve(&end, 4 * (s.cells + 1))
    s.sweeper.blame = <uint32_t*>carve(&end, 4 * variables)
    s.sweeper.impact = <int32_t*>carve(&end, 4 * 2 * variables)
    s.sweeper.rank = <uint16_t*>carve(&end, 2 * 2 * variables)
    s.sweeper.worth = <int32_t*>carve(&end, 4 * 2 * s.room.rules)
    s.sweeper.stack = <uint16_t*>carve(&end, 2 * STACK_WORDS)
    s.nogoods = <int32_t*>carve(&end, 4 * <size_t>s.room.nogoods)  # last, so that a copy can stop early
    return end - <size_t>s
