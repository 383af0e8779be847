# Turns a record for each lane into slices, and back, sixteen bytes of the records at a time. Interleaving
# brings the same byte of many lanes into one vector; eight such vectors then trade bits to become slices.
from libc.stdint cimport uint8_t

from ninefold._kernels.classic.record cimport RECORD_BYTES, Record
from ninefold._kernels.classic.slices cimport Slices
from ninefold._kernels.vector cimport (
    rolled,
    unmerged,
    wide,
    wide_gather,
    wide_mask,
    wide_scatter,
    wide_zip_high,
    wide_zip_low,
)


cdef struct Masks:  # the lower of each two, within a byte
    wide halves
    wide pairs
    wide bits


cdef inline Masks _masks() noexcept nogil:
    return Masks(wide_mask(0x0F0F0F0F), wide_mask(0x33333333), wide_mask(0x55555555))


cdef inline void _zip_four(wide* target, wide a, wide b, wide c, wide d) noexcept nogil:
    """Done to every fourth of sixteen rows, and then again, this transposes sixteen bytes by sixteen."""
    cdef wide low = wide_zip_low(a, c), other_low = wide_zip_low(b, d)
    cdef wide high = wide_zip_high(a, c), other_high = wide_zip_high(b, d)
    target[0], target[1] = wide_zip_low(low, other_low), wide_zip_high(low, other_low)
    target[2], target[3] = wide_zip_low(high, other_high), wide_zip_high(high, other_high)


cdef inline void _gather(wide* by_byte, uint8_t** rows, int first) noexcept nogil:
    """From every eighth row, the sixteen bytes from `first`."""
    cdef wide halfway[16]
    cdef uint8_t** four
    cdef int row
    for row in range(4):
        four = rows + 8 * row
        _zip_four(
            halfway + 4 * row,
            wide_gather(four, first), wide_gather(four + 32, first),
            wide_gather(four + 64, first), wide_gather(four + 96, first),
        )
    for row in range(4):
        _zip_four(by_byte + 4 * row, halfway[row], halfway[row + 4], halfway[row + 8], halfway[row + 12])


cdef inline void _scatter(uint8_t** rows, int first, const wide* by_byte) noexcept nogil:
    cdef wide halfway[16]
    cdef wide four[4]
    cdef int row, place
    for row in range(4):
        _zip_four(halfway + 4 * row, by_byte[row], by_byte[row + 4], by_byte[row + 8], by_byte[row + 12])
    for row in range(4):
        _zip_four(four, halfway[row], halfway[row + 4], halfway[row + 8], halfway[row + 12])
        for place in range(4):
            wide_scatter(rows + 32 * row + 8 * place, first, four[place])


cdef inline void _exchange(wide* a, wide* b, int distance, wide mask) noexcept nogil:
    cdef wide differing = unmerged((a[0] >> distance ^ b[0]) & mask)
    b[0] ^= differing
    a[0] ^= differing << distance


cdef inline void _transpose_bits(
    wide* target, int apart, const wide* source, int source_apart, const Masks* masks
) noexcept nogil:
    """Eight bits by eight, in every byte at once, by exchanging ever smaller blocks."""
    cdef wide eight[8]
    cdef int index
    for index in range(8):
        eight[index] = source[index * source_apart]
    for index in range(4):
        _exchange(eight + index, eight + index + 4, 4, masks.halves)
    for index in range(2):
        _exchange(eight + index, eight + index + 2, 2, masks.pairs)
        _exchange(eight + index + 4, eight + index + 6, 2, masks.pairs)
    for index in range(4):
        _exchange(eight + 2 * index, eight + 2 * index + 1, 1, masks.bits)
    for index in range(8):
        target[index * apart] = eight[index]


cdef inline void to_slices(Slices* slices, Record** records) noexcept nogil:
    cdef wide by_byte[8][16]  # for every eighth lane
    cdef Masks masks = _masks()
    cdef int part, first, lane, byte
    for part in range(rolled(RECORD_BYTES // 16)):
        first = 16 * part
        for lane in range(rolled(8)):
            _gather(by_byte[lane], <uint8_t**>records + lane, first)
        for byte in range(first, min(first + 16, 81)):
            _transpose_bits(<wide*>slices + byte, 81, <wide*>by_byte + byte - first, 16, &masks)
    for byte in range(81, rolled(RECORD_BYTES)):
        _transpose_bits(<wide*>slices + 8 * byte, 1, <wide*>by_byte + byte - 80, 16, &masks)


cdef inline void to_records(Record** records, const Slices* slices) noexcept nogil:
    cdef wide by_byte[8][16]
    cdef Masks masks = _masks()
    cdef int part, first, lane, byte
    for byte in range(81, rolled(RECORD_BYTES)):
        _transpose_bits(<wide*>by_byte + byte - 80, 16, <const wide*>slices + 8 * byte, 1, &masks)
    for part in range(rolled(RECORD_BYTES // 16)):
        first = 80 - 16 * part
        for byte in range(first, min(first + 16, 81)):
            _transpose_bits(<wide*>by_byte + byte - first, 16, <const wide*>slices + byte, 81, &masks)
        for lane in range(rolled(8)):
            _scatter(<uint8_t**>records + lane, first, by_byte[lane])
