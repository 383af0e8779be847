"""The reader of each format, by its name in `signs`."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign import (
    desktop,
    fpuzzles,
    iss,
    killer,
    lzstring,
    share,
    signs,
    sudokumaker,
    sudokupad,
    typed_killer,
)
from ninefold._formats.foreign.checks import parse_json, within
from ninefold._formats.foreign.draft import Decoded
from ninefold._model.document import from_document

_OBJECTS: dict[str, Callable[[dict[str, Any]], Decoded]] = {
    "SudokuMaker": sudokumaker.read,
    "f-puzzles": fpuzzles.read,
    "SudokuPad": sudokupad.read_drawing,
}


def decode_object(value: Any) -> Decoded:
    """The puzzle in a parsed JSON object."""
    if not isinstance(value, dict):
        raise PuzzleError("the JSON is not an object")
    name = signs.of_object(value) or ""
    if name not in _OBJECTS:
        return Decoded(from_document(value))
    with within(name):
        return _OBJECTS[name](value)


def _read_json(text: str) -> Decoded:
    try:
        value = parse_json(text)
    except ValueError as error:
        raise PuzzleError(f"the JSON is damaged: {error}") from None
    return decode_object(value)


def _read_packed(data: str) -> Decoded:
    return decode_object(lzstring.unpack(unquote(unquote(data)), sudokupad.parse))


def _read_iss(text: str) -> Decoded:
    """Its comments may hold what ISS has no place for."""
    notes = [found.groups() for line in text.split("\n") if (found := signs.ISS_NOTE.match(line))]
    words: dict[str, Any] = {key: "\n".join(said for name, said in notes if name == key) for key, _ in notes}
    sudoku = iss.read(re.sub(r"(?<!\S)#.*", "", text)).sudoku
    words["unread"] = [said for name, said in notes if name == "unread"]
    return Decoded(sudoku._replace(**words) if notes else sudoku)


def _read_any(text: str) -> Decoded:
    """ISS takes a grid in any form."""
    from ninefold._formats.values import from_value

    if (record := from_value(text)).error:
        raise PuzzleError(record.error.partition(": ")[2])  # whose line is not that of the link
    return Decoded(record.sudoku)


# By the names in `signs`: how messages refer to the format, and its reader.
_TEXTS: dict[str, tuple[str, Callable[[str], Decoded]]] = {
    "json": ("", _read_json),
    "share link": ("the share link", share.read),
    "packed": ("", _read_packed),
    "scf": ("SudokuPad", lambda data: sudokupad.read_compact(unquote(data))),
    "iss link": ("", lambda query: _read_any(unquote(query.replace("+", " ")))),
    "iss": ("ISS", _read_iss),
    "killer numbers": ("killer", killer.read_numbers),
    "killer map": ("killer", typed_killer.read_map),
    "killer cages": ("killer", typed_killer.read_cages),
    "killer layers": ("killer", typed_killer.read_layers),
    "sumocue": ("SumoCue", desktop.read_sumocue),
    "ksudoku": ("KSudoku", desktop.read_ksudoku),
    "killer pointers": ("killer", killer.read_pointers),
}
_REFUSALS = {
    "short link": signs.SHORT_LINK,
    "penpa": f"a Penpa+ link is a drawing, whose rules cannot be read: {signs.EXPORT}",
    "solo": "this is a game id of Solo, which is not supported; give its grid or its cages",
}


def decode_marked(name: str, data: str) -> Decoded:
    if name in _REFUSALS:
        raise PuzzleError(_REFUSALS[name])
    title, read = _TEXTS[name]
    with within(title):
        return read(data)
