"""The whole drawing of a puzzle, and the words that go with it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ninefold._board.board import Board
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS
from ninefold._board.layers import Layer
from ninefold._clues.clue import Clue
from ninefold._clues.own import AllOf, Own
from ninefold._drawing import margins, sentences
from ninefold._drawing.cages import label_of
from ninefold._drawing.marks import shaded
from ninefold._drawing.shapes import CHARACTER, Path, Shape, Text, Wash, moved
from ninefold._drawing.sheet import NAME_SIZE, Sheet
from ninefold._drawing.styles import GRID, MARKS, STYLES, WASHES
from ninefold._model.sudoku import Sudoku

_BORDER = 0.07
_WALL = 0.055
_LONGEST_LABEL = 10
_DRAWN_ON_LAYERS = ("counter_circle", "counter_arrows")


class Part(NamedTuple):
    layer: int
    clue: int | None
    """Its place among the constraints."""
    shapes: list[Shape]


class Picture(NamedTuple):
    width: float
    height: float
    margin: float
    parts: list[Part]
    """From the bottom up."""


def _lattice(first: int, last: int, sheet: Sheet) -> Iterator[Shape]:
    """The thin lines of a rectangle, from its first and last cells."""
    (left, top), (right, bottom) = (
        moved(sheet.centre(first), (-0.5, -0.5)),
        moved(sheet.centre(last), (0.5, 0.5)),
    )
    for step in range(1, round(max(right - left, bottom - top))):
        yield from [Path([(left + step, top), (left + step, bottom)], "rule", 0.02)] * (left + step < right)
        yield from [Path([(left, top + step), (right, top + step)], "rule", 0.02)] * (top + step < bottom)


def _lines_of(board: Board) -> Iterator[Shape]:
    sheet = Sheet(board, [])
    for grid in board.grids:
        yield from _lattice(grid.rows[0][0], grid.rows[-1][-1], sheet)
    for region in board.regions:
        yield from (Path(loop, "ink", _WALL, closed=True) for loop in sheet.outlines(region))
    for grid in board.grids:
        cells = (cell for row in grid.rows for cell in row)
        yield from (Path(loop, "ink", _BORDER, closed=True) for loop in sheet.outlines(cells))
    for layer, panel, _ in board.planes.values():
        if layer and layer.shape:
            above = CHARACTER * NAME_SIZE * len(layer.name) / 2 - 0.5, -0.75
            yield Text(moved(sheet.centre(panel[0]), above), layer.name, NAME_SIZE)
            yield from (Path(loop, closed=True) for cell in panel for loop in sheet.outlines([cell]))


@lru_cache(8)
def _grid(board: Board) -> Part:
    return Part(GRID, None, list(_lines_of(board)))


def _filled_layer(layer: Layer, cells: range, text: str, sheet: Sheet) -> Part:
    marks = {cell: mark for cell, mark in zip(cells, text, strict=True) if mark != BLANK}
    if layer.look == "shading":
        dark = [cell for cell, mark in marks.items() if mark != SYMBOLS[layer.values[0]]]
        return Part(WASHES - 1, None, list(shaded(dark, "shade", sheet)))
    if layer.look == "regions":
        regions = ([cell for cell in marks if marks[cell] == mark] for mark in sorted({*marks.values()}))
        loops = (loop for region in regions for loop in sheet.outlines(region))
        return Part(GRID, None, [Path(loop, "ink", _WALL, closed=True) for loop in loops])
    corner, size = ((0, 0), 0.66) if layer.shape else ((0.33, 0.33 - 0.26 * sheet.claim("layer")), 0.26)
    return Part(
        MARKS + 1, None, [Text(moved(sheet.centre(c), corner), mark, size) for c, mark in marks.items()]
    )


def shown(clue: Clue) -> Iterator[Clue]:
    """A group of clues with no look or words of its own is shown as its members."""
    if isinstance(clue, AllOf) and clue.look == "none" and not clue.text:
        yield from (each for inner in clue.clues for each in shown(inner))
    else:
        yield clue


def is_drawn(clue: Clue, board: Board) -> bool:
    """A named clue on a layer is not, since it would seem to be about the digits. Nor are cages that could
    not be read: those of one clue that cross, and any with a long label."""
    style, cells = clue._drawn_as().style, clue._cells()
    if style == "tagged_cages" and len(set(cells)) < len(cells):
        return False
    if style in ("cage", "dotted_cage") and len(label_of(clue, board)) > _LONGEST_LABEL:
        return False
    on_any_cells = isinstance(clue, Own) or style in _DRAWN_ON_LAYERS
    return style in STYLES and (on_any_cells or max(cells, default=0) < board.size)


def picture(sudoku: Sudoku, digits: str | None = None) -> Picture:
    """`digits` are written in, the givens if it is None. Among others, the givens are bold.

    A solution brings its layers.
    """
    board, givens = sudoku._board, sudoku._in_alphabet(sudoku.givens)
    members = ((number, each) for number, clue in enumerate(sudoku.constraints) for each in shown(clue))
    drawn = [(number, clue) for number, clue in members if is_drawn(clue, board)]
    sheet, parts = Sheet(board, [clue for _, clue in drawn]), []
    margins.make_room(sheet)
    for number, clue in drawn:
        height, draw = STYLES[clue._drawn_as().style]
        shapes = list(draw(clue, sheet))
        washes: list[Shape] = [shape for shape in shapes if isinstance(shape, Wash)]
        rest = [shape for shape in shapes if not isinstance(shape, Wash)]
        parts += [Part(WASHES, None, washes)] * bool(washes and rest)
        parts.append(Part(height, number, rest) if rest else Part(WASHES, number, washes))
    written: list[Shape] = [
        Text(sheet.centre(cell), digit, 0.66, bold=bool(digits) and digit == givens[cell])
        for cell, digit in enumerate(givens if digits is None else digits)
        if digit != BLANK
    ]
    parts += (_grid(board), Part(MARKS + 1, None, written))
    for name, text in getattr(digits, "layers", {}).items():
        layer, cells, _ = board.plane(name)
        parts += [_filled_layer(layer, cells, text, sheet)] if layer else []
    return Picture(
        sheet.width, sheet.height, max(sheet.margin, _BORDER), sorted(parts, key=lambda part: part.layer)
    )


def legend(sudoku: Sudoku) -> list[str]:
    """The rules beyond those of every Sudoku, each once."""
    board = sudoku._board
    members = {each: is_drawn(each, board) for clue in sudoku.constraints for each in shown(clue)}
    sheet = Sheet(board, [clue for clue, is_seen in members.items() if is_seen])
    found = (
        *sentences.about_the_board(board),
        *(sentences.of_drawn(clue, sheet) for clue in sheet.clues),
        *[sentences.IN_PIECES] * any(sentences.is_in_pieces(clue, board) for clue in sheet.clues),
        *sentences.of_undrawn([clue for clue, is_seen in members.items() if not is_seen], board),
    )
    return list(dict.fromkeys(found))
