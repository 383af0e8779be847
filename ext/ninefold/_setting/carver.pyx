"""Carves puzzles out of solved grids: tries each given once, in random order, and drops it if it can.

Many puzzles advance in step, so that the removals which need a solver go to it as one batch. Randomness
is our own 64-bit arithmetic and only the solver's counts are used, so every build gives the same puzzles.
"""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._setting.chance cimport next_random, random_below

from ninefold._board import classic

cdef enum:
    BLANK = 46  # '.'
    ONE = 49    # '1'
    ALL_DIGITS = 511

cdef uint8_t[27][9] UNITS = classic.UNITS
cdef uint8_t[81][3] UNITS_OF = classic.UNITS_OF


cdef struct Draft:
    uint8_t[81] line       # the puzzle so far, as text
    uint8_t[81] solution   # 0 to 8
    uint8_t[27][9] holder  # for each unit and digit, the cell that has it in the solution
    uint16_t[27] used      # for each unit, a bit for each digit given in it
    uint8_t[81] order      # one cell of each orbit still to try; the last goes first
    int untried
    int givens
    bint on_trial          # order[untried] has been taken out, and the solver's verdict is awaited


cdef inline uint64_t random_stream(uint64_t seed, uint64_t index) noexcept nogil:
    cdef uint64_t state = next_random(&seed) + index
    return next_random(&state)


cdef inline int digits_seen(const Draft* draft, int cell) noexcept nogil:
    return draft.used[UNITS_OF[cell][0]] | draft.used[UNITS_OF[cell][1]] | draft.used[UNITS_OF[cell][2]]


cdef inline void toggle(Draft* draft, int cell) noexcept nogil:
    """Take a given out, or put it back."""
    cdef int kind
    cdef bint was_blank = draft.line[cell] == BLANK
    draft.line[cell] = ONE + draft.solution[cell] if was_blank else BLANK
    draft.givens += 1 if was_blank else -1
    for kind in range(3):
        draft.used[UNITS_OF[cell][kind]] ^= 1 << draft.solution[cell]


cdef void clear(Draft* draft) noexcept nogil:
    memset(draft, 0, sizeof(Draft))
    memset(draft.line, BLANK, 81)


cdef bint fill_from(Draft* draft, int cell, uint64_t* random, int* patience) noexcept nogil:
    """Complete the grid in reading order with random digits, backtracking while patience lasts."""
    if cell == 81:
        return True
    cdef uint8_t[9] options
    cdef int digit, pick, count = 0, seen = digits_seen(draft, cell)
    for digit in range(9):
        options[count] = digit
        count += ~seen >> digit & 1
    while count and patience[0]:
        patience[0] -= 1
        pick = random_below(random, count)
        count -= 1
        draft.solution[cell] = options[pick]
        options[pick] = options[count]
        toggle(draft, cell)
        if fill_from(draft, cell + 1, random, patience):
            return True
        toggle(draft, cell)
    return False


cdef void fill(Draft* draft, uint64_t* random) noexcept nogil:
    # Starting again is quicker than digging out of an early dead end.
    cdef int patience = 400
    clear(draft)
    while not fill_from(draft, 0, random, &patience):
        patience = 400


cdef bint is_single(const Draft* draft, int cell) noexcept nogil:
    """Whether the givens force this blank directly, as a naked or a hidden single."""
    cdef int kind, place, other, bit = 1 << draft.solution[cell]
    if digits_seen(draft, cell) | bit == ALL_DIGITS:
        return True
    for kind in range(3):
        for place in range(9):
            other = UNITS[UNITS_OF[cell][kind]][place]
            if other != cell and draft.line[other] == BLANK and not digits_seen(draft, other) & bit:
                break
        else:
            return True
    return False


cdef bint can_swap_digits(const Draft* draft, int start, int rival) noexcept nogil:
    """Whether this cell's digit and `rival` can trade places in blanks alone, giving a second solution."""
    cdef uint8_t[18] reached
    cdef int kind, cell, partner, done = 0, count = 1, both = draft.solution[start] + rival
    cdef uint32_t bit, seen = 0  # a cell is known by its row and by which of the two digits it has
    reached[0] = start
    while done < count:
        cell = reached[done]
        done += 1
        for kind in range(3):
            partner = draft.holder[UNITS_OF[cell][kind]][both - draft.solution[cell]]
            if draft.line[partner] != BLANK:
                return False
            bit = 1u << (UNITS_OF[partner][0] + 9 * (draft.solution[partner] == rival))
            if partner != start and not seen & bit:
                seen |= bit
                reached[count] = partner
                count += 1
    return True


cdef bint can_swap_lines(const Draft* draft, int start, int kind, int offset) noexcept nogil:
    """Likewise for part of its row (kind 0) or column (kind 1) and the parallel one `offset` cells on."""
    cdef int cell = start
    while draft.line[cell] == BLANK and draft.line[cell + offset] == BLANK:
        cell = draft.holder[UNITS_OF[start][kind]][draft.solution[cell + offset]]
        if cell == start:
            return True
    return False


cdef bint is_plainly_needed(const Draft* draft, int cell) noexcept nogil:
    """Whether a simple swap through this blank shows that the puzzle has a second solution."""
    cdef int rival, place, row = cell // 9 % 3, column = cell % 3
    for place in range(3):
        if place != row and can_swap_lines(draft, cell, 0, 9 * (place - row)):
            return True
        if place != column and can_swap_lines(draft, cell, 1, place - column):
            return True
    for rival in range(9):
        if rival != draft.solution[cell] and can_swap_digits(draft, cell, rival):
            return True
    return False


cdef class Carver:
    """Call `trials`, count their solutions and pass the counts to `judge`, until no trials are left."""

    cdef Draft* drafts
    cdef size_t size
    cdef uint8_t[81] successors
    cdef int fewest_givens

    def __cinit__(self, size_t size, const uint8_t[::1] successors, int fewest_givens=0):
        self.drafts = <Draft*>PyMem_Calloc(size, sizeof(Draft))
        if self.drafts == NULL:
            raise MemoryError
        self.size = size
        self.fewest_givens = fewest_givens
        memcpy(self.successors, &successors[0], 81)

    def __dealloc__(self):
        PyMem_Free(self.drafts)

    def start_from_grids(self, uint64_t seed, uint64_t first):
        cdef size_t index
        cdef uint64_t random
        with nogil:
            for index in range(self.size):
                random = random_stream(seed, first + index)
                fill(&self.drafts[index], &random)
                self.prepare(&self.drafts[index], &random)

    def start_from_puzzles(self, uint64_t seed, const uint8_t[::1] puzzles, const uint8_t[::1] solutions):
        cdef size_t index
        cdef int cell
        cdef uint64_t random
        cdef Draft* draft
        for index in range(self.size):
            draft = &self.drafts[index]
            clear(draft)
            for cell in range(81):
                draft.solution[cell] = solutions[81 * index + cell] - ONE
                if puzzles[81 * index + cell] != BLANK:
                    toggle(draft, cell)
            random = random_stream(seed, 0)
            self.prepare(draft, &random)

    def trials(self):
        cdef bytearray packed = bytearray(81 * self.size)
        cdef char* out = packed
        cdef size_t index, length = 0
        with nogil:
            for index in range(self.size):
                if self.advance(&self.drafts[index]):
                    memcpy(out + length, self.drafts[index].line, 81)
                    length += 81
        return out[:length]

    def judge(self, const uint32_t[::1] counts):
        cdef size_t index, trial = 0
        cdef Draft* draft
        for index in range(self.size):
            draft = &self.drafts[index]
            if draft.on_trial:
                if counts[trial] != 1:
                    self.toggle_orbit(draft, draft.order[draft.untried])
                draft.on_trial = False
                trial += 1

    def puzzles(self):
        return [(<char*>self.drafts[index].line)[:81].decode("ascii") for index in range(self.size)]

    cdef void prepare(self, Draft* draft, uint64_t* random) noexcept nogil:
        """Index the solution, and shuffle the orbits that are given in full."""
        cdef int cell, kind, place
        for cell in range(81):
            for kind in range(3):
                draft.holder[UNITS_OF[cell][kind]][draft.solution[cell]] = cell
            if self.leads_given_orbit(draft, cell):
                place = random_below(random, draft.untried + 1)
                draft.order[draft.untried] = draft.order[place]
                draft.order[place] = cell
                draft.untried += 1

    cdef bint leads_given_orbit(self, const Draft* draft, int first) noexcept nogil:
        cdef int cell = first
        while cell >= first and draft.line[cell] != BLANK:
            cell = self.successors[cell]
            if cell == first:
                return True
        return False

    cdef void toggle_orbit(self, Draft* draft, int first) noexcept nogil:
        cdef int cell = first
        while True:
            toggle(draft, cell)
            cell = self.successors[cell]
            if cell == first:
                return

    cdef bint orbit_is_forced(self, const Draft* draft, int first) noexcept nogil:
        cdef int cell = first
        while is_single(draft, cell):
            cell = self.successors[cell]
            if cell == first:
                return True
        return False

    cdef bint orbit_is_needed(self, const Draft* draft, int first) noexcept nogil:
        cdef int cell = first
        while not is_plainly_needed(draft, cell):
            cell = self.successors[cell]
            if cell == first:
                return False
        return True

    cdef bint advance(self, Draft* draft) noexcept nogil:
        """Remove orbits until one needs the solver's verdict. False once none is left."""
        cdef int cell
        while draft.untried and not draft.on_trial:
            draft.untried -= 1
            cell = draft.order[draft.untried]
            self.toggle_orbit(draft, cell)
            if draft.givens < self.fewest_givens or self.orbit_is_needed(draft, cell):
                self.toggle_orbit(draft, cell)
            else:
                draft.on_trial = not self.orbit_is_forced(draft, cell)
        return draft.on_trial
