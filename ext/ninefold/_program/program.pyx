"""Rules written as the words that the general kernel reads. _kernels/general/program.pxd has the format."""

from array import array
from itertools import chain

from cpython.mem cimport PyMem_Free, PyMem_Realloc
from libc.stdint cimport int32_t, uint32_t
from libc.string cimport memcpy

from ninefold._kernels.general.program cimport Record, Term

from ninefold._board.errors import PuzzleError

FAMILY, DISTINCT, APART, PAIRS, SUM, SETS, SAME, GRAPH, PATH, COUNT, CLAUSE, JOINED, REGIONS = range(13)
CHOICE, FREE, FOLLOWER = range(3)
UNGUARDED = -1
TOO_LARGE = "the puzzle has too many long clues to be prepared"


cdef enum:
    HEAD = 3  # a record's kind, size and guard
    MOST_RECORDS = 60_000  # the kernel numbers its rules in 16 bits
    MOST_EDGES = 6_000_000  # so many take 100 MB, and about a tenth of a second to set up


cdef class Program:
    def __init__(self, board, Program start=None):
        """`start` has no more than houses, and is not changed."""
        self.board, self.domains = board, (<list>board.values)[:]
        self.roles = [CHOICE] * len(self.domains)
        self.pairs, self.graphs, self.paths, self.path_words = {}, {}, {}, []
        if start is not None and start.size:
            memcpy(self.record(0, 0, start.size - HEAD) - HEAD, start.words, 4 * start.size)

    def __dealloc__(self):
        PyMem_Free(self.words)

    cdef int named(self, int cell) except -1:
        return cell if cell >= 0 else self.helpers[~cell]

    cdef int32_t* record(self, int kind, int guard, Py_ssize_t size) except NULL:
        """Returns where its words go."""
        cdef int32_t* words = self.words
        self.records += 1
        if self.records > MOST_RECORDS:
            raise PuzzleError(TOO_LARGE)
        if self.size + HEAD + size > self.room:
            words = <int32_t*>PyMem_Realloc(words, 12 * (self.size + HEAD + size))
            if not words:
                raise MemoryError
            self.words, self.room = words, 3 * (self.size + HEAD + size)
        words += self.size
        words[0], words[1], words[2] = kind, size, guard
        self.size += HEAD + size
        return words + HEAD

    cpdef int variable(self, mask, role) except -1:
        self.domains.append(mask)
        self.roles.append(role)
        if len(self.domains) > MOST_RECORDS:
            raise PuzzleError(TOO_LARGE)
        return len(self.domains) - 1

    cpdef add(self, int kind, int guard, tuple words):
        cdef int32_t* written = self.record(kind, guard, len(words))
        cdef Py_ssize_t place
        for place in range(len(words)):
            written[place] = words[place]

    cdef add_sum(self, tuple cells, tuple weights, int total, int guard):
        """Each variable gets one term, or none if its weights cancel."""
        cdef int variable, room = 2 * len(cells) + len(self.domains)
        cdef int32_t* words = self.record(SUM, guard, 1 + room)
        cdef Term* terms = <Term*>(words + 1)
        # Where each variable's term is. This is not cleared, so an entry counts only if its term agrees.
        cdef uint32_t* term_of = <uint32_t*>(terms + len(cells))
        cdef uint32_t place, count = 0, kept = 0
        for place in range(len(cells)):
            variable = self.named(cells[place])
            if term_of[variable] >= count or terms[term_of[variable]].variable != variable:
                term_of[variable], terms[count] = count, Term(variable, 0)
                count += 1
            terms[term_of[variable]].weight += <int>weights[place]
        for place in range(count):
            terms[kept] = terms[place]
            kept += terms[kept].weight != 0
        words[0], (<Record*>words - 1).size = total, 1 + 2 * kept
        self.size -= room - 2 * kept

    cdef relate(self, tuple cells, tuple table):
        """All the pairs of one table go in one record."""
        (<list>self.pairs.setdefault(table, [])).extend(cells)

    cpdef spell(self, tuple cells, bytes graph, int guard):
        """Each graph is written once, however many paths use it."""
        cdef Py_ssize_t place = self.size + HEAD
        number = self.graphs.setdefault(graph, len(self.graphs))
        if not self.helpers and self.paths.setdefault((number, guard, cells), place) != place:
            return
        self.edges += len(graph) // 16
        if self.edges > MOST_EDGES:
            raise PuzzleError(TOO_LARGE)
        self.path_words.append(place)
        cdef int32_t* words = self.record(PATH, guard, 1 + len(cells))
        words[0] = number
        for place in range(len(cells)):
            words[1 + place] = self.named(cells[place])

    cdef require_any(self, literals):
        """Some variable keeps to its mask."""
        cdef dict merged = {}
        for cell, mask in literals:
            variable = self.named(cell)
            merged[variable] = merged.get(variable, 0) | mask & self.domains[variable]
        self.add(CLAUSE, UNGUARDED, tuple(chain.from_iterable(merged.items())))

    cdef finish(self):
        cdef int rows = self.board.span.bit_length(), count = len(self.domains), place
        cdef Py_ssize_t head = 4 + 2 * count
        cdef list starts = []
        cdef tuple table
        cdef bytes graph
        for table, cells in self.pairs.items():
            self.add(PAIRS, UNGUARDED, table + (0,) * (rows - len(table)) + tuple(cells))
        for graph in self.graphs:
            starts.append(head + self.size)
            memcpy(self.record(GRAPH, UNGUARDED, len(graph) // 4), <const char*>graph, len(graph))
        for place in self.path_words:
            self.words[place] = starts[self.words[place]]
        cdef bytearray whole = bytearray(4 * (head + self.size))
        cdef int32_t* words = <int32_t*><char*>whole
        words[0], words[1], words[2], words[3] = len(self.board.values), self.board.lowest, rows - 1, count
        for place in range(count):
            words[4 + place], words[4 + count + place] = self.domains[place], self.roles[place]
        if self.size:
            memcpy(words + head, self.words, 4 * self.size)
        return array("i", whole)
