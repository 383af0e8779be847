"""The way in to the techniques from Python. Digits run from 1 to 9 on this side."""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from ninefold._explaining.classic.board cimport (
    CANDIDATES,
    Cells,
    Grid,
    count_cells,
    eliminate,
    is_open,
    lay_out,
    lowest,
    place,
    pop_bit,
    pop_cell,
    set_up,
    shared_units,
)
from ninefold._explaining.classic.canonical cimport Form, make_canonical
from ninefold._explaining.classic.contradiction cimport begin_proof
from ninefold._explaining.classic.finders cimport finder_named
from ninefold._explaining.classic.ladder cimport Rung, Rungs, climb, find_next
from ninefold._explaining.classic.proof cimport ALL_SINGLES, ONE_DIGIT, Fact, Proof, refute
from ninefold._explaining.classic.search cimport (
    BATCH,
    EVERY,
    NOTHING_FOUND,
    SHORTEST,
    Finding,
    Mode,
    Search,
    apply_batch,
)

from types import SimpleNamespace

cdef Grid grid
lay_out(&grid)

cdef tuple REASONS = ("supposed", "forced", "ruled out", "refuted", "impossible")


cdef int read_line(str line, uint8_t* cells) except -1:
    cdef bytes encoded = line.encode("ascii")
    if len(encoded) != 81 or encoded.strip(b".123456789"):
        raise ValueError("not a line")
    memcpy(cells, <const char*>encoded, 81)
    return 0


cdef int number(candidate) except -1:
    cell, digit = candidate
    if not (0 <= cell < 81 and 1 <= digit <= 9):
        raise ValueError("not a candidate")
    return 9 * cell + digit - 1


cdef object export_fact(const Fact* fact):
    cdef int slot
    return SimpleNamespace(
        reason=REASONS[fact.reason],
        candidate=(fact.candidate // 9, fact.candidate % 9 + 1),
        unit=(fact.constraint - 81) // 9 if fact.constraint >= 81 else None,
        parents=[fact.parents[slot] for slot in range(fact.parent_count)],
    )


cdef class Names:
    """What the caller calls each cell, unit and digit of the board that is searched."""

    cdef int cells[81]
    cdef int units[27]
    cdef int digits[9]

    def __cinit__(self):
        self.cells, self.units, self.digits = list(range(81)), list(range(27)), list(range(1, 10))

    cdef void follow(self, const Form* form, const uint8_t* solution) noexcept:
        cdef int index, slot
        cdef Cells cells
        for index in range(81):
            self.cells[index] = form.origins[index]
            self.digits[form.solution[index] - c"1"] = solution[form.origins[index]] - c"0"
        for index in range(27):
            cells = 0
            for slot in range(9):
                cells |= grid.only[self.cells[grid.cells_of[index][slot]]]
            self.units[index] = lowest(shared_units(&grid, cells))

    cdef tuple of_cells(self, Cells cells):
        cdef list listed = []
        while cells:
            listed.append(self.cells[pop_cell(&cells)])
        listed.sort()
        return tuple(listed)

    cdef tuple of_bits(self, uint32_t bits, const int* names):
        cdef list listed = []
        while bits:
            listed.append(names[pop_bit(&bits)])
        listed.sort()
        return tuple(listed)

    cdef tuple of_candidates(self, const Cells* places, const Cells* among):
        cdef int digit
        cdef list listed = []
        for digit in range(9):
            listed += [(cell, self.digits[digit]) for cell in self.of_cells(places[digit] & among[digit])]
        listed.sort()
        return tuple(listed)

    cdef object export(self, const Search* search, rung):
        cdef const Finding* finding = &search.draft
        cdef int index, placed = finding.placed
        return SimpleNamespace(
            rung=rung,
            extra=finding.extra,
            effort=(search.score, finding.cost),
            variant=finding.variant,
            units=self.of_bits(finding.units, self.units),
            other_units=self.of_bits(finding.other_units, self.units),
            cells=self.of_cells(finding.cells),
            other_cells=self.of_cells(finding.other_cells),
            digits=self.of_bits(finding.digits, self.digits),
            other_digits=self.of_bits(finding.other_digits, self.digits),
            reads_every_cell=finding.reads_every_cell,
            placements=((self.cells[placed // 9], self.digits[placed % 9]),) if placed >= 0 else (),
            eliminations=self.of_candidates(finding.removed, search.board.places),
            reach=self.of_candidates(finding.removed, finding.removed),
            nodes=[
                (self.of_cells(finding.node_cells[index]), self.digits[finding.node_digits[index]])
                for index in range(finding.length)
            ],
            sets=[self.of_cells(finding.node_sets[index]) for index in range(finding.length)],
            is_loop=finding.is_loop,
        )


cdef class Ladder:
    cdef Rungs rungs
    cdef list labels

    def __cinit__(self, list rungs):
        cdef int index, size, base, turn, least = NOTHING_FOUND
        self.labels = [rung[0] for rung in rungs]
        self.rungs = Rungs(len(rungs), <Rung*>calloc(len(rungs) + 1, sizeof(Rung)))
        if not self.rungs.each:
            raise MemoryError
        for index in reversed(range(len(rungs))):
            _, finder, size, base, turn = rungs[index]
            least = min(least, base)
            self.rungs.each[index] = Rung(finder_named(finder), size, base, turn, least)

    def __dealloc__(self):
        free(self.rungs.each)


cdef class Audience:
    """Keeps the findings of one search: for each rung and conclusion, the one that takes the least effort."""

    cdef Ladder ladder
    cdef Names names
    cdef dict findings
    cdef object failure

    cdef int hear(self, const Search* search) except -1:
        cdef Cells removed[9]
        cdef int digit
        for digit in range(9):
            removed[digit] = search.draft.removed[digit] & search.board.places[digit]
        cdef tuple key = (search.rung, search.draft.placed, (<char*>removed)[:sizeof(removed)])
        known = self.findings.get(key)
        if known is None or (search.score, search.cost) < known.effort:
            # A batch must stay in the order in which it was found.
            if search.mode != BATCH or known is None or search.score < known.effort[0]:
                self.findings.pop(key, None)
                self.findings[key] = self.names.export(search, self.ladder.labels[search.rung])
        return 0


cdef void tell(void* audience, const Search* search) noexcept with gil:
    try:
        (<Audience>audience).hear(search)
    except BaseException as error:  # such as Ctrl-C, which cannot pass through the search
        (<Audience>audience).failure = error


cdef class Position:
    cdef Search search
    cdef Form form
    cdef Names names

    def __init__(self, str givens, str solution):
        read_line(givens, self.form.puzzle)
        read_line(solution, self.form.solution)
        self.begin()

    cdef int begin(self) except -1:
        self.names = Names()
        self.search.solution = self.form.solution
        set_up(&self.search.board, &grid, self.form.puzzle)
        return 0

    def copy(self):
        cdef Position twin = Position.__new__(Position)
        twin.search, twin.form, twin.names = self.search, self.form, self.names
        return twin

    def canonical(self):
        cdef Position twin = self.copy()
        cdef int candidate, cell, digit
        make_canonical(&twin.form)
        twin.begin()
        twin.names.follow(&twin.form, self.form.solution)
        for candidate in range(CANDIDATES):
            cell, digit = twin.names.cells[candidate // 9], twin.names.digits[candidate % 9] - 1
            if self.search.board.entered[digit] & grid.only[cell]:
                place(&twin.search.board, candidate)
            elif not is_open(&self.search.board, 9 * cell + digit):
                eliminate(&twin.search.board, candidate)
        return twin

    def digits(self, int cell):
        if not 0 <= cell < 81:
            raise ValueError("not a cell")
        return self.names.of_bits(self.search.board.options[cell], self.names.digits)

    def masks(self):
        cdef int cell
        return [self.search.board.options[cell] << 1 for cell in range(81)]

    def has(self, candidate):
        return is_open(&self.search.board, number(candidate))

    def is_solved(self):
        return self.search.board.empty == 0

    def place(self, candidate):
        place(&self.search.board, number(candidate))

    def eliminate(self, candidate):
        eliminate(&self.search.board, number(candidate))

    def apply(self, step):
        for candidate in step.placements:
            self.place(candidate)
        for candidate in step.eliminations:
            self.eliminate(candidate)

    cdef list find(self, Ladder ladder, Mode mode):
        cdef Audience audience = Audience()
        audience.ladder, audience.names, audience.findings = ladder, self.names, {}
        self.search.mode, self.search.listener, self.search.audience = mode, tell, <void*>audience
        find_next(&self.search, &ladder.rungs, NOTHING_FOUND)
        if self.search.out_of_memory:
            raise MemoryError
        if audience.failure is not None:
            raise audience.failure
        return list(audience.findings.values())

    def simplest(self, Ladder ladder not None):
        findings = self.find(ladder, SHORTEST)
        return findings.pop() if findings else None

    def every(self, Ladder ladder not None):
        return self.find(ladder, EVERY)

    def take_batch(self, Ladder ladder not None):
        findings = [found for found in self.find(ladder, BATCH) if found.effort[0] == self.search.score]
        if findings:
            self.search.floor = self.search.score
            apply_batch(&self.search)
        return findings

    def disprove(self, candidate, int nesting, bint on_one_digit, int most_nested):
        cdef Proof proof
        cdef int index
        begin_proof(&proof, &self.search.board, ONE_DIGIT if on_one_digit else ALL_SINGLES)
        proof.most_nested, proof.singles_wait = most_nested or proof.most_nested, True
        try:
            refute(&proof, self.search.board.options, number(candidate), nesting)
            if proof.out_of_memory:
                raise MemoryError
            return [export_fact(&proof.facts[index]) for index in range(proof.size)]
        finally:
            free(proof.facts)


def hardest_rung(str line, str solution, Ladder ladder not None, int ceiling, bint canonical=True):
    cdef Search search
    cdef Form form
    cdef int hardest
    memset(&search, 0, sizeof(Search))
    read_line(line, form.puzzle)
    read_line(solution, form.solution)
    with nogil:
        if canonical:
            make_canonical(&form)
        search.mode, search.solution = BATCH, form.solution
        set_up(&search.board, &grid, form.puzzle)
        hardest = climb(&search, &ladder.rungs, ceiling)
    if search.out_of_memory:
        raise MemoryError
    return search.floor, ladder.labels[hardest] if hardest >= 0 else None, count_cells(search.board.empty)
