"""The packed notations of particular programs: links, HoDoKu's library lines and OpenSudoku's games."""

import re
import string
from collections.abc import Iterable

from ninefold._formats import variants
from ninefold._formats.cells import from_cells
from ninefold._formats.record import Record, attempt
from ninefold._grid import BLANK, CELLS, DIGITS, PEERS, PuzzleError

_LINK = re.compile(r"(?:https?://|www\.)([^\s?#\"'<>]*+)([^\s\"'<>)\]]*+)")
_FIELD = re.compile(r"[?&#](bd|s)=([^&#]*)")
_CLOSED_SITES = re.compile(r"(f-puzzles|sudokupad|crackingthecryptic)\.")
_BASE_62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LIBRARY = re.compile(r"\s*:(\d{4}[^:]*):[^:]*:([^:]*):([^:]*)")
_GAME = re.compile(r"<game\s[^<>]*?\bdata\s*=\s*[\"']([^\"'<>]*)")
_SAVED_GAME = re.compile(r"version: ([1-5])(?:&#10;|&#xA;|\s)(.*)")
_PLACED = re.compile(r"\+[1-9]|.")


def with_entries(text: str, line: int) -> Record:
    """A run of cells in which +5 is a digit that the player placed."""
    return from_cells(_PLACED.findall(text) if "+" in text else text, line)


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
        raise PuzzleError(f"the SudokuWiki code is damaged: it needs 162 characters of base {base}")
    return [int(code[start : start + 2], base) for start in range(0, 162, 2)]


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


def _link(address: str, query: str, line: int) -> Record | None:
    if site := _CLOSED_SITES.search(address):
        raise PuzzleError(f"{site[1]} links are not supported, as they may hold a variant's rules")
    if len(query) > 40 and (refusal := variants.in_address(address)):
        raise PuzzleError(refusal)
    for name, code in _FIELD.findall(query):
        if name == "bd":
            return _sudokuwiki(code, line)
        if "sudokuexchange" in address.lower():
            return _sudoku_exchange(code, line)
    return None


def _library(technique: str, grid: str, deleted: str, line: int) -> Record:
    record = with_entries(grid, line)
    record.label = technique
    if deleted.strip():
        if not re.fullmatch(r"\s*(?:[1-9]{3}\b\s*)+", deleted):
            raise PuzzleError("HoDoKu's deleted candidates are three digits each: digit, row, column")
        gone = {(word[0], int(word[1]) * 9 + int(word[2]) - 10) for word in deleted.split()}
        values = [max(pair) for pair in zip(record.puzzle, record.entries, strict=True)]
        seen = [{values[peer] for peer in PEERS[cell]} for cell in CELLS]
        record.marks = tuple(
            "".join(digit for digit in DIGITS if digit not in seen[cell] and (digit, cell) not in gone)
            if values[cell] == BLANK
            else ""
            for cell in CELLS
        )
    return record


def _open_sudoku(data: str, line: int) -> Record:
    """Plain cells, or a saved game: for each cell its value, marks, later additions, and 0 for a given."""
    saved = _SAVED_GAME.fullmatch(data)
    if not saved:
        return from_cells(data.strip(), line)
    width = max(3, int(saved[1]))
    fields = [field for field in saved[2].strip().split("|") if field]
    if len(fields) != 81 * width or not re.fullmatch(r"(?:[0-9,-]{0,18}\|)+", saved[2].strip()):
        raise PuzzleError(f"the saved game needs {width} numbers for each of its 81 cells")
    cells = []
    for start in range(0, len(fields), width):
        value, note, *_, editable = fields[start : start + width]
        marks = _digits(int(note)) if note.isdigit() else "".join(digit for digit in DIGITS if digit in note)
        cells.append((BLANK, marks) if value == "0" else (value if editable == "0" else f"+{value}", ""))
    return _game(cells, line)


def decode(text: str, line: int) -> list[Record]:
    """The records in a line that is in one of these notations, or none."""
    found: list[Record | None] = []
    if "<game" in text:
        found = [attempt(line, _open_sudoku, data) for data in _GAME.findall(text)]
    elif library := _LIBRARY.match(text):
        found = [attempt(line, _library, *library.groups())]
    elif "://" in text or "www." in text:
        found = [attempt(line, _link, *link) for link in _LINK.findall(text)]
    elif re.fullmatch(r"\s*S9B\w{100,}\s*", text):
        found = [attempt(line, _sudokuwiki, text.strip())]
    return [record for record in found if record]
