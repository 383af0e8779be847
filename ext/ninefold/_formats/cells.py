"""From the cells of a grid of any size, as they are written, to a Record. Faults raise PuzzleError."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import isqrt
from operator import eq
from string import ascii_uppercase, digits
from typing import Any, TypeVar

from ninefold._board.classic import BLANK, DIGITS, cell_name, has_clash
from ninefold._board.errors import PuzzleError
from ninefold._formats.record import Record, damaged

SIDES = range(4, 26)
BLANKS, CELL = ".0_*xX-", r"[0-9._*xX-]"
# A word is what lies between these. scan.pyx reads the commonest lines by the same rules, faster.
SEPARATORS = " \t,;:|\"'`#=&/<>()[]{}"
WORD = re.compile(f"[^{re.escape(SEPARATORS)}]+")
GRID = re.compile(rf"(?![-_*]{{81}})(?:{CELL}{{81}}|(?:\+[1-9]|{CELL}){{81}})")
SHEET_ERROR = r"#(?:N/[ABD]|NV|Н/Д|[¡¿]?(?:[^\W\da-z]|/0){3,8}[!?])"  # such as #REF!, in any language
MISSING = rf"(?:{SHEET_ERROR}|(?i:#?n/a|na|nan|null|none|nil|undefined|<na>|\\N|\"\"))"
ROUNDED = "a spreadsheet has rounded the puzzle to 15 digits; import that column as text"
ONLY_A_SOLUTION = "the puzzle is missing or cut short, and only its solution is here"
TRIPLES = "these look like (row, column, digit) triples, which are not supported; write out all 81 cells"

_Value = TypeVar("_Value")
_BLANK_WORDS = frozenset(["", "..", "__", "--", "-1", "null", "none", "nil", "nan", "na", *BLANKS])
_DOTTED = str.maketrans(BLANKS, BLANK * len(BLANKS))
_NUMBER = re.compile(r"^0?(-?\d\d?)(?:\.0*)?(?:[eE]\+00)?$")  # as 05, 5.0 or 5e+00
_PLAIN = re.compile(r"[0-9]{81}|[1-9._*xX-]{81}")  # with two kinds of blank, 0 may be a digit
_ENTRY, _MARKS = re.compile(r"[uU+][1-9]"), re.compile(r"(?!.*(.).*\1)[1-9]{2,9}")


def dotted(line: str) -> str:
    return line.translate(_DOTTED)


def has_grid(text: str) -> bool:
    return len(text) >= 81 and any(map(GRID.fullmatch, WORD.findall(text)))


def _shortest(cell: str) -> str:
    return _NUMBER.sub(r"\1", cell) if cell[1:] else cell


@lru_cache(256)
def is_blank(cell: str) -> bool:
    return _shortest(cell).lower() in _BLANK_WORDS


@lru_cache(256)
def is_cell(cell: str) -> bool:
    return bool(is_blank(cell) or _NUMBER.match(cell) or _MARKS.fullmatch(cell) or _ENTRY.fullmatch(cell))


def extends(later: str, puzzle: str) -> bool:
    """Whether `later` keeps every given of `puzzle`."""
    return sum(map(eq, puzzle.replace(BLANK, " "), later)) == len(puzzle) - puzzle.count(BLANK)


def chunks(items: Any, size: int) -> list[Any]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def mode(values: Iterable[_Value]) -> _Value:
    """As in `statistics`, which is slow both to import and to call."""
    listed = list(values)
    return max(dict.fromkeys(listed), key=listed.count)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str) -> str:
    return repr(text if len(text) <= 20 else f"{text[:17]}...")


def side_of(size: int) -> int:
    """The side of a square grid with this many cells, or 0."""
    return side if (side := isqrt(size)) in SIDES and side * side == size else 0


def _are_triples(cells: Sequence[str]) -> bool:
    """Whether the cells, three at a time, place 17 or more digits, none twice in a cell or a row."""
    pairs = (set(zip(cells[::3], cells[place::3], strict=True)) for place in (1, 2))
    is_shaped = re.fullmatch(r"(?:\d,\d,[1-9],){17,81}", ",".join([*cells, ""]))
    return bool(is_shaped) and all(3 * len(each) == len(cells) for each in pairs)


def wrong_length(cells: Sequence[str]) -> str:
    """Why a flat run of cells is not a puzzle."""
    size = len(cells)
    if isinstance(cells, str) and (stray := re.search(r"[^0-9._*xX-]", cells)):
        place = f"cell {stray.start() + 1} is {stray[0]!r}, which is neither a digit nor a blank"
        return place if size == 81 else f"{counted(size, 'character')}, not 81, and {place}"
    guess = "; put each puzzle on a line of its own" if size > 81 and size % 81 == 0 else ""
    guesses = {9: "; if this is a row, the other eight are missing", 729: "; a Sukaku has no empty cell"}
    return TRIPLES if _are_triples(cells) else f"{counted(size, 'cell')}, not 81{guesses.get(size, guess)}"


def _clashes(givens: str, side: int, box: Sequence[int] | None) -> bool:
    height, width = box or (1, side)
    placed = [(*divmod(cell, side), digit) for cell, digit in enumerate(givens) if digit != BLANK]
    return len({(at, d) for r, c, d in placed for at in (r, ~c, (r // height, c // width))}) < 3 * len(placed)


def _alphabet(cells: Sequence[str], width: int, size: int) -> list[str]:
    """The `size` digits in order. Those that are present tell which they are."""
    marks = {cell for cell in cells if not is_blank(cell) or (cell == "X" and size > 23)}
    is_numbers = any(mark[1:].isdigit() for mark in marks)
    symbols = list(map(str, range(size + 1)) if is_numbers else digits + ascii_uppercase)
    blanks, fits_from_zero = set(cells) - marks - {"0"}, marks <= set(symbols[:size])
    if fits_from_zero and 0 < cells.count("0") * size <= len(cells) and (blanks or size > 9):
        # A program's null beside its 0 leaves more doubt than a person's dots do.
        if all(row.count("0") < 2 for row in chunks(cells, width)) and (size > 9 or blanks == {BLANK}):
            return symbols[:size]
        if sum(map(blanks.__contains__, cells)) > size:
            raise PuzzleError(f"the digits seem to run from 0 to {size - 1}; if so, write . for each blank")
    if size > 9 and "".join(marks).isalpha():
        return list(ascii_uppercase[:size])
    if size == 16 and marks and fits_from_zero and not ("0" in cells or is_numbers):
        raise PuzzleError("the digits may run from 0 to F or from 1 to G; for 1 to G, write 0 for each blank")
    return symbols[1 : size + 1]


def on_board(cells: Sequence[str], line: int, width: int, size: int, **board: Any) -> Record:
    """Rows of `width` cells, with `size` digits. `board` is passed on to Sudoku. A space is outside it."""
    from ninefold._model.sudoku import Sudoku

    cells = [_shortest(cell).upper() for cell in cells]
    alphabet = _alphabet([cell for cell in cells if cell != " "], width, size)
    for place, cell in enumerate(cells):
        if cell not in alphabet and not is_blank(cell.strip()):
            name, span = f"r{place // width + 1}c{place % width + 1}", f"{alphabet[0]} to {alphabet[-1]}"
            raise PuzzleError(f"{name} is {quoted(cell)}, which is neither {span} nor a blank")
    values = dict(zip(alphabet, range(alphabet[0] != "0", size + 1), strict=False))
    givens, letters = [values.get(cell) for cell in cells if cell != " "], "".join(alphabet)
    sudoku = Sudoku(givens, digits=values.values(), alphabet=letters if letters.isalpha() else None, **board)
    box = None if board else sudoku.box
    if box and _clashes(sudoku.givens, size, box) and not _clashes(sudoku.givens, size, box[::-1]):
        fault = "the givens clash in boxes {0} tall and {1} wide, but fit boxes {1} tall and {0} wide"
        raise PuzzleError(f'{fault.format(*box)}; draw the walls, or give JSON with "box": {list(box[::-1])}')
    is_low = size > 10 and len(givens) - givens.count(None) > 16 and max(sudoku.givens) <= "9"
    doubt = f"its size: no digit is above 9 in a grid of {size}; give overlapping grids as JSON"
    return Record(line, variant=sudoku._with(unread=(doubt,)) if is_low else sudoku)


def _classic(cells: Sequence[str], line: int) -> Record:
    """Each cell is a blank, a given, a player's entry such as +5 or u5, or pencil marks such as 359."""
    givens = "".join(cell if len(cell) == 1 and cell in DIGITS else BLANK for cell in cells)
    entries = "".join(cell[1] if cell[1:] and _ENTRY.fullmatch(cell) else BLANK for cell in cells)
    # A pencil-mark grid has no blanks. Beside blanks, 12 is more likely a slip than two candidates.
    is_pencilled = not any(map(is_blank, cells))
    marks = tuple("".join(sorted(cell)) if is_pencilled and _MARKS.fullmatch(cell) else "" for cell in cells)
    for cell, text in enumerate(cells):
        if givens[cell] == entries[cell] and not (marks[cell] or is_blank(text)):
            raise PuzzleError(f"{cell_name(cell)} is {quoted(text)}, which is neither 1 to 9 nor a blank")
    if _are_triples(cells) and has_clash(givens):
        raise PuzzleError(TRIPLES)
    if "0" in cells and "9" not in givens and "0" in _alphabet(cells, 9, 9):
        return on_board(cells, line, 9, 9)
    return Record(line, givens, "", entries, marks if any(marks) else None)


def from_cells(cells: Sequence[str], line: int, side: int = 9, **board: Any) -> Record:
    """A square grid, or a map of its regions, which belongs to the puzzle before it."""
    if len(cells) != side * side:
        raise PuzzleError(wrong_length(cells))
    word = "".join([cell or BLANK for cell in cells])
    if side == 9 and _PLAIN.fullmatch(word) and not (is_region_map(word) or _are_triples(cells)):
        return Record(line, dotted(word))
    cells = list(map(_shortest, cells))
    if not is_region_map(cells):
        if side < 10 and word.isalpha() and len(word) == len(cells) and word.strip("xX"):
            raise PuzzleError("it has only letters; a killer's map needs totals such as a=15 below it")
        return _classic(cells, line) if side == 9 else on_board(cells, line, side, side, **board)
    lone = "this is a jigsaw's map of regions, and no givens of its size come just before it"
    record = _classic(cells, line) if side == 9 and set(cells) == set(DIGITS) else damaged(line, lone)
    record._onto = lambda givens: with_regions(givens, cells)
    return record


def from_rows(rows: Sequence[Sequence[str]], line: int, side: int = 0, **board: Any) -> Record:
    widths, height = [len(row) for row in rows], len(rows)
    side = side or (height if height in SIDES and 2 * widths.count(height) > height else 9)
    if height != side:
        advice = "; put grids below each other, not side by side" * (height > 3 and side % height == 0)
        wrong_height = f"the grid has {counted(height, 'row')}, not {side}{advice * (side > 9)}"
        raise PuzzleError(TRIPLES if height > 16 and set(widths) == {3} else wrong_height)
    if faults := [f"row {at} has {counted(n, 'cell')}" for at, n in enumerate(widths, 1) if n != side]:
        raise PuzzleError(f"{', '.join(faults[:4])}, not {side}")
    return from_cells([cell for row in rows for cell in row], line, side, **board)


def from_word(word: str, line: int) -> Record:
    """81 cells with nothing between them, where +5 is a digit that the player placed."""
    if word.endswith("0" * 66) and re.fullmatch(r"[1-9]\d{8}(?!0{6})\d{6}0{66}", word):
        raise PuzzleError(ROUNDED)
    if _PLAIN.fullmatch(word) and not is_region_map(word):
        return Record(line, dotted(word))
    return from_cells(re.findall(r"\+[1-9]|.", word) if "+" in word else word, line)


def from_zero(record: Record, size: int, _line: int) -> Record:
    """As it stands under a title that says that its `size` digits start at 0."""
    if record.error or len(record.sudoku.digits) != size:
        return record
    (twin := record._as(record.sudoku._replace(digits=tuple(range(size)))))._onto = record._onto
    return twin


def is_unlikely(record: Record) -> bool:
    """Whether it is only givens of another size, and they are too few, or too wrong, to have one solution."""
    if not (sudoku := record._variant) or record._has_rules or side_of(len(sudoku.givens)) in (0, 9):
        return False
    side, givens = sudoku.side, sudoku.givens.replace(BLANK, "")
    is_sparse = len(set(givens)) < side - 1 or len(givens) < 2 * side - 4
    return is_sparse or _clashes(sudoku.givens, side, sudoku.box)


def is_region_map(cells: Sequence[str]) -> bool:
    """Whether the cells paint equal areas, as a jigsaw's shapes do, or would but for a slip."""
    side = side_of(len(cells))
    if not side or cells.count(BLANK) > side + 2 or cells.count("0") > side + 2:
        return False
    alike = sum(map(eq, cells, cells[1:]))
    sizes = set(Counter(cells).values()) if alike >= 2 * (side - 2) else {len(cells)}
    return sizes == {side} or (alike >= 3 * (side - 2) and max(sizes) <= side + (side - 2) // 3)


def with_regions(record: Record, colours: Sequence[str]) -> Record | None:
    """The jigsaw, if the record is only givens, and the map is of their size."""
    givens = "" if record.error or record._has_rules else record.sudoku.givens
    if len(givens) != len(colours) or is_region_map(givens):
        return None
    regions = {name: tuple(cell for cell, own in enumerate(colours) if own == name) for name in colours}
    odd = [f"{name} has {len(cells)}" for name, cells in regions.items() if len(cells) ** 2 != len(givens)]
    if odd:
        return damaged(record.line, f"the map's regions differ in size: {', '.join(odd)}", record.label)
    return record._as(record.sudoku._replace(box=None, regions=tuple(regions.values())))
