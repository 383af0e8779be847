"""Cuts a board into connected pieces: cages round a solution, or the regions of a jigsaw."""

from array import array
from itertools import chain, combinations

from libc.stdint cimport int16_t, uint8_t, uint64_t
from libc.string cimport memset

from ninefold._setting.chance cimport random_below


cdef enum:
    MOST_CELLS = 2048
    MOST_HOUSES = 512
    MOST_DIGITS = 26
    HOUSES_OF_A_CELL = 5  # where two grids overlap
    LARGEST_CAGE = 9
    MOST_CUTS = 6
    KEPT = 99             # as the size of a cage that is not to change
    NONE = -1
    NEVER = -(1 << 30)


cdef struct Cut:
    uint64_t random
    const uint8_t* grid
    int looks
    int16_t[MOST_CELLS] piece              # of each cell; a cage goes by its first
    int16_t[MOST_CELLS] size               # of each piece
    int[MOST_CELLS] digits                 # of each cage, as a mask
    int16_t[MOST_CELLS] balance            # scratch, all zero between uses, as is the next
    uint8_t[MOST_CELLS] is_reached
    int16_t[MOST_HOUSES][MOST_DIGITS] holder


cdef int total_of(int digits) noexcept:
    cdef int digit, total = 0
    for digit in range(MOST_DIGITS):
        total += digit * (digits >> digit & 1)
    return total


cdef class Cutter:
    cdef int cells, side
    cdef int16_t[MOST_CELLS][4] around
    cdef int16_t[MOST_CELLS][HOUSES_OF_A_CELL] houses_of
    cdef const int16_t[::1] twins  # pairs of lines that cross the same houses

    def __cinit__(self, board):
        self.cells, self.side = board.size, board.side
        assert self.cells <= MOST_CELLS and len(board.houses) <= MOST_HOUSES
        houses_of = [[] for _ in range(self.cells)]
        for number, house in enumerate(board.houses):
            for cell in house.cells:
                houses_of[cell].append(number)
        for cell, houses in enumerate(houses_of):
            self.around[cell] = (board.neighbours(cell) + [NONE] * 4)[:4]
            self.houses_of[cell] = (houses + houses[:1] * HOUSES_OF_A_CELL)[:HOUSES_OF_A_CELL]
        twins = array("h")
        for grid in board.grids:
            for one, other in chain(combinations(grid.rows, 2), combinations(grid.columns, 2)):
                if all([len({*houses_of[a]} - {*houses_of[b]}) == 1 for a, b in zip(one, other)]):
                    twins.extend(one + other)
        self.twins = twins

    def cages(self, bytes grid, bytes sizes, int looks, uint64_t seed, kept=()):
        cdef Cut cut
        cdef int cell, place
        cut.random, cut.grid, cut.looks = seed, grid, looks
        for cell in range(self.cells):
            cut.balance[cell] = cut.is_reached[cell] = 0
            for place in range(HOUSES_OF_A_CELL):
                cut.holder[self.houses_of[cell][place]][cut.grid[cell]] = cell
        for _ in range(MOST_CUTS):
            self.cut_up(&cut, sizes, kept)
            if not self.can_trade_lines(&cut):
                break
        return [(cells, total_of(cut.digits[cut.piece[<int>cells[0]]])) for cells in self.pieces(&cut)]

    cdef cut_up(self, Cut* cut, bytes sizes, kept):
        cdef int cell, first, largest = max(sizes) + 1
        cdef tuple cage
        for cell in range(self.cells):
            cut.piece[cell], cut.size[cell], cut.digits[cell] = cell, 1, 1 << cut.grid[cell]
        for cage in kept:
            first = cage[0]
            cut.size[first], cut.digits[first] = KEPT, ~0
            for cell in cage:
                cut.piece[cell] = first
        for cell in range(self.cells):
            if cut.size[cut.piece[cell]] == 1:
                self.grow(cut, cell, sizes[random_below(&cut.random, len(sizes))])
        for cell in range(self.cells):
            if cut.size[cut.piece[cell]] == 1:
                self.adopt(cut, cell, largest)

    def regions(self, regions, bytes grid, int tries, uint64_t seed):
        cdef Cut cut
        cdef int number, cell
        cut.random, cut.grid = seed, grid
        memset(cut.is_reached, 0, self.cells)
        for number, region in enumerate(regions):
            for cell in region:
                cut.piece[cell], cut.size[number] = number, self.side
        with nogil:
            for _ in range(tries):
                self.trade(&cut)
        return self.pieces(&cut)

    cdef list pieces(self, const Cut* cut):
        """All but the cages that were kept."""
        cdef dict found = {}
        cdef int cell
        for cell in range(self.cells):
            if cut.size[cut.piece[cell]] != KEPT:
                found[cut.piece[cell]] = found.get(cut.piece[cell], ()) + (cell,)
        return list(found.values())

    cdef bint can_swap(self, Cut* cut, int start, int rival) noexcept nogil:
        """Whether its digit and `rival` can trade places along a cycle, and leave every total as it is."""
        cdef int16_t[MOST_HOUSES] reached
        cdef int cell, place, other, done = 0, count = 1, both = cut.grid[start] + rival
        cdef bint is_even = True
        reached[0], cut.is_reached[start] = start, True
        while done < count:
            cell = reached[done]
            done += 1
            cut.balance[cut.piece[cell]] += 1 if cut.grid[cell] == rival else -1
            for place in range(HOUSES_OF_A_CELL):
                other = cut.holder[self.houses_of[cell][place]][both - cut.grid[cell]]
                if not cut.is_reached[other]:
                    reached[count], cut.is_reached[other] = other, True
                    count += 1
        for place in range(count):
            cell = reached[place]
            is_even &= cut.balance[cut.piece[cell]] == 0
            cut.balance[cut.piece[cell]] = cut.is_reached[cell] = 0
        return is_even

    cdef bint can_trade_lines(self, Cut* cut) noexcept nogil:
        """Whether two lines can trade the digits of some cycle, and leave every total as it is."""
        cdef uint8_t[MOST_DIGITS] place_of
        cdef const int16_t* one
        cdef const int16_t* other
        cdef int pair, start, place, gain, uneven
        for pair in range(self.twins.shape[0] // (2 * self.side)):
            one = &self.twins[2 * self.side * pair]
            other = one + self.side
            for place in range(self.side):
                place_of[cut.grid[one[place]]] = place
            for start in range(self.side):
                place = start
                while place >= start:  # a cycle is taken up at its first place
                    gain = cut.grid[other[place]] - cut.grid[one[place]]
                    cut.balance[cut.piece[one[place]]] += gain
                    cut.balance[cut.piece[other[place]]] -= gain
                    place = place_of[cut.grid[other[place]]]
                    if place == start:
                        break
                uneven = place != start
                for place in range(self.side):
                    uneven |= cut.balance[cut.piece[one[place]]] | cut.balance[cut.piece[other[place]]]
                    cut.balance[cut.piece[one[place]]] = cut.balance[cut.piece[other[place]]] = 0
                if not uneven:
                    return True
        return False

    cdef bint join(self, Cut* cut, int cell, int cage) noexcept nogil:
        """Puts a lone cell in a cage, unless that repeats a digit or plainly allows a second solution."""
        cdef int rival
        if cut.size[cut.piece[cell]] > 1 or cut.digits[cage] >> cut.grid[cell] & 1:
            return False
        cut.piece[cell] = cage
        for rival in range(1, self.side + 1):
            if cut.digits[cage] >> rival & 1 and self.can_swap(cut, cell, rival):
                cut.piece[cell] = cell
                return False
        cut.size[cage] += 1
        cut.digits[cage] |= 1 << cut.grid[cell]
        return True

    cdef int lean(self, const Cut* cut, int cell) noexcept nogil:
        """Twice as far as its digit is above the middle one."""
        return 2 * cut.grid[cell] - self.side - 1

    cdef int most_telling(self, Cut* cut, const int16_t* rim, int count, int lean) noexcept nogil:
        """Of a few random places on the rim, the one that takes a cage's total furthest from the middle.

        With negative `looks`, it is the nearest.
        """
        cdef int place, worth, best = 0, most = NEVER
        for _ in range(abs(cut.looks)):
            place = random_below(&cut.random, count)
            worth = cut.looks * abs(lean + self.lean(cut, rim[place]))
            if worth > most and cut.size[cut.piece[rim[place]]] == 1:
                best, most = place, worth
        return best

    cdef void grow(self, Cut* cut, int first, int size) noexcept nogil:
        cdef int16_t[4 * LARGEST_CAGE] rim
        cdef int place, cell = first, count = 0, lean = 0
        while cut.size[first] < min(size, <int>LARGEST_CAGE):
            lean += self.lean(cut, cell)
            for place in range(4):
                rim[count] = self.around[cell][place]
                count += rim[count] != NONE
            while True:
                if not count:
                    return
                place = self.most_telling(cut, rim, count, lean)
                count -= 1
                cell, rim[place] = rim[place], rim[count]
                if self.join(cut, cell, first):
                    break

    cdef void adopt(self, Cut* cut, int cell, int largest) noexcept nogil:
        """A cell that is left over goes to the smallest cage beside it that will have it."""
        cdef int size, place, other
        for size in range(1, largest):
            for place in range(4):
                other = self.around[cell][place]
                if other != NONE and cut.size[cut.piece[other]] == size:
                    if self.join(cut, cell, cut.piece[other]):
                        return

    cdef bint is_whole(self, Cut* cut, int start) noexcept nogil:
        """Whether the region of this cell is in one piece."""
        cdef int16_t[MOST_DIGITS] reached
        cdef int place, other, done = 0, count = 1
        reached[0], cut.is_reached[start] = start, True
        while done < count:
            for place in range(4):
                other = self.around[reached[done]][place]
                if other != NONE and cut.piece[other] == cut.piece[start] and not cut.is_reached[other]:
                    reached[count], cut.is_reached[other] = other, True
                    count += 1
            done += 1
        for place in range(count):
            cut.is_reached[reached[place]] = False
        return count == self.side

    cdef int bonds(self, const Cut* cut, int cell) noexcept nogil:
        """How many of its neighbours are in its region."""
        cdef int place, other, count = 0
        for place in range(4):
            other = self.around[cell][place]
            count += other != NONE and cut.piece[other] == cut.piece[cell]
        return count

    cdef void trade(self, Cut* cut) noexcept nogil:
        """A random cell goes over a border, and one with its digit comes back, if both regions stay whole."""
        cdef int cell = random_below(&cut.random, self.cells)
        cdef int other = self.around[cell][random_below(&cut.random, 4)]
        if other == NONE or cut.piece[other] == cut.piece[cell]:
            return
        cdef int ours = cut.piece[cell], theirs = cut.piece[other]
        other = random_below(&cut.random, self.cells)
        while cut.piece[other] != theirs or cut.grid[other] != cut.grid[cell]:
            other = other + 1 if other + 1 < self.cells else 0
        cdef int lost = self.bonds(cut, cell) + self.bonds(cut, other)
        cut.piece[cell], cut.piece[other] = theirs, ours
        lost -= self.bonds(cut, cell) + self.bonds(cut, other)
        # Free trades would leave the regions stringy, and those of equal digits would leave them boxes.
        cdef int odds = 1 << max(3 * lost // 2, 0)
        cdef bint is_liked = lost >= 0 if cut.grid[cell] else not random_below(&cut.random, odds)
        if not (is_liked and self.is_whole(cut, cell) and self.is_whole(cut, other)):
            cut.piece[cell], cut.piece[other] = ours, theirs
