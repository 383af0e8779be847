"""The packed notations of particular programs: those of classic puzzles, and the way to the other readers."""

import re
import string
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ninefold._board.classic import BLANK, CELLS, DIGITS, candidates, with_digit
from ninefold._board.digits import digits_in, symbols
from ninefold._board.errors import PuzzleError
from ninefold._formats.cells import SIDES, from_cells, from_word, has_grid
from ninefold._formats.foreign import signs
from ninefold._formats.labels import LONGEST_LABEL, label_of
from ninefold._formats.record import EMPTY, REFUSAL, Record, attempt
from ninefold._formats.source import NOT_TEXT

if TYPE_CHECKING:
    from ninefold._formats.foreign.draft import Decoded

UNREADABLE_ROW = "?\tunreadable\t"
"""How the command line prints a damaged record. Read back, it is still one."""
MOVE = re.compile(r"(?:I(?:[0-7]\d|80)|E(?:[0-7]\d|80)00)[1-9]\s*")
"""A move in a Simple Sudoku file: I enters a digit in a cell, counted from 0, and E excludes one."""

_BASE_62 = string.digits + string.ascii_uppercase + string.ascii_lowercase


def _digits(mask: int) -> str:
    if not 0 <= mask < 512:
        raise PuzzleError("a cell's candidates are out of range")
    return "".join(digit for bit, digit in enumerate(DIGITS) if mask >> bit & 1)


def _game(cells: Iterable[tuple[str, str]], line: int) -> Record:
    """From each cell's content, as `from_cells` takes it, and its marks."""
    pairs = list(cells)
    record = from_cells([content for content, _ in pairs], line)
    if any(marks for _, marks in pairs):
        record.marks = tuple(marks for _, marks in pairs)
    return record


def _pairs(code: str, base: int) -> list[int]:
    if len(code) != 162 or not set(code.lower()) <= set(_BASE_62[:base].lower()):
        raise PuzzleError(f"the code is damaged: it needs 162 characters of base {base}")
    return [int(code[start : start + 2], base) for start in range(0, 162, 2)]


def _rule_out(record: Record, gone: set[tuple[int, str]]) -> None:
    """Marks every candidate but those that are `gone`, if any are."""
    values = "".join(map(max, record.puzzle, record.entries))
    left = ([digit for digit in candidates(values, cell) if (cell, digit) not in gone] for cell in CELLS)
    marks = ("".join(digits) if value == BLANK else "" for value, digits in zip(values, left, strict=True))
    record.marks = tuple(marks) if gone else None


def played(moves: list[str], record: Record) -> Record | None:
    if not record._is_classic:
        return None
    made = [(move[0], int(move[1:3]), move.strip()[-1]) for move in moves]
    for kind, cell, digit in made:
        if kind == "I" and record.puzzle[cell] == BLANK:
            record.entries = with_digit(record.entries, cell, digit)
    _rule_out(record, {(cell, digit) for kind, cell, digit in made if kind == "E"})
    return record


def _share_link(version: str, query: str, line: int) -> Record:
    if version != "1":
        raise PuzzleError("the link is damaged, or was made by a newer version of ninefold")
    fields = dict(field.partition("=")[::2] for field in query.split("&"))
    givens, entries = (
        from_cells(fields.get(name, none).replace("0", BLANK), line)
        for name, none in (("p", ""), ("e", EMPTY))
    )
    marks = map(_digits, _pairs(fields.get("m", "00" * 81), 32))
    cells = zip(givens.puzzle, entries.puzzle, marks, strict=True)
    return _game(
        ((g, "") if g != BLANK else (f"+{e}", "") if e != BLANK else (g, m) for g, e, m in cells), line
    )


def _sudokuwiki_b(value: int) -> tuple[str, str]:
    """1 to 9 is a given, 10 to 18 an entry, and the rest is 18 plus a mask of candidates."""
    if value <= 18:
        return (str(value) if value <= 9 else f"+{value - 9}"), ""
    return BLANK, _digits(value - 18)


def _sudokuwiki_a(value: int) -> tuple[str, str]:
    """A mask of candidates above one bit that is set for a given."""
    digits = _digits(value >> 1)
    if len(digits) == 1:
        return (digits if value & 1 else f"+{digits}"), ""
    return BLANK, digits


def _sudokuwiki(code: str, line: int) -> Record:
    if header := re.match(r"([A-Z])(\d)B", code):
        if header[0] != "S9B":
            raise PuzzleError(
                f"SudokuWiki's {header[0]} code is for a variant or another size, not 9x9 Sudoku"
            )
        return _game(map(_sudokuwiki_b, _pairs(code[3:], 36)), line)
    if len(code) == 162:
        return _game(map(_sudokuwiki_a, _pairs(code, 32)), line)
    return from_cells(code, line)


def _sudoku_exchange(code: str, line: int) -> Record:
    """Each character is a number n in base 62: the digit n % 10, then n // 10 blanks."""
    if len(code) < 81 and set(code) <= set(_BASE_62[:60]):
        code = "".join(str(value % 10) + "0" * (value // 10) for value in map(_BASE_62.index, code))
    return from_cells(code, line)


def _library(technique: str, grid: str, deleted: str, line: int) -> Record:
    record = from_word(grid, line)
    record.label = technique
    if not re.fullmatch(r"\s*(?:[1-9]{3}\b\s*)*", deleted):
        raise PuzzleError("HoDoKu's deleted candidates are three digits each: digit, row, column")
    gone = re.findall(r"(\d)(\d)(\d)", deleted)
    _rule_out(record, {(int(row) * 9 + int(column) - 10, digit) for digit, row, column in gone})
    return record


def _open_sudoku(version: str, data: str, line: int) -> Record:
    """A saved game: for each cell its value, marks, later additions, and 0 for a given."""
    width = max(3, int(version))
    fields = [field for field in data.strip().split("|") if field]
    if len(fields) != 81 * width or not re.fullmatch(r"(?:[0-9,-]{0,18}\|)+", data.strip()):
        raise PuzzleError(f"the saved game needs {width} numbers for each of its 81 cells")
    cells = []
    for start in range(0, len(fields), width):
        value, note, *_, editable = fields[start : start + width]
        marks = _digits(int(note)) if note.isdigit() else "".join(digit for digit in DIGITS if digit in note)
        cells.append((BLANK, marks) if value == "0" else (value if editable == "0" else f"+{value}", ""))
    return _game(cells, line)


def _refuse(cause: str) -> Callable[[str, int], Record]:
    def refuse(text: str, _line: int) -> Record:
        raise PuzzleError(cause.format(text))

    return refuse


_SITE = r"(?:https?://|www\.(?<!\.www\.))[^\s?#\"'<>]{0,200}?"
_VARIANT = r"killer|jigsaw|samurai|diagonal|hyper|irregular|squiggly|thermo|arrow|sandwich|kropki|miracle"
_VARIANT += r"|consecutive|greater.than|even.odd|odd.even|sudoku[_-]?x\b|windoku|str8ts|ken[kd]|kakuro"
_VARIANT += r"|colou?rsudoku"
_QUERY = r"[^\s\"'<>)\]]"
_CODE = r"([^\s\"'<>)\]&#]*)"
# A pattern, and a function from its groups and the line's number to a Record. It raises PuzzleError for a
# fault. The first pattern found in a text reads it, with a record for each place where it is found.
NOTATIONS: list[tuple[str, Callable[..., Record]]] = [
    (rf"^{re.escape(UNREADABLE_ROW)}(.{{0,300}})", _refuse("unreadable in the source: {}")),
    (r"^\s*:(\d{4}[^:]*):[^:]*:([^:]*):([^:]*)", _library),
    (r"(?s)^version: ([1-5])\s(?=\d+\|)(.*)", _open_sudoku),
    # A dot is a blank only within a field's 81 cells. After them, it ends a sentence.
    (r"#ninefold=(\w*)((?:&\w+=?[\w.]{0,81}\w*)*)", _share_link),
    (rf"{_SITE}((?i:{_VARIANT}))[^\s?#]{{0,200}}+[?#]{_QUERY}{{40}}", _refuse(REFUSAL)),
    (rf"{_SITE}(?=[?#]){_QUERY}{{0,300}}?(?<=[?&#])bd={_CODE}", _sudokuwiki),
    (rf"{_SITE}(?i:sudokuexchange){_QUERY}{{0,300}}?[?&#]s={_CODE}", _sudoku_exchange),
    (r"^\s*(S9B\w{100,})\s*$", _sudokuwiki),
]
_COMPILED = [(re.compile(pattern), build) for pattern, build in NOTATIONS]


def _record(found: "Decoded", line: int) -> Record:
    sudoku = found.sudoku
    if "\0" in f"{sudoku.title}{sudoku.author}{sudoku.rules}":
        raise PuzzleError(NOT_TEXT)
    marks = tuple(symbols(digits_in(mask << sudoku._board.lowest)) for mask in found.marks)
    label, entries = sudoku.title[:LONGEST_LABEL], found.entries or EMPTY
    return Record(line, "", label, entries, marks if any(marks) else None, variant=sudoku)


def from_marked(name: str, data: str, line: int) -> Record:
    from ninefold._formats.foreign import readers

    return _record(readers.decode_marked(name, data), line)


def from_object(value: dict[str, Any], line: int) -> Record:
    from ninefold._formats.foreign import readers

    return _record(readers.decode_object(value), line)


def sukaku(word: str, line: int) -> Record | None:
    if not any(len(word) in (side**3, 2 * side**3) for side in SIDES):
        return None
    from ninefold._formats.foreign.sukaku import read

    return _record(found, line) if (found := read(word)) else None


def decode(text: str, line: int) -> list[Record]:
    """The records in a line or a cell that is in one of these notations, or none."""
    found, rest = ([], "") if text.startswith(UNREADABLE_ROW) or "\n#" in text else signs.in_text(text)
    records = [attempt(line, from_marked, name, data) for name, data in found]
    for record in records:
        record.label = label_of(rest) or record.label
    if records and found[0][0] == "iss" and has_grid(rest) and not records[0].error:
        grid = "the grid beside it; to join them, put the grid on the line above"
        return [r if r.error or r.sudoku.givens.strip(BLANK) else r._doubted(grid) for r in records]
    for pattern, build in [] if records else _COMPILED:
        if pattern.search(text):
            return [attempt(line, build, *found.groups()) for found in pattern.finditer(text)]
    return records
