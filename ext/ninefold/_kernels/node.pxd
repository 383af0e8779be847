# A search node: for each digit, the cells where it may still go. A band (three rows) takes one word:
#
#     bit   0  1  2 |  3  4  5 |  6  7  8
#           9 10 11 | 12 13 14 | 15 16 17
#          18 19 20 | 21 22 23 | 24 25 26
#
# A triad is the three cells where a row or a column meets a box.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ninefold._kernels.vector cimport (
    bytes16,
    bytes_equal,
    bytes_from_bits,
    bytes_load,
    bytes_splat,
    bytes_store,
    bytes_top_bits,
    quad,
)


cdef enum:
    BAND = 0x7FFFFFF
    ROW = 0x1FF        # the first row
    COLUMN = 0x40201   # the first column
    BOX = 0x1C0E07     # the first box


cdef union Node:
    quad places[9]       # by digit, a band in each element
    uint32_t word[9][4]  # the same, by digit and band
    uint64_t half[9][2]  # the same again; cell `band * 32 + bit` is bit `cell % 64` of half `cell // 64`


# The functions below find the word for a digit and a band at words[digit * across + band * down], so that
# they serve both a Node and a lane of the sliced kernel.

cdef inline void read_puzzle(uint32_t* words, int across, int down, const uint8_t* text) noexcept nogil:
    cdef bytes16 head, tail, wanted
    cdef uint32_t blank
    cdef int band, digit
    for band in range(3):
        # Two overlapping sixteens cover the band's 27 bytes, and none past them.
        head, tail = bytes_load(text + 27 * band), bytes_load(text + 27 * band + 11)
        blank = ~(
            bytes_top_bits(head + bytes_splat(128 - c"1")) | bytes_top_bits(tail + bytes_splat(128 - c"1")) << 11
        ) & BAND
        for digit in range(9):
            wanted = bytes_splat(c"1" + digit)
            words[digit * across + band * down] = (
                blank | bytes_top_bits(bytes_equal(head, wanted)) | bytes_top_bits(bytes_equal(tail, wanted)) << 11
            )


cdef inline void write_solution(const uint32_t* words, int across, int down, uint8_t* text) noexcept nogil:
    cdef bytes16 head, tail
    cdef uint32_t cells
    cdef int band, power, digit
    for band in range(3):
        head = tail = bytes_splat(c"0" >> 4)
        for power in range(3, -1, -1):
            cells = 0
            for digit in range(9):
                if (digit + 1) >> power & 1:
                    cells |= words[digit * across + band * down]
            # Shifts in one binary place of every cell's digit: 0xFF is minus one.
            head = head + head - bytes_from_bits(cells)
            tail = tail + tail - bytes_from_bits(cells >> 11)
        bytes_store(text + 27 * band, head)
        bytes_store(text + 27 * band + 11, tail)
