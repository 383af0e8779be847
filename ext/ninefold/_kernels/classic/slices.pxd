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
from libc.string cimport memset

from ninefold._kernels.vector cimport rolled, wide, wide_splat


cdef struct Slices:
    # These four are the bits of a Record.
    wide places[9][81]  # by digit and cell
    wide padding[7]
    wide choice[8]
    wide others[24]

    wide several[81]    # the cell has more than one candidate
    wide taken[81]      # some digit has no other place in the cell's box
    wide loose[9][9]    # by digit and box: the digit has taken no cell there
    wide pairs[81]      # the cell has at most two candidates
    wide triples[81]    # at most three
    wide alive          # no contradiction was found
    wide finished       # every cell is taken
    wide any_open       # some cell has several candidates
    wide settled        # the last pass took some cell down to one


cdef inline wide _two_of(const wide* three) noexcept nogil:
    return three[0] & three[1] | three[2] & (three[0] | three[1])


cdef inline wide _pair(wide* triads) noexcept nogil:
    """Keep the triads, by box and line, that pair boxes with lines. Gives the lanes with a pairing."""
    cdef wide possible[9]
    cdef const wide* second
    cdef const wide* third
    cdef int box, line
    for line in range(9):
        possible[line] = triads[line]
    for box in range(3):
        second, third = possible + (box + 1) % 3 * 3, possible + (box + 2) % 3 * 3
        for line in range(3):
            triads[3 * box + line] = possible[3 * box + line] & (
                second[(line + 1) % 3] & third[(line + 2) % 3]
                | second[(line + 2) % 3] & third[(line + 1) % 3]
            )
    return triads[6] | triads[7] | triads[8]


cdef inline void _scan_box(
    wide* places, const wide* several, const wide* taken, wide loose, wide* rows, wide* columns
) noexcept nogil:
    """Leave the cells that other digits took. A naked single rules out the box's other rows and columns."""
    cdef wide anywhere[3]
    cdef wide in_row[3]
    cdef wide in_column[3]
    cdef wide here, single
    cdef int row, column
    for row in range(3):
        anywhere[row] = in_row[row] = in_column[row] = wide_splat(0)
    for row in range(3):
        for column in range(3):
            here = places[9 * row + column] & ~(taken[9 * row + column] & loose)
            places[9 * row + column] = here
            single = here & ~several[9 * row + column]
            anywhere[row] |= here
            in_row[row] |= single
            in_column[column] |= single
    for row in range(3):
        rows[row] = anywhere[row] & ~(in_row[(row + 1) % 3] | in_row[(row + 2) % 3])
        columns[row] = ~(in_column[(row + 1) % 3] | in_column[(row + 2) % 3])


cdef inline void _possible(
    wide* lines, const wide* places, int apart, const wide* crossing, int along
) noexcept nogil:
    """Of a box's rows or columns, keep those with a place on one of the kept `crossing` lines."""
    cdef wide first = crossing[0], second = crossing[1], third = crossing[2]
    cdef int line
    for line in range(3):
        lines[line] &= (
            places[line * apart] & first
            | places[line * apart + along] & second
            | places[line * apart + 2 * along] & third
        )


cdef inline wide _take(wide* places, const wide* rows, const wide* columns, wide* taken) noexcept nogil:
    """Clear a box's dropped lines. With one of each left, the digit takes a cell. Gives the other lanes."""
    cdef wide loose = _two_of(rows) | _two_of(columns)
    cdef wide kept_columns[3]
    cdef wide kept, here
    cdef int row, column
    for column in range(3):
        kept_columns[column] = columns[column]
    for row in range(3):
        kept = rows[row]
        for column in range(3):
            here = places[9 * row + column] & kept & kept_columns[column]
            places[9 * row + column] = here
            taken[9 * row + column] |= here & ~loose
    return loose


cdef inline void _sweep_digit(Slices* slices, int digit) noexcept nogil:
    """Pair the rows, the columns, and the rows again."""
    cdef wide* places = slices.places[digit]
    cdef wide* loose = slices.loose[digit]
    cdef wide rows[3][3][3]     # by band and box
    cdef wide columns[3][3][3]  # by stack and box
    cdef int band, stack, corner
    for band in range(rolled(3)):
        for stack in range(rolled(3)):
            corner = rolled(27 * band + 3 * stack)
            _scan_box(
                places + corner, slices.several + corner, slices.taken + corner,
                loose[3 * band + stack], rows[band][stack], columns[stack][band],
            )
        _pair(<wide*>rows[band])
        for stack in range(3):
            _possible(columns[stack][band], places + 27 * band + 3 * stack, 1, rows[band][stack], 9)
    for stack in range(rolled(3)):
        _pair(<wide*>columns[stack])
    for band in range(rolled(3)):
        for stack in range(3):
            _possible(rows[band][stack], places + 27 * band + 3 * stack, 9, columns[stack][band], 1)
        # An earlier pairing that failed has left an empty box, so this one fails too.
        slices.alive &= _pair(<wide*>rows[band])
        for stack in range(3):
            corner = 27 * band + 3 * stack
            loose[3 * band + stack] = _take(
                places + corner, rows[band][stack], columns[stack][band], slices.taken + corner
            )


cdef inline void _judge(Slices* slices) noexcept nogil:
    """Clear the taken cells of other digits, count each cell's candidates, and say how each lane stands."""
    cdef wide nothing = wide_splat(0)
    cdef wide alive = slices.alive, finished = ~nothing, settled = nothing, any_open = nothing
    cdef wide once, twice, thrice, more, here, taken
    cdef const wide* loose
    cdef int row, box, cell, digit
    for row in range(rolled(9)):
        for box in range(rolled(3)):
            loose = <wide*>slices.loose + row // 3 * 3 + box
            for cell in range(9 * row + 3 * box, 9 * row + 3 * box + rolled(3)):
                once = twice = thrice = more = nothing
                taken = slices.taken[cell]
                for digit in range(9):
                    here = slices.places[digit][cell] & ~(taken & loose[9 * digit])
                    slices.places[digit][cell] = here
                    more |= thrice & here
                    thrice |= twice & here
                    twice |= once & here
                    once |= here
                alive &= once & ~(twice & taken)
                finished &= taken
                settled |= slices.several[cell] & ~twice
                any_open |= twice
                slices.several[cell], slices.pairs[cell], slices.triples[cell] = twice, ~thrice, ~more
    slices.alive, slices.finished, slices.any_open, slices.settled = alive, finished, any_open, settled


cdef inline void deduce(Slices* slices, int passes) noexcept nogil:
    cdef wide once, twice
    cdef int cell, digit, _pass
    slices.alive = ~wide_splat(0)
    memset(slices.taken, 0, sizeof(slices.taken))
    memset(slices.loose, 0xFF, sizeof(slices.loose))
    for _pass in range(rolled(passes)):
        for cell in range(rolled(81)):
            once = twice = wide_splat(0)
            for digit in range(9):
                twice |= once & slices.places[digit][cell]
                once |= slices.places[digit][cell]
            slices.several[cell] = twice & ~slices.taken[cell]
        for digit in range(rolled(9)):
            _sweep_digit(slices, digit)
    _judge(slices)
