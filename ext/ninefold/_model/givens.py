"""Digits on a board, from the forms in which people pass them."""

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import Any

from ninefold._board.board import Board
from ninefold._board.checks import items, whole
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS, in_words
from ninefold._board.errors import PuzzleError

_VALUES: dict[str, int | None] = {BLANK: None, **{symbol: value for value, symbol in enumerate(SYMBOLS)}}


def values_in(text: str) -> list[int | None]:
    """Of text that is known to be sound."""
    return [_VALUES[mark] for mark in text]


def as_text(values: Iterable[int | None]) -> str:
    return "".join(BLANK if value is None else SYMBOLS[value] for value in values)


def _value(cell: Any, what: str) -> int | None:
    if not isinstance(cell, str):
        return whole(cell, f"each of {what}")
    if cell.upper() not in _VALUES:
        raise PuzzleError(f"{what} hold {cell!r:.40}, which is neither a digit nor a blank")
    return _VALUES[cell.upper()]


def _cells(value: Any, what: str) -> list[Any]:
    return list("".join(value.split())) if isinstance(value, str) else items(value, what)


def loose_values(value: Any, what: str) -> tuple[list[int | None], tuple[int, int] | None]:
    """From characters or numbers, flat or in rows. Also gives the shape of any rows."""
    if isinstance(value, str) and _VALUES.keys() >= set(value):
        return values_in(value), None
    cells, shape = _cells(value, what), None
    if cells and all(len(row) > 1 if isinstance(row, str) else isinstance(row, Iterable) for row in cells):
        rows = [_cells(row, what) for row in cells]
        if len({len(row) for row in rows}) > 1:
            raise PuzzleError(f"{what} have {len(rows)} rows, but not all of one length")
        cells, shape = [cell for row in rows for cell in row], (len(rows), len(rows[0]))
    return [cell if cell is None or type(cell) is int else _value(cell, what) for cell in cells], shape


def implied_side(count: int) -> int:
    if isqrt(count) ** 2 != count:
        raise PuzzleError(f"{count:,} givens and blanks do not fill a {isqrt(count)}x{isqrt(count)} grid")
    return isqrt(count)


def checked_values(values: Sequence[int | None], digits: Sequence[int], what: str) -> list[int | None]:
    """0 is a blank, unless it is one of the digits."""
    found = list(values) if 0 in digits else [value or None for value in values]
    if strays := [value for value in set(found) if value is not None and value not in digits]:
        raise PuzzleError(f"{what} hold {min(strays)}, which is not a digit {in_words(digits)}")
    return found


def on_grid(
    values: list[int | None], shape: tuple[int, int] | None, board: Board, what: str
) -> list[int | None]:
    """One for each of the grid's cells. The gaps between grids may be listed too, as blanks."""
    height, width = board.height, board.width
    if len(values) == height * width != board.size:
        gaps = (value for at, value in enumerate(values) if divmod(at, width) not in board.cell_at)
        if any(gaps):
            raise PuzzleError(f"{what} have a digit in a gap between the grids")
        values = [values[row * width + column] for row, column in board.cell_at]
    if len(values) != board.size or shape not in (None, (height, width)):
        size = f"a {height}x{width} grid" if len(board.grids) == 1 else f"these grids' {board.size} cells"
        count = "{}x{}".format(*shape) if shape else f"{len(values):,}"
        raise PuzzleError(f"{count} {what.removeprefix('the ')} and blanks do not fill {size}")
    return checked_values(values, board.digits, what)
