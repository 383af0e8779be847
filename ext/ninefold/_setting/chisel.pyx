"""Fills any board at random and carves givens out of it, on the general kernel's propagation.

A program is loaded once, and each trial is undone along the trail. The guesses are made here and not by the
kernel's searches, so a seed's puzzle depends on what the rules can deduce, and not on how those are tuned.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from ninefold._kernels.general.loading cimport load
from ninefold._kernels.general.memory cimport aligned, lay_out, measure
from ninefold._kernels.general.propagation cimport propagate
from ninefold._kernels.general.state cimport (
    BY_CHOICE, MOST_CELLS, NONE, Search, Step, is_single, lowest, narrow, undo,
)
from ninefold._kernels.vector cimport lowest_bit, popcount
from ninefold._setting.chance cimport random_below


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

    def __cinit__(self, const int32_t[::1] program):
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

    def __dealloc__(self):
        PyMem_Free(self.memory)

    def fill(self, uint64_t seed, int patience):
        cdef int cell, root = self.s.height
        cdef bint is_filled
        self.random = seed
        memset(self.aim, 0, 4 * self.s.cells)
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

    def carve(self, bytes grid, list orbits, uint64_t seed, int fewest, int patience):
        cdef int cell, place, number, root = self.s.height
        cdef tuple orbit
        assert self.is_possible and len(grid) == self.s.cells
        self.random, self.spare, self.patience = seed, -fewest, patience
        for cell in range(self.s.cells):
            self.aim[cell] = 1u << (<uint8_t>grid[cell] - self.s.lowest)
        for number, orbit in enumerate(orbits):
            for place, cell in enumerate(orbit):
                self.is_given[cell], self.after[cell] = True, orbit[(place + 1) % len(orbit)]
            self.spare += len(orbit)
            place = random_below(&self.random, number + 1)
            self.order[number] = self.order[place]
            self.order[place] = cell
        number = len(orbits)
        with nogil:
            self.try_each(0, number)
            undo(self.s, root)
        return [orbit for orbit in orbits if self.is_given[<int>orbit[0]]]

    def resistance(self, bytes grid, givens):
        cdef int cell, left = 1, before = 0, total = 0, root = self.s.height
        for cell in range(self.s.cells):
            self.aim[cell] = 1u << (<uint8_t>grid[cell] - self.s.lowest)
        for cell in givens:
            narrow(self.s, cell, self.aim[cell], BY_CHOICE)
        with nogil:
            while left and left != before and settles(self.s):
                before = left
                left = self.probe()
                total += left
            undo(self.s, root)
        return total + 8 * left

    cdef int probe(self) noexcept nogil:
        """Tries each wrong value, and then removes those that failed. Returns how many did not."""
        cdef Search* s = self.s
        cdef uint32_t[MOST_CELLS] allowed
        cdef uint32_t values
        cdef int cell, left = 0, height = s.height
        for cell in range(s.cells):
            allowed[cell], values = self.aim[cell], s.domains[cell] & ~self.aim[cell]
            while values:
                narrow(s, cell, lowest(values), BY_CHOICE)
                if settles(s):
                    allowed[cell] |= lowest(values)
                    left += 1
                undo(s, height)
                values &= values - 1
        for cell in range(s.cells):
            narrow(s, cell, allowed[cell], BY_CHOICE)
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
