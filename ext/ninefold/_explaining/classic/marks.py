"""A player's pencil marks, and how far they can be trusted.

Some players pencil in every candidate and erase those they rule out. Others mark only pairs, or a few cells,
and then a digit that is not marked has not been ruled out.
"""

from collections.abc import Iterable

from ninefold._board.classic import BLANK, BOXES, CELLS, DIGITS, candidates, cell_name
from ninefold._board.errors import PuzzleError
from ninefold._explaining.step import Candidate

Marks = Iterable[Iterable[int | str]]

_SHAPE = "marks are 81 collections of digits from 1 to 9, one for each cell, such as '139' or ''"


def _read(marks: Marks | None) -> list[set[str]]:
    try:
        cells = [set() for _ in CELLS] if marks is None else [set(map(str, cell)) for cell in marks]
    except TypeError:
        raise PuzzleError(_SHAPE) from None
    if len(cells) != 81 or not all(cell <= set(DIGITS) for cell in cells):
        raise PuzzleError(_SHAPE)
    return cells


def _gap(line: str, marked: dict[int, set[str]]) -> str | None:
    """What shows that the marks are not a full list of candidates."""
    for cell in CELLS:
        if line[cell] == BLANK and cell not in marked and candidates(line, cell):
            return f"{cell_name(cell)} has none"
    for number, box in enumerate(BOXES, 1):
        left_out = [digit for cell in box if cell in marked for digit in candidates(line, cell)]
        for digit in DIGITS:
            # Whoever marks only pairs leaves out a digit with three places.
            if left_out.count(digit) > 2 and not any(digit in marked.get(cell, ()) for cell in box):
                return f"box {number} has no {digit}"
    return None


class Pencilling:
    """The marks in the blank cells of `line`.

    `omitted` are the digits that marked cells leave out. Only `complete` marks rule those out.
    `assumption` tells the player which it is.
    """

    def __init__(self, line: str, marks: Marks | None) -> None:
        marked = {cell: digits for cell, digits in enumerate(_read(marks)) if digits and line[cell] == BLANK}
        self.omitted: set[Candidate] = {
            (cell, int(digit)) for cell, digits in marked.items() for digit in DIGITS if digit not in digits
        }
        self.complete, self.assumption = False, ""
        if marked and (gap := _gap(line, marked)):
            self.assumption = f"Your pencil marks are taken as partial, since {gap}, and rule nothing out."
        elif marked:
            self.complete = True
            self.assumption = "Your pencil marks are taken as complete, so a digit not marked is ruled out."
