# Death Blossom. Whichever digit the stem (`cells`) takes, an almost locked set loses it, and then holds the
# digit in `digits`. Each such petal has two nodes: its places for the stem's digit, and for that one.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.als cimport MOST_SETS, AlmostLocked, list_all_sets
from ninefold._explaining.classic.board cimport Board, Cells, pop_bit, seeing_all, several
from ninefold._explaining.classic.search cimport Finding, Search, add_node_in, draft, offer, outdone


cdef enum:
    MOST_PETALS = 24  # for one digit of the stem; the largest would be left out


cdef struct Petal:
    const AlmostLocked* set
    Cells victims


cdef struct Blossom:
    int stem, digit
    int counts[9]
    Petal petals[9][MOST_PETALS]
    const AlmostLocked* chosen[9]


cdef inline void add_petal(
    const Board* board, Blossom* blossom, int entry, const AlmostLocked* petal
) noexcept nogil:
    """Sets come smallest first, so one is of use only if it reaches victims that no earlier one does."""
    cdef Cells places = board.places[blossom.digit]
    cdef Cells victims = seeing_all(board.grid, petal.cells & places) & places
    cdef int index, listed = blossom.counts[entry]
    for index in range(listed):
        if not victims & ~blossom.petals[entry][index].victims:
            return
    if victims and listed < MOST_PETALS:
        blossom.petals[entry][listed] = Petal(petal, victims)
        blossom.counts[entry] += 1


cdef inline void offer_blossom(
    Search* search, const Blossom* blossom, Cells victims, int size
) noexcept nogil:
    cdef const Board* board = &search.board
    cdef Finding* finding = draft(search, 0, size)
    cdef uint32_t entries = board.options[blossom.stem]
    cdef int entry
    cdef Cells cells
    finding.cells, finding.digits = board.grid.only[blossom.stem], 1 << blossom.digit
    finding.removed[blossom.digit] = victims
    while entries:
        entry = pop_bit(&entries)
        cells = blossom.chosen[entry].cells
        add_node_in(finding, cells & board.places[entry], entry, cells)
        add_node_in(finding, cells & board.places[blossom.digit], blossom.digit, cells)
    offer(search)


cdef inline void choose_petals(
    Search* search, Blossom* blossom, uint32_t entries, Cells victims, int size
) noexcept nogil:
    if not victims or outdone(search, 0, size):
        return
    if not entries:
        offer_blossom(search, blossom, victims, size)
        return
    cdef int index, entry = pop_bit(&entries)
    cdef const Petal* petal
    for index in range(blossom.counts[entry]):
        petal = &blossom.petals[entry][index]
        blossom.chosen[entry] = petal.set
        choose_petals(search, blossom, entries, victims & petal.victims, size + petal.set.size)


cdef inline void death_blossoms(Search* search, int _size) noexcept nogil:
    cdef const Board* board = &search.board
    cdef AlmostLocked sets[MOST_SETS]
    cdef uint32_t entered[MOST_SETS]  # the stem's digits that would leave each set
    cdef Blossom blossom
    cdef int stem, digit, index, entry, listed = list_all_sets(search, sets)
    cdef uint32_t entries
    for stem in range(81):
        if not several(board.options[stem]):
            continue
        for index in range(listed):
            entries, entered[index] = sets[index].digits & board.options[stem], 0
            while entries:
                entry = pop_bit(&entries)
                if not sets[index].cells & board.places[entry] & ~board.grid.peers[stem]:
                    entered[index] |= 1 << entry
        for digit in range(9):
            if board.options[stem] >> digit & 1:
                continue
            blossom.stem, blossom.digit = stem, digit
            blossom.counts[:] = [0, 0, 0, 0, 0, 0, 0, 0, 0]
            for index in range(listed):
                entries = entered[index] if sets[index].digits >> digit & 1 else 0
                while entries:
                    add_petal(board, &blossom, pop_bit(&entries), &sets[index])
            choose_petals(search, &blossom, board.options[stem], board.empty, 1)
