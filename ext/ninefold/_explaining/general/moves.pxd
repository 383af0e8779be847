# What a move removes, as a function of the masks alone. Finding a move and asking what it rests on share it.
from libc.stdint cimport uint32_t, uint64_t

from ninefold._explaining.general.answers cimport MOST_KEPT, mixed, question_of, slot_for
from ninefold._explaining.general.cases cimport alive, can_fill, gather, support
from ninefold._explaining.general.narrowing cimport settle
from ninefold._explaining.general.world cimport (
    CASES,
    CONFINED,
    DEAD,
    FAILS,
    FISH,
    GLANCE,
    HIDDEN_SUBSET,
    HOLDS,
    NEEDS,
    POINTING,
    SUBSET,
    TOTAL,
    WIDEST,
    Answer,
    House,
    Move,
    Onlooker,
    Reading,
    Trail,
    World,
    add_cut,
    bit,
    count_of,
    onlookers_of,
    places,
    places_in,
    reads_a_clue,
    sees,
)
from ninefold._kernels.vector cimport lowest_bit


cdef inline int cut_seen_by_all(
    const World* world, const int* cells, int count, const uint32_t* masks, uint32_t digit, Trail* out
) except -1:
    """From each cell that sees all those of `cells` that may hold the digit."""
    cdef int at, target, place, first = 0
    while first < count and not masks[cells[first]] & digit:
        first += 1
    if first == count:
        return 0
    for at in range(world.peers.starts[cells[first]], world.peers.starts[cells[first] + 1]):
        target = world.peers.items[at]
        if masks[target] & digit:
            for place in range(first + 1, count):
                if masks[cells[place]] & digit and not sees(world, cells[place], target):
                    break
            else:
                add_cut(out, target, digit)
    return 0


cdef inline int place_digit(World* world, const Move* move, const uint32_t* masks, Trail* out) except -1:
    cdef int at
    add_cut(out, move.cell, masks[move.cell] & ~bit(move.digit))
    for at in range(world.peers.starts[move.cell], world.peers.starts[move.cell + 1]):
        add_cut(out, world.peers.items[at], masks[world.peers.items[at]] & bit(move.digit))
    return HOLDS


cdef inline int naked_subset(World* world, const Move* move, const uint32_t* masks, Trail* out) except -1:
    cdef uint32_t left = move.digits
    cdef int place
    for place in range(move.size):
        if masks[move.items[place]] & ~move.digits:
            return FAILS
    while left:
        cut_seen_by_all(world, move.items, move.size, masks, left & -left, out)
        left &= left - 1
    return HOLDS


cdef inline int hidden_subset(House* house, uint32_t digits, const uint32_t* masks, Trail* out) except -1:
    cdef int place, count = 0
    for place in range(house.size):
        count += masks[house.cells[place]] & digits != 0
    if count != count_of(digits):
        return FAILS
    for place in range(house.size):
        if masks[house.cells[place]] & digits:
            add_cut(out, house.cells[place], masks[house.cells[place]] & ~digits)
    return HOLDS


cdef inline bint is_in_any(const World* world, int cell, const int* houses, int count) noexcept:
    cdef int at, index
    for at in range(world.houses_of.starts[cell], world.houses_of.starts[cell + 1]):
        for index in range(count):
            if world.houses_of.items[at] == houses[index]:
                return True
    return False


cdef inline int fish(const World* world, const Move* move, const uint32_t* masks, Trail* out) except -1:
    cdef int index, place, cell, size = move.size // 2
    cdef const House* house
    for index in range(move.size):
        house = &world.houses[move.items[index]]
        for place in range(house.size):
            cell = house.cells[place]
            if not masks[cell] >> move.digit & 1:
                continue
            if index < size and not is_in_any(world, cell, &move.items[size], size):
                return FAILS
            if index >= size and not is_in_any(world, cell, move.items, size):
                add_cut(out, cell, bit(move.digit))
    return HOLDS


cdef inline int glance(World* world, const Reading* reading, const uint32_t* masks, Trail* out) except -1:
    cdef int place, cell
    for place in range(reading.size):
        world.work[reading.cells[place]] = masks[reading.cells[place]]
    if not settle(world, reading.words, reading.length, world.work):
        return DEAD
    for place in range(reading.shown):
        cell = reading.cells[place]
        add_cut(out, cell, masks[cell] & ~world.work[cell])
    return HOLDS


cdef inline int place_of(const Reading* reading, int cell) noexcept:
    cdef int place
    for place in range(reading.shown):
        if reading.cells[place] == cell:
            return place
    return -1


cdef inline bint is_witnessed(World* world, const Move* move, const uint32_t* local, uint32_t spots) noexcept:
    """Whether the remembered fillings with the digit in its house have every candidate between them."""
    cdef const Reading* reading = &world.readings[move.reading]
    cdef uint64_t living = 0
    cdef uint32_t left
    cdef int place
    while spots:
        place = place_of(reading, world.houses[move.house].cells[lowest_bit(spots)])
        if place < 0:
            return False
        living |= reading.witnesses[place * world.width + move.digit]
        spots &= spots - 1
    living &= alive(world, reading, local)
    for place in range(reading.shown):
        left = local[place]
        while left and reading.witnesses[place * world.width + lowest_bit(left)] & living:
            left &= left - 1
        if left:
            return False
    return living != 0


cdef inline int cases(
    World* world, const Move* move, const uint32_t* masks, const uint32_t* wanted, Trail* out
) except -1:
    cdef Reading* reading = &world.readings[move.reading]
    cdef uint32_t local[WIDEST]
    cdef uint32_t seen[WIDEST]
    cdef uint32_t spots
    cdef int place, cell
    cdef bint can_hold = False
    gather(reading, masks, local)
    for place in range(reading.size):
        seen[place] = ~wanted[reading.cells[place]] if wanted else 0
    spots = places_in(&world.houses[move.house], masks, move.digit) if move.kind == CONFINED else 0
    if move.kind == CONFINED and spots and is_witnessed(world, move, local, spots):
        return HOLDS
    if move.kind == CASES and can_fill(world, reading, local):
        can_hold = True
        support(world, reading, local, seen)
    while spots:
        cell = world.houses[move.house].cells[lowest_bit(spots)]
        place = place_of(reading, cell)
        if place < 0:
            return FAILS
        local[place] = bit(move.digit)
        if can_fill(world, reading, local):
            can_hold = True
            support(world, reading, local, seen)
        local[place] = masks[cell]
        spots &= spots - 1
    if not can_hold:
        return DEAD
    for place in range(reading.shown):
        add_cut(out, reading.cells[place], local[place] & ~seen[place])
    return HOLDS


cdef inline int read(
    World* world, const Move* move, const uint32_t* masks, const uint32_t* wanted, Trail* out
) except -1:
    """A move that removes candidates from its reading's own cells. The answer is looked up if it can be."""
    cdef const Reading* reading = &world.readings[move.reading]
    cdef uint32_t local[WIDEST]
    cdef uint64_t question = 0
    cdef Answer* answer = NULL
    cdef int place, result, first = out.cut_count
    if world.answers and reading.shown <= MOST_KEPT and (move.kind != GLANCE or reading.source < TOTAL):
        for place in range(reading.shown):
            local[place] = masks[reading.cells[place]]
        question = question_of(world, reading, move.kind, local)
        for place in range(reading.shown if wanted and move.kind != GLANCE else 0):
            question = mixed(question, wanted[reading.cells[place]])
        if move.kind == CONFINED:
            question = mixed(question, move.house << 8 | move.digit)
            question = mixed(question, places_in(&world.houses[move.house], masks, move.digit))
        answer = slot_for(world, question)
        if answer.question == question:
            for place in range(reading.shown):
                add_cut(out, reading.cells[place], answer.masks[place])
            return answer.result
    if move.kind == GLANCE:
        result = glance(world, reading, masks, out)
    else:
        result = cases(world, move, masks, wanted, out)
    if answer:
        answer.question, answer.result = question, result
        for place in range(reading.shown):
            answer.masks[place] = 0
        for place in range(first, out.cut_count):
            answer.masks[place_of(reading, out.cuts[place].cell)] = out.cuts[place].mask
    return result


cdef inline int needs(World* world, const Move* move, const uint32_t* masks, Trail* out) except -1:
    cdef Reading* reading = &world.readings[move.reading]
    cdef const Onlooker* onlooker
    cdef uint32_t local[WIDEST]
    cdef uint32_t digit = bit(move.digit), hidden, holders = 0, vital = 0, spare = 0
    cdef int place
    if not reading.onlookers:
        reading.onlookers = onlookers_of(world, reading.cells, reading.shown)
    gather(reading, masks, local)
    for place in range(reading.shown):
        holders |= (local[place] >> move.digit & 1) << place
    onlooker = reading.onlookers - 1
    while onlooker[1].cell >= 0:
        onlooker += 1
        hidden = onlooker.sight & holders
        if not masks[onlooker.cell] & digit or not hidden & ~spare:
            continue
        if not vital or vital & ~hidden:
            for place in range(reading.shown):
                local[place] = masks[reading.cells[place]] & ~(digit if hidden >> place & 1 else 0)
            if can_fill(world, reading, local):
                spare = hidden
                continue
            vital = hidden
        add_cut(out, onlooker.cell, digit)
    return HOLDS


cdef inline int apply(
    World* world, const Move* move, const uint32_t* masks, const uint32_t* wanted, Trail* out
) except -1:
    """Adds the move's cuts to `out`. Only those that are `wanted` need be there, unless that is NULL.

    A placement is taken on trust.
    """
    cdef House* house = &world.houses[move.house]
    cdef int result = FAILS
    if places(move):
        return place_digit(world, move, masks, out)
    world.budget = world.patience
    if move.kind == POINTING:
        cut_seen_by_all(world, house.cells, house.size, masks, bit(move.digit), out)
        result = HOLDS
    elif move.kind == SUBSET:
        result = naked_subset(world, move, masks, out)
    elif move.kind == HIDDEN_SUBSET:
        result = hidden_subset(house, move.digits, masks, out)
    elif move.kind == FISH:
        result = fish(world, move, masks, out)
    elif move.kind == NEEDS:
        result = needs(world, move, masks, out)
    elif reads_a_clue(move):
        result = read(world, move, masks, wanted, out)
    world.spent += 1 + world.patience - world.budget
    return result
