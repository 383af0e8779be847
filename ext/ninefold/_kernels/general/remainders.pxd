# Adds and subtracts the equations of sums and houses, so that their terms cancel. innies.pxd decides which.
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ninefold._kernels.general.overlaps cimport is_full_house
from ninefold._kernels.general.program cimport SUM_RECORD, Record, after, first_record, records_end, words_of
from ninefold._kernels.general.state cimport HOUSE, MOST_CELLS, NONE, Search, digit_total, is_single
from ninefold._kernels.general.sums cimport Group, Term, form_groups
from ninefold._kernels.vector cimport highest_bit, lowest_bit, popcount64


cdef enum:
    MOST_SUMS = 512
    MOST_HOUSES = 256
    MOST_FOUND = 1536
    LONGEST = 48
    LOOSEST = 4  # times the side, for a remainder's terms and slack together
    CELL_WORDS = (MOST_CELLS >> 6) + 1


cdef struct Equation:
    int32_t size, total
    const Term* terms


cdef struct Remainder:
    int32_t total
    int32_t weights[MOST_CELLS]


cdef struct Finding:
    int32_t size, total, looseness
    Term terms[LONGEST]


cdef struct Desk:  # borrows the sweeper's stack
    Remainder left
    bint impossible  # whether some remainder has no terms but a total
    int32_t sum_count, house_count, found_count
    Equation sums[MOST_SUMS]
    uint64_t houses[MOST_HOUSES][CELL_WORDS]
    uint64_t met[1024]  # a bit for each remainder's hash
    Finding found[MOST_FOUND]


cdef inline int gain(const Remainder* left, const Term* terms, int size, int sign) noexcept nogil:
    """How many fewer terms would be left after taking these away, or with a sign of -1, adding them."""
    cdef int place, weight, fewer = 0
    for place in range(size):
        weight = left.weights[terms[place].variable]
        fewer += abs(weight) - abs(weight - sign * terms[place].weight)
    return fewer


cdef inline void take(Remainder* left, Equation equation, int sign) noexcept nogil:
    cdef int place
    for place in range(equation.size):
        left.weights[equation.terms[place].variable] -= sign * equation.terms[place].weight
    left.total -= sign * equation.total


cdef inline void take_house(const Search* s, Remainder* left, int house, int sign) noexcept nogil:
    cdef int place
    for place in range(s.side):
        left.weights[s.words[s.rules[house].first + place]] -= sign
    left.total -= sign * digit_total(s.digits)


cdef inline void clear(const Search* s, Remainder* left) noexcept nogil:
    memset(left.weights, 0, 4 * s.cells)
    left.total = 0


cdef inline bint take_sums(Desk* desk) noexcept nogil:
    """Takes away or adds each sum that leaves fewer terms. False if none does."""
    cdef int index, sign
    cdef bint taken = False
    for index in range(desk.sum_count):
        for sign in range(1, -2, -2):
            if gain(&desk.left, desk.sums[index].terms, desk.sums[index].size, sign) > 0:
                take(&desk.left, desk.sums[index], sign)
                taken = True
                break
    return taken


cdef inline bint take_best_house(const Search* s, Desk* desk, int first, uint32_t seeds) noexcept nogil:
    """Likewise for the house that cancels most terms. `seeds` are houses from `first` on to leave alone."""
    cdef uint64_t signs[2][CELL_WORDS]
    cdef uint64_t plus, minus
    cdef int house, cell, word, negative, shared, best = NONE, most = s.side // 2, sign = 0
    cdef bint is_seed
    for word in range(s.cell_words):
        plus = minus = 0
        for cell in range(min(s.cells, 64 * word + 64) - 1, 64 * word - 1, -1):
            plus, minus = 2 * plus + (desk.left.weights[cell] > 0), 2 * minus + (desk.left.weights[cell] < 0)
        signs[0][word], signs[1][word] = plus, minus
    for house in range(desk.house_count):
        for negative in range(2):
            shared = 0
            for word in range(s.cell_words):
                shared += popcount64(signs[negative][word] & desk.houses[house][word])
            if shared <= most:
                continue
            is_seed = 0 <= house - first < 32 and seeds >> (house - first) & 1 != 0
            if shared == s.side or not is_seed:
                best, most, sign = house, shared, 1 - 2 * negative
    if best != NONE:
        take_house(s, &desk.left, best, sign)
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
    cdef int cell, weight
    cdef uint32_t mixed = 0
    if desk.found_count == MOST_FOUND:
        return
    found.size, found.total = 0, desk.left.total
    for cell in range(s.cells):
        weight = desk.left.weights[cell]
        if weight and is_single(s.domains[cell]):
            found.total -= weight * (lowest_bit(s.domains[cell]) + 1)
        elif weight:
            if found.size == min(LONGEST, LOOSEST * s.side) or abs(weight) > 8:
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


cdef inline void set_out(const Search* s, Desk* desk) noexcept nogil:
    cdef const Record* record = first_record(s.words)
    cdef Equation equation
    cdef int house, place, cell
    desk.sum_count = desk.found_count = desk.impossible = 0
    while record < records_end(s) and desk.sum_count < MOST_SUMS:
        if record.kind == SUM_RECORD and record.guard == NONE:
            equation = Equation(record.size // 2, words_of(record)[0], <const Term*>(words_of(record) + 1))
            desk.sums[desk.sum_count] = equation
            cell = 0
            for place in range(equation.size):
                cell = max(cell, equation.terms[place].variable)
            desk.sum_count += equation.size > 1 and cell < s.cells
        record = after(record)
    desk.house_count = min(MOST_HOUSES, s.first_rule[HOUSE + 1])
    memset(desk.houses, 0, desk.house_count * 8 * CELL_WORDS)
    memset(desk.met, 0, sizeof(desk.met))
    for house in range(desk.house_count):
        for place in range(s.side if is_full_house(s, s.rules + house) else 0):
            cell = s.words[s.rules[house].first + place]
            desk.houses[house][cell >> 6] |= <uint64_t>1 << (cell & 63)
