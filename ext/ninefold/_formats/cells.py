"""Cells as they are written, and the step from 81 of them to a Record. Faults are raised as PuzzleError."""

import re
from collections import Counter
from collections.abc import Sequence

from ninefold._formats.record import EMPTY, Record
from ninefold._grid import BLANK, DIGITS, PuzzleError, cell_name

BLANKS = ".0_*xX-"
CELL = r"[0-9._*xX-]"
BLANK_WORDS = frozenset(["", "-1", "-1.", "-1.0", "0.", "0.0", "null", "none", "nil", "nan", "na", *BLANKS])
SIDES = (4, 5, 6, 7, 8, 10, 12, 15, 16, 20, 25)
SUKAKU = "a Sukaku (candidates for every cell, and no givens) is not supported"

_DOTTED = str.maketrans(BLANKS, BLANK * len(BLANKS))
_STRAY = re.compile(r"[^0-9._*xX-]")
# Spreadsheets and data frames write 5 as 5.0 once a column has an empty cell.
_GIVENS = {f"{digit}{tail}": digit for digit in DIGITS for tail in ("", ".", ".0", ".00")}
_ENTRY = re.compile(r"[uU+][1-9]")
_MARKS = re.compile(r"[1-9]{2,9}")


def dotted(line: str) -> str:
    return line.translate(_DOTTED)


def is_blank(cell: str) -> bool:
    return cell.lower() in BLANK_WORDS


def is_cell(cell: str) -> bool:
    return cell in _GIVENS or is_blank(cell) or bool(_MARKS.fullmatch(cell) or _ENTRY.fullmatch(cell))


def extends(later: str, puzzle: str) -> bool:
    """Whether `later` keeps every given of `puzzle`."""
    return all(given in (BLANK, digit) for given, digit in zip(puzzle, later, strict=True))


def commonest(values: Sequence[int]) -> int:
    return Counter(values).most_common(1)[0][0]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str) -> str:
    return repr(text if len(text) <= 20 else f"{text[:17]}...")


def other_size(side: int) -> str:
    return f"{side}x{side} grids are not supported, only 9x9"


def wrong_length(cells: Sequence[str]) -> str:
    """Why a flat run of cells is not a puzzle."""
    size = len(cells)
    if size == 729 and all(cell in BLANKS or cell == DIGITS[place % 9] for place, cell in enumerate(cells)):
        return SUKAKU
    side = round(size**0.5)
    highest = max((int(cell) for cell in cells if cell in _GIVENS and cell.isdigit()), default=0)
    if side * side == size and side in SIDES and (side > 9 or highest <= side):
        return f"{counted(size, 'cell')}: {other_size(side)}"
    if isinstance(cells, str) and (stray := _STRAY.search(cells)):
        place = f"cell {stray.start() + 1} is {stray[0]!r}, which is neither a digit nor a blank"
        return place if size == 81 else f"{counted(size, 'character')}, not 81, and {place}"
    guess = ""
    if size == 9:
        guess = "; if this is a row, the other eight are missing or set apart"
    elif size in (369, 405, 441):
        guess = "; a samurai puzzle is not supported"
    elif size > 81 and size % 81 == 0:
        guess = "; put each puzzle on a line of its own"
    return f"{counted(size, 'cell')}, not 81{guess}"


def from_cells(cells: Sequence[str], line: int) -> Record:
    """Each cell is a blank, a given, a player's entry such as +5 or u5, or pencil marks such as 359."""
    if len(cells) != 81:
        raise PuzzleError(wrong_length(cells))
    givens, entries, marks = list(EMPTY), list(EMPTY), [""] * 81
    # A pencil-mark grid has no blanks. Beside blanks, 12 is more likely a slip than two candidates.
    pencilled = not any(map(is_blank, cells))
    for cell, text in enumerate(cells):
        if text in _GIVENS:
            givens[cell] = _GIVENS[text]
        elif _ENTRY.fullmatch(text):
            entries[cell] = text[1]
        elif pencilled and _MARKS.fullmatch(text) and len(set(text)) == len(text):
            marks[cell] = "".join(sorted(text))
        elif not is_blank(text):
            raise PuzzleError(f"{cell_name(cell)} is {quoted(text)}, which is neither 1 to 9 nor a blank")
    return Record(line, "".join(givens), "", "".join(entries), tuple(marks) if any(marks) else None)


def wrong_shape(widths: Sequence[int]) -> str:
    """Why rows of these widths are not a puzzle."""
    height = len(widths)
    if height in SIDES and commonest(widths) == height:
        return other_size(height)
    if height == 21:
        return "the grid has 21 rows; a samurai puzzle is not supported"
    if height != 9:
        return f"the grid has {counted(height, 'row')}, not 9"
    if len(set(widths)) == 1:
        return f"every row has {counted(widths[0], 'cell')}, not 9"
    faults = [f"row {row} has {counted(width, 'cell')}" for row, width in enumerate(widths, 1) if width != 9]
    return f"{', '.join(faults)}, not 9"


def from_rows(rows: Sequence[Sequence[str]], line: int) -> Record:
    widths = [len(row) for row in rows]
    if widths != [9] * 9:
        raise PuzzleError(wrong_shape(widths))
    return from_cells([cell for row in rows for cell in row], line)
