"""Fills any board at random and carves givens out of it, on the general kernel's propagation.

A program is loaded once, and each trial is undone along the trail. The guesses are made here and not by the
kernel's searches, so a seed's puzzle depends on what the rules can deduce, and not on how those are tuned.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._kernels.general.innies cimport add_innies
from ninefold._kernels.general.learning cimport needed_loss
from ninefold._kernels.general.loading cimport load
from ninefold._kernels.general.memory cimport aligned, lay_out, measure
from ninefold._kernels.general.overlaps cimport add_overlaps
from ninefold._kernels.general.propagation cimport explain, propagate
from ninefold._kernels.general.state cimport (
    BY_CHOICE, BY_PEER, MOST_CELLS, NONE, TAGS, Change, Search, Step, cite, is_single, lowest, narrow, undo,
)
from ninefold._kernels.general.waking cimport wire
from ninefold._kernels.vector cimport lowest_bit, popcount
from ninefold._setting.chance cimport random_below


cdef enum:
    LASTING = 8      # more rounds, for which a wrong value counts if no round can remove it
    BAD_LUCK = 5     # failures beyond their share, which the first few trials may have by chance
    STRIDE = 2053    # a prime above MOST_CELLS, to spread those trials over the board
    FEW_VALUES = 30  # so that a nearly full grid does not seem to resist


cdef enum Ending:
    FOUND
    EXHAUSTED
    GAVE_UP


cdef int tightest(const Search* s) noexcept nogil:
    """The first of the open cells with fewest values, or NONE."""
    cdef int cell, size, best = NONE, best_size = 99
    for cell in range(s.cells):
        if not is_single(s.domains[cell]):
            size = popcount(s.domains[cell])
            if size == 2:
                return cell
            if size < best_size:
                best, best_size = cell, size
    return best


cdef bint settles(Search* s) noexcept nogil:
    """The one copy of the propagators in this module."""
    return propagate(s)


cdef bint is_long(Search* s, int supposed, int most) noexcept nogil:
    """Whether the dead end rests on more than so many moves since that place on the trail."""
    cdef uint32_t* needed = s.learner.needed
    cdef const Change* change = &s.failure
    cdef uint32_t lost = change.before
    cdef int cause, place = s.height, last = NONE
    memset(needed, 0, 4 * s.used.variables)
    while most >= 0 and place > supposed:
        if lost:
            lost = explain(s, change, lost)
            if change == &s.failure:
                cite(s, change.variable, lost)
            for cause in range(s.cause_count):
                needed[s.causes[cause].variable] |= s.causes[cause].mask
            most -= is_single(change.after) if change.reason % TAGS == BY_PEER else change.reason != last
            last = change.reason
        place -= 1
        change = s.trail + place
        s.domains[change.variable], lost = change.before, needed_loss(s, change)
    return most < 0


cdef class Chisel:
    cdef void* memory
    cdef Search* s
    cdef bint is_possible
    cdef uint64_t random
    cdef Step[MOST_CELLS] path
    cdef uint32_t[MOST_CELLS] aim      # each cell's value in the solution; 0 while there is none
    cdef uint8_t[MOST_CELLS] is_given
    cdef int32_t[MOST_CELLS] after     # the next cell round its orbit
    cdef int32_t[MOST_CELLS] order     # one cell of each orbit, as they are tried
    cdef int spare, patience           # how many more givens may go, and the guesses for each

    def __cinit__(self, const int32_t[::1] program, bint is_keen=False):
        cdef Search head
        measure(&head, &program[0], len(program))
        self.memory = PyMem_Malloc(aligned(lay_out(&head) + 64))
        if not self.memory:
            raise MemoryError
        self.s = <Search*>aligned(<size_t>self.memory)
        self.s[0] = head
        lay_out(self.s)
        load(self.s, &program[0])
        self.is_possible = not self.s.finished and settles(self.s)
        cdef int known = self.s.used.variables
        if is_keen and self.is_possible:
            self.s.derived = True
            add_innies(self.s)
            add_overlaps(self.s)
            wire(self.s, known)
            self.is_possible = not self.s.finished and settles(self.s)

    def __dealloc__(self):
        PyMem_Free(self.memory)

    def fill(self, uint64_t seed, int patience, dict givens=None):
        cdef int cell, root = self.s.height
        cdef bint is_filled
        self.random = seed
        memset(self.aim, 0, 4 * self.s.cells)
        for cell, value in givens.items() if givens else ():
            narrow(self.s, cell, 1u << (<int>value - self.s.lowest), BY_CHOICE)
        with nogil:
            is_filled = self.is_possible and self.descend(patience) == FOUND
        cdef uint8_t[MOST_CELLS] grid
        for cell in range(self.s.cells if is_filled else 0):
            grid[cell] = lowest_bit(self.s.domains[cell]) + self.s.lowest
        undo(self.s, root)
        return (<char*>grid)[:self.s.cells] if is_filled else None

    def sprinkle(self, uint64_t seed, int count):
        cdef int cell, height, root = self.s.height
        cdef uint32_t value
        cdef dict found = {}
        self.random = seed
        for _ in range(count * self.is_possible):
            cell, height = random_below(&self.random, self.s.cells), self.s.height
            value = self.any_of(self.s.domains[cell])
            narrow(self.s, cell, value, BY_CHOICE)
            if settles(self.s):
                found[cell] = lowest_bit(value) + self.s.lowest
            else:
                undo(self.s, height)
        undo(self.s, root)
        return found

    def carve(self, bytes grid, list orbits, uint64_t seed, int fewest, int patience, int first=0):
        cdef int cell, place, number, start, root = self.s.height
        cdef tuple orbit
        self.take_aim(grid)
        self.random, self.spare, self.patience = seed, -fewest, patience
        for number, orbit in enumerate(orbits):
            for place, cell in enumerate(orbit):
                self.is_given[cell], self.after[cell] = True, orbit[(place + 1) % len(orbit)]
            self.spare += len(orbit)
            start = first if number >= first else 0
            place = start + random_below(&self.random, number + 1 - start)
            self.order[number] = self.order[place]
            self.order[place] = cell
        number = len(orbits)
        with nogil:
            self.try_each(0, number)
            undo(self.s, root)
        return [orbit for orbit in orbits if self.is_given[<int>orbit[0]]]

    def resistance(self, bytes grid, givens, int moves, int floor=0):
        cdef int cell, left = 0, before = 0, total = 0, root = self.s.height
        self.take_aim(grid)
        for cell in givens:
            narrow(self.s, cell, self.aim[cell], BY_CHOICE)
        settles(self.s)
        for cell in range(self.s.cells):
            left += popcount(self.s.domains[cell]) - 1
        cdef int at_first = left
        with nogil:
            while left and left != before and settles(self.s):
                before = left
                left = self.probe(moves, 100 if total else 5 + 6000 // (floor + 60))
                total += left
            undo(self.s, root)
        return 100 * (total + LASTING * left) // (at_first + FEW_VALUES)

    cdef take_aim(self, bytes grid):
        cdef int cell
        assert self.is_possible and len(grid) == self.s.cells
        for cell in range(self.s.cells):
            self.aim[cell] = 1u << (<uint8_t>grid[cell] - self.s.lowest)

    cdef int probe(self, int moves, int share) noexcept nogil:
        """Tries each wrong value, and then removes those that failed in so many moves.

        Gives how many are left, or 0 as soon as it seems that more than `share` in a hundred will fail.
        """
        cdef Search* s = self.s
        cdef uint32_t[MOST_CELLS] allowed
        cdef uint32_t values
        cdef int turn, cell, place, left = 0, credit = 100 * BAD_LUCK, height = s.height
        memcpy(allowed, self.aim, 4 * s.cells)
        memcpy(s.at_root, s.domains, 4 * s.used.variables)
        for turn in range(s.cells):
            cell = turn * STRIDE % s.cells
            values = s.domains[cell] & ~allowed[cell]
            credit += share * (popcount(s.domains[cell]) - 1)
            while values:
                narrow(s, cell, lowest(values), BY_CHOICE)
                if settles(s):  # nor then will any value fail that follows from it
                    for place in range(height, s.height):
                        if s.trail[place].variable < s.cells and is_single(s.trail[place].after):
                            allowed[s.trail[place].variable] |= s.trail[place].after
                elif is_long(s, height, moves):
                    allowed[cell] |= lowest(values)
                else:
                    credit -= 100
                undo(s, height)
                values &= values - 1 & ~allowed[cell]
            if credit < 0:
                return 0
        for cell in range(s.cells):
            narrow(s, cell, allowed[cell], BY_CHOICE)
            left += popcount(allowed[cell]) - 1
        return left

    cdef uint32_t any_of(self, uint32_t values) noexcept nogil:
        for _ in range(random_below(&self.random, popcount(values))):
            values &= values - 1
        return lowest(values)

    cdef Ending descend(self, int patience) noexcept nogil:
        """Looks for a solution in so many guesses, the aim's values first. The caller undoes it all."""
        cdef Search* s = self.s
        cdef int cell, depth = 0
        cdef uint32_t value
        while True:
            if not settles(s):
                if not depth:
                    return EXHAUSTED
                depth -= 1
                undo(s, self.path[depth].height)
                narrow(s, self.path[depth].variable, ~self.path[depth].mask, BY_CHOICE)
                continue
            cell = tightest(s)
            if cell == NONE:
                return FOUND
            patience -= 1
            if patience <= 0:
                return GAVE_UP
            value = s.domains[cell] & self.aim[cell] or self.any_of(s.domains[cell])
            self.path[depth] = Step(cell, value, s.height)
            depth += 1
            narrow(s, cell, value, BY_CHOICE)

    cdef void enter(self, int start, int end) noexcept nogil:
        """Writes in those of these orbits that are still given."""
        cdef int place, cell
        for place in range(start, end):
            cell = self.order[place]
            while self.is_given[cell]:
                narrow(self.s, cell, self.aim[cell], BY_CHOICE)
                cell = self.after[cell]
                if cell == self.order[place]:
                    break
        settles(self.s)

    cdef void try_each(self, int start, int end) noexcept nogil:
        """With all the other givens written in. By halves, a given is written log n times and not n times."""
        cdef int height = self.s.height, middle = (start + end) // 2
        if self.spare <= 0 or start == end:
            return
        if end - start == 1:
            self.try_orbit(self.order[start])
            return
        self.enter(middle, end)
        self.try_each(start, middle)
        undo(self.s, height)
        self.enter(start, middle)
        self.try_each(middle, end)

    cdef bint is_forced(self, int cell) noexcept nogil:
        cdef int height = self.s.height
        if is_single(self.s.domains[cell]) or not self.patience:
            return is_single(self.s.domains[cell])
        narrow(self.s, cell, ~self.aim[cell], BY_CHOICE)
        if self.descend(self.patience) != EXHAUSTED:
            return False
        undo(self.s, height)
        narrow(self.s, cell, self.aim[cell], BY_CHOICE)
        return settles(self.s)

    cdef void try_orbit(self, int first) noexcept nogil:
        cdef int cell = first, size = 0
        while not size or cell != first:
            size += 1
            if size > self.spare or not self.is_forced(cell):
                return
            cell = self.after[cell]
        self.spare -= size
        for _ in range(size):
            self.is_given[cell] = False
            cell = self.after[cell]
