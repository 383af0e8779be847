# Deduction on one node, a digit at a time, all three bands in one vector.
#
# Within a band, a digit's three triads pair the three rows with the three boxes one to one; within a
# stack, the columns with the boxes. Dropping each triad that fits no pairing finds hidden singles and
# locked candidates at once.
from ninefold._kernels.classic.node cimport BAND, COLUMN, ROW, Node
from ninefold._kernels.vector cimport quad, quad_any, quad_of, quad_rotate


cdef enum Outcome:
    DEAD
    OPEN
    SOLVED


cdef enum:
    TRIAD_STARTS = 0x1249249
    ROW_ENDS = COLUMN << 8


cdef inline quad _occupied_rows(quad cells) noexcept nogil:
    """The first bit of each row that has a cell."""
    # Adding ones to a row's first eight bits carries into its last.
    return ((((cells & (BAND - ROW_ENDS)) + (BAND - ROW_ENDS)) | cells) >> 8) & <int>COLUMN


cdef inline quad _next_row(quad triads) noexcept nogil:
    return (triads >> 9 | triads << 18) & <int>BAND


cdef inline void _pair_rows(quad* three) noexcept nogil:
    """A triad needs one bit of its three, so three digits are paired at once."""
    cdef quad triads = (
        (three[0] | three[0] >> 1 | three[0] >> 2) & <int>TRIAD_STARTS
        | (three[1] << 1 | three[1] | three[1] >> 1) & TRIAD_STARTS << 1
        | (three[2] << 2 | three[2] << 1 | three[2]) & TRIAD_STARTS << 2
    )
    cdef quad next_box = (triads >> 3 & COLUMN * 0o077) | (triads << 6 & COLUMN * 0o700)
    cdef quad last_box = (triads >> 6 & COLUMN * 0o007) | (triads << 3 & COLUMN * 0o770)
    cdef quad fits = _next_row((next_box & _next_row(last_box)) | (last_box & _next_row(next_box)))
    cdef int digit
    for digit in range(3):
        three[digit] &= (fits >> digit & <int>TRIAD_STARTS) * 7


cdef inline void _pair_columns(quad* three) noexcept nogil:
    """Likewise, with a row of the word for each digit."""
    cdef quad triads = (
        (three[0] | three[0] >> 9 | three[0] >> 18) & <int>ROW
        | (three[1] << 9 | three[1] | three[1] >> 9) & ROW << 9
        | (three[2] << 18 | three[2] << 9 | three[2]) & ROW << 18
    )
    cdef quad next_column = (triads >> 1 & TRIAD_STARTS * 0b011) | (triads << 2 & TRIAD_STARTS * 0b100)
    cdef quad last_column = (triads >> 2 & TRIAD_STARTS * 0b001) | (triads << 1 & TRIAD_STARTS * 0b110)
    cdef quad fits = quad_rotate(
        (next_column & quad_rotate(last_column)) | (last_column & quad_rotate(next_column))
    )
    cdef int digit
    for digit in range(3):
        three[digit] &= (fits >> 9 * digit & <int>ROW) * <int>COLUMN


cdef inline quad _sweep_digits(quad* places, quad* forced, quad several) noexcept nogil:
    """Deduce for three digits. Gives the cells, if any, that are a second naked single in their row."""
    cdef quad three[3]
    cdef quad singles, rows, repeated = quad_of(0, 0, 0)
    cdef int digit
    for digit in range(3):
        # A naked single clears its row, and the pairings then clear its box and column.
        singles = places[digit] & ~several
        rows = _occupied_rows(singles)
        repeated |= singles & (singles - rows)
        three[digit] = places[digit] & ~(rows * <int>ROW & several)
    _pair_rows(three)
    _pair_columns(three)
    for digit in range(3):
        places[digit] = three[digit]
        # The rows that still have a cell once their first is taken away; in the others the digit is forced.
        rows = _occupied_rows(three[digit] & (three[digit] - <int>COLUMN))
        forced[digit] = three[digit] & ~(rows * <int>ROW)
    return repeated


cdef inline Outcome propagate(Node* node) noexcept nogil:
    cdef quad board = quad_of(BAND, BAND, BAND)
    cdef quad nothing = quad_of(0, 0, 0)
    cdef quad once = nothing, several = nothing
    cdef quad cells, taken, repeated, before
    cdef quad forced[9]
    cdef int digit, group
    for digit in range(9):
        several |= once & node.places[digit]
        once |= node.places[digit]
    while True:
        taken = repeated = nothing
        for group in range(3):
            repeated |= _sweep_digits(node.places + 3 * group, forced + 3 * group, several)
        for digit in range(9):
            taken |= forced[digit]
        before = several
        once = several = nothing
        for digit in range(9):
            cells = node.places[digit] & ~taken | forced[digit]
            node.places[digit] = cells
            several |= once & cells
            once |= cells
        if quad_any(repeated | several & taken | once ^ board):
            return DEAD
        if not quad_any(taken ^ board):
            return SOLVED
        if not quad_any(before ^ several) and quad_any(several):
            return OPEN
