"""The way in to the general techniques from Python, and the climb from the easiest rung to the hardest."""

from libc.stdint cimport uint32_t

from ninefold._explaining.general cimport building, finders, reports, sweeps
from ninefold._explaining.general.finders cimport Hunt, offer
from ninefold._explaining.general.proofs cimport NESTED, NO_PROOF, SHORT, Prover
from ninefold._explaining.general.slicing cimport slice_path
from ninefold._explaining.general.world cimport (
    BOTH,
    CONFINED,
    DEEPEST,
    FISH,
    HIDDEN,
    HIDDEN_SUBSET,
    NAKED,
    PATIENCE,
    POINTING,
    REFUTED,
    SEARCHED,
    SUBSET,
    TOTAL,
    Move,
    Position,
    Trail,
    World,
    add_cut,
    add_move,
    bit,
    clear,
    commit,
    count_of,
    free_blocks,
    free_trail,
    is_single,
    move_of,
    reads_a_clue,
)

from collections import namedtuple

Finding = namedtuple(
    "Finding", "kind rung cell digit house reading digits items cuts size proof is_dead_end joins"
)

cdef tuple KINDS = (
    "suppose", "naked", "hidden", "searched", "empty", "nowhere", "pointing", "subset", "hidden subset",
    "fish", "glance", "cases", "needs", "confined", "refuted",
)

cdef enum:
    MOST_RUNGS = 64
    FILLED_BETWEEN = 6  # cells, before readings are derived again


cdef struct Rung:
    int finder   # the kind of move that it looks for
    int scope    # which houses, cells or sources; for a proof, its strength
    int size     # of a subset; the most open cells of a reading; the most substeps of a proof
    int sources  # that must have been supplied
    int rating


def _finding(int kind, *fields):
    return Finding(KINDS[kind], *fields)


cdef class Engine:
    cdef World world
    cdef Prover prover
    cdef sweeps.Sweeper sweeper
    cdef Position* position
    cdef Trail found
    cdef Rung rungs[MOST_RUNGS]
    cdef int rung_count, supplied, reading_room, ceiling, hardest_proof, derived_at
    cdef bint is_hasty
    cdef list kept, waiting
    cdef dict swept
    cdef object supply, tick

    def __dealloc__(self):
        cdef int level
        for level in range(DEEPEST + 1):
            free_trail(&self.prover.levels[level].trail)
        free_trail(&self.found)
        free_trail(&self.prover.found)
        free_trail(&self.world.proofs)
        free_trail(&self.world.trial)
        free_blocks(&self.world)

    def __init__(self, values, int cells, bytes solution, groups, houses, graphs, room, rungs, supply, tick):
        cdef World* world = &self.world
        cdef uint32_t every = 0, mask
        cdef int index
        for mask in values:
            every |= mask
        world.cells, world.variables, world.width = cells, len(values), int(every).bit_length()
        world.digits, world.solution = values[0], solution
        self.kept, self.waiting, self.swept = [solution, graphs], [], {}
        self.supply, self.tick, self.reading_room = supply, tick, room
        building.lay_out_sight(world, groups)
        building.lay_out_houses(world, houses)
        building.lay_out_graphs(world, graphs)
        building.make_room(world, &self.prover, room)
        sweeps.start_sweeper(&self.sweeper, &self.prover)
        self.position = &self.prover.levels[0]
        for index, mask in enumerate(values):
            self.position.masks[index] = mask
        self.position.open_cells = cells
        self.rung_count = min(len(rungs), MOST_RUNGS)
        for index, (finder, scope, size, sources, rating) in enumerate(rungs[:MOST_RUNGS]):
            self.rungs[index] = Rung(KINDS.index(finder), scope, size, sources, rating)

    def add_readings(self, readings):
        self.kept.append(readings)
        for packed in readings[:self.reading_room - self.world.reading_count]:
            building.add_reading(&self.world, self.position, packed)

    def start(self, placed, masks):
        cdef int cell
        cdef Hunt hunt = Hunt(&self.world, self.position, &self.found, True, False, False)
        for cell, mask in enumerate(masks):
            self.position.masks[cell] &= <uint32_t>mask
        for cell in placed:
            clear(&self.found)
            offer(&hunt, move_of(NAKED, cell, self.world.solution[cell], 0, 0))
            commit(&self.world, self.position, self.found.moves, self.found.cuts)
        clear(&self.position.trail)

    @property
    def masks(self):
        return [self.position.masks[cell] for cell in range(self.world.cells)]

    @property
    def open_cells(self):
        return self.position.open_cells

    cdef int find(self, int index, bint wants_all) except -1:
        """Fills `found` with the moves of one rung, or the first of them."""
        cdef Rung rung = self.rungs[index]
        cdef Hunt hunt = Hunt(&self.world, self.position, &self.found, wants_all, False, False)
        cdef int at
        if rung.sources & ~self.supplied:
            self.add_readings(self.supply(rung.sources & ~self.supplied, self.masks))
            self.supplied |= rung.sources
            self.derived_at = self.derived_at or self.position.open_cells
        clear(&self.found)
        self.world.patience = PATIENCE
        if rung.finder == NAKED:
            finders.naked_singles(&hunt, rung.scope)
        elif rung.finder == HIDDEN:
            finders.hidden_singles(&hunt, rung.scope)
        elif rung.finder == POINTING:
            finders.pointing(&hunt, rung.scope)
        elif rung.finder == SUBSET:
            finders.naked_subsets(&hunt, rung.size)
        elif rung.finder == HIDDEN_SUBSET:
            finders.hidden_subsets(&hunt, rung.size)
        elif rung.finder == FISH:
            finders.fishes(&hunt, rung.size)
        elif rung.finder == CONFINED:
            finders.confined(&hunt, rung.scope, rung.size)
        elif rung.finder == REFUTED:
            self.find_proofs(index, wants_all)
        elif rung.finder == SEARCHED:
            at = self.most_telling_cell()
            offer(&hunt, move_of(SEARCHED, at, self.world.solution[at], 0, 0))
        else:
            finders.readings(&hunt, rung.finder, rung.scope, rung.size)
        for at in range(self.found.move_count):
            self.found.moves[at].rung = index
            if self.found.moves[at].is_dead_end:
                raise AssertionError("a deduction has contradicted the solution")
        return self.found.move_count

    cdef int most_telling_cell(self) noexcept:
        """The one with the most candidates and clues."""
        cdef int cell, score, best = 0, most = -1
        for cell in range(self.world.cells):
            score = count_of(self.position.masks[cell]) * (1 + self.world.read_by[cell])
            if not self.position.placed[cell] and score > most:
                best, most = cell, score
        return best

    cdef int offer_proof(self, int index, int cell, int digit) except -1:
        cdef Move move = move_of(REFUTED, cell, digit, 0, 0)
        if not self.position.masks[cell] >> digit & 1:
            return False
        if not sweeps.prove(&self.prover, &move, self.rungs[index].scope, self.rungs[index].size, True):
            return False
        add_cut(&self.found, cell, bit(digit))
        add_move(&self.found, move, self.found.cut_count - 1)
        return True

    cdef list swept_for(self, int index, bint wants_all):
        """One sweep serves the later rungs of its kind too, for as long as the position stands."""
        cdef Rung later, rung = self.rungs[index]
        cdef int other
        cdef list found = []
        cdef tuple limits = (rung.size,)
        for other in range(index + 1, 0 if wants_all else self.rung_count):
            later = self.rungs[other]
            if later.finder == REFUTED and later.scope == rung.scope and later.rating <= self.ceiling:
                limits += (later.size,) * ((later.size > SHORT) == (rung.size > SHORT))
        for of_dormant in range(2 - self.is_hasty):
            key = rung.scope, max(limits), of_dormant
            if key not in self.swept:
                self.swept[key] = sweeps.sweep(&self.sweeper, rung.scope, limits, of_dormant, self.tick)
            found += self.swept[key]
        return sorted(set(found), reverse=True)

    cdef int find_proofs(self, int index, bint wants_all) except -1:
        """A sweep is slow, so its proofs wait their turn, and no other is made till they are used."""
        if not self.waiting:
            self.waiting = [
                (index, cell, digit)
                for size, _, cell, digit in self.swept_for(index, wants_all)
                if size <= self.rungs[index].size
            ]
        while self.waiting and self.waiting[len(self.waiting) - 1][0] == index:
            _, cell, digit = self.waiting.pop()
            if self.offer_proof(index, cell, digit) and not wants_all:
                break
        return 0

    cdef int make_first(self) except -1:
        cdef Move move = self.found.moves[0]
        cdef Hunt hunt = Hunt(&self.world, self.position, &self.found, True, False, False)
        cdef Trail* trail = &self.position.trail
        cdef int at, cell, rung = move.rung, first = trail.cut_count
        cdef list left = []
        commit(&self.world, self.position, &move, self.found.cuts + move.first_cut)
        for at in range(first, trail.cut_count):
            cell = trail.cuts[at].cell
            if not self.position.masks[cell] >> self.world.solution[cell] & 1:
                raise AssertionError("a deduction has contradicted the solution")
            if reads_a_clue(&move) and is_single(self.position.masks[cell]):
                left.append(cell)
        for cell in left:
            move = move_of(NAKED, cell, self.world.solution[cell], 0, 0)
            move.joins, move.rung = True, rung
            clear(&self.found)
            offer(&hunt, move)
            commit(&self.world, self.position, self.found.moves, self.found.cuts)
        if self.swept:
            self.swept = {}
            sweeps.forget(&self.sweeper)
        return 0

    cdef int climb(self, int highest, bint is_hasty) except -1:
        """A hasty climb leaves dormant candidates untried."""
        cdef int index
        cdef bint was_waiting = bool(self.waiting)
        self.is_hasty = is_hasty
        for index in range(self.rung_count):
            if self.rungs[index].rating > highest:
                break
            if self.rungs[index].sources >> BOTH & 1 and self.derive_again():
                return self.climb(highest, is_hasty)
            if self.find(index, False):
                if self.rungs[index].finder == REFUTED and self.rungs[index].scope != NESTED:
                    self.hardest_proof = max(self.hardest_proof, self.rungs[index].rating)
                return True
            if was_waiting and not self.waiting:  # so the easier proofs were passed over
                return self.climb(highest, is_hasty)
        return False

    cdef int derive_again(self) except -1:
        """With more cells filled, more of what can be derived is small enough to read."""
        if self.derived_at - self.position.open_cells < FILLED_BETWEEN:
            return False
        self.derived_at = self.position.open_cells
        self.add_readings(self.supply(self.supplied & (1 << TOTAL | 1 << BOTH), self.masks))
        return True

    cdef int find_easiest(self, int ceiling) except -1:
        """A proof no harder than an earlier one will do, even if a dormant candidate has a shorter one."""
        self.ceiling = ceiling
        if self.hardest_proof and self.climb(min(self.hardest_proof, ceiling), True):
            return True
        return self.climb(ceiling, False)

    def advance(self, int ceiling):
        while self.position.open_cells and self.find_easiest(ceiling):
            self.make_first()
            self.tick(self.position.open_cells)
        return not self.position.open_cells

    def easiest(self):
        return self.findings(1)[0] if self.find_easiest(NO_PROOF) else None

    def take_easiest(self):
        self.make_first()

    def every(self, int rung):
        self.waiting, self.swept, self.is_hasty = [], {}, False
        return self.findings(self.find(rung, True))

    def prune(self):
        cdef Trail* trail = &self.position.trail
        self.world.patience = PATIENCE
        slice_path(&self.prover.slicer, self.position)
        return [
            trail.moves[index].rung
            for index in range(trail.move_count)
            if trail.moves[index].is_kept and not trail.moves[index].joins
        ]

    def path(self):
        reports.replay_kept(&self.prover.slicer, &self.found)
        return self.findings(self.found.move_count)

    cdef list findings(self, int count):
        return reports.findings(&self.world, &self.found, 0, count, _finding)

    def fillings(self, int index, masks, int most):
        return reports.fillings(&self.prover, index, masks, most)

    def grounds(self, finding, masks, loosest):
        cdef Move move = move_of(KINDS.index(finding.kind), 0, finding.digit, finding.house, finding.reading)
        move.is_dead_end = finding.is_dead_end
        return reports.grounds(&self.prover, move, finding.cuts, masks, loosest)
