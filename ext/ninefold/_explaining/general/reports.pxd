# What the wording is told: moves as Python values, a reading's fillings, and the cells that a move rests on.
from libc.stdint cimport uint32_t
from libc.string cimport memcpy

from ninefold._explaining.general.cases cimport list_fillings
from ninefold._explaining.general.moves cimport apply
from ninefold._explaining.general.proofs cimport Prover
from ninefold._explaining.general.slicing cimport Slicer, still_holds
from ninefold._explaining.general.world cimport (
    HOLDS,
    PATIENCE,
    REFUTED,
    WIDEST,
    Cut,
    Move,
    Reading,
    Trail,
    World,
    add_cut,
    add_move,
    clear,
    count_of,
    places,
)


cdef inline list findings(const World* world, const Trail* trail, int first, int count, make):
    """`make` takes the fields of a Finding, with its kind as a number."""
    cdef list found = []
    cdef const Move* move
    cdef int index, at
    cdef dict cuts
    for index in range(first, first + count):
        move, cuts = &trail.moves[index], {}
        if trail == &world.proofs or not places(move):
            for at in range(move.first_cut, move.first_cut + move.cuts):
                cuts[trail.cuts[at].cell] = cuts.get(trail.cuts[at].cell, 0) | trail.cuts[at].mask
        items = () if move.kind == REFUTED else tuple([move.items[at] for at in range(move.size)])
        proof = findings(world, &world.proofs, move.proof, move.length, make)
        found.append(make(
            move.kind, move.rung, move.cell, move.digit, move.house, move.reading, move.digits, items, cuts,
            move.size, proof, move.is_dead_end, move.joins,
        ))
    return found


cdef inline int replay_kept(Slicer* slicer, Trail* out) except -1:
    """The moves that the path's slicing has just kept. With the others gone, each may remove more or less."""
    cdef const Trail* trail = slicer.trail
    cdef uint32_t* masks = slicer.loose
    cdef const Move* move
    cdef Cut cut
    cdef int index, at, first
    memcpy(masks, slicer.masks, slicer.world.variables * sizeof(uint32_t))
    clear(out)
    for index in range(trail.move_count):
        move, first = &trail.moves[index], out.cut_count
        if not move.is_kept:
            continue
        if apply(slicer.world, move, masks, NULL, out) != HOLDS:
            out.cut_count = first
        for at in range(first, out.cut_count):
            masks[out.cuts[at].cell] &= ~out.cuts[at].mask
        for at in range(move.first_cut, move.first_cut + (0 if places(move) else move.cuts)):
            cut = trail.cuts[at]
            add_cut(out, cut.cell, cut.mask & slicer.needed[cut.cell] & masks[cut.cell])
            masks[cut.cell] &= ~(cut.mask & slicer.needed[cut.cell])
        add_move(out, move[0], first)
    return 0


cdef inline list fillings(Prover* prover, int index, masks, int most):
    cdef World* world = prover.world
    cdef Reading* reading = &world.readings[index]
    cdef list found = []
    cdef int place, cell
    if not reading.differs:
        return None
    for place in range(reading.size):
        cell = reading.cells[place]
        world.work[cell] = masks[cell] if place < reading.shown else prover.levels[0].masks[cell]
        if not world.work[cell]:
            return found
    world.budget = PATIENCE
    list_fillings(world, reading, found, most)
    return None if len(found) > most or world.budget < 0 else sorted(set(found))


cdef inline tuple grounds(Prover* prover, Move move, dict cuts, masks, loosest):
    cdef World* world = prover.world
    cdef Slicer* slicer = &prover.slicer
    cdef const Reading* reading = &world.readings[move.reading]
    cdef list found = [], cells = [reading.cells[place] for place in range(reading.shown)]
    cdef int cell
    cdef uint32_t lost, vital = 0
    world.patience = PATIENCE
    for cell in range(world.variables):
        slicer.loose[cell] = masks[cell] if cell < world.cells else prover.levels[0].masks[cell]
        slicer.wanted[cell] = <uint32_t>-1 if cell in cuts else 0
        if not slicer.loose[cell]:
            return cells, 0
    clear(&prover.found)
    for cell, mask in cuts.items():
        add_cut(&prover.found, cell, mask)
    move.cuts = prover.found.cut_count
    # The cells with the most candidates say least, so they are let go first.
    for _, cell in sorted([(-count_of(masks[cell]), cell) for cell in cells]):
        slicer.loose[cell] = loosest[cell]
        if masks[cell] != loosest[cell] and not still_holds(slicer, &move, prover.found.cuts):
            slicer.loose[cell] = masks[cell]
            found.append(cell)
    if not found:
        return found, 0
    cell = found[0]
    lost = loosest[cell] & ~masks[cell] if len(cells) < WIDEST else 0
    while lost:
        slicer.loose[cell] |= lost & -lost
        if not still_holds(slicer, &move, prover.found.cuts):
            slicer.loose[cell] ^= lost & -lost
            vital |= lost & -lost
        lost &= lost - 1
    return found, vital
