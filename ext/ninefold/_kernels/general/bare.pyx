"""The general kernel's host in bare wasm, where there is no CPython and no allocator.

The caller puts a program in memory, sets aside search_bytes() more, aligned to 64 bytes, and passes that
address. Counts are doubles, which JavaScript holds exactly up to 2 ** 53.
"""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from ninefold._kernels.general.memory cimport lay_out, measure
from ninefold._kernels.general.search cimport advance, fork, progress, start, used_bytes
from ninefold._kernels.general.state cimport Search


cdef public size_t search_bytes(const int32_t* program, int length) noexcept nogil:
    cdef Search head
    measure(&head, program, length)
    return lay_out(&head)


cdef public void search_start(
    Search* search, const int32_t* program, int length, double limit, bint wants_candidates
) noexcept nogil:
    measure(search, program, length)
    lay_out(search)
    start(search, program, <uint64_t>limit, wants_candidates)


cdef public bint search_run(Search* search, uint32_t budget) noexcept nogil:
    """True once nothing is left, or at the limit."""
    return advance(search, search.nodes + budget)


cdef public bint search_fork(Search* search, Search* twin) noexcept nogil:
    return fork(search, twin)


cdef public size_t search_used_bytes(const Search* search) noexcept nogil:
    """A search moves to another instance as this many bytes, at the start of search_bytes() of memory."""
    return used_bytes(search)


cdef public void search_adopt(Search* search) noexcept nogil:
    """Makes a search that has been moved ready to run."""
    lay_out(search)


cdef public void search_raise_limit(Search* search, double limit) noexcept nogil:
    search.limit = <uint64_t>limit


cdef public double search_progress(const Search* search) noexcept nogil:
    return progress(search)


cdef public double search_count(const Search* search) noexcept nogil:
    return search.count


cdef public double search_nodes(const Search* search) noexcept nogil:
    return search.nodes


cdef public const uint8_t* search_first(const Search* search) noexcept nogil:
    """A value a cell, once there is a solution."""
    return search.solutions + search.cells


cdef public const uint8_t* search_latest(const Search* search) noexcept nogil:
    return search.solutions


cdef public uint32_t* search_seen(Search* search) noexcept nogil:
    """A mask a cell, whose bit 0 is the lowest value. The caller may add what was found elsewhere."""
    return search.seen
