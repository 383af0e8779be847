"""The general kernel's Python host."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, uint32_t, uint64_t

from ninefold._kernels.general.learner cimport settle
from ninefold._kernels.general.memory cimport aligned, lay_out, measure
from ninefold._kernels.general.search cimport advance, fork, progress, start
from ninefold._kernels.general.state cimport Search as State


cdef class Search:
    cdef void* memory
    cdef size_t size
    cdef State* state

    def __init__(self, program, uint64_t limit, bint candidates=False):
        cdef bytes words = bytes(program)
        cdef const int32_t* first = <const int32_t*><const char*>words
        cdef State head
        measure(&head, first, len(words) // 4)
        self.allocate(lay_out(&head))
        self.state[0] = head
        lay_out(self.state)
        start(self.state, first, limit, candidates)

    cdef allocate(self, size_t size):
        self.memory, self.size = PyMem_Malloc(aligned(size + 64)), size
        if not self.memory:
            raise MemoryError
        self.state = <State*>aligned(<size_t>self.memory)

    def __dealloc__(self):
        PyMem_Free(self.memory)

    def run(self, uint64_t budget):
        cdef bint ended
        with nogil:
            ended = advance(self.state, self.state.nodes + min(budget, ~self.state.nodes))
        return ended

    def propagate(self):
        if not settle(self.state):
            return None
        return [self.state.domains[cell] << self.state.lowest for cell in range(self.state.cells)]

    def fork(self):
        cdef Search twin = Search.__new__(Search)
        twin.allocate(self.size)
        return twin if fork(self.state, twin.state) else None

    def add_seen(self, list masks):
        cdef int cell
        for cell in range(self.state.cells):
            self.state.seen[cell] |= <uint32_t>masks[cell] >> self.state.lowest

    @property
    def wants_candidates(self):
        return self.state.wants_candidates

    @property
    def limit(self):
        return self.state.limit

    @limit.setter
    def limit(self, uint64_t limit):
        self.state.limit = limit

    @property
    def count(self):
        return self.state.count

    @property
    def nodes(self):
        return self.state.nodes

    @property
    def reasons(self):
        return self.state.reasons_checked, self.state.reasons_unsound

    @property
    def progress(self):
        return progress(self.state)

    @property
    def first(self):
        cdef const char* first = <const char*>self.state.solutions + self.state.cells
        return first[:self.state.cells] if self.state.known else None

    @property
    def latest(self):
        return (<char*>self.state.solutions)[:self.state.cells]

    @property
    def seen(self):
        return [self.state.seen[cell] << self.state.lowest for cell in range(self.state.cells)]
