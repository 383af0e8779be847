"""Clues in which a digit says where another stands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ninefold._board.board import Board
from ninefold._board.digits import digits_in
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells
from ninefold._clues.clue import OnCells, at_least
from ninefold._clues.looks import Look, Tool
from ninefold._program.rules import Rule, Spelt
from ninefold._program.tables import Graph, graph


@lru_cache(1024)
def pointing(values: int, length: int, pointer: int, digit: int, differ: bool) -> Graph:
    """The cell at place `pointer` says where the digit stands, counting from 1."""
    bit = values & 1 << digit

    def step(state: int | None, place: int) -> Iterator[tuple[int, int]]:
        for target in range(length) if state is None else [state]:
            mask = bit if place == target else values & ~(bit * differ)
            yield (mask & 2 << target if place == pointer else mask), target

    return graph(length, None, step)


class _Index(OnCells):
    _tool = Tool("area")

    def _lines(self, board: Board) -> Sequence[Cells]:
        raise NotImplementedError

    def _check(self, board: Board) -> None:
        super()._check(board)
        lines = self._lines(board)
        for cell in self.cells if len(board.grids) > 1 or board.plan.layers else ():
            if sum(cell in line for line in lines) != 1:
                raise PuzzleError(f"{board.name(cell)} must be in just one grid")

    def _rules(self, board: Board) -> Iterator[Rule]:
        cells = set(self.cells)
        for line in self._lines(board):
            for place in sorted(map(line.index, cells.intersection(line))):
                yield Spelt(line, pointing(board.mask, len(line), place, place + 1, board.plan.houses))


class ColumnIndex(_Index):
    type, name = "column_index", "Column index"
    _words = "each of {cells} names the column where its own column's number is in its row"
    _look = Look(
        "column_index",
        "Column index (points right): a 4 in column 1 means that its row has the 1 in column 4.",
    )

    def _lines(self, board: Board) -> Sequence[Cells]:
        return board.rows


class RowIndex(_Index):
    type, name = "row_index", "Row index"
    _words = "each of {cells} names the row where its own row's number is in its column"
    _look = Look(
        "row_index", "Row index (points down): a 4 in row 1 means that its column has the 1 in row 4."
    )

    def _lines(self, board: Board) -> Sequence[Cells]:
        return board.columns


@lru_cache(64)
def _repeated_at(values: int, length: int) -> Graph:
    def step(state: tuple[int, int], place: int) -> Iterator[tuple[int, tuple[int, int]]]:
        digit, distance = state
        if place < 2:
            yield from (
                (1 << each, (digit, each) if place else (each, 0))
                for each in digits_in(values)
                if each or not place
            )
        elif distance == 1:
            yield 1 << digit, (0, 0)
        else:
            yield values, (digit, max(0, distance - 1))

    return graph(length, (0, 0), step, lambda state: not state[1])


class ValueIndex(OnCells):
    type, name = "value_index", "Value index"
    _words = "the first of {cells} recurs X cells past the second, where X is the second"
    _look = Look(
        "pointer",
        "Value index (dashed arrow): if its second digit is X, the one in its dot is X cells past that.",
    )
    _tool, _sizes, _revisits = Tool("longLine"), at_least(3), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, _repeated_at(board.values_of(self.cells), len(self.cells)))
