# Checks packed puzzles before a kernel sees them.
from libc.stdint cimport uint8_t

from ninefold._kernels.vector cimport (
    bytes16,
    bytes_below,
    bytes_equal,
    bytes_load,
    bytes_splat,
    bytes_top_bits,
)


cdef inline size_t first_stray_byte(const uint8_t* text, size_t length) noexcept nogil:
    """The offset of the first byte that is neither a digit nor '.', or `length` if there is none."""
    cdef size_t offset = 0
    cdef bytes16 chunk, digit, fine
    cdef int part
    while offset + 64 <= length:
        fine = bytes_splat(0xFF)
        for part in range(4):
            chunk = bytes_load(text + offset + 16 * part)
            digit = bytes_below(chunk - bytes_splat(c"0"), bytes_splat(10))
            fine &= digit | bytes_equal(chunk, bytes_splat(c"."))
        if bytes_top_bits(fine) != 0xFFFF:
            break
        offset += 64
    while offset < length and (c"0" <= text[offset] <= c"9" or text[offset] == c"."):
        offset += 1
    return offset
