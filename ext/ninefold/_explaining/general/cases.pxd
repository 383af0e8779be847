# The ways to fill one reading, in which cells that see each other differ.
# Masks here are `local`: one for each place of the reading. Fillings are remembered, as most stay possible.
from libc.stdint cimport uint32_t, uint64_t

from ninefold._explaining.general.answers cimport question_of, slot_for
from ninefold._explaining.general.narrowing cimport BROKEN, distinct, keep, narrow
from ninefold._explaining.general.world cimport (
    NEEDS,
    WIDEST,
    Answer,
    Reading,
    World,
    bit,
    count_of,
    is_single,
)
from ninefold._kernels.vector cimport lowest_bit


cdef enum:
    NO
    YES
    UNSURE  # the budget ran out


cdef inline void gather(const Reading* reading, const uint32_t* masks, uint32_t* local) noexcept:
    cdef int place
    for place in range(reading.size):
        local[place] = masks[reading.cells[place]]


cdef inline void scatter(const Reading* reading, const uint32_t* local, uint32_t* masks) noexcept:
    cdef int place
    for place in range(reading.size):
        masks[reading.cells[place]] = local[place]


cdef inline bint tighten(World* world, const Reading* reading, uint32_t spread) noexcept:
    """Narrows World.work. The places in `spread` have already been taken from those that they see."""
    cdef uint32_t others, mask
    cdef int place, result = 1
    while result == 1:
        result = distinct(reading.cells, reading.shown, world.work) if reading.all_differ else 0
        for place in range(0 if reading.all_differ else reading.shown):
            mask = world.work[reading.cells[place]]
            if is_single(mask) and not spread >> place & 1:
                spread |= bit(place)
                others = reading.differs[place]
                while others:
                    result |= keep(world.work, reading.cells[lowest_bit(others)], ~mask)
                    others &= others - 1
        if result != BROKEN:
            result |= narrow(world, reading.words, reading.length, world.work)
    return result == 0


cdef inline int branching_place(const Reading* reading, const uint32_t* local, uint32_t* fixed) noexcept:
    cdef int place, count, best = -1, fewest = WIDEST + 1
    for place in range(reading.size):
        count = count_of(local[place])
        if count == 1:
            fixed[0] |= bit(place)
        elif count < fewest:
            best, fewest = place, count
    return best


cdef inline void remember(const World* world, Reading* reading, const uint32_t* local) noexcept:
    cdef int at
    cdef uint64_t slot = (<uint64_t>1) << (reading.fillings & 63)
    for at in range(reading.size * world.width if reading.fillings >= 64 else 0):
        reading.witnesses[at] &= ~slot
    for at in range(reading.size):
        reading.witnesses[at * world.width + lowest_bit(local[at])] |= slot
    reading.fillings = reading.fillings + 1 if reading.fillings < 127 else 64


cdef inline int fill(World* world, Reading* reading, uint32_t* seen, uint32_t fixed) noexcept:
    """Looks for one filling within World.work, with values not yet `seen` if it can, and adds it to those."""
    cdef uint32_t local[WIDEST]
    cdef uint32_t left, choice
    cdef int place, answer
    if not tighten(world, reading, fixed):
        return NO
    gather(reading, world.work, local)
    place = branching_place(reading, local, &fixed)
    if place < 0:
        remember(world, reading, local)
        for place in range(reading.size):
            seen[place] |= local[place]
        return YES
    left = local[place]
    while left:
        if world.budget < 0:
            return UNSURE
        choice = left & ~seen[place] or left
        local[place] = choice & -choice
        left ^= local[place]
        scatter(reading, local, world.work)
        answer = fill(world, reading, seen, fixed)
        if answer != NO:
            return answer
    return NO


cdef inline uint64_t alive(const World* world, const Reading* reading, const uint32_t* local) noexcept:
    """Which of the remembered fillings are within the masks."""
    cdef uint64_t fitting, found = <uint64_t>-1
    cdef uint32_t left
    cdef int place
    for place in range(reading.size):
        fitting, left = 0, local[place]
        while left:
            fitting |= reading.witnesses[place * world.width + lowest_bit(left)]
            left &= left - 1
        found &= fitting
    return found


cdef inline bint can_fill(World* world, Reading* reading, const uint32_t* local) noexcept:
    """True if in doubt."""
    cdef uint32_t seen[WIDEST]
    cdef uint64_t question = 0
    cdef Answer* answer = NULL
    cdef int place, result
    if alive(world, reading, local):
        return True
    for place in range(reading.size):
        seen[place] = 0
        if not local[place]:
            return False
    if world.answers:
        question = question_of(world, reading, NEEDS, local)
        answer = slot_for(world, question)
        if answer.question == question:
            return answer.result != NO
    scatter(reading, local, world.work)
    result = fill(world, reading, seen, 0)
    if answer:
        answer.question, answer.result = question, result
    return result != NO


cdef inline uint32_t never_missed(const World* world, const Reading* reading, const uint32_t* masks) noexcept:
    """The candidates that every remembered filling has. The reading can do without the others."""
    cdef uint32_t local[WIDEST]
    cdef uint32_t left = 0, found = 0
    cdef uint64_t living, without
    cdef int place
    gather(reading, masks, local)
    living = alive(world, reading, local)
    for place in range(reading.shown):
        left |= local[place]
    while left:
        without = living
        for place in range(reading.shown):
            without &= ~reading.witnesses[place * world.width + lowest_bit(left)]
        found |= 0 if without else left & -left
        left &= left - 1
    return found


cdef inline void support(World* world, Reading* reading, const uint32_t* start, uint32_t* seen) noexcept:
    """Adds to `seen` each value that some filling has, or may have for all that the budget can tell."""
    cdef uint32_t local[WIDEST]
    cdef uint32_t left, choice
    cdef uint64_t living = alive(world, reading, start)
    cdef int place, answer
    for place in range(reading.size):
        local[place], left = start[place], start[place] & ~seen[place] if living else 0
        if not local[place]:
            return
        while left:
            if reading.witnesses[place * world.width + lowest_bit(left)] & living:
                seen[place] |= left & -left
            left &= left - 1
    for place in range(reading.shown):
        while local[place] & ~seen[place]:
            left = local[place] & ~seen[place]
            choice = left & -left
            scatter(reading, local, world.work)
            world.work[reading.cells[place]] = choice
            answer = fill(world, reading, seen, 0) if world.budget >= 0 else UNSURE
            if answer == UNSURE:
                seen[place] |= choice
            elif answer == NO:
                local[place] ^= choice
        if not local[place]:
            return


cdef inline int list_fillings(World* world, Reading* reading, list found, int most) except -1:
    """Adds those within World.work, until there are more than `most` or the budget runs out."""
    cdef uint32_t local[WIDEST]
    cdef uint32_t left, fixed = 0
    cdef int place
    if not tighten(world, reading, 0):
        return 0
    gather(reading, world.work, local)
    place = branching_place(reading, local, &fixed)
    if place < 0:
        found.append(tuple([lowest_bit(local[place]) for place in range(reading.shown)]))
        return 0
    left = local[place]
    while left and len(found) <= most and world.budget >= 0:
        local[place] = left & -left
        left ^= local[place]
        scatter(reading, local, world.work)
        list_fillings(world, reading, found, most)
    return 0
