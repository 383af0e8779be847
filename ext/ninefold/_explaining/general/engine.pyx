"""The way in to the general techniques from Python."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from ninefold._explaining.general cimport finders
from ninefold._explaining.general.cases cimport list_fillings
from ninefold._explaining.general.finders cimport Hunt, offer
from ninefold._explaining.general.moves cimport apply
from ninefold._explaining.general.proofs cimport NESTED, NO_PROOF, Prover, refute
from ninefold._explaining.general.slicing cimport Slicer, slice_path, still_holds
from ninefold._explaining.general.world cimport (
    CASES,
    DEEPEST,
    GLANCE,
    HOLDS,
    NAKED,
    NEEDS,
    REFUTED,
    SEARCHED,
    WIDEST,
    House,
    Lists,
    Move,
    Position,
    Reading,
    Trail,
    World,
    add_cut,
    add_move,
    bit,
    clear,
    commit,
    is_single,
    move_of,
    places,
    reads_a_clue,
    sees,
    zeroed,
)
from ninefold._kernels.vector cimport lowest_bit, popcount

from collections import namedtuple

Finding = namedtuple(
    "Finding", "kind rung cell digit house reading digits items cuts size proof is_dead_end joins"
)

cdef tuple KINDS = (
    "suppose", "naked", "hidden", "searched", "empty", "nowhere", "pointing", "subset", "hidden subset",
    "fish", "glance", "cases", "needs", "confined", "refuted",
)
cdef tuple FINDERS = (
    "naked", "hidden", "pointing", "subset", "hidden subset", "fish", "glance", "cases", "needs", "confined",
    "refuted", "searched",
)

cdef enum:
    FIND_NAKED
    FIND_HIDDEN
    FIND_POINTING
    FIND_SUBSET
    FIND_HIDDEN_SUBSET
    FIND_FISH
    FIND_GLANCE
    FIND_CASES
    FIND_NEEDS
    FIND_CONFINED
    FIND_REFUTED
    FIND_SEARCHED

cdef enum:
    MOST_RUNGS = 64
    PATIENCE = 6000            # records that one move may run through, going through cases
    SUPPOSING_PATIENCE = 600
    SHORT = 8                  # substeps
    NESTED_TRIES = 12          # candidates, of which the one with the shortest proof is taken
    NESTED_SUPPOSITIONS = 24
    # Once this many records have been run through, some seconds' worth, long proofs are no longer looked for.
    # At twice as many, nor are short ones.
    STAMINA = 60_000_000


cdef struct Rung:
    int finder
    int scope    # which houses, cells or sources; for a proof, its strength
    int size     # of a subset; the most open cells of a reading; the most substeps of a proof
    int sources  # that must have been supplied
    int rating


cdef const int* words_of(bytes data):
    return <const int*><const char*>data


cdef class Engine:
    cdef World world
    cdef Prover prover
    cdef Position* position
    cdef Trail found
    cdef uint32_t* harmless  # in a sweep: what followed from a supposition that led nowhere
    cdef Rung rungs[MOST_RUNGS]
    cdef int rung_count, supplied, reading_room
    cdef list blocks, kept, waiting
    cdef dict sweeps
    cdef object supply, tick

    def __cinit__(self):
        self.blocks, self.kept, self.waiting, self.sweeps = [], [], [], {}
        self.position = &self.prover.levels[0]
        self.prover.world = self.prover.slicer.world = &self.world

    def __dealloc__(self):
        cdef int level
        for level in range(DEEPEST + 1):
            release(&self.prover.levels[level].trail)
        release(&self.found)
        release(&self.prover.found)
        release(&self.world.proofs)
        release(&self.world.trial)

    cdef void* block(self, size_t count, size_t size) except NULL:
        """Zeroed, and freed with the engine."""
        cdef Block block = Block.__new__(Block)
        block.start = zeroed(count, size)
        self.blocks.append(block)
        return block.start

    def __init__(self, values, int cells, bytes solution, groups, houses, graphs, room, rungs, supply, tick):
        cdef World* world = &self.world
        cdef uint32_t every = 0, mask
        cdef int index
        for mask in values:
            every |= mask
        world.cells, world.variables, world.width = cells, len(values), int(every).bit_length()
        world.digits, world.solution = values[0], solution
        self.kept += solution, graphs
        self.supply, self.tick, self.reading_room = supply, tick, room
        self.allot(len(houses))
        for index, mask in enumerate(values):
            self.position.masks[index] = mask
        self.position.open_cells = cells
        self.lay_out_sight(groups)
        self.lay_out_houses(houses)
        self.lay_out_graphs(graphs)
        self.rung_count = min(len(rungs), MOST_RUNGS)
        for index, (finder, scope, size, sources, rating) in enumerate(rungs[:MOST_RUNGS]):
            self.rungs[index] = Rung(FINDERS.index(finder), scope, size, sources, rating)
        self.add_readings([])

    cdef allot(self, int houses):
        cdef World* world = &self.world
        cdef Position* position
        cdef int level, size = world.variables
        cdef uint32_t* masks = <uint32_t*>self.block((DEEPEST + 8) * size, sizeof(uint32_t))
        for level in range(DEEPEST + 1):
            position = &self.prover.levels[level]
            position.masks = masks + (7 + level) * size
            position.placed = <uint8_t*>self.block(world.cells + houses + self.reading_room, 1)
            position.unswept = position.placed + world.cells
            position.unread = position.unswept + houses
        world.work, self.prover.slicer.masks, self.prover.slicer.loose = masks, masks + size, masks + 2 * size
        self.prover.slicer.needed, self.prover.slicer.free = masks + 3 * size, masks + 4 * size
        self.prover.slicer.read, self.prover.slicer.wanted = masks + 5 * size, masks + 6 * size
        world.readings = <Reading*>self.block(self.reading_room, sizeof(Reading))
        world.is_clued = <uint8_t*>self.block(world.cells, 1)
        self.harmless = <uint32_t*>self.block(world.cells, sizeof(uint32_t))
        world.queue = <int*>self.block(world.cells, sizeof(int))

    cdef lay_out_sight(self, groups):
        cdef World* world = &self.world
        cdef int one, other, count = 0, cells = world.cells
        cdef tuple group
        world.sees = <uint8_t*>self.block(cells * cells, 1)
        for group in groups:
            for one in group:
                for other in group:
                    count += one != other and not world.sees[one * cells + other]
                    world.sees[one * cells + other] = one != other
        world.peers = Lists(<int*>self.block(cells + 1, sizeof(int)), <int*>self.block(count, sizeof(int)))
        count = 0
        for one in range(cells):
            for other in range(cells):
                world.peers.items[count] = other
                count += sees(world, one, other)
            world.peers.starts[one + 1] = count

    cdef lay_out_houses(self, houses):
        cdef World* world = &self.world
        cdef House* house
        cdef int index, place
        world.house_count = len(houses)
        world.houses = <House*>self.block(world.house_count, sizeof(House))
        for index, (kind, follows, cells) in enumerate(houses):
            house = &world.houses[index]
            house.kind, house.follows, house.size = kind, follows, len(cells)
            for place in range(house.size):
                house.cells[place] = cells[place]
        world.houses_of = self.inverted(world.house_count, False)

    cdef lay_out_graphs(self, graphs):
        cdef World* world = &self.world
        cdef int* sizes = <int*>self.block(len(graphs), sizeof(int))
        cdef int index, nodes = world.cells
        world.graphs, world.graph_sizes = <const int**>self.block(len(graphs), sizeof(void*)), sizes
        for index, graph in enumerate(graphs):
            world.graphs[index], sizes[index] = words_of(graph), len(graph) // 16
            nodes = max(nodes, world.graphs[index][0])
        world.nodes = <uint8_t*>self.block(nodes + 2, 1)

    cdef Lists inverted(self, int count, bint of_readings) except *:
        """For each cell, the houses or the readings that have it."""
        cdef World* world = &self.world
        cdef Lists lists = Lists(<int*>self.block(world.cells + 2, sizeof(int)), NULL)
        cdef const int* cells
        cdef int turn, index, place
        for turn in range(2):
            for index in range(count):
                cells = world.readings[index].cells if of_readings else <const int*>world.houses[index].cells
                for place in range(world.readings[index].shown if of_readings else world.houses[index].size):
                    if turn:
                        lists.items[lists.starts[cells[place] + 1]] = index
                    lists.starts[cells[place] + 2 - turn] += 1
            if not turn:
                for index in range(world.cells + 1):
                    lists.starts[index + 1] += lists.starts[index]
                lists.items = <int*>self.block(lists.starts[world.cells + 1], sizeof(int))
        return lists

    def add_readings(self, readings):
        cdef World* world = &self.world
        cdef Reading* reading
        cdef int place
        self.kept.append(readings)
        for source, shown, cells, words, is_plain in readings[:self.reading_room - world.reading_count]:
            reading = &world.readings[world.reading_count]
            reading.source, reading.shown, reading.is_plain = source, shown, is_plain
            reading.cells, reading.size = words_of(cells), len(cells) // sizeof(int)
            reading.words, reading.length = words_of(words), len(words) // sizeof(int)
            for place in range(reading.shown if reading.source == 0 else 0):
                world.is_clued[reading.cells[place]] = True
            if reading.size < WIDEST and not reading.is_plain:
                self.prepare_search(reading)
            self.position.unread[world.reading_count] = 255
            world.reading_count += 1
        world.readings_of = self.inverted(world.reading_count, True)

    cdef prepare_search(self, Reading* reading):
        cdef int place, other, size = reading.size * self.world.width
        reading.witnesses = <uint64_t*>self.block(size + reading.size, sizeof(uint64_t))
        reading.differs, reading.all_differ = <uint32_t*>(reading.witnesses + size), True
        for place in range(reading.shown):
            for other in range(reading.shown):
                if sees(&self.world, reading.cells[place], reading.cells[other]):
                    reading.differs[place] |= bit(other)
            reading.all_differ &= popcount(reading.differs[place]) == reading.shown - 1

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
        clear(&self.found)
        self.world.patience = PATIENCE
        if rung.finder == FIND_NAKED:
            finders.naked_singles(&hunt, rung.scope)
        elif rung.finder == FIND_HIDDEN:
            finders.hidden_singles(&hunt, rung.scope)
        elif rung.finder == FIND_POINTING:
            finders.pointing(&hunt, rung.scope)
        elif rung.finder == FIND_SUBSET:
            finders.naked_subsets(&hunt, rung.size)
        elif rung.finder == FIND_HIDDEN_SUBSET:
            finders.hidden_subsets(&hunt, rung.size)
        elif rung.finder == FIND_FISH:
            finders.fishes(&hunt, rung.size)
        elif rung.finder == FIND_CONFINED:
            finders.confined(&hunt, rung.scope, rung.size)
        elif rung.finder == FIND_REFUTED:
            self.find_proofs(index, wants_all)
        elif rung.finder == FIND_SEARCHED:
            at = self.most_telling_cell()
            offer(&hunt, move_of(SEARCHED, at, self.world.solution[at], 0, 0))
        else:
            at = GLANCE if rung.finder == FIND_GLANCE else CASES if rung.finder == FIND_CASES else NEEDS
            finders.readings(&hunt, at, rung.scope, rung.size)
        for at in range(self.found.move_count):
            self.found.moves[at].rung = index
            if self.found.moves[at].is_dead_end:
                raise AssertionError("a deduction has contradicted the solution")
        return self.found.move_count

    cdef int most_telling_cell(self) noexcept:
        """The one with the most candidates and clues."""
        cdef const int* starts = self.world.readings_of.starts
        cdef int cell, score, best = 0, most = -1
        for cell in range(self.world.cells):
            score = popcount(self.position.masks[cell]) * (1 + starts[cell + 1] - starts[cell])
            if not self.position.placed[cell] and score > most:
                best, most = cell, score
        return best

    cdef list false_candidates(self):
        """Those whose loss leaves their cell with the fewest come first."""
        cdef list found = []
        cdef uint32_t left
        cdef int cell
        for cell in range(self.world.cells):
            left = self.position.masks[cell] & ~bit(self.world.solution[cell])
            while left:
                found.append((popcount(self.position.masks[cell]), cell, lowest_bit(left)))
                left &= left - 1
        found.sort()
        return found

    cdef int prove(self, Move* move, int strength, int most, bint is_for_keeps) except -1:
        cdef Trail* proofs = &self.world.proofs
        cdef int moves = proofs.move_count, cuts = proofs.cut_count
        self.tick(self.position.open_cells)
        self.world.patience, self.prover.suppositions = SUPPOSING_PATIENCE, NESTED_SUPPOSITIONS
        cdef bint is_proved = refute(&self.prover, 0, move, strength, most)
        if not (is_proved and is_for_keeps):
            proofs.move_count, proofs.cut_count = moves, cuts
        return is_proved

    cdef list sweep(self, int strength, int most):
        """The size of each false candidate's proof, where it has one of at most so many substeps."""
        cdef list found = []
        cdef Move move
        cdef list candidates = self.false_candidates()
        cdef uint32_t* harmless = self.harmless
        cdef const Position* supposed = &self.prover.levels[1]
        cdef int cell, digit, other
        memset(harmless, 0, self.world.cells * sizeof(uint32_t))
        for rank, cell, digit in candidates[:NESTED_TRIES] if strength == NESTED else candidates:
            if self.world.spent > (STAMINA if most > SHORT else 2 * STAMINA):
                break
            if harmless[cell] >> digit & 1:
                continue
            move = move_of(REFUTED, cell, digit, 0, 0)
            if self.prove(&move, strength, most, False):
                found.append((move.size, rank, cell, digit))
            for other in range(self.world.cells if self.prover.has_settled else 0):
                harmless[other] |= supposed.masks[other] if supposed.placed[other] else 0
        found.sort()
        return found

    cdef int offer_proof(self, int index, int cell, int digit) except -1:
        cdef Move move = move_of(REFUTED, cell, digit, 0, 0)
        if not self.position.masks[cell] >> digit & 1:
            return False
        if not self.prove(&move, self.rungs[index].scope, self.rungs[index].size, True):
            return False
        add_cut(&self.found, cell, bit(digit))
        add_move(&self.found, move, self.found.cut_count - 1)
        return True

    cdef int find_proofs(self, int index, bint wants_all) except -1:
        """A sweep is slow, so its proofs wait their turn, and no other is made till they are used."""
        cdef Rung rung = self.rungs[index]
        cdef int other, most = rung.size
        if not self.waiting:
            for other in range(index, self.rung_count):  # one sweep serves the later rungs of this kind too
                if self.rungs[other].finder == FIND_REFUTED and self.rungs[other].scope == rung.scope:
                    if (self.rungs[other].size > SHORT) == (rung.size > SHORT):
                        most = self.rungs[other].size
            if (rung.scope, most) not in self.sweeps:
                self.sweeps[rung.scope, most] = self.sweep(rung.scope, most)
            self.waiting = [
                (index, cell, digit)
                for size, _, cell, digit in reversed(self.sweeps[rung.scope, most])
                if size <= rung.size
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
        if self.sweeps:
            self.sweeps = {}
        return 0

    cdef int find_easiest(self, int ceiling) except -1:
        cdef int index
        cdef bint was_waiting = bool(self.waiting)
        for index in range(self.rung_count):
            if self.rungs[index].rating > ceiling:
                break
            if self.find(index, False):
                return True
            if was_waiting and not self.waiting:  # so the easier proofs were passed over
                return self.find_easiest(ceiling)
        return False

    def advance(self, int ceiling):
        while self.position.open_cells and self.find_easiest(ceiling):
            self.make_first()
            self.tick(self.position.open_cells)
        return not self.position.open_cells

    def easiest(self):
        return self.findings(&self.found, 0, 1)[0] if self.find_easiest(NO_PROOF) else None

    def take_easiest(self):
        self.make_first()

    def every(self, int rung):
        self.waiting = []
        return self.findings(&self.found, 0, self.find(rung, True))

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
        cdef Trail* trail = &self.position.trail
        cdef uint32_t* masks = self.prover.slicer.loose
        cdef const uint32_t* needed = self.prover.slicer.needed
        cdef Move* move
        cdef int index, at, first
        memcpy(masks, self.prover.slicer.masks, self.world.variables * sizeof(uint32_t))
        clear(&self.found)
        for index in range(trail.move_count):
            move, first = &trail.moves[index], self.found.cut_count
            if not move.is_kept:
                continue
            # With other moves dropped, it may remove more than it did, or less.
            if apply(&self.world, move, masks, NULL, &self.found) != HOLDS:
                self.found.cut_count = first
            for at in range(first, self.found.cut_count):
                masks[self.found.cuts[at].cell] &= ~self.found.cuts[at].mask
            for at in range(move.first_cut, move.first_cut + (0 if places(move) else move.cuts)):
                cut = trail.cuts[at]
                add_cut(&self.found, cut.cell, cut.mask & needed[cut.cell] & masks[cut.cell])
                masks[cut.cell] &= ~(cut.mask & needed[cut.cell])
            add_move(&self.found, move[0], first)
        return self.findings(&self.found, 0, self.found.move_count)

    cdef list findings(self, const Trail* trail, int first, int count):
        cdef list found = []
        cdef const Move* move
        cdef int index, at
        cdef dict cuts
        for index in range(first, first + count):
            move, cuts = &trail.moves[index], {}
            if trail == &self.world.proofs or not places(move):
                for at in range(move.first_cut, move.first_cut + move.cuts):
                    cuts[trail.cuts[at].cell] = cuts.get(trail.cuts[at].cell, 0) | trail.cuts[at].mask
            items = () if move.kind == REFUTED else tuple([move.items[at] for at in range(move.size)])
            proof = self.findings(&self.world.proofs, move.proof, move.length)
            found.append(Finding(
                KINDS[move.kind], move.rung, move.cell, move.digit, move.house, move.reading, move.digits,
                items, cuts, move.size, proof, move.is_dead_end, move.joins,
            ))
        return found

    def fillings(self, int index, masks, int most):
        cdef Reading* reading = &self.world.readings[index]
        cdef list found = []
        cdef int place, cell
        if not reading.differs:
            return None
        for place in range(reading.size):
            cell = reading.cells[place]
            self.world.work[cell] = masks[cell] if place < reading.shown else self.position.masks[cell]
            if not self.world.work[cell]:
                return found
        self.world.budget = PATIENCE
        list_fillings(&self.world, reading, found, most)
        return None if len(found) > most or self.world.budget < 0 else sorted(set(found))

    def grounds(self, finding, masks, loosest):
        cdef Slicer* slicer = &self.prover.slicer
        cdef Move move = move_of(KINDS.index(finding.kind), 0, finding.digit, finding.house, finding.reading)
        cdef const Reading* reading = &self.world.readings[move.reading]
        cdef Trail* own = &self.prover.found
        cdef list found = []
        cdef int place, cell
        self.world.patience = PATIENCE
        for cell in range(self.world.variables):
            slicer.loose[cell] = masks[cell] if cell < self.world.cells else self.position.masks[cell]
            slicer.wanted[cell] = <uint32_t>-1 if cell in finding.cuts else 0
            if not slicer.loose[cell]:
                return [reading.cells[place] for place in range(reading.shown)]
        clear(own)
        for cell, mask in finding.cuts.items():
            add_cut(own, cell, mask)
        move.cuts, move.is_dead_end = own.cut_count, finding.is_dead_end
        # The cells with the most candidates say least, so they are let go first.
        cells = [reading.cells[place] for place in range(reading.shown)]
        for _, cell in sorted([(-popcount(masks[cell]), cell) for cell in cells]):
            slicer.loose[cell] = loosest[cell]
            if masks[cell] != loosest[cell] and not still_holds(slicer, &move, own.cuts):
                slicer.loose[cell] = masks[cell]
                found.append(cell)
        return [cell for cell in cells if cell in found]


cdef class Block:
    cdef void* start

    def __dealloc__(self):
        free(self.start)


cdef void release(Trail* trail) noexcept:
    free(trail.moves)
    free(trail.cuts)
    memset(trail, 0, sizeof(Trail))
