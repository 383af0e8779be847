"""The way in to the techniques from Python. Digits run from 1 to 9 on this side."""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from ninefold._techniques.board cimport (
    Cells,
    Grid,
    eliminate,
    lay_out,
    place,
    pop_bit,
    pop_cell,
    set_up,
)
from ninefold._techniques.canonical cimport make_canonical
from ninefold._techniques.contradiction cimport begin_proof
from ninefold._techniques.ladder cimport Ladder, build, climb, try_rung
from ninefold._techniques.proof cimport ALL_SINGLES, Fact, Proof, refute
from ninefold._techniques.search cimport Finding, Search

from types import SimpleNamespace

cdef Grid grid
cdef Ladder ladder
lay_out(&grid)
build(&ladder)

cdef dict RUNGS = {ladder.rungs[index].name.decode(): index for index in range(ladder.size)}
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


cdef tuple pair(int candidate):
    return candidate // 9, candidate % 9 + 1


cdef tuple list_cells(Cells cells):
    cdef list listed = []
    while cells:
        listed.append(pop_cell(&cells))
    return tuple(listed)


cdef tuple list_bits(uint32_t bits, int first):
    cdef list listed = []
    while bits:
        listed.append(first + pop_bit(&bits))
    return tuple(listed)


cdef object export(const Finding* finding):
    cdef int index
    cdef list removed = []
    for index in range(9):
        removed += [(cell, index + 1) for cell in list_cells(finding.removed[index])]
    return SimpleNamespace(
        technique=finding.technique.decode(),
        variant=finding.variant,
        units=list_bits(finding.units, 0),
        other_units=list_bits(finding.other_units, 0),
        cells=list_cells(finding.cells),
        other_cells=list_cells(finding.other_cells),
        digits=list_bits(finding.digits, 1),
        other_digits=list_bits(finding.other_digits, 1),
        placements=(pair(finding.placed),) if finding.placed >= 0 else (),
        eliminations=tuple(sorted(removed)),
        nodes=[
            (list_cells(finding.node_cells[index]), finding.node_digits[index] + 1)
            for index in range(finding.length)
        ],
        is_loop=finding.is_loop,
    )


cdef object export_fact(const Fact* fact):
    cdef int slot
    return SimpleNamespace(
        reason=REASONS[fact.reason],
        candidate=pair(fact.candidate),
        unit=(fact.constraint - 81) // 9 if fact.constraint >= 81 else None,
        parents=[fact.parents[slot] for slot in range(fact.parent_count)],
    )


cdef void collect(void* findings, const Finding* finding) noexcept with gil:
    (<list>findings).append(export(finding))


cdef class Position:
    cdef Search search

    def __init__(self, str line, str solution):
        cdef uint8_t cells[81]
        read_line(line, cells)
        read_line(solution, self.search.solution)
        set_up(&self.search.board, &grid, cells)

    def digits(self, int cell):
        if not 0 <= cell < 81:
            raise ValueError("not a cell")
        return list_bits(self.search.board.options[cell], 1)

    def is_solved(self):
        return self.search.board.empty == 0

    def place(self, candidate):
        place(&self.search.board, number(candidate))

    def eliminate(self, candidate):
        eliminate(&self.search.board, number(candidate))

    def simplest(self, str rung):
        cdef bint found = try_rung(&self.search, &ladder.rungs[<int>RUNGS[rung]])
        if self.search.out_of_memory:
            raise MemoryError
        return export(&self.search.best) if found else None

    def every(self, str rung):
        cdef list findings = []
        cdef Search search = self.search
        search.listener, search.audience = collect, <void*>findings
        try_rung(&search, &ladder.rungs[<int>RUNGS[rung]])
        return findings

    def disprove(self, candidate, int nesting):
        cdef Proof proof
        cdef int index
        begin_proof(&proof, &self.search.board, ALL_SINGLES)
        try:
            refute(&proof, self.search.board.options, number(candidate), nesting)
            if proof.out_of_memory:
                raise MemoryError
            return [export_fact(&proof.facts[index]) for index in range(proof.size)]
        finally:
            free(proof.facts)


def hardest_step(str line, str solution, int ceiling):
    cdef Search search
    cdef uint8_t cells[81]
    cdef const char* technique
    memset(&search, 0, sizeof(Search))
    read_line(line, cells)
    read_line(solution, search.solution)
    with nogil:
        make_canonical(cells, search.solution)
        set_up(&search.board, &grid, cells)
        technique = climb(&search, &ladder, ceiling)
    if search.out_of_memory:
        raise MemoryError
    return (search.floor, technique.decode()) if technique else None
