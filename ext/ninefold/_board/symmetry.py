"""Symmetries of a pattern of givens. An orbit is a set of cells that a symmetry maps onto each other."""

from collections.abc import Callable, Sequence
from functools import cache

from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError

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
_CLASSIC = tuple(divmod(cell, 9) for cell in range(81))
_IS_BLANK = bytes(code == ord(BLANK) for code in range(256))


def _images(symmetry: str, places: Sequence[tuple[int, int]]) -> list[int]:
    if symmetry not in _MOVES:
        raise ValueError(f"symmetry must be one of {', '.join(SYMMETRIES)}, not {symmetry!r}")
    # Doubled, so that they are whole numbers on an even side too.
    last_row, last_column = map(max, zip(*places, strict=True))
    cell_at = {
        (2 * row - last_row, 2 * column - last_column): cell for cell, (row, column) in enumerate(places)
    }
    if not all(_MOVES[symmetry](*place) in cell_at for place in cell_at):
        raise PuzzleError(f"this board does not have the symmetry {symmetry}")
    return [cell_at[_MOVES[symmetry](*place)] for place in cell_at]


@cache
def successors(symmetry: str) -> bytes:
    """For each cell of a 9x9 grid, the next one round its orbit."""
    return bytes(_images(symmetry, _CLASSIC))


def orbits(symmetry: str, places: Sequence[tuple[int, int]] = _CLASSIC) -> list[tuple[int, ...]]:
    after = _images(symmetry, places)
    return sorted({tuple(sorted({c, after[c], after[after[c]], after[after[after[c]]]})) for c in after})


def has_symmetry(line: str, symmetry: str) -> bool:
    pattern = line.encode().translate(_IS_BLANK)
    return pattern == successors(symmetry).translate(pattern.ljust(256))


def symmetry_of(line: str) -> str:
    """The strongest symmetry that the pattern of givens has."""
    return next(symmetry for symmetry in SYMMETRIES if has_symmetry(line, symmetry))


def without_orbit(line: str, cell: int, symmetry: str) -> str:
    cells = list(line)
    while cells[cell] != BLANK:
        cells[cell] = BLANK
        cell = successors(symmetry)[cell]
    return "".join(cells)
