# The solutions that the two searches find. Both may come upon the same one while they run side by side, so
# they do that only until MOST_KNOWN are known.
from libc.stdint cimport uint32_t
from libc.string cimport memcmp, memcpy

from ninefold._kernels.general.state cimport MOST_KNOWN, Search
from ninefold._kernels.vector cimport lowest_bit


cdef inline void write_digit(Search* s, int cell, uint32_t domain) noexcept nogil:
    s.solutions[cell] = lowest_bit(domain) + s.lowest
    s.seen[cell] |= domain


cdef inline void count_written(Search* s) noexcept nogil:
    cdef int place
    for place in range(1, s.known + 1):
        if not memcmp(s.solutions, s.solutions + place * s.cells, s.cells):
            return
    s.count += 1
    if s.known < MOST_KNOWN:
        s.known += 1
        memcpy(s.solutions + s.known * s.cells, s.solutions, s.cells)
