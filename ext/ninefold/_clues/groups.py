"""Clues that add groups of cells whose digits differ."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import isqrt

from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue, OnCells
from ninefold._clues.looks import Look, Tool
from ninefold._program.rules import Distinct, Rule


class ExtraRegion(OnCells):
    type, name = "extra_region", "Extra region"
    _words = "{cells} all differ"
    _look, _tool = Look("extra_region", "Extra region (shaded): its digits differ."), Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Distinct(self.cells)


class Diagonal(ExtraRegion):
    type, name = "diagonal", "Diagonal"
    _words = "{cells} all differ"
    _look, _tool = Look("diagonal", "Diagonal: the digits along a thin diagonal line differ."), Tool("slant")


class Disjoint(Clue):
    type, name = "disjoint", "Disjoint groups"
    _words = "cells at the same place in their boxes differ"
    _tool = Tool("switch")

    def _check(self, board: Board) -> None:
        if any(len({len(region) for region in grid.regions}) != 1 for grid in board.grids):
            raise PuzzleError("it needs boxes, or regions of one size")

    def _rules(self, board: Board) -> Iterator[Rule]:
        return (Distinct(group) for grid in board.grids for group in zip(*grid.regions, strict=True))


@lru_cache(16)
def _windows(board: Board) -> list[Rule]:
    side, size = board.side, isqrt(board.side)
    bands = [range(start, start + size) for start in range(1, side - size, size + 1)]
    # The lines between the windows are one more band, whose groups follow from the others.
    bands += [range(0, side, size + 1)] * (board.plan.houses and len(board.digits) == side)
    return [
        Distinct(tuple(grid.rows[row][column] for row in rows for column in columns))
        for grid, rows, columns in product(board.grids, bands, bands)
    ]


class Windoku(Clue):
    type, name = "windoku", "Windoku"
    _words = "digits differ in the extra boxes, which are one cell in from the edge and one cell apart"
    _look, _tool = Look("windoku", "Windoku: the digits in each shaded box differ."), Tool("switch")

    def _check(self, board: Board) -> None:
        if board.plan.shape not in [(side, side) for side in (4, 9, 16, 25)]:
            raise PuzzleError("it needs a side of 4, 9, 16 or 25")

    def _rules(self, board: Board) -> list[Rule]:
        return _windows(board)
