# The table of kernels. A new one is a file and a row.
# Cython tracks a change in `cimport a.b as b`, but not in `from a cimport b`.
from libc.stdint cimport uint64_t
from libc.string cimport strcmp

cimport ninefold._kernels.classic.automatic as automatic
cimport ninefold._kernels.ladder.backtracking as backtracking
cimport ninefold._kernels.ladder.bitmask as bitmask
cimport ninefold._kernels.ladder.naive as naive
cimport ninefold._kernels.ladder.pruned as pruned
cimport ninefold._kernels.classic.single as single
cimport ninefold._kernels.classic.sliced as sliced
from ninefold._kernels.batch cimport Batch


ctypedef void (*Start)(Batch* batch) noexcept nogil
ctypedef void (*Advance)(Batch* batch, uint64_t until) noexcept nogil


cdef struct Kernel:
    size_t state_bytes  # 0 if there is no such kernel
    Start start
    Advance advance


cdef inline Kernel find_kernel(const char* name) noexcept nogil:
    if strcmp(name, "auto") == 0:
        return Kernel(sizeof(automatic.Automatic), automatic.start, automatic.advance)
    if strcmp(name, "any") == 0:
        return Kernel(sizeof(automatic.Automatic), automatic.start_for_any, automatic.advance)
    if strcmp(name, "single") == 0:
        return Kernel(sizeof(single.Search), single.start, single.advance)
    if strcmp(name, "rescue") == 0:
        return Kernel(sizeof(single.Search), single.start, single.advance_by_rescue)
    if strcmp(name, "sliced") == 0:
        return Kernel(sizeof(sliced.Sliced), sliced.start, sliced.advance)
    if strcmp(name, "bitmask") == 0:
        return Kernel(sizeof(bitmask.State), backtracking.start, bitmask.advance)
    if strcmp(name, "pruned") == 0:
        return Kernel(sizeof(backtracking.Walk), backtracking.start, pruned.advance)
    if strcmp(name, "naive") == 0:
        return Kernel(sizeof(backtracking.Walk), backtracking.start, naive.advance)
    return Kernel(0, NULL, NULL)
