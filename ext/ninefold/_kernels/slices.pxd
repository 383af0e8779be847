# Deduction on many nodes at once. There is a vector for each digit in each cell, and bit k of every
# vector belongs to the node in lane k:
#
#                      lane  0 1 2 3 ... 127
#     may r1c1 be 1?         1 0 0 1 ...  1
#     may r1c2 be 1?         0 0 1 1 ...  0
#     ...
#     may r9c9 be 9?         1 1 0 0 ...  1
#
# The rules are those of propagation.pxd, and need nothing but &, | and ~.
from ninefold._kernels.vector cimport wide, wide_splat


cdef struct Triad:
    wide kept    # it is part of some pairing of lines with boxes
    wide rivals  # so is a parallel triad in the same box


cdef struct Slices:
    wide places[9][81]         # by digit and cell
    wide several[81]           # the cell has more than one candidate
    Triad across[9][3][3][3]   # by digit, band, box and row
    Triad down[9][3][3][3]     # by digit, stack, box and column
    wide alive                 # no contradiction was found
    wide unfinished            # some cell's digit is not forced
    wide stalled               # the last pass settled no cell, though some are open


cdef inline wide _pair(Triad* triads, const wide* possible) noexcept nogil:
    """Keep the triads, by box and line, that pair three boxes with three lines. Gives the lanes with a pairing."""
    cdef wide kept[3]
    cdef const wide* second
    cdef const wide* third
    cdef int box, line
    for box in range(3):
        second, third = possible + (box + 1) % 3 * 3, possible + (box + 2) % 3 * 3
        for line in range(3):
            kept[line] = possible[3 * box + line] & (
                second[(line + 1) % 3] & third[(line + 2) % 3] | second[(line + 2) % 3] & third[(line + 1) % 3]
            )
        for line in range(3):
            triads[3 * box + line].kept = kept[line]
            triads[3 * box + line].rivals = kept[(line + 1) % 3] | kept[(line + 2) % 3]
    return kept[0] | kept[1] | kept[2]


cdef inline void _scan_box(const wide* places, const wide* several, wide* rows, wide* blocked) noexcept nogil:
    """Find a box's possible rows, and its blocked columns. A naked single rules out the other two of each."""
    cdef wide row_single[3]
    cdef wide column_single[3]
    cdef wide single
    cdef int row, column
    for row in range(3):
        rows[row] = row_single[row] = column_single[row] = wide_splat(0)
    for row in range(3):
        for column in range(3):
            single = places[9 * row + column] & ~several[9 * row + column]
            rows[row] |= places[9 * row + column]
            row_single[row] |= single
            column_single[column] |= single
    for row in range(3):
        rows[row] &= ~(row_single[(row + 1) % 3] | row_single[(row + 2) % 3])
        blocked[row] = column_single[(row + 1) % 3] | column_single[(row + 2) % 3]


cdef inline void _sweep_digit(Slices* slices, int digit) noexcept nogil:
    cdef wide rows[9]
    cdef wide blocked[9]
    cdef wide columns[3][9]
    cdef const wide* places
    cdef Triad* across
    cdef int band, box, column
    for band in range(3):
        places, across = &slices.places[digit][27 * band], slices.across[digit][band][0]
        for box in range(3):
            _scan_box(places + 3 * box, &slices.several[27 * band + 3 * box], rows + 3 * box, blocked + 3 * box)
        _pair(across, rows)
        for box in range(3):
            for column in range(3):
                columns[box][3 * band + column] = ~blocked[3 * box + column] & (
                    places[3 * box + column] & across[3 * box].kept
                    | places[3 * box + column + 9] & across[3 * box + 1].kept
                    | places[3 * box + column + 18] & across[3 * box + 2].kept
                )
    # A band with no pairing has left no columns, so this test covers both directions.
    for box in range(3):
        slices.alive &= _pair(slices.down[digit][box][0], columns[box])


cdef inline void _sweep_cells(Slices* slices) noexcept nogil:
    """Apply the triads to the cells. A digit with no rival triad is forced, and evicts the others."""
    cdef wide nothing = wide_splat(0)
    cdef wide alive = slices.alive, unfinished = nothing, settled = nothing, any_open = nothing
    cdef wide free, once, twice, here
    cdef wide loose[9]
    cdef const Triad* across
    cdef const Triad* down
    cdef int band, stack, row, column, cell, digit
    for band in range(3):
        for stack in range(3):
            for row in range(3):
                for column in range(3):
                    cell = 27 * band + 9 * row + 3 * stack + column
                    across, down = &slices.across[0][band][stack][row], &slices.down[0][stack][band][column]
                    free, once, twice = ~nothing, nothing, nothing
                    for digit in range(9):
                        loose[digit] = across[27 * digit].rivals | down[27 * digit].rivals
                        alive &= free | loose[digit]
                        free &= loose[digit]
                    for digit in range(9):
                        here = slices.places[digit][cell] & across[27 * digit].kept & down[27 * digit].kept
                        here &= ~(loose[digit] & ~free)
                        slices.places[digit][cell] = here
                        twice |= once & here
                        once |= here
                    alive &= once
                    unfinished |= free
                    any_open |= twice
                    settled |= slices.several[cell] & ~twice
                    slices.several[cell] = twice
    slices.alive, slices.unfinished, slices.stalled = alive, unfinished, any_open & ~settled


cdef inline void deduce(Slices* slices, int passes) noexcept nogil:
    cdef wide once, twice
    cdef int cell, digit, _pass
    for cell in range(81):
        once = twice = wide_splat(0)
        for digit in range(9):
            twice |= once & slices.places[digit][cell]
            once |= slices.places[digit][cell]
        slices.several[cell] = twice
    slices.alive = ~wide_splat(0)
    for _pass in range(passes):
        for digit in range(9):
            _sweep_digit(slices, digit)
        _sweep_cells(slices)
