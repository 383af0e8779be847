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


cdef inline bytes16 _are_cells(const uint8_t* text) noexcept nogil:
    cdef bytes16 chunk = bytes_load(text)
    return bytes_below(chunk - bytes_splat(c"0"), bytes_splat(10)) | bytes_equal(chunk, bytes_splat(c"."))


cdef inline size_t first_stray_byte(const uint8_t* text, size_t length) noexcept nogil:
    """The offset of the first byte that is neither a digit nor '.', or `length` if there is none."""
    cdef size_t offset = 0
    cdef bytes16 fine
    cdef int part
    while offset + 64 <= length:
        fine = bytes_splat(0xFF)
        for part in range(4):
            fine &= _are_cells(text + offset + 16 * part)
        if bytes_top_bits(fine) != 0xFFFF:
            break
        offset += 64
    while offset + 16 <= length and bytes_top_bits(_are_cells(text + offset)) == 0xFFFF:
        offset += 16
    while offset < length and (c"0" <= text[offset] <= c"9" or text[offset] == c"."):
        offset += 1
    return offset
