# Arithmetic on sixteen domains at once. What needs a table looks up each four bits of a mask.
from ninefold._kernels.vector cimport lanes, lanes_equal, lanes_least, lanes_look_up, lanes_splat, lanes_table


cdef inline lanes table(const char* entries) noexcept nogil:
    return lanes_table(entries)


cdef inline lanes is_zero(lanes masks) noexcept nogil:
    return lanes_equal(masks, lanes_splat(0))


cdef inline lanes lowests(lanes masks) noexcept nogil:
    return masks & -masks


cdef inline lanes singles(lanes masks) noexcept nogil:
    """Each mask that has one value, and zero for the others."""
    return masks & is_zero(masks & (masks - 1))


cdef inline lanes up_to_highest(lanes masks) noexcept nogil:
    masks |= masks >> 1
    masks |= masks >> 2
    masks |= masks >> 4
    return masks | masks >> 8


cdef inline lanes by_nibbles(lanes masks, const char* low, const char* high) noexcept nogil:
    """For each byte, the sum of what the two tables give for its halves."""
    return lanes_look_up(table(low), masks & 0x0F0F) + lanes_look_up(table(high), masks >> 4 & 0x0F0F)


cdef inline lanes byte_sizes(lanes masks) noexcept nogil:
    cdef const char* counts = b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4"
    return by_nibbles(masks, counts, counts)


cdef inline lanes both_bytes(lanes pairs) noexcept nogil:
    return (pairs + (pairs << 8)) >> 8


cdef inline lanes sizes(lanes masks) noexcept nogil:
    return both_bytes(byte_sizes(masks))


cdef inline lanes totals(lanes masks) noexcept nogil:
    """The sum of each mask's values, where bit 0 is worth 1."""
    return (byte_sizes(masks) >> 8 << 3) + both_bytes(by_nibbles(
        masks,
        b"\x00\x01\x02\x03\x03\x04\x05\x06\x04\x05\x06\x07\x07\x08\x09\x0a",
        b"\x00\x05\x06\x0b\x07\x0c\x0d\x12\x08\x0d\x0e\x13\x0f\x14\x15\x1a",
    ))


cdef inline lanes mirrored(lanes masks) noexcept nogil:
    """Value v becomes 17 - v."""
    masks = by_nibbles(
        masks,
        b"\x00\x80\x40\xc0\x20\xa0\x60\xe0\x10\x90\x50\xd0\x30\xb0\x70\xf0",
        b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f",
    )
    return masks << 8 | masks >> 8


cdef inline lanes powers_of_two(lanes exponents) noexcept nogil:
    """As far as 2 ** 15."""
    exponents = lanes_least(exponents, lanes_splat(15))
    cdef lanes bits = table(b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0")
    return lanes_look_up(bits, (exponents | exponents << 8) ^ 0x0800)
