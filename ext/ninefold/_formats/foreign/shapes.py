"""The lines and edges of a grid, as formats name them."""

from collections.abc import Iterable, Sequence

from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._model.sudoku import Sudoku
from ninefold.clues import XV, Candidates, Given, Negative

Edge = tuple[int, int]
Ban = tuple[Edge, str, int]
"""Two neighbours, one of Negative's fields, and a value that they avoid."""


def ray(board: Board, row: int, column: int, down: int, right: int) -> list[int]:
    """The cells that a clue at this place, one step outside the grid, points at."""
    places = ((row + step * down, column + step * right) for step in range(1, board.side + 1))
    cells = [board.cell_at[place] for place in places if place in board.cell_at]
    if not cells or (row, column) in board.cell_at:
        raise PuzzleError(f"the clue at r{row + 1}c{column + 1} does not point into the grid from outside")
    return cells


def inward(board: Board, row: int, column: int) -> list[int]:
    """The row or column beside a place outside the grid, from there inward."""
    down, right = (row == -1) - (row == board.height), (column == -1) - (column == board.width)
    if bool(down) == bool(right):
        raise PuzzleError(f"the clue at r{row + 1}c{column + 1} is not at the end of a row or column")
    return ray(board, row, column, down, right)


def diagonal(side: int, rising: bool) -> list[int]:
    return [row * side + (side - 1 - row if rising else row) for row in range(side)]


def edge(cells: Sequence[int]) -> Edge:
    return min(cells), max(cells)


def is_edge(cells: Sequence[int], layout: Board) -> bool:
    return len(cells) == 2 and cells[1] in layout.neighbours(cells[0])


def windows(side: int, height: int, width: int) -> list[list[int]]:
    """Windoku's extra boxes."""
    return [
        [(top + row) * side + left + column for row in range(height) for column in range(width)]
        for top in range(1, side - height, height + 1)
        for left in range(1, side - width, width + 1)
    ]


def joined(groups: Iterable[Sequence[int]]) -> list[list[int]]:
    """Groups that share a cell become one. Cells keep the order in which they first appear."""
    leaders: dict[int, int] = {}

    def leader(cell: int) -> int:
        while leaders.setdefault(cell, cell) != cell:
            leaders[cell] = leaders[leaders[cell]]
            cell = leaders[cell]
        return cell

    for group in groups:
        for cell in group:
            first = leader(group[0])
            leaders[leader(cell)] = first
    found: dict[int, list[int]] = {}
    for cell in leaders:
        found.setdefault(leader(cell), []).append(cell)
    return list(found.values())


def no_other_sums(marks: Iterable[Clue]) -> Negative:
    """The rule that every X and V is given."""
    return Negative(sums=[5, 10], except_=[mark.cells for mark in marks if isinstance(mark, XV)])


def bans(clues: Iterable[Clue], layout: Board) -> set[Ban]:
    """What the negative rules among the clues forbid, however they are split up."""
    found: set[Ban] = set()
    for clue in clues:
        if isinstance(clue, Negative):
            edges = set(layout.moves((0, 1), (1, 0))).difference(map(edge, clue.except_))
            for kind in ("differences", "ratios", "sums"):
                found.update((pair, kind, value) for value in set(getattr(clue, kind)) for pair in edges)
    return found


def allowed_digits(sudoku: Sudoku) -> dict[int, list[int]]:
    """For each cell with a given or with candidates, the digits that they leave."""
    found: dict[int, set[int]] = {}
    for clue in sudoku._clues():
        if isinstance(clue, Given | Candidates):
            digits = {clue.value} if isinstance(clue, Given) else set(clue.values)
            found.update({cell: found.get(cell, digits) & digits for cell in clue._cells()})
    return {cell: sorted(found[cell]) for cell in sorted(found)}
