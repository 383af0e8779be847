# One form for all the puzzles that differ only by relabelling, transposing, or reordering bands, stacks and
# the lines within them. Whatever is computed from that form is the same for all of them.
#
# Choose a box of the solution and an order for its rows and columns, and label its digits 1 to 9. The labels
# in its first row then put the other columns in order, and those in its first column the other rows. That
# gives 648 forms with the transposes, the same 648 for every equivalent puzzle, and the smallest is taken.
from libc.stdint cimport uint8_t
from libc.string cimport memset


cdef inline void order_three(int* lines, const int* keys) noexcept nogil:
    cdef int turn, slot
    for turn in range(3):
        slot = turn % 2
        if keys[lines[slot]] > keys[lines[slot + 1]]:
            lines[slot], lines[slot + 1] = lines[slot + 1], lines[slot]


cdef inline void order_the_rest(int* lines, const int* keys) noexcept nogil:
    """Given the first three of nine lines, put the other two threes in order of their keys."""
    cdef int slot
    for slot in range(3, 9):
        lines[slot] = (lines[0] // 3 * 3 + slot) % 9
    order_three(lines + 3, keys)
    order_three(lines + 6, keys)
    if keys[lines[3]] > keys[lines[6]]:
        for slot in range(3, 6):
            lines[slot], lines[slot + 3] = lines[slot + 3], lines[slot]


cdef inline void lead_with(int* lines, int choice) noexcept nogil:
    """One of the 18 ways to pick a band or stack and an order for its lines."""
    cdef int slot, first = choice // 2
    for slot in range(3):
        lines[slot] = first // 3 * 3 + (first + slot * (1 + choice % 2)) % 3


cdef struct Form:
    uint8_t puzzle[81]
    uint8_t solution[81]
    uint8_t origins[81]  # where each cell was in the puzzle as it came


cdef inline void keep_if_smaller(const Form* form, int* rows, int* columns, Form* best) noexcept nogil:
    cdef const uint8_t* solution = &form.solution[0]
    cdef uint8_t labels[256]
    cdef int across[9]
    cdef int down[9]
    cdef int slot, cell = 0, difference = 0
    labels[c"."] = c"."
    for slot in range(9):
        labels[solution[9 * rows[slot // 3] + columns[slot % 3]]] = c"1" + slot
    for slot in range(9):
        across[slot] = labels[solution[9 * rows[0] + slot]]
        down[slot] = labels[solution[9 * slot + columns[0]]]
    order_the_rest(columns, across)
    order_the_rest(rows, down)
    while cell < 81 and not difference:
        difference = labels[form.puzzle[9 * rows[cell // 9] + columns[cell % 9]]] - best.puzzle[cell]
        cell += 1
    if difference < 0:
        for cell in range(81):
            slot = 9 * rows[cell // 9] + columns[cell % 9]
            best.puzzle[cell], best.solution[cell] = labels[form.puzzle[slot]], labels[solution[slot]]
            best.origins[cell] = form.origins[slot]


cdef inline void make_canonical(Form* form) noexcept nogil:
    """Rewrite a line, with '.' for its blanks, and its only solution."""
    cdef Form sides[2]
    cdef int rows[9]
    cdef int columns[9]
    cdef int cell, origin, side, row_choice, column_choice
    for side in range(2):
        for cell in range(81):
            origin = sides[side].origins[cell] = cell % 9 * 9 + cell // 9 if side else cell
            sides[side].puzzle[cell], sides[side].solution[cell] = form.puzzle[origin], form.solution[origin]
    memset(form.puzzle, 255, 81)
    for side in range(2):
        for row_choice in range(18):
            lead_with(rows, row_choice)
            for column_choice in range(18):
                lead_with(columns, column_choice)
                keep_if_smaller(&sides[side], rows, columns, form)
