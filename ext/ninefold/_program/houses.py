"""The start of every program: a board's rows, columns and regions."""

from collections.abc import Sequence
from functools import lru_cache

from ninefold._board.board import Board
from ninefold._board.plan import Cells
from ninefold._program.program import DISTINCT, FAMILY, SAME, UNGUARDED, Program

_MOST_LEFTOVERS = 8
_LARGEST_FAMILY = 25


def _add_leftovers(program: Program, lines: Sequence[Cells], regions: Sequence[Cells]) -> None:
    """Where n regions nearly fill the first n lines, what sticks out holds the digits of what is left."""
    covered: set[int] = set()
    for count, line in enumerate(lines[:-2], 1):
        covered.update(line)
        nearest = sorted(regions, key=lambda region: -len(covered.intersection(region)))[:count]
        cells = {cell for region in nearest for cell in region}
        if count > 1 and len(nearest) == count and 0 < len(covered - cells) <= _MOST_LEFTOVERS:
            left = sorted(covered - cells)
            program.add(SAME, UNGUARDED, (len(left), *left, *sorted(cells - covered)))


def _touching(board: Board, regions: Sequence[Cells]) -> list[int]:
    bit_of = {cell: 1 << place for place, region in enumerate(regions) for cell in region}
    near = (
        {bit_of.get(other, 0) for cell in region for other in (cell, *board.neighbours(cell))}
        for region in regions
    )
    return list(map(sum, near))


@lru_cache(32)
def empty_board(board: Board) -> Program:
    """The houses come in families, from whose unions the kernel derives sums. Do not change the result."""
    program, written = Program(board), set[Cells]()

    def add_family(groups: Sequence[Cells], are_lines: bool) -> None:
        if groups and not written.issuperset(groups) and len(groups) <= _LARGEST_FAMILY:
            touching = [0] * len(groups) if are_lines else _touching(board, groups)
            program.add(FAMILY, UNGUARDED, (are_lines, 0, *touching))
            written.update(groups)
            for cells in groups:
                program.add(DISTINCT, UNGUARDED, cells)

    for grid in board.grids:
        for lines in (grid.rows, grid.columns) if board.plan.houses else ():
            add_family(lines, True)
        add_family(grid.regions, False)
    for cells in board.regions:
        if cells not in written:
            program.add(DISTINCT, UNGUARDED, cells)
    for grid in board.grids if board.plan.regions and board.plan.houses else ():
        full = [region for region in grid.regions if len(region) == len(board.digits)]
        for lines in (grid.rows, grid.columns):
            if len(lines[0]) == len(board.digits):
                _add_leftovers(program, lines, full)
    return program
