"""Turns whatever a caller passes as a puzzle into a line."""

import re
from typing import TypeAlias

from ninefold._grid import BLANK, PuzzleError

Puzzle: TypeAlias = str

_LINE = re.compile(r"[0-9.]{81}")


def as_line(puzzle: Puzzle) -> str:
    if not _LINE.fullmatch(puzzle):
        raise PuzzleError("a puzzle is 81 characters: 1 to 9, and . or 0 for a blank")
    return puzzle.replace("0", BLANK)
