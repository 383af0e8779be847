# Supposing each false candidate in turn, to find those with the shortest proofs.
from libc.stdint cimport uint32_t
from libc.string cimport memset

from ninefold._explaining.general.answers cimport start_keeping
from ninefold._explaining.general.proofs cimport NESTED, SHORT, Prover, refute
from ninefold._explaining.general.world cimport (
    REFUTED,
    Move,
    Position,
    Trail,
    World,
    allot,
    bit,
    count_of,
    move_of,
)
from ninefold._kernels.vector cimport lowest_bit


cdef enum:
    SUPPOSING_PATIENCE = 600
    NESTED_TRIES = 12  # candidates, of which the one with the shortest proof is taken
    NESTED_SUPPOSITIONS = 24
    # Once this many records have been run through, some seconds' worth, long proofs are no longer looked for.
    # At twice as many, nor are short ones.
    STAMINA = 60_000_000


cdef struct Sweeper:
    Prover* prover
    uint32_t* harmless  # for each strength and cell, the candidates that lead nowhere in this position
    uint32_t* dormant   # likewise, those that led nowhere when they were last tried


cdef inline int start_sweeper(Sweeper* sweeper, Prover* prover) except -1:
    sweeper.prover = prover
    sweeper.harmless = <uint32_t*>allot(prover.world, (NESTED + 1) * prover.world.cells, sizeof(uint32_t))
    sweeper.dormant = <uint32_t*>allot(prover.world, (NESTED + 1) * prover.world.cells, sizeof(uint32_t))
    return 0


cdef inline void forget(Sweeper* sweeper) noexcept:
    """The position has changed."""
    memset(sweeper.harmless, 0, NESTED * sweeper.prover.world.cells * sizeof(uint32_t))


cdef inline list false_candidates(const World* world, const Position* position):
    """Those whose loss leaves their cell with the fewest come first."""
    cdef list found = []
    cdef uint32_t left
    cdef int rank, cell
    for rank in range(2, world.width + 1):
        for cell in range(world.cells):
            left = position.masks[cell] & ~bit(world.solution[cell])
            while left and count_of(position.masks[cell]) == rank:
                found.append((rank, cell, lowest_bit(left)))
                left &= left - 1
    return found


cdef inline int prove(Prover* prover, Move* move, int strength, int most, bint is_for_keeps) except -1:
    cdef Trail* proofs = &prover.world.proofs
    cdef int moves = proofs.move_count, cuts = proofs.cut_count
    start_keeping(prover.world)
    prover.world.patience, prover.suppositions = SUPPOSING_PATIENCE, NESTED_SUPPOSITIONS
    cdef bint is_proved = refute(prover, 0, move, strength, most)
    if not (is_proved and is_for_keeps):
        proofs.move_count, proofs.cut_count = moves, cuts
    return is_proved


cdef inline void mark_harmless(Sweeper* sweeper, int strength) noexcept:
    """Whatever followed from a supposition that led nowhere leads nowhere itself, nor with weaker moves."""
    cdef const Position* supposed = &sweeper.prover.levels[1]
    cdef int cell, weaker, cells = sweeper.prover.world.cells
    for cell in range(cells):
        for weaker in range(strength + 1 if supposed.placed[cell] else 0):
            sweeper.harmless[weaker * cells + cell] |= supposed.masks[cell]
            sweeper.dormant[weaker * cells + cell] |= supposed.masks[cell]


cdef inline list sweep(Sweeper* sweeper, int strength, tuple limits, bint of_dormant, tick):
    """The sizes of the proofs of the dormant candidates, or else of the others.

    `limits` are rising sizes. Once a proof is within one of them, longer ones are no longer looked for.
    """
    cdef Prover* prover = sweeper.prover
    cdef list found = [], candidates = false_candidates(prover.world, &prover.levels[0])
    cdef Move move
    cdef int at, cell, digit, most = max(limits)
    for rank, cell, digit in candidates[:NESTED_TRIES] if strength == NESTED else candidates:
        at = strength * prover.world.cells + cell
        if prover.world.spent > (STAMINA if most > SHORT else 2 * STAMINA):
            break
        if sweeper.harmless[at] >> digit & 1 or (sweeper.dormant[at] >> digit & 1) != of_dormant:
            continue
        tick(prover.levels[0].open_cells)
        sweeper.dormant[at] &= ~bit(digit)
        move = move_of(REFUTED, cell, digit, 0, 0)
        if prove(prover, &move, strength, most, False):
            found.append((move.size, rank, cell, digit))
            most = min([limit for limit in limits if limit >= move.size])
        if prover.has_settled:
            mark_harmless(sweeper, strength)
    return found
