# Where a search guesses. A choice is a cell (band * 32 + bit) and its lowest digit, as cell << 4 | digit.
from libc.stdint cimport uint32_t, uint64_t

from ninefold._kernels.classic.node cimport BOX, COLUMN, ROW, Node
from ninefold._kernels.vector cimport (
    element,
    lowest_bit,
    lowest_bit64,
    popcount64,
    quad,
    quad_any,
    quad_of,
    zip_high,
    zip_low,
)


cdef enum:
    CHOICE_BITS = 11


cdef union Cells:
    quad bands
    uint64_t half[2]


# A node turned on its side: byte d of eight[n] is byte n of digit d's places. The ninth digit is left out.
cdef union ByCell:
    quad vectors[8]
    uint64_t eight[16]


cdef inline void find_peers(Cells* peers) noexcept nogil:
    """Fill a table of 96, indexed by cell."""
    cdef int row, column
    cdef uint32_t far, near
    for column in range(9):
        far = COLUMN << column
        for row in range(3):
            near = (far | ROW << 9 * row | BOX << column // 3 * 3) ^ 1 << 9 * row + column
            peers[9 * row + column].bands = quad_of(near, far, far)
            peers[9 * row + column + 32].bands = quad_of(far, near, far)
            peers[9 * row + column + 64].bands = quad_of(far, far, near)


cdef inline void _zip(quad* target, const quad* source) noexcept nogil:
    cdef int index
    for index in range(4):
        target[2 * index] = zip_low(source[index], source[index + 4])
        target[2 * index + 1] = zip_high(source[index], source[index + 4])


cdef inline uint32_t _reach(
    const uint64_t* places, const uint64_t* near, const uint64_t* near_pairs
) noexcept nogil:
    # A peer with two candidates counts three times, since taking one away settles it.
    return (
        popcount64(places[0] & near[0])
        + popcount64(places[1] & near[1])
        + 2 * (popcount64(places[0] & near_pairs[0]) + popcount64(places[1] & near_pairs[1]))
    )


cdef inline int _with_lowest_digit(const Node* node, int cell) noexcept nogil:
    cdef uint32_t digits = 0
    cdef int digit
    for digit in range(9):
        digits |= (node.word[digit][cell >> 5] >> (cell & 31) & 1) << digit
    return cell << 4 | lowest_bit(digits)


cdef inline int _most_crowded(const Node* node, const Cells* peers) noexcept nogil:
    """Of the cells with three candidates, or else of all open ones, that with the most open peers."""
    cdef quad once = quad_of(0, 0, 0), thrice = once, more = once
    cdef Cells open_cells, among
    cdef int digit, half, cell, best = 0
    open_cells.bands = once
    for digit in range(9):
        more |= thrice & node.places[digit]
        thrice |= open_cells.bands & node.places[digit]
        open_cells.bands |= once & node.places[digit]
        once |= node.places[digit]
    among.bands = thrice & ~more
    if not quad_any(among.bands):
        among = open_cells
    for half in range(2):
        while among.half[half]:
            cell = 64 * half + lowest_bit64(among.half[half])
            among.half[half] &= among.half[half] - 1
            best = max(
                best,
                popcount64(open_cells.half[0] & peers[cell].half[0])
                + popcount64(open_cells.half[1] & peers[cell].half[1]) << 7 | cell,
            )
    return _with_lowest_digit(node, best & 127)


cdef inline int most_telling(const Node* node, const Cells* peers) noexcept nogil:
    """The cell with two candidates that both reach the most peers."""
    cdef quad once = quad_of(0, 0, 0), twice = once, thrice = once
    cdef quad zipped_once[8]
    cdef quad zipped_twice[8]
    cdef Cells pairs
    cdef ByCell by_cell
    cdef uint64_t left, digits
    cdef uint64_t near_pairs[2]
    cdef uint32_t digit, half, cell, low, high, score, best = 0
    for digit in range(9):
        thrice |= twice & node.places[digit]
        twice |= once & node.places[digit]
        once |= node.places[digit]
    pairs.bands = twice & ~thrice
    if not quad_any(pairs.bands):
        return _most_crowded(node, peers)
    _zip(zipped_once, node.places)
    _zip(zipped_twice, zipped_once)
    _zip(by_cell.vectors, zipped_twice)
    for half in range(2):
        left = pairs.half[half]
        while left:
            cell = 64 * half + lowest_bit64(left)
            left &= left - 1
            digits = by_cell.eight[cell >> 3] >> (cell & 7) & 0x0101010101010101ULL
            low = lowest_bit64(digits) >> 3
            high = lowest_bit64(digits & (digits - 1)) >> 3  # with no second bit, that is the ninth digit
            near_pairs[0] = pairs.half[0] & peers[cell].half[0]
            near_pairs[1] = pairs.half[1] & peers[cell].half[1]
            score = _reach(node.half[low], peers[cell].half, near_pairs)
            score *= _reach(node.half[high], peers[cell].half, near_pairs)
            best = max(best, score << CHOICE_BITS | cell << 4 | low)
    return best & (1 << CHOICE_BITS) - 1


cdef inline quad _open_cells(const Node* node) noexcept nogil:
    cdef quad once = quad_of(0, 0, 0), several = once
    cdef int digit
    for digit in range(9):
        several |= once & node.places[digit]
        once |= node.places[digit]
    return several


cdef inline int count_open(const Node* node) noexcept nogil:
    cdef Cells cells
    cells.bands = _open_cells(node)
    return popcount64(cells.half[0]) + popcount64(cells.half[1])


cdef inline int first_open(const Node* node) noexcept nogil:
    """Guessing here meets the solutions in increasing order."""
    cdef quad several = _open_cells(node)
    cdef int band = 0 if element(several, 0) else 1 if element(several, 1) else 2
    return _with_lowest_digit(node, band << 5 | lowest_bit(element(several, band)))
