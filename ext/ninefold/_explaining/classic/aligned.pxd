# Aligned exclusion. Two or three `cells` all see some `other_cells` that have few candidates. A candidate of
# the first is false if every way to fill the rest beside it repeats a digit or empties one of those cells.
from libc.stdint cimport uint32_t

from ninefold._explaining.classic.board cimport Board, Cells, count, count_cells, pop_bit, pop_cell
from ninefold._explaining.classic.search cimport Finding, Search, draft, offer


cdef struct Aligned:
    int size
    int cells[3]
    int digits[3]  # the way of filling them that is being tried
    Cells watchers, emptied


cdef inline bint can_fill(const Board* board, Aligned* aligned, int filled, uint32_t used) noexcept nogil:
    cdef Cells watchers = aligned.watchers, emptied = 0
    cdef int cell, earlier
    while watchers:
        cell = pop_cell(&watchers)
        if not board.options[cell] & ~used:
            emptied = board.grid.only[cell]
            if emptied & aligned.emptied:  # a cell that is in the argument already keeps it short
                break
    aligned.emptied |= emptied
    if emptied or filled == aligned.size:
        return not emptied
    cell = aligned.cells[filled]
    cdef uint32_t digits = board.options[cell]
    for earlier in range(filled):
        if board.grid.peers[cell] & board.grid.only[aligned.cells[earlier]]:
            digits &= ~(1 << aligned.digits[earlier])
    while digits:
        aligned.digits[filled] = pop_bit(&digits)
        if can_fill(board, aligned, filled + 1, used | 1 << aligned.digits[filled]):
            return True
    return False


cdef inline bint needs_both_others(const Board* board, Aligned triple) noexcept nogil:
    """Whether neither of the other two cells excludes the candidate by itself."""
    triple.size = 2
    if not can_fill(board, &triple, 1, 1 << triple.digits[0]):
        return False
    triple.cells[1] = triple.cells[2]
    return can_fill(board, &triple, 1, 1 << triple.digits[0])


cdef inline void exclude(Search* search, Aligned* aligned) noexcept nogil:
    cdef const Board* board = &search.board
    cdef Finding* finding
    cdef Cells cells = 0
    cdef int turn
    cdef uint32_t digits
    for turn in range(aligned.size):
        cells |= board.grid.only[aligned.cells[turn]]
    for turn in range(aligned.size):
        aligned.cells[0], aligned.cells[turn] = aligned.cells[turn], aligned.cells[0]
        digits = board.options[aligned.cells[0]]
        while digits:
            aligned.digits[0], aligned.emptied = pop_bit(&digits), 0
            if can_fill(board, aligned, 1, 1 << aligned.digits[0]) or not aligned.emptied:
                continue
            if aligned.size == 2 or needs_both_others(board, aligned[0]):
                # Each cell multiplies the ways that a person must try.
                finding = draft(search, 0, 2 * aligned.size - 1 + count_cells(aligned.emptied))
                finding.cells, finding.other_cells = cells, aligned.emptied
                finding.removed[aligned.digits[0]] = board.grid.only[aligned.cells[0]]
                offer(search)


cdef inline bint hangs_together(const Board* board, Cells cells, Cells small) noexcept nogil:
    """Sudoku Explainer takes three cells only if one of them has few candidates and sees another."""
    small &= cells
    while small:
        if board.grid.peers[pop_cell(&small)] & cells:
            return True
    return False


cdef inline void aligned_exclusions(Search* search, int size) noexcept nogil:
    cdef const Board* board = &search.board
    cdef const Cells* only = &board.grid.only[0]
    cdef Cells small = 0, firsts = board.empty, seconds, thirds, watchers
    cdef Aligned aligned
    cdef int first, second, third
    for first in range(81):
        if 2 <= count(board.options[first]) <= size:
            small |= only[first]
    aligned.size = size
    while firsts:
        first = pop_cell(&firsts)
        seconds = firsts
        while seconds:
            second = pop_cell(&seconds)
            watchers = small & board.grid.peers[first] & board.grid.peers[second]
            if not watchers & (watchers - 1):
                continue
            if size == 2:
                aligned.cells[0], aligned.cells[1], aligned.watchers = first, second, watchers
                exclude(search, &aligned)
            thirds = seconds if size == 3 else 0
            while thirds:
                third = pop_cell(&thirds)
                aligned.watchers = watchers & board.grid.peers[third]
                if not aligned.watchers & (aligned.watchers - 1):
                    continue
                if hangs_together(board, only[first] | only[second] | only[third], small):
                    aligned.cells[:] = [first, second, third]
                    exclude(search, &aligned)
