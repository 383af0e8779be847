"""Symmetries of a pattern of givens. An orbit is a set of cells that a symmetry maps onto each other."""

from collections.abc import Callable
from functools import cache

from ninefold._grid import BLANK, CELLS

# Each takes a row and a column, counted from the centre, to the next cell of their orbit.
_MOVES: dict[str, Callable[[int, int], tuple[int, int]]] = {
    "rotate90": lambda row, column: (column, -row),
    "rotate180": lambda row, column: (-row, -column),
    "mirror": lambda row, column: (row, -column),
    "flip": lambda row, column: (-row, column),
    "diagonal": lambda row, column: (column, row),
    "antidiagonal": lambda row, column: (-column, -row),
    "none": lambda row, column: (row, column),
}
SYMMETRIES = tuple(_MOVES)


@cache
def successors(symmetry: str) -> bytes:
    """For each cell, the next one round its orbit."""
    if symmetry not in _MOVES:
        raise ValueError(f"symmetry must be one of {', '.join(SYMMETRIES)}, not {symmetry!r}")
    moved = (_MOVES[symmetry](cell // 9 - 4, cell % 9 - 4) for cell in CELLS)
    return bytes(40 + 9 * row + column for row, column in moved)


def has_symmetry(line: str, symmetry: str) -> bool:
    images = enumerate(successors(symmetry))
    return all((line[cell] == BLANK) == (line[image] == BLANK) for cell, image in images)


def symmetry_of(line: str) -> str:
    """The strongest symmetry that the pattern of givens has."""
    return next(symmetry for symmetry in SYMMETRIES if has_symmetry(line, symmetry))


def without_orbit(line: str, cell: int, symmetry: str) -> str:
    cells = list(line)
    while cells[cell] != BLANK:
        cells[cell] = BLANK
        cell = successors(symmetry)[cell]
    return "".join(cells)
