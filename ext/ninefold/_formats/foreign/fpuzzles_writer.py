"""Writes f-puzzles' JSON. A clue without a key becomes others with the same meaning, or else a drawing."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

from ninefold import clues
from ninefold._board.board import Board, board_of, square_board
from ninefold._board.digits import SYMBOLS
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import default_box
from ninefold._clues.clue import Clue
from ninefold._drawing.picture import shown
from ninefold._formats.foreign import fpuzzles, fpuzzles_pictures, fpuzzles_words, lzstring, shapes
from ninefold._formats.foreign.fpuzzles import Entry
from ninefold._formats.foreign.fpuzzles_pictures import before, names, outside
from ninefold._model.sudoku import Sudoku

_KEYS: dict[Any, str] = {
    make: key
    for table in (fpuzzles.LINES, fpuzzles.OUTSIDE, fpuzzles.AREAS, fpuzzles.SHADED)
    for key, make in table.items()
}
_Part = tuple[str, Entry | bool]


def _is_plain(board: Board) -> bool:
    return board_of(board.plan._replace(layers=())).is_square


def _sum(grid: Board, cells: Sequence[int], total: int) -> _Part | None:
    """A little killer if the cells are a whole diagonal, or a cage if they differ anyway."""
    for direction, step in fpuzzles.DIRECTIONS.items():
        row, column = (at - by for at, by in zip(grid.places[cells[0]], step, strict=True))
        if (row, column) not in grid.cell_at and shapes.ray(grid, row, column, *step) == list(cells):
            arrow = {"cell": before(grid, cells[0], step), "direction": direction}
            return "littlekillersum", {**arrow, "cells": names(grid, cells), "value": str(total)}
    houses = (*grid.rows, *grid.columns, *grid.regions) if grid.plan.houses else ()
    if any(len(set(cells).intersection(house)) == len(cells) for house in houses):
        return "killercage", {"cells": names(grid, cells), "value": str(total)}
    return None


def _part(clue: Clue, grid: Board) -> _Part | None:
    """The key and entry of a clue that takes just one."""
    cells: Sequence[int] = getattr(clue, "cells", ())
    listed, key = names(grid, cells), _KEYS.get(type(clue), "")
    value = {"value": str(getattr(clue, "value", ""))}
    match clue:
        case clues.AntiKnight() | clues.AntiKing() | clues.Disjoint():
            return next(key for key, flag in fpuzzles.FLAGS.items() if flag == clue), True
        case clues.Diagonal() | clues.ExtraRegion() if len(cells) < grid.side or not _is_plain(grid):
            return "killercage", {"cells": listed}  # SudokuPad would give an extra region a total
        case clues.Diagonal():
            for key, rises in fpuzzles.DIAGONALS.items():
                if shapes.diagonal(grid.side, rises) == sorted(cells):
                    return key, True
            return "extraregion", {"cells": listed}
        case clues.Cage() if clue.value != 0:
            return "killercage", {"cells": listed, **(value if clue.value else {})}
        case clues.XV(value=5 | 10) if shapes.is_edge(cells, grid):
            return "xv", {"cells": listed, "value": "V" if clue.value == 5 else "X"}
        case clues.Sum() | clues.XV() if clue.value:
            return _sum(grid, cells, clue.value)
        case clues.Difference() | clues.Ratio() if shapes.is_edge(cells, grid):
            return clue.type, {"cells": listed, **({} if clue == type(clue)(cells) else value)}
        case clues.Greater():
            return "thermometer", {"lines": [listed[::-1]]}
        case clues.Whisper():
            return "whispers", {"lines": [listed], **value}
        case clues.Lockout() if clue.value == grid.side // 2:
            return "lockout", {"lines": [listed]}
        case clues.Modular(value=3):
            return "modularline", {"lines": [listed]}
        case clues.RegionSum() if not grid.region_of.keys() >= set(cells):
            return None
        case clues.Arrow(circle) if list(circle) == sorted(circle) and (len(circle) == 1 or grid.side <= 9):
            start = next((cell for cell in circle if cell in grid.neighbours(cells[0])), circle[-1])
            return "arrow", {"cells": names(grid, circle), "lines": [names(grid, [start, *cells])]}
        case clues.Quadruple():
            return "quadruple", {"cells": listed, "values": clue.values}
        case clues.Clone():
            return "clone", {"cells": listed, "cloneCells": names(grid, clue.other)}
        case _ if key in fpuzzles.OUTSIDE:
            return key, {"cell": outside(grid, cells), **value}
        case _ if key in fpuzzles.LINES:
            return key, {"lines": [listed]}
        case _ if key in fpuzzles.AREAS:
            return key, {"cells": listed}
    return None


def _parts(clue: Clue, sudoku: Sudoku) -> list[_Part] | None:
    """None if f-puzzles cannot hold the clue. Negative rules and candidates are judged together."""
    grid = sudoku._board
    if max(clue._cells(), default=0) >= grid.size:
        return None
    if isinstance(clue, clues.Windoku) and _is_plain(grid):
        windows = shapes.windows(grid.side, isqrt(grid.side), isqrt(grid.side))
        return [("extraregion", {"cells": names(grid, cells)}) for cells in windows]
    if isinstance(clue, clues.Minimum | clues.Maximum):
        # Their cells all become one area, and there is no border inside an area.
        around = {other for cell in clue.cells for other in grid.neighbours(cell)}.difference(clue.cells)
        alike = (other for other in sudoku.constraints if other.type == clue.type)
        if any(around.intersection(other._cells()) for other in alike):
            return None
    if isinstance(clue, clues.Odd | clues.Even | clues.Minimum | clues.Maximum):
        return [(_KEYS[type(clue)], {"cell": name}) for name in names(grid, clue.cells)]
    if isinstance(clue, clues.Negative | clues.Candidates | clues.Given):
        return []
    return [part] if (part := _part(clue, grid)) else None


def _negatives(held: Sequence[Clue], grid: Board) -> Entry | None:
    """f-puzzles decides which edges are free, so its flags must forbid just what the clues do."""
    rules = [clue for clue in held if isinstance(clue, clues.Negative)]
    kinds = (("ratio", "ratios"), ("xv", "sums"))
    keys = [key for key, kind in kinds if any(getattr(rule, kind) for rule in rules)]
    nonconsecutive = any(rule.differences for rule in rules)
    marks = [clue for clue in held if (_part(clue, grid) or [""])[0] == clue.type]
    if shapes.bans(fpuzzles.negatives(keys, nonconsecutive, marks), grid) != shapes.bans(rules, grid):
        return None
    return {key: value for key, value in (("nonconsecutive", nonconsecutive), ("negative", keys)) if value}


def _held(sudoku: Sudoku) -> dict[Clue, list[_Part]]:
    """The clues that f-puzzles can hold."""
    found = {clue: parts for clue in sudoku.constraints if (parts := _parts(clue, sudoku)) is not None}
    unfit: tuple[type[Clue], ...] = (clues.Negative,) * (_negatives(list(found), sudoku._board) is None)
    if not all(shapes.allowed_digits(sudoku._with(constraints=found)).values()):
        unfit += (clues.Candidates, clues.Given)
    return {clue: parts for clue, parts in found.items() if not isinstance(clue, unfit)}


def _grid(sudoku: Sudoku) -> list[list[Entry]]:
    grid, usual = sudoku._board, square_board(sudoku.side, default_box(sudoku.side))
    cells: list[Entry] = [{} for _ in range(grid.size)]
    if grid.regions != usual.regions or not _is_plain(grid):
        cells = [{"region": grid.region_of.get(cell)} for cell in range(grid.size)]
    for cell, digits in shapes.allowed_digits(sudoku).items():
        is_given = sudoku.givens[cell] == SYMBOLS[digits[0]]
        marks = {"givenPencilMarks": digits, "centerPencilMarks": digits}  # SudokuPad shows only the second
        cells[cell] |= {"value": digits[0] or "0", "given": True} if is_given else marks
    return [[cells[cell] for cell in row] for row in grid.rows]


def write(sudoku: Sudoku, for_sudokupad: bool = False) -> str:
    """The packed data of a link. SudokuPad, which does not solve, takes rectangles and other digits too."""
    board = sudoku._board
    if not (len(board.grids) == 1 and board.plan.houses if for_sudokupad else _is_plain(board)):
        name = "SudokuPad" if for_sudokupad else "f-puzzles"
        kind = sudoku._with(constraints=(), layers=(), unread=())._kind
        raise PuzzleError(f"a link to {name} cannot express {kind}; JSON and a share link hold any board")
    apart = sudoku._with(constraints=[each for clue in sudoku.constraints for each in shown(clue)])
    held = _held(apart)
    unheld = [clue for clue in apart.constraints if clue not in held]
    puzzle: Entry = {"size": sudoku.side, "grid": _grid(sudoku._with(constraints=held))}
    for key, entry in (part for parts in held.values() for part in parts):
        puzzle.setdefault(key, entry if entry is True else [])
        if isinstance(entry, dict):
            for kind, part in [(key, entry), *fpuzzles_pictures.of_entry(key, entry, sudoku.side)]:
                puzzle.setdefault(kind, []).append(part)
    puzzle |= _negatives(list(held), board) or {}
    stated = fpuzzles.read(puzzle).sudoku if _is_plain(board) else sudoku._with(constraints=held)
    for kind, drawing in fpuzzles_pictures.of_clues(unheld, board):
        puzzle.setdefault(kind, []).append(drawing)
    return lzstring.pack(fpuzzles_words.write(puzzle, sudoku, stated, unheld))
