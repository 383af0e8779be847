"""Turns whatever a caller passes as a puzzle into a line."""

import re
from collections.abc import Sequence
from typing import Protocol, TypeAlias

from ninefold._formats.record import Record
from ninefold._grid import BLANK, PuzzleError, cell_name


class _Array(Protocol):
    """An array with the buffer protocol, such as NumPy's."""

    def tolist(self) -> object: ...


Puzzle: TypeAlias = str | bytes | Record | Sequence[object] | _Array

_LINE = re.compile(r"[0-9.]{81}")
_DOTTED_LINE = re.compile(r"[1-9.]{81}")


def as_line(puzzle: Puzzle) -> str:
    if isinstance(puzzle, str) and _LINE.fullmatch(puzzle):
        return puzzle.replace("0", ".")
    return as_record(puzzle).puzzle


def as_record(puzzle: Puzzle) -> Record:
    """The puzzle with whatever entries and pencil marks came with it."""
    if isinstance(puzzle, Record):
        if not (_DOTTED_LINE.fullmatch(puzzle.puzzle) and _DOTTED_LINE.fullmatch(puzzle.entries)):
            raise PuzzleError("a Record's puzzle and entries are 81 characters: 1 to 9, and . for a blank")
        return puzzle
    if isinstance(puzzle, str) and _LINE.fullmatch(puzzle):
        return Record(1, puzzle.replace("0", "."))
    from ninefold._formats.values import from_value  # the parser is slow to import in Pyodide

    return from_value(puzzle)


def filled_in(game: Record, entries: Puzzle | None) -> str:
    """The game's givens with a player's digits: all those in `entries`, or else the game's own."""
    played = game if entries is None else as_record(entries)
    digits = list(map(max, played.puzzle, played.entries))  # a blank sorts before every digit
    for cell, (given, digit) in enumerate(zip(game.puzzle, digits, strict=True)):
        if BLANK != given != digit != BLANK:
            raise PuzzleError(f"the entries put {digit} in {cell_name(cell)}, where {given} is given")
    return "".join(map(max, game.puzzle, digits))
