"""Samurai: five grids on a canvas of 21x21, written with or without the gaps between them."""

import re
from collections.abc import Sequence

from ninefold._board.errors import PuzzleError
from ninefold._formats.cells import is_blank, on_board
from ninefold._formats.record import Record

_CORNERS = ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))
_GRIDS = [(top + row, left + column) for top, left in _CORNERS for row in range(9) for column in range(9)]
_CANVAS = [(row, column) for row in range(21) for column in range(21)]
_PLACES = {369: sorted(set(_GRIDS)), 405: _GRIDS, 441: _CANVAS}
_NOT_ABOVE_9 = re.compile(r"[ -@](?:\.0)?")
_WIDTHS = [18] * 6 + [21] * 3 + [9] * 3 + [21] * 3 + [18] * 6


def cells_in(rows: Sequence[Sequence[str]]) -> list[str]:
    """The cells of 21 rows that have a Samurai's shape, or none. A row may lack the gap at its end."""
    filled = [at for at, row in enumerate(rows) if any(row)] or [0]
    rows = rows[filled[0] : filled[-1] + 1] if len(rows) > 21 else rows  # without a spreadsheet's margin
    rows = [row if any(row[21:]) else row[:21] for row in rows]
    if len(rows) == 21 and all(len(row) == width for row, width in zip(rows, _WIDTHS, strict=True)):
        return [cell for row in rows for cell in row]
    cells = [cell for row in rows for cell in [*row, *[""] * 6 * (len(row) == 15)]]
    return cells if len(rows) == 21 and fits(cells) and set(map(len, rows)) <= {15, 21} else []


def fits(cells: Sequence[str]) -> bool:
    """A 21x21 puzzle has as many cells as the canvas, but digits in the gaps."""
    outside = (cell for place, cell in zip(_CANVAS, cells, strict=False) if place not in _GRIDS)
    is_canvas = len(cells) == 441 and all(is_blank(cell) or not cell.isalnum() for cell in outside)
    is_canvas = is_canvas and all(_NOT_ABOVE_9.fullmatch(cell) or is_blank(cell) for cell in cells)
    return len(cells) in (369, 405) or is_canvas


def read(cells: Sequence[str], line: int) -> Record:
    """405 cells are the five grids in reading order."""
    canvas: dict[tuple[int, int], str] = {}
    for place, cell in zip(_PLACES[len(cells)], cells, strict=True):
        if is_blank(shared := canvas.setdefault(place, cell)):
            canvas[place] = cell
        elif shared != cell and not is_blank(cell):
            raise PuzzleError(f"two grids of the Samurai disagree about r{place[0] + 1}c{place[1] + 1}")
    return on_board([canvas[at] if at in _GRIDS else " " for at in _CANVAS], line, 21, 9, grids="samurai")
