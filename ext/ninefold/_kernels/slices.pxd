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
from ninefold._kernels.vector cimport rolled, wide, wide_splat


cdef struct Triad:
    wide kept    # it is part of some pairing of lines with boxes
    wide forced  # and no parallel triad in the same box is


cdef struct Slices:
    wide places[9][81]             # by digit and cell
    wide several[81]               # the cell has more than one candidate
    Triad across[9][3][3][3]       # by digit, band, box and row
    Triad down[9][3][3][3]         # by digit, stack, box and column
    wide columns[3][3][3]          # scratch: one digit's possible triads down
    const Triad* triads_of[81][2]  # a cell's triads across and down, for the first digit
    wide alive                     # no contradiction was found
    wide finished                  # every cell's digit is forced
    wide settled                   # the last pass took some cell down to one candidate
    wide stalled                   # it did not, though some cells are open


cdef inline wide _pair(Triad* triads, const wide* source) noexcept nogil:
    """Keep the triads, by box and line, that pair boxes with lines. Gives the lanes with a pairing."""
    cdef wide kept[3]
    cdef wide possible[9]
    cdef const wide* second
    cdef const wide* third
    cdef int box, line
    for line in range(9):  # into registers, since a store to `triads` might change `source`
        possible[line] = source[line]
    for box in range(3):
        second, third = possible + (box + 1) % 3 * 3, possible + (box + 2) % 3 * 3
        for line in range(3):
            kept[line] = possible[3 * box + line] & (
                second[(line + 1) % 3] & third[(line + 2) % 3]
                | second[(line + 2) % 3] & third[(line + 1) % 3]
            )
        for line in range(3):
            triads[3 * box + line].kept = kept[line]
            triads[3 * box + line].forced = kept[line] & ~(kept[(line + 1) % 3] | kept[(line + 2) % 3])
    return kept[0] | kept[1] | kept[2]


cdef inline void _scan_box(const wide* places, const wide* several, wide* rows, wide* blocked) noexcept nogil:
    """Find a box's possible rows, and its blocked columns. A naked single rules out the other two of each."""
    cdef wide anywhere[3]
    cdef wide in_row[3]
    cdef wide in_column[3]
    cdef wide single
    cdef int row, column
    for row in range(3):
        anywhere[row] = in_row[row] = in_column[row] = wide_splat(0)
    for row in range(3):
        for column in range(3):
            single = places[9 * row + column] & ~several[9 * row + column]
            anywhere[row] |= places[9 * row + column]
            in_row[row] |= single
            in_column[column] |= single
    for row in range(3):
        rows[row] = anywhere[row] & ~(in_row[(row + 1) % 3] | in_row[(row + 2) % 3])
        blocked[row] = in_column[(row + 1) % 3] | in_column[(row + 2) % 3]


cdef inline void _apply_rows(wide* places, const Triad* rows, wide* columns) noexcept nogil:
    """Clear a box's dropped rows, and turn its blocked columns into its possible ones."""
    cdef wide top = rows[0].kept, middle = rows[1].kept, bottom = rows[2].kept
    cdef wide first, second, third
    cdef int column
    for column in range(3):
        first, second, third = places[column] & top, places[column + 9] & middle, places[column + 18] & bottom
        places[column], places[column + 9], places[column + 18] = first, second, third
        columns[column] = (first | second | third) & ~columns[column]


cdef inline void _sweep_digit(Slices* slices, int digit) noexcept nogil:
    cdef wide* places = slices.places[digit]
    cdef const wide* several = slices.several
    cdef Triad* across = slices.across[digit][0][0]
    cdef wide* columns = slices.columns[0][0]
    cdef wide rows[9]
    cdef int _band, box
    for _band in range(rolled(3)):
        for box in range(rolled(3)):
            _scan_box(places + 3 * box, several + 3 * box, rows + 3 * box, columns + 9 * box)
        _pair(across, rows)
        for box in range(3):
            _apply_rows(places + 3 * box, across + 3 * box, columns + 9 * box)
        places, several, across, columns = places + 27, several + 27, across + 9, columns + 3
    # A band with no pairing has left no columns, so this test covers both directions.
    for box in range(3):
        slices.alive &= _pair(slices.down[digit][box][0], slices.columns[box][0])


cdef inline void _sweep_cells(Slices* slices) noexcept nogil:
    """Clear the dropped columns. A digit whose two triads are both forced evicts the cell's other digits."""
    cdef wide nothing = wide_splat(0)
    cdef wide taken, once, twice, here
    cdef wide forced[9]
    cdef wide* places
    cdef const Triad* across
    cdef const Triad* down
    cdef int cell, digit
    slices.finished, slices.settled = ~nothing, nothing
    for cell in range(81):
        places = slices.places[0] + cell
        across, down = slices.triads_of[cell][0], slices.triads_of[cell][1]
        taken = once = twice = nothing
        for digit in range(9):
            forced[digit] = across[27 * digit].forced & down[27 * digit].forced
            taken |= forced[digit]
        for digit in range(9):
            here = places[81 * digit] & down[27 * digit].kept & ~taken | forced[digit]
            places[81 * digit] = here
            twice |= once & here
            once |= here
        slices.alive &= once & ~(twice & taken)
        slices.finished &= taken
        slices.settled |= slices.several[cell] & ~twice
        slices.several[cell] = twice


cdef inline void prepare_slices(Slices* slices) noexcept nogil:
    cdef int row, column
    for row in range(9):
        for column in range(9):
            slices.triads_of[9 * row + column][0] = &slices.across[0][row // 3][column // 3][row % 3]
            slices.triads_of[9 * row + column][1] = &slices.down[0][column // 3][row // 3][column % 3]
    slices.alive = slices.finished = slices.stalled = wide_splat(0)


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
    for _pass in range(rolled(passes)):
        for digit in range(rolled(9)):
            _sweep_digit(slices, digit)
        _sweep_cells(slices)
    once = wide_splat(0)
    for cell in range(81):
        once |= slices.several[cell]
    slices.stalled = once & ~slices.settled
