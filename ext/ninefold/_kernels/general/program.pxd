# A puzzle as _program/program.py writes it, and which is therefore trusted: a Header, a mask for each
# variable, a role for each, and then records. In its masks value v is bit v.
from libc.stdint cimport int32_t, uint32_t

from ninefold._kernels.general.state cimport Search


cdef enum:
    FAMILY_RECORD    # a Family, and for each of the groups that follow it, a mask of those that it touches
    DISTINCT_RECORD  # cells
    APART_RECORD     # pairs of cells that differ
    PAIRS_RECORD     # a mask for each value of a first cell, up to the highest, and then pairs of cells
    SUM_RECORD       # the total, and then each variable and its weight
    SETS_RECORD      # how many cells, the cells, and the sets
    SAME_RECORD      # how many cells are in the first group, and both groups
    GRAPH_RECORD     # how many nodes, and the edges
    PATH_RECORD      # where its graph's record is, and the variables
    COUNT_RECORD     # the control or NONE, how many variables, those, a mask for each, and the ranges
    CLAUSE_RECORD    # variables and masks in turn, of which at least one holds
    JOINED_RECORD    # the mask, the area or 0, how many cells, the cells, and four neighbours for each
    REGIONS_RECORD   # see regions.pxd


cdef enum:  # a variable's role
    CHOICE    # a cell, or something that the cells decide
    FREE      # it may have several values in one solution
    FOLLOWER  # a rule settles it once the choices are made


cdef struct Header:
    int32_t cells      # the variables that make up a solution, which come first
    int32_t lowest     # the value that becomes bit 0
    int32_t highest    # of any cell
    int32_t variables


cdef struct Record:
    int32_t kind, size
    int32_t guard  # NONE, or a variable that must be yes for the rule to apply


cdef struct Family:  # rows, columns or regions that do not overlap
    bint are_lines
    int32_t first_house  # set on loading, or NONE unless they all are houses


cdef struct Term:
    int32_t variable, weight


cdef struct Edge:
    int32_t source, target, place
    uint32_t values


cdef inline const Record* first_record(const int32_t* program) noexcept nogil:
    cdef const Header* header = <const Header*>program
    return <const Record*>(<const int32_t*>(header + 1) + 2 * header.variables)


cdef inline int32_t* words_of(const Record* record) noexcept nogil:
    return <int32_t*>(record + 1)


cdef inline const Record* after(const Record* record) noexcept nogil:
    return <const Record*>(words_of(record) + record.size)


cdef inline const Record* records_end(const Search* s) noexcept nogil:
    return <const Record*>(s.words + s.program_words)


cdef inline const Record* graph_of(const int32_t* program, const Record* path) noexcept nogil:
    return <const Record*>(program + words_of(path)[0])


cdef inline int edges_in(const Record* graph) noexcept nogil:
    return graph.size // 4


cdef inline void shift(int32_t* masks, int start, int end, int stride, int lowest) noexcept nogil:
    while start < end:
        masks[start] >>= lowest
        start += stride


cdef inline void rebase(const Record* record, int lowest, int highest) noexcept nogil:
    """Makes the lowest value bit 0 of each mask, where a sum counts it as 1."""
    cdef int32_t* words = words_of(record)
    cdef int place
    if record.kind == PAIRS_RECORD:
        shift(words, 0, highest + 1, 1, lowest)
    elif record.kind == SUM_RECORD:
        for place in range(2, record.size, 2):
            words[0] += (1 - lowest) * words[place]
    elif record.kind == SETS_RECORD:
        shift(words, 1 + words[0], record.size, 1, lowest)
    elif record.kind == GRAPH_RECORD:
        shift(words, 4, record.size, 4, lowest)
    elif record.kind == COUNT_RECORD:
        shift(words, 2 + words[1], 2 + 2 * words[1], 1, lowest)
    elif record.kind == CLAUSE_RECORD:
        shift(words, 1, record.size, 2, lowest)
    elif record.kind == JOINED_RECORD:
        words[0] >>= lowest
