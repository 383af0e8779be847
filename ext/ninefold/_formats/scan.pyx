"""The fast path through files of one puzzle a line, and through their results."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.string cimport memchr, memcmp, memcpy

from array import array


cdef enum:
    # What a byte can be.
    NOT_A_CELL = 1
    SEPARATOR = 2
    BLANK = 4
    FILLED = 8  # a digit, or a blank that no ruled line is made of
    CONTROL = 16
    OPENER = 32  # before a puzzle, the sign of a list or of markup
    UNUSUAL = 64  # a blank other than . and 0

    LONGEST_LINE = 2000
    MOST_LINES = 2048


cdef class Scanner:
    """Reads lines for as long as they plainly hold one puzzle, and leaves every doubt to Python."""

    cdef uint8_t kinds[256]
    cdef uint8_t dotted[256]
    cdef Py_ssize_t long_word, column
    cdef uint8_t delimiter
    cdef uint8_t puzzles[81 * MOST_LINES]
    cdef int64_t numbers[MOST_LINES]
    cdef uint8_t rests[16 * MOST_LINES + LONGEST_LINE + 1]

    def __cinit__(self, bytes separators, bytes blanks, Py_ssize_t long_word):
        cdef int byte
        for byte in range(256):
            self.dotted[byte] = c"." if byte in blanks else byte
            if byte in separators:
                self.kinds[byte] = NOT_A_CELL | SEPARATOR | (OPENER if byte in b"[{(<" else 0)
            elif byte in blanks:
                self.kinds[byte] = BLANK | (0 if byte in b"-_*" else FILLED)
            elif c"1" <= byte <= c"9":
                self.kinds[byte] = FILLED
            else:
                self.kinds[byte] = NOT_A_CELL | (CONTROL if byte < 32 else 0)
        self.long_word = long_word

    cdef inline uint8_t kinds_of_81(self, const uint8_t* word) noexcept:
        cdef uint8_t byte, seen = 0, lowest = 255, highest = 0, slash = 0
        cdef Py_ssize_t cell
        # In ASCII, . and / and the digits are neighbours. Unlike look-ups, comparisons use vector registers.
        for cell in range(81):
            byte = word[cell]
            lowest, highest = min(lowest, byte), max(highest, byte)
            slash |= byte == c"/"
        if lowest >= c"." and highest <= c"9" and not slash:
            return FILLED | (BLANK if lowest <= c"0" else 0)
        for cell in range(81):
            seen |= self.kinds[word[cell]]
        return seen | UNUSUAL

    cdef Py_ssize_t take(self, const uint8_t* text, Py_ssize_t size, uint8_t* puzzle, uint8_t* rest) noexcept:
        """Copy out a line's puzzle, and its text with a zero for each grid. Return that length, or -1."""
        cdef const uint8_t* grid = NULL
        cdef const uint8_t* solution = NULL
        cdef Py_ssize_t at = 0, kept = 0, column = 0, end, cell
        cdef uint8_t seen, unusual = 0, doubt = 0, quoted = 0, zero = 0, other = 0
        while at < size and text[at] in b" \t":
            at += 1
        if text[at] in b"#%/:?":  # a comment, or a notation of its own
            return -1
        at = 0
        while at < size:
            if self.kinds[text[at]] & SEPARATOR:
                if (self.kinds[text[at]] & OPENER and not grid) or text[at] == c"/" == text[at - 1]:
                    return -1
                quoted ^= text[at] == c'"'
                column += text[at] == self.delimiter and not quoted
                rest[kept] = text[at]
                kept += 1
                at += 1
                continue
            seen, end = NOT_A_CELL, at + 81
            if end == size or (end < size and self.kinds[text[end]] & SEPARATOR):
                seen = self.kinds_of_81(text + at)
            if not seen & NOT_A_CELL:
                if not seen & FILLED or (grid if seen & BLANK else solution):
                    return -1
                if seen & BLANK:
                    grid, unusual, doubt = text + at, seen & UNUSUAL, column != self.column
                else:
                    solution = text + at
                rest[kept] = 0
                kept += 1
            else:
                seen, end = 0, at
                while end < size and not self.kinds[text[end]] & SEPARATOR:
                    seen |= self.kinds[text[end]]
                    end += 1
                if seen & CONTROL or end - at >= self.long_word:
                    return -1
                memcpy(rest + kept, text + at, end - at)
                kept += end - at
            at = end
        if not grid:
            # A map of regions has the same digit in two neighbours.
            if not solution or size != 81 or self.column or text[0] == text[1] or text[0] == text[9]:
                return -1
            grid = solution
        for cell in range(81):
            puzzle[cell] = grid[cell] - 2 * (grid[cell] == c"0")
            zero |= grid[cell] == c"0"
            other |= (grid[cell] < c"0") | (grid[cell] > c"9")
        # With two kinds of blank, 0 may be a digit. Zeros to the end may be a spreadsheet's rounding.
        if quoted or (zero and (other or not memcmp(grid + 15, grid + 16, 65))):
            return -1
        if unusual:
            for cell in range(81):
                puzzle[cell] = self.dotted[grid[cell]]
        if solution:
            for cell in range(81):
                doubt |= (puzzle[cell] != c".") & (puzzle[cell] != solution[cell])
        return -1 if doubt else kept

    def scan(self, bytes data, Py_ssize_t start, int64_t line, uint8_t delimiter, Py_ssize_t column):
        """Read whole lines of UTF-8 from `start`, the first of which is number `line`.

        In a table the puzzle must be in `column`, counted from 0. Elsewhere that and `delimiter` are 0.
        Return where it stopped, that line's number, and for the lines read: their puzzles, packed,
        their numbers, and what else they hold, joined by newlines.
        """
        cdef const uint8_t* text = <const uint8_t*>PyBytes_AS_STRING(data)
        cdef const uint8_t* newline
        cdef Py_ssize_t found = 0, used = 0, size, kept
        self.delimiter, self.column = delimiter, column
        while start < len(data) and found < MOST_LINES and used < 16 * MOST_LINES:
            newline = <const uint8_t*>memchr(text + start, c"\n", len(data) - start)
            if not newline:
                break
            size = newline - text - start
            if size:
                if not 81 <= size <= LONGEST_LINE:
                    break
                kept = self.take(text + start, size, self.puzzles + 81 * found, self.rests + used)
                if kept < 0:
                    break
                self.rests[used + kept] = c"\n"
                used += kept + 1
                self.numbers[found] = line
                found += 1
            start += size + 1
            line += 1
        numbers = array("q", (<char*>self.numbers)[: sizeof(int64_t) * found])
        return start, line, (<char*>self.puzzles)[: 81 * found], numbers, (<char*>self.rests)[:used]


def print_lines(const uint8_t[::1] grids, const uint32_t[::1] choices, dict endings):
    """Each packed grid, followed by the bytes that `endings` gives for its number in `choices`."""
    if grids.shape[0] != 81 * choices.shape[0]:
        raise ValueError("there must be one choice for each grid")
    cdef Py_ssize_t index, size = 0
    cdef uint32_t last = 0
    cdef bytes ending = None
    for index in range(choices.shape[0]):
        if ending is None or choices[index] != last:
            last = choices[index]
            ending = endings[last]
        size += 81 + len(ending)
    cdef bytes printed = PyBytes_FromStringAndSize(NULL, size)
    cdef char* out = PyBytes_AS_STRING(printed)
    for index in range(choices.shape[0]):
        if choices[index] != last:
            last = choices[index]
            ending = endings[last]
        memcpy(out, &grids[81 * index], 81)
        memcpy(out + 81, PyBytes_AS_STRING(ending), len(ending))
        out += 81 + len(ending)
    return printed
