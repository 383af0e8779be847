"""The bitmask solver with one trick switched: for each variant, the definitions that it replaces.

The lesson times the JavaScript variants in the browser, and benchmarks/bitmask.py the Cython ones natively.
"""

JAVASCRIPT = {
    "box-table": {
        "boxOf": """\
const BOXES = Uint8Array.from({ length: CELLS }, (_, cell) => 3 * ((cell / 27) | 0) + (((cell % 9) / 3) | 0));
const boxOf = (row, column) => BOXES[9 * row + column];"""
    },
    "digit-table": {
        "digitOf": """\
const DIGITS = Uint8Array.from({ length: 257 }, (_, bit) => 32 - Math.clz32(bit));
const digitOf = (bit) => DIGITS[bit];"""
    },
    "recursion": {
        "search": """\
function search(state, sets, depth = 0) {
  const cell = depth < sets.size ? sets.blanks[depth] : CELLS;
  const first = state.enter(cell);
  if (!first) return true;
  if (cell === CELLS) return state.record();

  for (let digits = sets.candidates(cell) & -(1 << (first - 1)); digits; digits &= digits - 1) {
    const bit = digits & -digits;
    sets.toggle(cell, bit);
    state.grid[cell] = digitOf(bit);
    const stop = search(state, sets, depth + 1);
    sets.toggle(cell, bit);
    if (stop) return state.unwind(cell);
  }
  return false;
}"""
    },
}

_BOXES = bytes(3 * (cell // 27) + cell % 9 // 3 for cell in range(81))
_DIGITS = bytes(bit.bit_length() for bit in range(257))

CYTHON = {
    "box-table": {
        "box_of": f"""\
cdef inline unsigned box_of(unsigned cell) noexcept nogil:
    return (<const uint8_t*>{_BOXES!r})[cell]"""
    },
    "digit-table": {
        "digit_of": f"""\
cdef inline unsigned digit_of(unsigned bit) noexcept nogil:
    return (<const uint8_t*>{_DIGITS!r})[bit]"""
    },
    "recursion": {
        "search": """\
from ninefold._kernels.ladder.backtracking cimport enter, unwind

cdef bint descend(State* state, int depth) noexcept nogil:
    cdef int cell = state.blanks[depth] if depth < state.size else 81
    cdef int first = enter(&state.walk, cell)
    if not first:
        return True
    if cell == 81:
        return record(&state.walk)
    cdef unsigned bit, digits = candidates(state, cell) & -(1 << (first - 1))
    cdef bint stop
    while digits:
        bit = digits & -digits
        toggle(state, cell, bit)
        state.walk.grid[cell] = digit_of(bit)
        stop = descend(state, depth + 1)
        toggle(state, cell, bit)
        if stop:
            return unwind(&state.walk, cell)
        digits &= digits - 1
    return False

cdef inline bint search(Walk* walk) noexcept nogil:
    if not walk.paused:
        load_sets(<State*>walk)
    return descend(<State*>walk, 0)"""
    },
    "prefetch": {
        "candidates": """\
cdef extern from *:
    void prefetch "__builtin_prefetch"(const void* address) noexcept nogil

cdef inline unsigned candidates(State* state, unsigned cell) noexcept nogil:
    prefetch(state.walk.grid + cell + 1)
    prefetch(state.columns + (cell + 1) % 9u)
    return ALL_DIGITS & ~(state.rows[cell // 9u] | state.columns[cell % 9u] | state.boxes[box_of(cell)])"""
    },
}
