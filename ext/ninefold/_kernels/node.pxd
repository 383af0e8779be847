# A search node: for each digit, the cells where it may still go. A band (three rows) takes one word:
#
#     bit   0  1  2 |  3  4  5 |  6  7  8
#           9 10 11 | 12 13 14 | 15 16 17
#          18 19 20 | 21 22 23 | 24 25 26
#
# A triad is the three cells where a row or a column meets a box.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ninefold._kernels.vector cimport (
    ONE_BIT_EACH,
    bytes16,
    bytes_equal,
    bytes_load,
    bytes_splat,
    bytes_store,
    bytes_top_bits,
    quad,
    quad_of,
    zip_high,
    zip_low,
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


cdef inline void _shift_in(bytes16* digits, quad cells) noexcept nogil:
    """Append a binary place to 32 digits, from a word whose bytes each come four times."""
    # A comparison gives minus one where it holds.
    digits[0] += digits[0] - bytes_equal(<bytes16>zip_low(cells, cells) & ONE_BIT_EACH, ONE_BIT_EACH)
    digits[1] += digits[1] - bytes_equal(<bytes16>zip_high(cells, cells) & ONE_BIT_EACH, ONE_BIT_EACH)


cdef inline void write_solution(const uint32_t* words, int across, int down, uint8_t* text) noexcept nogil:
    cdef bytes16 digits[3][2]
    cdef uint32_t cells[3]
    cdef quad bands, upper, lower
    cdef int band, power, digit
    for band in range(3):
        digits[band][0] = digits[band][1] = bytes_splat(c"0" >> 4)
    for power in range(4):
        for band in range(3):
            cells[band] = 0
            for digit in range(9):
                if (digit + 1) & 8 >> power:
                    cells[band] |= words[digit * across + band * down]
        bands = quad_of(cells[0], cells[1], cells[2])
        bands = bands & 0xFFFF | bands >> 11 << 16
        upper, lower = zip_low(bands, bands), zip_high(bands, bands)
        _shift_in(digits[0], zip_low(upper, upper))
        _shift_in(digits[1], zip_high(upper, upper))
        _shift_in(digits[2], zip_low(lower, lower))
    for band in range(3):
        bytes_store(text + 27 * band, digits[band][0])
        bytes_store(text + 27 * band + 11, digits[band][1])
