# Adds and subtracts the equations of sums and houses, so that their terms cancel. innies.pxd decides which.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcpy, memset

from ninefold._kernels.general.overlaps cimport is_full_house
from ninefold._kernels.general.program cimport (
    SUM_RECORD, Record, Term, after, first_record, records_end, words_of,
)
from ninefold._kernels.general.state cimport HOUSE, MOST_CELLS, NONE, Search, digit_total, is_single
from ninefold._kernels.general.sums cimport Group, form_groups
from ninefold._kernels.vector cimport highest_bit, lowest_bit, lowest_bit64, popcount64


cdef enum:
    MOST_SUMS = 512
    MOST_HOUSES = 256
    MOST_FOUND = 1536
    LONGEST = 48
    LOOSEST = 4  # times the side, for a remainder's terms and slack together
    HEAVIEST = 8
    CELL_WORDS = MOST_CELLS >> 6


cdef struct Equation:
    int32_t size, total
    const Term* terms


cdef struct Signs:  # of the weights of 64 cells
    uint64_t plus, minus


cdef struct Remainder:
    int32_t total
    Signs signs[CELL_WORDS]
    int32_t weights[MOST_CELLS]


cdef struct Finding:
    int32_t size, total, looseness
    Term terms[LONGEST]


cdef struct Desk:  # borrows the sweeper's stack
    Remainder left
    bint impossible  # whether some remainder has no terms but a total
    int32_t sum_count, house_count, found_count, house_total
    Equation sums[MOST_SUMS]
    Signs sum_signs[MOST_SUMS * CELL_WORDS]  # `cell_words` for each, as for the houses
    uint64_t houses[MOST_HOUSES * CELL_WORDS]
    uint64_t met[1024]  # a bit for each remainder's hash
    Finding found[MOST_FOUND]


cdef inline void add_weight(Remainder* left, int cell, int weight) noexcept nogil:
    cdef Signs* signs = left.signs + (cell >> 6)
    cdef uint64_t bit = <uint64_t>1 << (cell & 63)
    left.weights[cell] = weight = left.weights[cell] + weight
    signs.plus = signs.plus & ~bit | bit & -<uint64_t>(weight > 0)
    signs.minus = signs.minus & ~bit | bit & -<uint64_t>(weight < 0)


cdef inline void take(Remainder* left, Equation equation, int sign) noexcept nogil:
    cdef int place
    for place in range(equation.size):
        add_weight(left, equation.terms[place].variable, -sign * equation.terms[place].weight)
    left.total -= sign * equation.total


cdef inline void take_house(const Search* s, Desk* desk, int house, int sign) noexcept nogil:
    cdef int place
    for place in range(s.side):
        add_weight(&desk.left, s.words[s.rules[house].first + place], -sign)
    desk.left.total -= sign * desk.house_total


cdef inline void clear(const Search* s, Remainder* left) noexcept nogil:
    memset(left.weights, 0, 4 * s.cells)
    memset(left.signs, 0, s.cell_words * sizeof(Signs))
    left.total = 0


cdef inline bint take_sums(const Search* s, Desk* desk) noexcept nogil:
    """Takes away or adds each sum that cancels most of its terms. False if none does."""
    cdef const Signs* left = desk.left.signs
    cdef const Signs* own = desk.sum_signs
    cdef int index, word, alike, unlike
    cdef bint taken = False
    for index in range(desk.sum_count):
        alike = unlike = 0
        for word in range(s.cell_words):
            alike += popcount64(left[word].plus & own.plus | left[word].minus & own.minus)
            unlike += popcount64(left[word].plus & own.minus | left[word].minus & own.plus)
            own += 1
        if 2 * max(alike, unlike) > desk.sums[index].size:
            take(&desk.left, desk.sums[index], 1 if alike > unlike else -1)
            taken = True
    return taken


cdef inline bint take_best_house(const Search* s, Desk* desk, int first, uint32_t seeds) noexcept nogil:
    """Likewise for the house that cancels most terms. `seeds` are houses from `first` on to leave alone."""
    cdef const Signs* left = desk.left.signs
    cdef const uint64_t* cells = desk.houses
    cdef int house, word, plus, minus, shared, best = NONE, most = s.side // 2, sign = 0
    for house in range(desk.house_count):
        plus = minus = 0
        for word in range(s.cell_words):
            plus += popcount64(left[word].plus & cells[word])
            minus += popcount64(left[word].minus & cells[word])
        cells += s.cell_words
        shared = max(plus, minus)
        if shared <= most:
            continue
        if shared == s.side or not (0 <= house - first < 32 and seeds >> (house - first) & 1):
            best, most, sign = house, shared, 1 if plus > minus else -1
    if best != NONE:
        take_house(s, desk, best, sign)
    return best != NONE


cdef inline int slack_of(const Search* s, const Finding* found) noexcept nogil:
    """How far the total is from the nearer of its extremes. The less, the sooner it rules digits out."""
    cdef int32_t variables[LONGEST]
    cdef Group groups[LONGEST]
    cdef int place, low, high, least = 0, most = 0
    for place in range(form_groups(s, found.terms, found.size, 4, variables, groups)):
        low = groups[place].size * (groups[place].size + 1) // 2
        high = groups[place].size * (highest_bit(s.digits) + 2) - low
        low += groups[place].size * lowest_bit(s.digits)
        least += groups[place].weight * (low if groups[place].weight > 0 else high)
        most += groups[place].weight * (high if groups[place].weight > 0 else low)
        if groups[place].size == s.side:
            return 1 << 20  # a whole house says nothing
    return min(found.total - least, most - found.total)


cdef inline void consider(const Search* s, Desk* desk) noexcept nogil:
    """Notes the remainder, unless it is too long or has been met."""
    cdef Finding* found = desk.found + desk.found_count
    cdef int word, cell, weight
    cdef uint64_t cells
    cdef uint32_t mixed = 0
    if desk.found_count == MOST_FOUND:
        return
    found.size, found.total = 0, desk.left.total
    for word in range(s.cell_words):
        cells = desk.left.signs[word].plus | desk.left.signs[word].minus
        while cells:
            cell = 64 * word + lowest_bit64(cells)
            cells &= cells - 1
            weight = desk.left.weights[cell]
            if is_single(s.domains[cell]):
                found.total -= weight * (lowest_bit(s.domains[cell]) + 1)
                continue
            if found.size == min(LONGEST, LOOSEST * s.side) or abs(weight) > HEAVIEST:
                return
            found.terms[found.size] = Term(cell, weight)
            found.size += 1
            mixed += cell + 1 + 1024 * weight * found.terms[0].weight
            mixed *= <uint32_t>0x9E3779B1
    mixed >>= 16
    desk.impossible |= not found.size and found.total != 0
    if found.size and not desk.met[mixed >> 6] >> (mixed & 63) & 1:
        desk.met[mixed >> 6] |= <uint64_t>1 << (mixed & 63)
        found.looseness = max(0, slack_of(s, found)) + found.size
        desk.found_count += found.looseness <= LOOSEST * s.side


cdef inline void add_equation(const Search* s, Desk* desk, Equation equation) noexcept nogil:
    """Only one of cells, without great weights."""
    cdef int place
    for place in range(equation.size):
        if equation.terms[place].variable >= s.cells or abs(equation.terms[place].weight) > HEAVIEST:
            return
    clear(s, &desk.left)
    take(&desk.left, equation, -1)
    memcpy(desk.sum_signs + desk.sum_count * s.cell_words, desk.left.signs, s.cell_words * sizeof(Signs))
    desk.sums[desk.sum_count] = equation
    desk.sum_count += 1


cdef inline void set_out(const Search* s, Desk* desk) noexcept nogil:
    cdef const Record* record = first_record(s.words)
    cdef const int32_t* words
    cdef int house, place, cell
    desk.sum_count = desk.found_count = desk.impossible = 0
    while record < records_end(s) and desk.sum_count < MOST_SUMS:
        words = words_of(record)
        if record.kind == SUM_RECORD and record.guard == NONE and record.size > 3:
            add_equation(s, desk, Equation(record.size // 2, words[0], <const Term*>(words + 1)))
        record = after(record)
    desk.house_count, desk.house_total = min(MOST_HOUSES, s.first_rule[HOUSE + 1]), digit_total(s.digits)
    memset(desk.houses, 0, desk.house_count * 8 * s.cell_words)
    memset(desk.met, 0, sizeof(desk.met))
    for house in range(desk.house_count):
        for place in range(s.side if is_full_house(s, s.rules + house) else 0):
            cell = s.words[s.rules[house].first + place]
            desk.houses[house * s.cell_words + (cell >> 6)] |= <uint64_t>1 << (cell & 63)
