# Supposing a candidate, and following it to a dead end.
# All the moves of one round are found before any is made, so the dead end is reached in the fewest rounds.
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ninefold._explaining.general.finders cimport (
    ANYWHERE,
    Hunt,
    confined,
    fishes,
    hidden_singles,
    hidden_subsets,
    naked_singles,
    naked_subsets,
    offer,
    pointing,
    readings,
)
from ninefold._explaining.general.slicing cimport Slicer, slice_proof
from ninefold._explaining.general.world cimport (
    CASES,
    DEEPEST,
    EMPTY,
    GLANCE,
    HIDDEN,
    NEEDS,
    NOWHERE,
    REFUTED,
    SUPPOSE,
    Cut,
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
    is_single,
    move_of,
    places,
    reads_a_clue,
)
from ninefold._kernels.vector cimport lowest_bit


cdef enum:  # what may follow a supposition
    NAKED_SINGLES
    SINGLES
    CLUES     # and the readings of clues
    PATTERNS  # and derived readings, pointing and pairs
    WIDER     # and larger readings and patterns
    NESTED    # patterns, and further suppositions

cdef enum:
    NO_PROOF = 1_000_000
    SHORT = 8         # substeps
    FROM_CLUES = 3    # as `sources`: a clue's parts, and a whole clue
    DERIVED = 28      # totals, leftovers and twins
    FROM_TWO = 32     # two clues together
    MOST_OPEN = 6     # cells of a reading whose cases are gone through
    MOST_DERIVED = 4  # likewise of one that is derived
    FEW_WAYS = 200    # the most that the numbers of candidates in its cells may multiply to
    DEAD_ENDS = 4     # how many are compared


cdef struct Prover:
    World* world
    Slicer slicer
    Position levels[DEEPEST + 1]  # the real position, and then one for each supposition
    Trail found
    int suppositions              # how many more may be nested
    bint has_settled              # whether the last supposition ran out of moves


cdef inline void branch(const World* world, const Position* outer, Position* inner) noexcept:
    memcpy(inner.masks, outer.masks, world.variables * sizeof(uint32_t))
    memcpy(inner.placed, outer.placed, world.cells)
    memset(inner.stirred, 0, world.cells)
    memset(inner.unread, 0, 3 * world.stride * sizeof(uint64_t))
    memset(inner.unswept, 0, world.house_count)
    inner.open_cells = outer.open_cells
    clear(&inner.trail)


cdef inline int end_at(const World* world, Position* position, Move move) except -1:
    move.is_dead_end, move.cuts = True, 0
    commit(world, position, &move, NULL)
    return True


cdef inline bint empties_a_cell(const Position* position, const Move* move, const Cut* cuts) noexcept:
    cdef int index
    for index in range(move.cuts):
        if not position.masks[cuts[index].cell] & ~cuts[index].mask:
            return True
    return False


cdef inline int make_all(Prover* prover, Position* position) except -1:
    """Whether the moves that were found run into each other."""
    cdef const Move* move
    cdef int index, emptied
    for index in range(prover.found.move_count):
        move = &prover.found.moves[index]
        if move.kind == HIDDEN and not position.masks[move.cell] >> move.digit & 1:
            return end_at(prover.world, position, move_of(NOWHERE, 0, move.digit, move.house, 0))
        if places(move) and position.placed[move.cell]:
            continue
        if reads_a_clue(move) and empties_a_cell(position, move, prover.found.cuts + move.first_cut):
            return end_at(prover.world, position, move[0])
        emptied = commit(prover.world, position, move, prover.found.cuts + move.first_cut)
        if emptied >= 0:
            return end_at(prover.world, position, move_of(EMPTY, emptied, 0, 0, 0))
    return False


cdef inline int best_dead_end(Prover* prover, Position* position, int most) except -2:
    """Of those that were found, the one with the shortest proof, or -1."""
    cdef int index, size, best = -1, tries = 0, shortest = most + 1
    for index in range(prover.found.move_count):
        if not prover.found.moves[index].is_dead_end:
            continue
        if best < 0:
            best = index
        tries += 1
        if tries > DEAD_ENDS or most > SHORT:
            break
        end_at(prover.world, position, prover.found.moves[index])
        size = slice_proof(&prover.slicer, position, shortest - 1)
        position.trail.move_count -= 1
        if size < shortest:
            best, shortest = index, size
    return best


cdef inline int find_round(Hunt* hunt, int strength) except -1:
    cdef bint is_wide = strength == WIDER
    cdef int most_open = MOST_OPEN + 3 * is_wide, most_ways = FEW_WAYS * (5 if is_wide else 1)
    clear(hunt.found)
    naked_singles(hunt, ANYWHERE)
    if strength >= SINGLES:
        hidden_singles(hunt, ANYWHERE)
    if strength >= CLUES:
        readings(hunt, GLANCE, FROM_CLUES, NO_PROOF)
        readings(hunt, CASES, FROM_CLUES, most_open)
    if strength >= PATTERNS:
        readings(hunt, GLANCE, DERIVED, NO_PROOF if is_wide else MOST_DERIVED)
        readings(hunt, CASES, DERIVED, most_open if is_wide else MOST_DERIVED, most_ways)
        pointing(hunt, ANYWHERE)
        naked_subsets(hunt, 2)
        readings(hunt, NEEDS, FROM_CLUES, most_open)
        confined(hunt, FROM_CLUES, MOST_OPEN)
    if is_wide:
        readings(hunt, NEEDS, DERIVED, most_open, FEW_WAYS)
        readings(hunt, CASES, FROM_TWO, MOST_OPEN, most_ways)
        hidden_subsets(hunt, 2)
        naked_subsets(hunt, 3)
        hidden_subsets(hunt, 3)
        naked_subsets(hunt, 4)
        fishes(hunt, 2)
    hunt.world.spent += hunt.world.cells
    return 0


cdef inline int tightest_cell(const World* world, const Position* position) noexcept:
    """Among those with the fewest candidates, the one that most clues read."""
    cdef int cell, score, best = -1, least = NO_PROOF
    for cell in range(world.cells):
        score = 4096 * count_of(position.masks[cell])
        score -= min(4095, world.read_by[cell])
        if not is_single(position.masks[cell]) and score < least:
            best, least = cell, score
    return best


cdef inline int keep_proof(Prover* prover, const Position* position, Move* refutation) except -1:
    """Just after it has been sliced."""
    cdef Trail* proofs = &prover.world.proofs
    cdef const Move* move
    cdef const Cut* cut
    cdef int index, at, first
    refutation.proof = proofs.move_count
    for index in range(position.trail.move_count):
        move, first = &position.trail.moves[index], proofs.cut_count
        if move.is_kept:
            for at in range(move.cuts):
                cut = &position.trail.cuts[move.first_cut + at]
                add_cut(proofs, cut.cell, cut.mask & prover.slicer.needed[cut.cell])
            add_move(proofs, move[0], first)
    refutation.length = proofs.move_count - refutation.proof
    return 0


cdef inline int nest(Prover* prover, int level, int most) except -1:
    """Finds one candidate that fails under the supposition, if it can."""
    cdef Position* position = &prover.levels[level]
    cdef int cell = tightest_cell(prover.world, position)
    cdef Move inner
    if cell < 0 or level == DEEPEST or prover.suppositions <= 0:
        return False
    prover.suppositions -= 1
    inner = move_of(REFUTED, cell, lowest_bit(position.masks[cell]), 0, 0)
    if not refute(prover, level, &inner, NESTED, most):
        return False
    clear(&prover.found)
    add_cut(&prover.found, cell, bit(inner.digit))
    add_move(&prover.found, inner, 0)
    return True


cdef inline int refute(Prover* prover, int level, Move* move, int strength, int most) except -1:
    """Whether the move's candidate fails within `most` substeps. If so, gives the move its proof and size."""
    cdef Position* position = &prover.levels[level + 1]
    cdef Hunt hunt = Hunt(prover.world, position, &prover.found, True, True, False)
    cdef int best, rounds = 0
    move.size, prover.has_settled = NO_PROOF, False
    branch(prover.world, &prover.levels[level], position)
    clear(&prover.found)
    offer(&hunt, move_of(SUPPOSE, move.cell, move.digit, 0, 0))
    while not make_all(prover, position):
        rounds += 1
        if rounds > most + most // 2:
            return False
        find_round(&hunt, strength)
        best = best_dead_end(prover, position, most)
        if best >= 0:
            end_at(prover.world, position, prover.found.moves[best])
            break
        if not prover.found.move_count and not (strength == NESTED and nest(prover, level + 1, most)):
            prover.has_settled = strength != NESTED
            return False
    move.size = slice_proof(&prover.slicer, position, most)
    if move.size <= most:
        keep_proof(prover, position, move)
    return move.size <= most
