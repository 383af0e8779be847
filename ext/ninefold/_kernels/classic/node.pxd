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
    quad_of_four,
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


cdef inline uint32_t _cells_with(int place, const uint8_t* band) noexcept nogil:
    """The band's cells whose character has a 1 in this binary place."""
    # Two overlapping sixteens cover the 27 bytes, and none past them.
    cdef quad head = <quad>bytes_load(band) << 7 - place, tail = <quad>bytes_load(band + 11) << 7 - place
    return bytes_top_bits(<bytes16>head) | bytes_top_bits(<bytes16>tail) << 11


cdef inline void read_puzzle(Node* node, const uint8_t* text) noexcept nogil:
    cdef uint32_t ones, twos, fours, eights, blank
    cdef uint32_t high[3]
    cdef uint32_t low[4]
    cdef int band, digit
    for band in range(3):
        ones, twos = _cells_with(0, text + 27 * band), _cells_with(1, text + 27 * band)
        fours, eights = _cells_with(2, text + 27 * band), _cells_with(3, text + 27 * band)
        high[0], high[1], high[2] = (fours | eights) ^ BAND, fours, eights
        low[0], low[1], low[2], low[3] = ~(ones | twos), ones & ~twos, twos & ~ones, ones & twos
        blank = high[0] & low[0] | fours & eights  # '0' ends in 0000, and '.' in 1110
        for digit in range(9):
            node.word[digit][band] = high[(digit + 1) // 4] & low[(digit + 1) % 4] | blank
    for digit in range(9):
        node.word[digit][3] = 0


cdef inline void _shift_in(bytes16* digits, quad cells) noexcept nogil:
    """Append a binary place to 32 digits, from a word whose bytes each come four times."""
    # A comparison gives minus one where it holds.
    digits[0] += digits[0] - bytes_equal(<bytes16>zip_low(cells, cells) & ONE_BIT_EACH, ONE_BIT_EACH)
    digits[1] += digits[1] - bytes_equal(<bytes16>zip_high(cells, cells) & ONE_BIT_EACH, ONE_BIT_EACH)


cdef inline void write_solution(const Node* node, uint8_t* text) noexcept nogil:
    cdef uint32_t of[10]  # the cells of each digit, counted from 1
    cdef bytes16 digits[2]
    cdef quad planes, high, low
    cdef int band, digit
    for band in range(3):
        for digit in range(9):
            of[digit + 1] = node.word[digit][band]
        # The cells whose digit has a 1 in each binary place, as the band's first and last sixteen.
        planes = quad_of_four(
            of[8] | of[9],
            of[4] | of[5] | of[6] | of[7],
            of[2] | of[3] | of[6] | of[7],
            of[1] | of[3] | of[5] | of[7] | of[9],
        )
        planes = planes & 0xFFFF | planes >> 11 << 16
        high, low = zip_low(planes, planes), zip_high(planes, planes)
        digits[0] = digits[1] = bytes_splat(c"0" >> 4)
        _shift_in(digits, zip_low(high, high))
        _shift_in(digits, zip_high(high, high))
        _shift_in(digits, zip_low(low, low))
        _shift_in(digits, zip_high(low, low))
        bytes_store(text + 27 * band, digits[0])
        bytes_store(text + 27 * band + 11, digits[1])
