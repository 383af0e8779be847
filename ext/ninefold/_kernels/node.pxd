# A search node: for each digit, the cells where it may still go. A band (three rows) takes one word:
#
#     bit   0  1  2 |  3  4  5 |  6  7  8
#           9 10 11 | 12 13 14 | 15 16 17
#          18 19 20 | 21 22 23 | 24 25 26
#
# A triad is the three cells where a row or a column meets a box.
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcmp, memcpy

from ninefold._kernels.vector cimport (
    bytes16,
    bytes_below,
    bytes_equal,
    bytes_load,
    bytes_splat,
    bytes_top_bits,
    lowest_bit,
    quad,
    quad_of,
)


cdef enum:
    BAND = 0x7FFFFFF
    ROW = 0x1FF        # the first row
    COLUMN = 0x40201   # the first column
    BOX = 0x1C0E07     # the first box


cdef union Node:
    quad places[9]        # by digit, a band in each element
    uint32_t word[9][4]   # the same, by digit and band


cdef inline uint32_t _cells_where(bytes16 head, bytes16 tail) noexcept nogil:
    # A band's 27 bytes are read as two overlapping sixteens, so as never to touch a byte past them.
    return bytes_top_bits(head) | bytes_top_bits(tail) << 11


cdef inline void read_puzzle(Node* node, const uint8_t* text) noexcept nogil:
    cdef bytes16 head, tail, wanted
    cdef uint32_t blank[3]
    cdef uint32_t given[3]
    cdef int band, digit
    for band in range(3):
        head, tail, wanted = bytes_load(text + 27 * band), bytes_load(text + 27 * band + 11), bytes_splat(c"1")
        blank[band] = _cells_where(bytes_below(head, wanted), bytes_below(tail, wanted))
    for digit in range(9):
        for band in range(3):
            head, tail = bytes_load(text + 27 * band), bytes_load(text + 27 * band + 11)
            wanted = bytes_splat(c"1" + digit)
            given[band] = _cells_where(bytes_equal(head, wanted), bytes_equal(tail, wanted))
        node.places[digit] = quad_of(blank[0] | given[0], blank[1] | given[1], blank[2] | given[2])


cdef inline void write_solution(const Node* node, uint8_t* text) noexcept nogil:
    cdef uint32_t cells
    cdef int band, digit, _row
    for digit in range(9):
        for band in range(3):
            cells = node.word[digit][band]
            for _row in range(3):
                text[27 * band + lowest_bit(cells)] = c"1" + digit
                cells &= cells - 1


cdef inline void keep_smaller(uint8_t* kept, const uint8_t* found) noexcept nogil:
    if memcmp(found, kept, 81) < 0:
        memcpy(kept, found, 81)
