# Which moves of a trail the later ones rest on.
# Going backwards, each kept move is tried again with earlier cuts undone. It needs any it fails without.
from libc.stdint cimport uint32_t
from libc.string cimport memcpy, memset

from ninefold._explaining.general.moves cimport apply
from ninefold._explaining.general.world cimport (
    CONFINED,
    DEAD,
    EMPTY,
    FAILS,
    FISH,
    GLANCE,
    HIDDEN,
    HIDDEN_SUBSET,
    NAKED,
    NOWHERE,
    POINTING,
    REFUTED,
    SUBSET,
    Cut,
    House,
    Move,
    Position,
    Trail,
    World,
    bit,
    clear,
    places,
    reads_a_clue,
)


cdef struct Slicer:
    World* world
    Trail* trail
    bint is_exact      # whether to try single candidates, and not only whole cuts
    uint32_t* masks    # before the move at hand
    uint32_t* loose    # those, with the cuts undone that it can do without
    uint32_t* needed   # the removals that kept moves rest on
    uint32_t* free     # those that cost nothing, since a placed digit makes them
    uint32_t* read     # those that the move at hand might rest on
    uint32_t* wanted   # those that it has to make


cdef inline void read_house(Slicer* slicer, const House* house, uint32_t digits) noexcept:
    cdef int place
    for place in range(house.size):
        slicer.read[house.cells[place]] |= digits


cdef inline void mark_read(Slicer* slicer, const Move* move) noexcept:
    cdef const World* world = slicer.world
    cdef int index
    memset(slicer.read, 0, world.cells * sizeof(uint32_t))
    if move.kind == NAKED or move.kind == EMPTY:
        slicer.read[move.cell] = <uint32_t>-1
    elif move.kind in (HIDDEN, NOWHERE, POINTING, CONFINED):
        read_house(slicer, &world.houses[move.house], bit(move.digit))
    elif move.kind == HIDDEN_SUBSET:
        read_house(slicer, &world.houses[move.house], move.digits)
    for index in range(move.size if move.kind == SUBSET else 0):
        slicer.read[move.items[index]] = <uint32_t>-1
    for index in range(move.size // 2 if move.kind == FISH else 0):
        read_house(slicer, &world.houses[move.items[index]], bit(move.digit))
    for index in range(world.readings[move.reading].shown if GLANCE <= move.kind <= CONFINED else 0):
        slicer.read[world.readings[move.reading].cells[index]] = <uint32_t>-1


cdef inline int still_holds(Slicer* slicer, const Move* move, const Cut* cuts) except -1:
    cdef Trail* trial = &slicer.world.trial
    cdef int index, at, result
    cdef uint32_t missing
    clear(trial)
    result = apply(slicer.world, move, slicer.loose, slicer.wanted, trial)
    if result == FAILS or result == DEAD or move.is_dead_end:
        return result == DEAD
    for index in range(move.cuts):
        missing = cuts[index].mask & slicer.wanted[cuts[index].cell]
        for at in range(trial.cut_count if missing else 0):
            missing &= ~trial.cuts[at].mask if trial.cuts[at].cell == cuts[index].cell else missing
        if missing:
            return False
    return True


cdef inline int try_without(
    Slicer* slicer, const Move* move, const Cut* cuts, int cell, uint32_t lost
) except -1:
    slicer.loose[cell] |= lost
    if still_holds(slicer, move, cuts):
        return 0
    slicer.loose[cell] ^= lost
    if not slicer.is_exact or not lost & (lost - 1):
        slicer.needed[cell] |= lost
        return 0
    while lost:
        try_without(slicer, move, cuts, cell, lost & -lost)
        lost &= lost - 1
    return 0


cdef inline int lean_on_proof(Slicer* slicer, const Move* move, int cuts_before) except -1:
    cdef const Trail* proofs = &slicer.world.proofs
    cdef const Move* inner
    cdef const Cut* cut
    cdef int index, at
    for index in range(move.proof, move.proof + move.length):
        inner = &proofs.moves[index]
        lean(slicer, inner, proofs.cuts + inner.first_cut, cuts_before, True)
        for at in range(inner.cuts):
            cut = &proofs.cuts[inner.first_cut + at]
            slicer.masks[cut.cell] &= ~cut.mask
    for index in range(move.proof, move.proof + move.length):
        for at in range(proofs.moves[index].cuts):
            cut = &proofs.cuts[proofs.moves[index].first_cut + at]
            slicer.masks[cut.cell] |= cut.mask
    return 0


cdef inline int lean(Slicer* slicer, const Move* move, const Cut* cuts, int before, bint whole) except -1:
    """Marks what the move needs of the cuts `before` it, to make all its own or those that are needed."""
    cdef const Cut* cut
    cdef int index, turn
    cdef uint32_t lost
    cdef bint is_plain = places(move) or move.kind == EMPTY or move.kind == NOWHERE
    if move.kind == REFUTED:
        return lean_on_proof(slicer, move, before)
    mark_read(slicer, move)
    if not is_plain:
        memcpy(slicer.loose, slicer.masks, slicer.world.variables * sizeof(uint32_t))
        memset(slicer.wanted, 0, slicer.world.variables * sizeof(uint32_t))
        for index in range(move.cuts):
            cut = &cuts[index]
            slicer.wanted[cut.cell] |= cut.mask if whole else cut.mask & slicer.needed[cut.cell]
    # It is better to do without a move altogether than without one more cut of a move that is kept anyway.
    for turn in range(2):
        for index in range(before - 1, -1, -1):
            cut = &slicer.trail.cuts[index]
            lost = cut.mask & slicer.read[cut.cell] & ~(slicer.needed[cut.cell] | slicer.free[cut.cell])
            if not lost or slicer.trail.moves[cut.move].is_kept != turn:
                continue
            if is_plain:
                slicer.needed[cut.cell] |= lost
            else:
                try_without(slicer, move, cuts, cut.cell, lost)
            slicer.trail.moves[cut.move].is_kept |= slicer.needed[cut.cell] & lost != 0
    return 0


cdef inline void begin(Slicer* slicer, Position* position, bint is_exact) noexcept:
    cdef int index
    slicer.trail, slicer.is_exact = &position.trail, is_exact
    memcpy(slicer.masks, position.masks, slicer.world.variables * sizeof(uint32_t))
    memset(slicer.needed, 0, slicer.world.cells * sizeof(uint32_t))
    memset(slicer.free, 0, slicer.world.cells * sizeof(uint32_t))
    for index in range(position.trail.move_count):
        position.trail.moves[index].is_kept = False


cdef inline void undo(Slicer* slicer, const Move* move) noexcept:
    cdef int at
    for at in range(move.first_cut, move.first_cut + move.cuts):
        slicer.masks[slicer.trail.cuts[at].cell] |= slicer.trail.cuts[at].mask


cdef inline bint is_left_by_a_clue(const Slicer* slicer, const Move* single) noexcept:
    cdef const Cut* cut
    cdef int at
    for at in range(single.first_cut - 1, -1, -1):
        cut = &slicer.trail.cuts[at]
        if cut.cell == single.cell:
            return reads_a_clue(&slicer.trail.moves[cut.move])
    return False


cdef inline int slice_proof(Slicer* slicer, Position* position, int most) except -1:
    """Keeps what the trail's last move rests on. Gives how many substeps that makes, or more than `most`."""
    cdef Trail* trail = &position.trail
    cdef Move* move
    cdef int index, size = 0
    begin(slicer, position, True)
    trail.moves[0].is_kept = trail.moves[trail.move_count - 1].is_kept = True
    for index in range(trail.move_count - 1, -1, -1):
        move = &trail.moves[index]
        undo(slicer, move)
        if not move.is_kept:
            continue
        move.joins = move.kind == NAKED and is_left_by_a_clue(slicer, move)
        size += move.size if move.kind == REFUTED else not move.joins
        if size + (index > 0) > most:
            return most + 1
        lean(slicer, move, trail.cuts + move.first_cut, move.first_cut, False)
    return size


cdef inline void mark_free(Slicer* slicer, int moves) noexcept:
    """What the placements among the first moves rule out."""
    cdef const World* world = slicer.world
    cdef const Move* move
    cdef int index, at
    memset(slicer.free, 0, world.cells * sizeof(uint32_t))
    for index in range(moves):
        move = &slicer.trail.moves[index]
        if places(move):
            slicer.free[move.cell] = <uint32_t>-1
            for at in range(world.peers.starts[move.cell], world.peers.starts[move.cell + 1]):
                slicer.free[world.peers.items[at]] |= bit(move.digit)


cdef inline int slice_path(Slicer* slicer, Position* position) except -1:
    """Keeps the first move, the placements, and what those rest on."""
    cdef Trail* trail = &position.trail
    cdef Move* move
    cdef int index, at
    cdef bint is_stale = True
    begin(slicer, position, False)
    for index in range(trail.move_count - 1, -1, -1):
        move = &trail.moves[index]
        undo(slicer, move)
        is_stale |= places(move)
        move.is_kept |= places(move) or not index
        for at in range(move.first_cut, move.first_cut + move.cuts if not index else 0):
            slicer.needed[trail.cuts[at].cell] |= trail.cuts[at].mask
        if move.is_kept:
            if is_stale:
                mark_free(slicer, index)
            is_stale = False
            lean(slicer, move, trail.cuts + move.first_cut, move.first_cut, False)
    return 0
