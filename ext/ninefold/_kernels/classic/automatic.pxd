# Picks a kernel. A sliced round costs the same however few lanes are busy, so little work goes to the
# single kernel; if it turns out to be much work, the sliced kernel takes over.
from libc.stdint cimport uint64_t

cimport ninefold._kernels.classic.single as single
cimport ninefold._kernels.classic.sliced as sliced
from ninefold._kernels.batch cimport Batch


cdef enum:
    FEW_PUZZLES = 100
    FEW_NODES = 1000


cdef struct Automatic:
    sliced.Sliced kernels  # starts with the single kernel's state, so batch.state serves all three
    bint is_sliced


cdef inline void start(Batch* batch) noexcept nogil:
    cdef Automatic* state = <Automatic*>batch.state
    state.is_sliced = batch.size > FEW_PUZZLES
    if state.is_sliced:
        sliced.start(batch)
    else:
        single.start(batch)


cdef inline void start_for_any(Batch* batch) noexcept nogil:
    batch.any_solution = True
    start(batch)


cdef inline void advance(Batch* batch, uint64_t until) noexcept nogil:
    cdef Automatic* state = <Automatic*>batch.state
    if not state.is_sliced:
        single.advance(batch, min(until, <uint64_t>FEW_NODES))
        if batch.finished == batch.size or batch.nodes < FEW_NODES:
            return
        batch.counts[batch.finished] = 0
        sliced.prepare(&state.kernels, batch.finished)
        state.is_sliced = True
    sliced.advance(batch, until)
