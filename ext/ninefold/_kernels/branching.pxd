# Where a search guesses. A cell is named here by band * 32 + its bit in the band's word.
from libc.stdint cimport uint32_t, uint64_t

from ninefold._kernels.node cimport BOX, COLUMN, ROW, Node
from ninefold._kernels.vector cimport element, highest_bit, lowest_bit, popcount, popcount64, quad, quad_any, quad_of


cdef inline uint32_t candidates(const Node* node, int band, int bit) noexcept nogil:
    cdef uint32_t digits = 0
    cdef int digit
    for digit in range(9):
        digits |= (node.word[digit][band] >> bit & 1) << digit
    return digits


cdef inline int first_open_cell(const Node* node) noexcept nogil:
    """Guessing here, lowest digit first, meets the solutions in increasing order."""
    cdef quad once = quad_of(0, 0, 0), several = once
    cdef int digit, band
    for digit in range(9):
        several |= once & node.places[digit]
        once |= node.places[digit]
    band = 0 if element(several, 0) else 1 if element(several, 1) else 2
    return band << 5 | lowest_bit(element(several, band))


cdef inline int most_telling_cell(const Node* node) noexcept nogil:
    """The two-candidate cell whose digits both touch the most peers, else one with fewest candidates."""
    cdef quad once = quad_of(0, 0, 0), twice = once, thrice = once, pairs
    cdef int digit, band, bit, other, low, high, score, best = 0
    cdef uint32_t left, digits, near
    cdef uint64_t weighted
    for digit in range(9):
        thrice |= twice & node.places[digit]
        twice |= once & node.places[digit]
        once |= node.places[digit]
    pairs = twice & ~thrice
    cdef bint has_pairs = quad_any(pairs)
    for band in range(3):
        left = element(pairs, band) if has_pairs else element(twice, band)
        while left:
            bit = lowest_bit(left)
            left &= left - 1
            digits = candidates(node, band, bit)
            low = high = 0
            for other in range(3):
                near = COLUMN << bit % 9
                if other == band:
                    near = (near | ROW << bit // 9 * 9 | BOX << bit % 9 // 3 * 3) ^ 1 << bit
                weighted = <uint64_t>(element(pairs, other) & near) << 32 | near
                low += popcount64(node.word[lowest_bit(digits)][other] * 0x100000001ULL & weighted)
                high += popcount64(node.word[highest_bit(digits)][other] * 0x100000001ULL & weighted)
            score = (low * high if has_pairs else 9 - popcount(digits)) << 7 | band << 5 | bit
            best = max(best, score)
    return best & 127


cdef inline void guess(Node* node, Node* sibling, int cell) noexcept nogil:
    """The node takes the cell's lowest digit, and the sibling keeps the others."""
    cdef int band = cell >> 5, digit
    cdef uint32_t bit = 1u << (cell & 31)
    cdef quad here = quad_of(bit if band == 0 else 0, bit if band == 1 else 0, bit if band == 2 else 0)
    cdef quad seen = quad_of(0, 0, 0), cells
    for digit in range(9):
        cells = node.places[digit]
        node.places[digit] = cells & ~seen
        sibling.places[digit] = cells & ~(here & ~seen)
        seen |= cells & here
