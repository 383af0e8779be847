"""Tells the formats of variant puzzles by sight, so that classic input never imports their readers."""

import re
from typing import Any

from ninefold._formats.labels import CUT, PUZZLE_NAME

EXPORT = "in its editor, export it as an f-puzzles or SudokuMaker link, which holds the whole puzzle"
SHORT_LINK = f"this short link names a puzzle on a server, and cannot be read offline: {EXPORT}"

_START = r"(?<![^\s,;|\"'(<])"
_LINK = rf"{_START}[^\s,;|\"'(<]{{0,200}}?"
_TAIL = r"[^\s,;|\"')>]*"
_QUERY = r"\?(?:[^\s&]{0,99}&){0,9}?"
_SUDOKUPAD = r"(?:sudokupad(?:\.app|\.svencodes\.com)|crackingthecryptic\.com)"
# Where each + has become a space, the data may go on in the next word.
_PACKED = r"((?![\w/%-]*+(?:[+=]|(?<=%2B)))(?:[\w/%-]++ +(?=[\w/%=-]))*+[\w/%=-]*+|[\w+/%=-]*+)"
_ISS_NAME = r"[A-Z][A-Za-z]*+"
_ISS_FLAG = r"(?:Anti|Strict|Global|Chaos|Dutch|Disjoint|No)[A-Z][A-Za-z]|Windoku"
_KILLER = r"[0-9A-Za-jv<>^`',.]"
_POINTERS = r"(?=.{0,9}[1-9A-Za-j])(?=(?:[^\s<>^`v]{0,20}+[<>^`v]){12})"
# A format's name, and a pattern whose group is its data. Earlier ones are taken out of the text first.
_TEXTS = [
    ("json", r'(?s)\A\s*+(\{(?=.*"(?:side"|shape"|constraints"|formatVersion"|grid":\s*\[\s*\[\s*\{)).*)'),
    ("share link", rf"{_LINK}#ninefold=2&d=([\w-]*+){_TAIL}"),
    ("packed", rf"{_LINK}(?:[?&](?:load|puzzle)=|\b(?:fpuz(?:zles)?|scl|ctc))(?=N4){_PACKED}{_TAIL}"),
    ("packed", rf"{_START}(?=N4Ig){_PACKED}"),
    ("scf", rf"(?:{_LINK}{_SUDOKUPAD}\S{{0,99}}?\b|\A(?=\S+\Z))scf([0-9A-Za-x]{{14}}[^\s\"?#>]*){_TAIL}"),
    ("iss link", rf"{_LINK}Interactive-Sudoku-Solver[^\s?]{{0,99}}{_QUERY}q=([^\s\"&#)>]*){_TAIL}"),
    ("short link", rf"{_LINK}({_SUDOKUPAD}/\w|(?:f-puzzles\.com|sudokumaker\.app)/?\?){_TAIL}"),
    ("penpa", rf"{_LINK}(/penpa[\w-]*/?[?#]){_TAIL}"),
    (
        "iss",
        rf"(?s){_START}(\.++(?:{_ISS_NAME}\s*+\.++){{0,20}}?(?:{_ISS_NAME}~|~[Rr]|{_ISS_FLAG})"
        r"(?:.*(?:~|[Rr]\dC\d))?(?:[\w.=+-]|\s++(?=\.))*+)",
    ),
    ("killer numbers", r"(?<!\w)(\dx\d:\w?:\w:(?:[\w:-]|(?<=:)\s++(?=\d++:))*+)"),
    ("sumocue", r"SumoCueV1(=[^\s,;\"]*)"),
    ("solo", r"(?<!\S)(\d\d?(?:x\d\d?|j)[a-z\d]{0,8}:[a-z\d_,]{12,})(?!\S)"),
    ("killer pointers", rf"(?<![^\s,;|\"]){_POINTERS}({_KILLER}{{81}})(?![^\s,;|\"])"),
    ("killer pointers", rf"(?<!\S){_POINTERS}({_KILLER}{{60,99}})(?!\S)"),
]
_HINT = re.compile(r"[~<>^`{]|N4|\.[A-Z]|\d[xj]\w*:|SumoCue|scf|\.app|\.com|/penpa|-Solver|=2&d=")
_OF_A_BOARD = {"side", "shape", "box", "grids", "digits", "unread"}
_OUR_KEYS = {"version", "side", "box", "regions", "givens", "constraints"}

ISS_PLACES = "123456789abcdefg"
ISS_NOTE = re.compile(r"# (title|author|rules|solution|alphabet|unread):(?: |$)(.*)")
SUKAKU_ROW = re.compile(r"[\s|]*(?:(?![.0]{9})" + "".join(f"[{d}.0]" for d in range(1, 10)) + r"[\s|]*){9}")
CAGE_LINE = re.compile(r"\s*(\d{1,3}|\?)[\s:=,;]+(?=[Rr]\d\d? ?[Cc])")
MAP_ROW = re.compile(r"(?=.*[A-Za-z])(?:[\s|,;]*+(?:[A-Za-z]\d?|\.))++[\s|,;]*")
TOTALS = re.compile(r"\s*(?:[A-Za-z]{3,}:\s*(?=$|[A-Za-z]\w?\s*=))|\s*[A-Za-z]\w?\s*[=:]\s*[\d?]")


def in_text(text: str) -> tuple[list[tuple[str, str]], str]:
    """The format and data of each puzzle in the text, and the text with CUT in their place."""
    found: list[tuple[str, str]] = []
    for name, pattern in _TEXTS if _HINT.search(text) else ():
        found += [(name, data) for data in re.findall(pattern, text)]
        text = re.sub(pattern, CUT, text)
    return found, text


def _is_grid_of_objects(rows: Any) -> bool:
    first = rows[0] if isinstance(rows, list) and rows else None
    return isinstance(first, list) and any(isinstance(cell, dict) for cell in first)


def of_object(value: dict[str, Any]) -> str | None:
    """The format of a parsed JSON object, if it is one puzzle with its rules."""
    if "formatVersion" in value and isinstance(value.get("puzzle") or value.get("sudoku"), dict):
        return "SudokuMaker"
    if "size" in value and _is_grid_of_objects(value.get("grid")):
        return "f-puzzles"
    if _is_grid_of_objects(value.get("cells")) and value.keys() & {"regions", "cages", "lines", "cellSize"}:
        return "SudokuPad"
    if "givens" in value:
        is_ours = value.keys() & _OF_A_BOARD or value.get("regions") or value.get("constraints")
    else:
        is_bare = "side" in value and value.keys() <= _OUR_KEYS
        is_ours = is_bare or isinstance(value.get("constraints"), list)
    if is_ours and not any(PUZZLE_NAME.fullmatch(str(key)) for key in value.keys() - {"givens", "grids"}):
        return "ninefold"
    return None


def map_cells(text: str) -> list[str]:
    """The names of the cages in a row of a killer's map."""
    words = re.findall(r"[\w.]+", text)
    return words if len(words) > 3 and all(len(word) < 3 for word in words) else list("".join(words))
