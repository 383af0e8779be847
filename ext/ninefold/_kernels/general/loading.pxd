# Turns a program's records into rules.
from libc.stdint cimport int32_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._kernels.general.counts cimport add_count
from ninefold._kernels.general.houses cimport add_distinct, set_apart
from ninefold._kernels.general.joined cimport add_joined
from ninefold._kernels.general.nogoods cimport FIRST_NOGOOD, LASTING, add_at_root
from ninefold._kernels.general.pairs cimport add_pairs, note_pairs
from ninefold._kernels.general.paths cimport add_path
from ninefold._kernels.general.program cimport (
    APART_RECORD, CHOICE, CLAUSE_RECORD, COUNT_RECORD, DISTINCT_RECORD, FAMILY_RECORD, FREE, JOINED_RECORD,
    PAIRS_RECORD, PATH_RECORD, REGIONS_RECORD, SAME_RECORD, SETS_RECORD, SUM_RECORD, Family, Header, Record,
    Term, after, edges_in, first_record, graph_of, rebase, records_end, words_of,
)
from ninefold._kernels.general.regions cimport add_regions
from ninefold._kernels.general.sets cimport add_sets
from ninefold._kernels.general.state cimport (
    BY_CHOICE, MOST_CELLS, NONE, SAME, Change, Literal, Search, first_values, is_single, new_rule,
    new_variable,
)
from ninefold._kernels.general.sums cimport add_sum
from ninefold._kernels.general.waking cimport wire
from ninefold._kernels.vector cimport lowest_bit64, popcount


cdef inline void read_variables(Search* s) noexcept nogil:
    cdef const int32_t* masks = <const int32_t*>(<const Header*>s.words + 1)
    cdef const int32_t* roles = masks + s.terms
    cdef int variable
    for variable in range(s.terms):
        s.domains[variable] = masks[variable] >> s.lowest
        s.finished |= not s.domains[variable]
        s.is_plain &= roles[variable] == CHOICE and not s.domains[variable] >> 16
        s.trail[variable] = Change(variable, BY_CHOICE, ~<uint32_t>0, s.domains[variable])
        s.is_free[variable] = roles[variable] == FREE
        if roles[variable] == CHOICE:
            s.choices[s.choice_count] = variable
            s.choice_count += 1
        elif roles[variable] == FREE:
            s.free[s.free_count] = variable
            s.free_count += 1
    s.height = s.used.variables = s.terms
    new_variable(s, 1)  # the one that `fail` empties


cdef inline const Record* read_family(Search* s, const Record* record) noexcept nogil:
    """Reads its groups too, and returns the last."""
    cdef Family* family = <Family*>words_of(record)
    cdef int index, first = s.used.rules, count = record.size - 2
    for _ in range(count):
        record = after(record)
        add_distinct(s, words_of(record), record.size)
    family.first_house = first if s.used.rules == first + count else NONE
    for index in range(first, s.used.rules):
        if s.rules[index].extra != s.rules[0].extra:
            family.first_house = NONE
    return record


cdef inline const Record* read_cells(Search* s, const Record* record) noexcept nogil:
    """The first pass: all that says which cells differ. Returns the next record."""
    cdef const int32_t* words = words_of(record)
    cdef int place, rows = s.lowest + s.width
    rebase(record, s.lowest, rows - 1)
    s.is_plain &= record.guard == NONE and record.kind <= PATH_RECORD
    if record.kind == FAMILY_RECORD:
        record = read_family(s, record)
    elif record.kind == DISTINCT_RECORD:
        add_distinct(s, words, record.size)
    elif record.kind == APART_RECORD:
        for place in range(0, record.size, 2):
            set_apart(s, words[place], words[place + 1])
    elif record.kind == PAIRS_RECORD:
        note_pairs(s, words + s.lowest, words + rows, record.size - rows)
    return after(record)


cdef inline void read_rule(Search* s, const Record* record) noexcept nogil:
    cdef const int32_t* words = words_of(record)
    cdef int rows = s.lowest + s.width
    s.guard = record.guard
    if record.kind == PAIRS_RECORD:
        add_pairs(s, words + s.lowest, words + rows, record.size - rows)
    elif record.kind == SUM_RECORD:
        add_sum(s, <const Term*>(words + 1), record.size // 2, words[0])
    elif record.kind == SETS_RECORD:
        add_sets(s, words + 1, words[0], words + 1 + words[0] - s.words, record.size - 1 - words[0], NONE)
    elif record.kind == SAME_RECORD:
        new_rule(s, SAME, words + 1, record.size - 1).extra = words[0]
    elif record.kind == PATH_RECORD:
        add_path(s, words + 1, record.size - 1, words[0] + 4, edges_in(graph_of(s.words, record)))
    elif record.kind == COUNT_RECORD:
        add_count(s, words)
    elif record.kind == JOINED_RECORD:
        add_joined(s, words)
    elif record.kind == REGIONS_RECORD:
        add_regions(s, words)
    s.guard = NONE


cdef inline void place_givens(Search* s, uint64_t* unplaced) noexcept nogil:
    """Sooner than the trail would, and in time for sums to list fewer sets. Notes which cells are left."""
    cdef int cell, word
    cdef uint32_t digit
    cdef uint64_t others
    memset(unplaced, 0, 8 * s.cell_words)
    for cell in range(s.cells):
        digit = s.domains[cell]
        unplaced[cell >> 6] |= <uint64_t>(not is_single(digit)) << (cell & 63)
        for word in range(s.cell_words if is_single(digit) else 0):
            others = s.sees[cell * s.cell_words + word]
            while others:
                s.domains[64 * word + lowest_bit64(others)] &= ~digit
                others &= others - 1


cdef inline void list_peers(Search* s) noexcept nogil:
    """A given has none and is none, once it is placed."""
    cdef uint64_t unplaced[MOST_CELLS >> 6]
    cdef uint16_t* peers = s.peers
    cdef int cell, word, count = 0
    cdef uint64_t others
    place_givens(s, unplaced)
    for cell in range(s.cells):
        s.first_peer[cell] = count
        for word in range(s.cell_words if unplaced[cell >> 6] >> (cell & 63) & 1 else 0):
            others = s.sees[cell * s.cell_words + word] & unplaced[word]
            while others:
                peers[count] = 64 * word + lowest_bit64(others)
                count += 1
                others &= others - 1
    s.first_peer[s.cells] = count


cdef inline void load(Search* s, const int32_t* program) noexcept nogil:
    """Into a Search that has been measured and laid out. It may turn out to be `finished` at once."""
    cdef const Record* record
    cdef int cell
    memcpy(s.words, program, 4 * s.program_words)
    s.used.words, s.used.nogoods, s.guard, s.is_plain = s.program_words, FIRST_NOGOOD, NONE, True
    memset(s.seen, 0, 4 * s.cells)
    memset(s.sees, 0, 8 * s.cells * s.cell_words)
    memset(s.first_arc, 0, 4 * (s.cells + 1))
    memset(s.reached, 0, s.room.nodes)
    memset(s.is_free, 0, s.room.variables)
    read_variables(s)
    record = first_record(s.words)
    while record < records_end(s):
        record = read_cells(s, record)
    s.digits = s.rules[0].extra if s.used.rules else first_values(s.width)
    s.side = popcount(s.digits)
    list_peers(s)
    for cell in range(s.cells):
        s.finished |= not s.domains[cell]
        s.first_arc[cell + 1] += s.first_arc[cell]
        s.trail[cell].after = s.domains[cell]
    s.used.arcs = s.first_arc[s.cells]
    record = first_record(s.words)
    while record < records_end(s) and not s.finished:
        read_rule(s, record)
        record = after(record)
    wire(s, 0)
    record = first_record(s.words)
    while record < records_end(s) and not s.finished:
        if record.kind == CLAUSE_RECORD:
            add_at_root(s, <Literal*>words_of(record), record.size // 2, LASTING)
        record = after(record)
