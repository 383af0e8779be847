# Chooses a cell to guess at for all lanes at once. A number here is a vector for each of its binary places.
from ninefold._kernels.classic.slices cimport Slices
from ninefold._kernels.vector cimport rolled, wide, wide_splat


cdef enum:
    PLACES = 5  # a cell and its peers are 21


cdef struct Number:
    wide place[PLACES]


cdef inline Number _of_three(const wide* first, int apart) noexcept nogil:
    cdef wide a = first[0], b = first[apart], c = first[2 * apart]
    cdef Number count
    count.place[0], count.place[1] = a ^ b ^ c, a & b | c & (a ^ b)
    count.place[2] = count.place[3] = count.place[4] = wide_splat(0)
    return count


cdef inline Number _sum(Number a, Number b) noexcept nogil:
    cdef wide carry = wide_splat(0), either
    cdef Number total
    cdef int place
    for place in range(PLACES):
        either = a.place[place] ^ b.place[place]
        total.place[place] = either ^ carry
        carry = a.place[place] & b.place[place] | either & carry
    return total


cdef inline void _count_open_peers(wide scores[PLACES][81], const wide* is_open) noexcept nogil:
    """For each cell: the open cells in its box, and those in its row and column outside the box."""
    cdef Number in_column[3]
    cdef Number in_box, with_row, score
    cdef const wide* line
    cdef int band, stack, row, column, place
    for band in range(rolled(3)):
        for stack in range(rolled(3)):
            line = is_open + 27 * band + 3 * stack
            in_box = _sum(_sum(_of_three(line, 1), _of_three(line + 9, 1)), _of_three(line + 18, 1))
            for column in range(3):
                line = is_open + 3 * stack + column
                in_column[column] = _sum(
                    _of_three(line + (band + 1) % 3 * 27, 9), _of_three(line + (band + 2) % 3 * 27, 9)
                )
            for row in range(3 * band, 3 * band + rolled(3)):
                line = is_open + 9 * row
                with_row = _sum(
                    in_box,
                    _sum(_of_three(line + (stack + 1) % 3 * 3, 1), _of_three(line + (stack + 2) % 3 * 3, 1)),
                )
                for column in range(3):
                    score = _sum(with_row, in_column[column])
                    for place in range(PLACES):
                        scores[place][9 * row + 3 * stack + column] = score.place[place]


cdef inline wide _any_with(const wide* among, const wide* wanted) noexcept nogil:
    cdef wide found = wide_splat(0)
    cdef int row, column
    for row in range(rolled(9)):
        for column in range(9):
            found |= among[9 * row + column] & wanted[9 * row + column]
    return found


cdef inline void _prefer(wide* among, const wide* wanted, wide lanes) noexcept nogil:
    """In these lanes, narrow the cells to the wanted ones, if that leaves any."""
    cdef wide others = ~(lanes & _any_with(among, wanted))
    cdef int row, column
    for row in range(rolled(9)):
        for column in range(9):
            among[9 * row + column] &= wanted[9 * row + column] | others


cdef inline void narrow(Slices* slices, wide lanes) noexcept nogil:
    """In these lanes, keep of the open cells those with fewest candidates, and then with most open peers."""
    cdef wide scores[PLACES][81]
    cdef int place
    _count_open_peers(scores, slices.several)
    _prefer(slices.several, slices.pairs, lanes)
    _prefer(slices.several, slices.triples, lanes)
    for place in range(rolled(PLACES)):
        _prefer(slices.several, scores[PLACES - 1 - place], lanes)


cdef inline void choose_first(Slices* slices) noexcept nogil:
    """Of the open cells that are left. Unless they were narrowed, that meets the smallest solution first."""
    cdef wide* among = slices.several
    cdef wide seen = wide_splat(0), first
    cdef wide in_row[9]
    cdef wide in_column[9]
    cdef int place, row, column
    for row in range(9):
        in_row[row] = in_column[row] = wide_splat(0)
    for row in range(rolled(9)):
        for column in range(9):
            first = among[9 * row + column] & ~seen
            seen |= first
            in_row[row] |= first
            in_column[column] |= first
    for place in range(4):
        slices.choice[place] = slices.choice[4 + place] = wide_splat(0)
        for row in range(9):
            if row >> place & 1:
                slices.choice[place] |= in_column[row]
                slices.choice[4 + place] |= in_row[row]


cdef inline wide mirrored(const Slices* slices) noexcept nogil:
    """The lanes where giving every open cell its other digit turns each solution into another.

    That is so if open cells have two candidates, and each unit has each digit in an even number of them.
    """
    cdef wide nothing = wide_splat(0)
    cdef wide uneven = nothing, here
    cdef wide odd[27]  # rows, columns and boxes
    cdef int cell, digit, unit, row, column
    for cell in range(rolled(81)):
        uneven |= ~slices.pairs[cell]
    for digit in range(rolled(9)):
        for unit in range(27):
            odd[unit] = nothing
        for row in range(9):
            for column in range(9):
                here = slices.places[digit][9 * row + column] & slices.several[9 * row + column]
                odd[row] ^= here
                odd[9 + column] ^= here
                odd[18 + row // 3 * 3 + column // 3] ^= here
        for unit in range(27):
            uneven |= odd[unit]
    return ~uneven
