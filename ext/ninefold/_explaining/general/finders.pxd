# Finding the moves that are open in a position, short of supposing anything.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ninefold._explaining.general.cases cimport never_missed
from ninefold._explaining.general.moves cimport apply
from ninefold._explaining.general.world cimport (
    BOX,
    CASES,
    COLUMN,
    CONFINED,
    DEAD,
    FISH,
    GLANCE,
    HIDDEN,
    HIDDEN_SUBSET,
    HOLDS,
    NAKED,
    NEEDS,
    NOWHERE,
    POINTING,
    ROW,
    SUBSET,
    WIDEST,
    House,
    Move,
    Onlooker,
    Position,
    Reading,
    Trail,
    World,
    add_move,
    bit,
    clear,
    count_of,
    from_any,
    is_single,
    move_of,
    onlookers_of,
    open_in,
    places,
    places_in,
    sees,
    spots_in,
    words_used,
)
from ninefold._kernels.vector cimport lowest_bit, lowest_bit64


cdef enum:  # which houses or cells a finder looks at
    ANYWHERE
    IN_BOXES
    LAST_CELL
    IN_CLUES

cdef enum:
    SEEN_THROUGH = 4  # open cells

cdef enum:  # bits of Position.unswept
    FOR_SINGLES = 1
    FOR_POINTING = 2
    FOR_CONFINED = 4
    FOR_SUBSETS = 8  # of two digits, and the next bits for larger ones


cdef struct Hunt:
    World* world
    Position* position
    Trail* found
    bint wants_all
    bint is_supposing  # then all that is found will be made, and only what has changed is looked at
    bint is_over


cdef inline int offer(Hunt* hunt, Move move) except -1:
    """Whether the move does anything."""
    cdef int first = hunt.found.cut_count
    cdef int result = apply(hunt.world, &move, hunt.position.masks, NULL, hunt.found)
    move.is_dead_end = result == DEAD or move.kind == NOWHERE
    if result != HOLDS:
        hunt.found.cut_count = first
    if not (move.is_dead_end or places(&move) or hunt.found.cut_count > first):
        return False
    add_move(hunt.found, move, first)
    hunt.is_over = not hunt.wants_all
    return True


cdef inline bint skips(Hunt* hunt, int house, uint8_t flag) noexcept:
    if not hunt.is_supposing:
        return hunt.is_over
    if not hunt.position.unswept[house] & flag:
        return True
    hunt.position.unswept[house] ^= flag
    return False


cdef inline uint32_t unplaced(const House* house, const Position* position) noexcept:
    cdef uint32_t present = 0, placed = 0
    cdef int place
    for place in range(house.size):
        present |= position.masks[house.cells[place]]
        placed |= position.masks[house.cells[place]] if position.placed[house.cells[place]] else 0
    return present & ~placed


cdef inline int naked_singles(Hunt* hunt, int where) except -1:
    cdef int cell
    cdef uint32_t mask
    for cell in range(hunt.world.cells):
        mask = hunt.position.masks[cell]
        if is_single(mask) and not hunt.position.placed[cell] and not hunt.is_over:
            if where != IN_CLUES or hunt.world.is_clued[cell]:
                offer(hunt, move_of(NAKED, cell, lowest_bit(mask), 0, 0))
    return 0


cdef inline int hidden_singles(Hunt* hunt, int where) except -1:
    cdef const Position* position = hunt.position
    cdef const House* house
    cdef uint32_t mask, once, twice, placed
    cdef int index, place, cell
    for index in range(hunt.world.house_count):
        house = &hunt.world.houses[index]
        if (where == IN_BOXES and house.kind != BOX) or skips(hunt, index, FOR_SINGLES):
            continue
        once = twice = placed = 0
        for place in range(house.size):
            mask = position.masks[house.cells[place]]
            twice |= once & mask
            once |= mask
            placed |= mask if position.placed[house.cells[place]] else 0
        if once != hunt.world.digits:
            offer(hunt, move_of(NOWHERE, 0, lowest_bit(hunt.world.digits & ~once), index, 0))
        if where == LAST_CELL and not is_single(once & ~placed):
            continue
        once &= ~(twice | placed)
        while once and not hunt.is_over:
            cell = house.cells[lowest_bit(places_in(house, position.masks, lowest_bit(once)))]
            offer(hunt, move_of(HIDDEN, cell, lowest_bit(once), index, 0))
            once &= once - 1
    return 0


cdef inline uint32_t pointed_at(const House* house, const uint32_t* masks, uint32_t digits) noexcept:
    """Those of the digits that an onlooker has, and sees every place of."""
    cdef const Onlooker* onlooker = house.onlookers
    cdef uint32_t left = 0, unseen, sight = 0, found = 0
    while onlooker.cell >= 0 and digits:
        if onlooker.sight != sight:
            left, sight, unseen = digits, onlooker.sight, (bit(house.size) - 1) ^ onlooker.sight
            while left and unseen:
                left &= ~masks[house.cells[lowest_bit(unseen)]]
                unseen &= unseen - 1
        found |= left & masks[onlooker.cell]
        onlooker += 1
    return found


cdef inline int pointing(Hunt* hunt, int where) except -1:
    cdef House* house
    cdef uint32_t left
    cdef int index
    for index in range(hunt.world.house_count):
        house = &hunt.world.houses[index]
        if (where == IN_BOXES and house.kind != BOX) or skips(hunt, index, FOR_POINTING):
            continue
        if not house.onlookers:
            house.onlookers = onlookers_of(hunt.world, house.cells, house.size)
        left = pointed_at(house, hunt.position.masks, unplaced(house, hunt.position))
        while left and not hunt.is_over:
            if not is_single(places_in(house, hunt.position.masks, lowest_bit(left))):
                offer(hunt, move_of(POINTING, 0, lowest_bit(left), index, 0))
            left &= left - 1
    return 0


cdef inline int grow_subset(Hunt* hunt, Move move, int size) except -1:
    """By cells that see all those so far."""
    cdef const World* world = hunt.world
    cdef int at, cell, place, last = move.items[move.size - 1]
    cdef uint32_t mask, digits = move.digits
    if move.size == size:
        return offer(hunt, move)
    move.size += 1
    for at in range(world.peers.starts[last], world.peers.starts[last + 1]):
        cell = world.peers.items[at]
        if cell < last:
            continue
        mask = hunt.position.masks[cell]
        if count_of(digits | mask) > size or is_single(mask) or hunt.is_over:
            continue
        for place in range(move.size - 2):
            if not sees(world, cell, move.items[place]):
                break
        else:
            move.items[move.size - 1], move.digits = cell, digits | mask
            grow_subset(hunt, move, size)
    return 0


cdef inline int naked_subsets(Hunt* hunt, int size) except -1:
    cdef Move move = move_of(SUBSET, 0, 0, 0, 0)
    cdef int cell
    for cell in range(hunt.world.cells):
        if 1 < count_of(hunt.position.masks[cell]) <= size and not hunt.is_over:
            move.size, move.items[0], move.digits = 1, cell, hunt.position.masks[cell]
            grow_subset(hunt, move, size)
    return 0


cdef inline int offer_cover(Hunt* hunt, Move move, uint32_t chosen, uint32_t covered) except -1:
    """For a fish, `chosen` counts houses from the move's own, and `covered` are places in them."""
    cdef const World* world = hunt.world
    cdef const House* base = &world.houses[move.house]
    cdef int at, cell, across = ROW + COLUMN - base.kind, size = count_of(chosen)
    if move.kind == HIDDEN_SUBSET:
        move.digits = chosen
        return offer(hunt, move)
    while chosen:
        move.items[move.size] = move.house + lowest_bit(chosen)
        move.size += 1
        chosen &= chosen - 1
    while covered:
        cell = base.cells[lowest_bit(covered)]
        covered &= covered - 1
        for at in range(world.houses_of.starts[cell], world.houses_of.starts[cell + 1]):
            if world.houses[world.houses_of.items[at]].kind == across and move.size < 2 * size:
                move.items[move.size] = world.houses_of.items[at]
                move.size += 1
                break
    return offer(hunt, move) if move.size == 2 * size else 0


cdef inline int choose(
    Hunt* hunt, Move* move, const uint32_t* spots, uint32_t left, int size, uint32_t chosen, uint32_t covered
) except -1:
    """Offers each choice of `size` among the `spots` that has only so many places in all."""
    cdef int index
    if count_of(chosen) == size:
        return offer_cover(hunt, move[0], chosen, covered) if count_of(covered) == size else 0
    while left and not hunt.is_over:
        index = lowest_bit(left)
        left &= left - 1
        if not is_single(spots[index]) and count_of(covered | spots[index]) <= size:
            choose(hunt, move, spots, left, size, chosen | bit(index), covered | spots[index])
    return 0


cdef inline int hidden_subsets(Hunt* hunt, int size) except -1:
    cdef uint32_t spots[WIDEST]
    cdef uint32_t digits
    cdef int index
    cdef Move move
    for index in range(hunt.world.house_count):
        if skips(hunt, index, FOR_SUBSETS << (size - 2)):
            continue
        digits = unplaced(&hunt.world.houses[index], hunt.position)
        if count_of(digits) > size:
            spots_in(&hunt.world.houses[index], hunt.position.masks, spots)
            move = move_of(HIDDEN_SUBSET, 0, 0, index, 0)
            choose(hunt, &move, spots, digits, size, 0, 0)
    return 0


cdef inline int fishes(Hunt* hunt, int size) except -1:
    """The rows of a grid come one after another, as do its columns. Those of two grids may overlap."""
    cdef const World* world = hunt.world
    cdef uint32_t spots[WIDEST]
    cdef int digit, index, count, first = 0
    cdef Move move
    while first < world.house_count:
        count = 1
        while first + count < world.house_count and world.houses[first + count].follows:
            count += 1
        for digit in range(world.width if count > size else 0):
            for index in range(count):
                spots[index] = places_in(&world.houses[first + index], hunt.position.masks, digit)
            move = move_of(FISH, 0, digit, first, 0)
            choose(hunt, &move, spots, bit(count) - 1, size, 0, 0)
        first += count
    return 0


cdef inline int offer_needs(Hunt* hunt, int index) except -1:
    cdef const Reading* reading = &hunt.world.readings[index]
    cdef uint32_t mask, left
    cdef int place, found = False
    if reading.all_differ and reading.shown == count_of(hunt.world.digits):  # then it is pointing
        return False
    left = never_missed(hunt.world, reading, hunt.position.masks)
    for place in range(reading.shown if reading.all_differ else 0):
        mask = hunt.position.masks[reading.cells[place]]
        left &= ~mask if is_single(mask) else left
    while left and not hunt.is_over:
        found |= offer(hunt, move_of(NEEDS, 0, lowest_bit(left), 0, index))
        left &= left - 1
    return found


cdef inline void catch_up(const World* world, Position* position) noexcept:
    """Marks as unread the readings of the cells that have changed."""
    cdef int cell, word, kind, used = words_used(world)
    cdef uint64_t* news = position.unread + 3 * world.stride
    cdef const uint64_t* having
    for cell in range(world.cells):
        if position.stirred[cell]:
            position.stirred[cell], having = False, world.having + cell * world.stride
            for word in range(used):
                news[word] |= having[word]
    for word in range(used):
        for kind in range(3):
            position.unread[kind * world.stride + word] |= news[word]
        news[word] = 0
    position.is_stirred = False


cdef inline int left_open(const Trail* trail, int first_cut, const uint32_t* masks, int unknown) noexcept:
    """How many of a reading's `unknown` cells still are after the trail's last cuts."""
    cdef int at
    for at in range(first_cut, trail.cut_count):
        unknown -= is_single(masks[trail.cuts[at].cell] & ~trail.cuts[at].mask)
    return unknown


cdef inline int see_through(Hunt* hunt, int index, int unknown) except -1:
    """Whoever glances at a few cells with only one filling will see it, so it replaces the glance."""
    cdef Trail* found = hunt.found
    cdef Trail* trial = &hunt.world.trial
    cdef const uint32_t* masks = hunt.position.masks
    cdef Move move = move_of(CASES, 0, 0, 0, index)
    cdef int first = found.moves[found.move_count - 1].first_cut
    clear(trial)
    if left_open(found, first, masks, unknown) and apply(hunt.world, &move, masks, NULL, trial) == HOLDS:
        if not left_open(trial, 0, masks, unknown):
            found.move_count, found.cut_count = found.move_count - 1, first
            offer(hunt, move)
    return 0


cdef inline int offer_reading(Hunt* hunt, int kind, int index, int unknown) except -1:
    cdef bint has_cases = unknown > 1 and hunt.world.readings[index].differs != NULL
    if kind == NEEDS:
        return has_cases and offer_needs(hunt, index)
    if not (kind == GLANCE or has_cases) or not offer(hunt, move_of(kind, 0, 0, 0, index)):
        return False
    if kind == GLANCE and has_cases and unknown <= SEEN_THROUGH and not hunt.is_supposing:
        see_through(hunt, index, unknown)
    return True


cdef inline bint has_more_ways(const Reading* reading, const uint32_t* masks, int most) noexcept:
    cdef int place, ways = 1
    for place in range(reading.shown):
        ways *= count_of(masks[reading.cells[place]])
        if ways > most:
            return True
    return False


cdef inline int readings(Hunt* hunt, int kind, int sources, int most_open, int most_ways=0) except -1:
    """`kind` is GLANCE, CASES or NEEDS, and `sources` has a bit for each source to look at."""
    cdef const World* world = hunt.world
    cdef const Reading* reading
    cdef uint64_t* unread = hunt.position.unread + (kind - GLANCE) * world.stride
    cdef uint64_t left
    cdef int word, index, unknown
    cdef bint may_have_news
    if hunt.position.is_stirred:
        catch_up(world, hunt.position)
    for word in range(words_used(world)):
        left = unread[word] & from_any(world, sources, word)
        while left and not hunt.is_over:
            index = 64 * word + lowest_bit64(left)
            reading = &world.readings[index]
            unknown = open_in(reading, hunt.position.masks)
            may_have_news = (
                unknown > most_open and not reading.is_plain
                or most_ways and has_more_ways(reading, hunt.position.masks, most_ways)
                or offer_reading(hunt, kind, index, unknown)
            )
            if hunt.is_supposing or not may_have_news:
                unread[word] ^= left & -left
            left &= left - 1
    return 0


cdef inline int offer_confined(
    Hunt* hunt, int index, int digit, uint32_t spots, int sources, int words, int most_open
) except -1:
    """To each reading that has all the digit's `spots` in a house. Only so many `words` have any."""
    cdef const World* world = hunt.world
    cdef const House* house = &world.houses[index]
    cdef const Reading* reading
    cdef uint32_t rest
    cdef uint64_t left
    cdef int word
    for word in range(0 if is_single(spots) else words):
        left, rest = from_any(world, sources, word), spots
        while left and rest:
            left &= world.having[house.cells[lowest_bit(rest)] * world.stride + word]
            rest &= rest - 1
        while left and not hunt.is_over:
            reading = &world.readings[64 * word + lowest_bit64(left)]
            left &= left - 1
            if reading.differs and open_in(reading, hunt.position.masks) <= most_open:
                if not (reading.all_differ and reading.shown == house.size):
                    offer(hunt, move_of(CONFINED, 0, digit, index, reading - world.readings))
    return 0


cdef inline int confined(Hunt* hunt, int sources, int most_open) except -1:
    cdef uint32_t spots[WIDEST]
    cdef uint32_t left
    cdef int index, words = words_used(hunt.world)
    while words and not from_any(hunt.world, sources, words - 1):
        words -= 1
    for index in range(hunt.world.house_count if words else 0):
        left = 0 if skips(hunt, index, FOR_CONFINED) else unplaced(&hunt.world.houses[index], hunt.position)
        if left:
            spots_in(&hunt.world.houses[index], hunt.position.masks, spots)
        while left:
            offer_confined(hunt, index, lowest_bit(left), spots[lowest_bit(left)], sources, words, most_open)
            left &= left - 1
    return 0
