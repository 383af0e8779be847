# Deduction on one node, a digit at a time, all three bands in one vector.
#
# Within a band, a digit's three triads pair the three rows with the three boxes one to one; within a
# stack, the columns with the boxes. Dropping each triad that fits no pairing finds hidden singles and
# locked candidates at once.
from ninefold._kernels.node cimport BAND, COLUMN, Node
from ninefold._kernels.vector cimport quad, quad_any, quad_of, quad_rotate, quad_rotate_back


cdef enum Outcome:
    DEAD
    OPEN
    SOLVED


cdef enum:
    TRIAD_STARTS = 0x1249249
    ROW_ENDS = COLUMN << 8


cdef inline quad _occupied_rows(quad cells) noexcept nogil:
    # The last bit of each row that has a cell: adding ones to the other eight carries into it.
    return (((cells & (BAND - ROW_ENDS)) + (BAND - ROW_ENDS)) | cells) & <int>ROW_ENDS


cdef inline quad _whole_rows(quad ends) noexcept nogil:
    return (ends << 1) - (ends >> 8)


cdef inline quad _next_row(quad triads) noexcept nogil:
    return (triads >> 9 | triads << 18) & <int>BAND


cdef inline quad _pair_rows(quad cells) noexcept nogil:
    cdef quad triads = (cells | cells >> 1 | cells >> 2) & <int>TRIAD_STARTS
    cdef quad next_box = (triads >> 3 & COLUMN * 0x09) | (triads << 6 & COLUMN * 0x40)
    cdef quad last_box = (triads >> 6 & COLUMN * 0x01) | (triads << 3 & COLUMN * 0x48)
    cdef quad fits = _next_row((next_box & _next_row(last_box)) | (last_box & _next_row(next_box)))
    return cells & ((fits << 3) - fits)


cdef inline quad _pair_columns(quad cells) noexcept nogil:
    cdef quad triads = cells | cells >> 9 | cells >> 18
    cdef quad next_column = (triads >> 1 & 0b011011011) | (triads << 2 & 0b100100100)
    cdef quad last_column = (triads >> 2 & 0b001001001) | (triads << 1 & 0b110110110)
    cdef quad fits = (
        (quad_rotate(next_column) & quad_rotate_back(last_column))
        | (quad_rotate(last_column) & quad_rotate_back(next_column))
    )
    return cells & (fits | fits << 9 | fits << 18)


cdef inline Outcome propagate(Node* node) noexcept nogil:
    cdef quad board = quad_of(BAND, BAND, BAND)
    cdef quad nothing = quad_of(0, 0, 0)
    cdef quad once = nothing, several = nothing
    cdef quad cells, singles, ends, taken, wrong, before
    cdef quad forced[9]
    cdef int digit
    for digit in range(9):
        several |= once & node.places[digit]
        once |= node.places[digit]
    while True:
        taken = wrong = nothing
        for digit in range(9):
            # A naked single clears its row, and the pairings then clear its box and column.
            cells = node.places[digit]
            singles = cells & ~several
            ends = _occupied_rows(singles)
            wrong |= singles & (singles - (ends >> 8))
            cells = _pair_columns(_pair_rows(cells & ~(_whole_rows(ends) & several)))
            forced[digit] = cells & ~_whole_rows(_occupied_rows(cells & (cells - <int>COLUMN)))
            wrong |= taken & forced[digit]
            taken |= forced[digit]
            node.places[digit] = cells
        before = several
        once = several = nothing
        for digit in range(9):
            cells = node.places[digit] & (forced[digit] | ~taken)
            node.places[digit] = cells
            several |= once & cells
            once |= cells
        if quad_any(wrong | (once ^ board)):
            return DEAD
        if not quad_any(taken ^ board):
            return SOLVED
        if not quad_any(before ^ several) and quad_any(several):
            return OPEN
