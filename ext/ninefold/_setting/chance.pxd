# Random numbers from our own 64-bit arithmetic, so that every build draws the same ones.
from libc.stdint cimport uint64_t


cdef inline uint64_t next_random(uint64_t* state) noexcept nogil:
    """SplitMix64, by Steele, Lea and Flood."""
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = state[0]
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline int random_below(uint64_t* state, int bound) noexcept nogil:
    return <int>(((next_random(state) >> 32) * <uint64_t>bound) >> 32)
