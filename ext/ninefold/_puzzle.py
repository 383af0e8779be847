"""Turns whatever a caller passes as a puzzle into a line."""

import re
from collections.abc import Sequence
from typing import Protocol, TypeAlias

from ninefold._formats.record import Record


class _Array(Protocol):
    """An array with the buffer protocol, such as NumPy's."""

    def tolist(self) -> object: ...


Puzzle: TypeAlias = str | bytes | Record | Sequence[object] | _Array

_LINE = re.compile(r"[0-9.]{81}")


def as_line(puzzle: Puzzle) -> str:
    if isinstance(puzzle, str) and _LINE.fullmatch(puzzle):
        return puzzle.replace("0", ".")
    return as_record(puzzle).puzzle


def as_record(puzzle: Puzzle) -> Record:
    """The puzzle with whatever entries and pencil marks came with it."""
    if isinstance(puzzle, Record):
        return puzzle
    if isinstance(puzzle, str) and _LINE.fullmatch(puzzle):
        return Record(1, puzzle.replace("0", "."))
    from ninefold._formats.values import from_value  # the parser is slow to import in Pyodide

    return from_value(puzzle)
