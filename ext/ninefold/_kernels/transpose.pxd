# Turns 27 slices (a bit for each of 32 lanes) into 32 words (a bit for each of 27 cells), and back.
# Each is a transposition of a 32x32 bit matrix, in every element at once, by exchanging ever smaller blocks.
from libc.stdint cimport uint32_t

from ninefold._kernels.vector cimport rolled, wide, wide_splat


cdef enum:
    WORDS = 27  # of a lane; they lie together, so one word of successive lanes is this far apart


cdef inline void _exchange(wide* a, wide* b, int distance, uint32_t mask) noexcept nogil:
    cdef wide differing = (a[0] >> distance ^ b[0]) & wide_splat(mask)
    b[0] ^= differing
    a[0] ^= differing << distance


cdef inline void _exchange_bytes(wide* four) noexcept nogil:
    _exchange(four + 0, four + 2, 16, 0x0000FFFF)
    _exchange(four + 1, four + 3, 16, 0x0000FFFF)
    _exchange(four + 0, four + 1, 8, 0x00FF00FF)
    _exchange(four + 2, four + 3, 8, 0x00FF00FF)


cdef inline void _exchange_bits(wide* eight) noexcept nogil:
    cdef int index
    for index in range(4):
        _exchange(eight + index, eight + index + 4, 4, 0x0F0F0F0F)
    for index in range(2):
        _exchange(eight + index, eight + index + 2, 2, 0x33333333)
        _exchange(eight + index + 4, eight + index + 6, 2, 0x33333333)
    for index in range(4):
        _exchange(eight + 2 * index, eight + 2 * index + 1, 1, 0x55555555)


cdef inline void _transpose_bits(wide* target, int kept, const wide* source, int given) noexcept nogil:
    # The last group of eight has only three cells, and the compiler drops the work on the rest.
    cdef wide eight[8]
    cdef int index
    for index in range(8):
        eight[index] = wide_splat(0)
    for index in range(given):
        eight[index] = source[index]
    _exchange_bits(eight)
    for index in range(kept):
        target[index] = eight[index]


cdef inline void to_slices(wide* slices, const wide* words) noexcept nogil:
    cdef wide halfway[32]
    cdef wide four[4]
    cdef int index, group
    for index in range(rolled(8)):
        for group in range(4):
            four[group] = words[(8 * group + index) * WORDS]
        _exchange_bytes(four)
        for group in range(4):
            halfway[8 * group + index] = four[group]
    for group in range(rolled(3)):
        _transpose_bits(slices + 8 * group, 8, halfway + 8 * group, 8)
    _transpose_bits(slices + 24, 3, halfway + 24, 8)


cdef inline void to_words(wide* words, const wide* slices) noexcept nogil:
    cdef wide halfway[32]
    cdef wide four[4]
    cdef int index, group
    for group in range(rolled(3)):
        _transpose_bits(halfway + 8 * group, 8, slices + 8 * group, 8)
    _transpose_bits(halfway + 24, 8, slices + 24, 3)
    for index in range(rolled(8)):
        for group in range(4):
            four[group] = halfway[8 * group + index]
        _exchange_bytes(four)
        for group in range(4):
            words[(8 * group + index) * WORDS] = four[group]
