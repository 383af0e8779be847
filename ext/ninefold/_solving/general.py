"""Solving, counting and listing with the general kernel."""

from collections.abc import Iterator

from ninefold._board.classic import BLANK
from ninefold._board.repeats import has_repeats
from ninefold._model.solution import solution_text
from ninefold._model.sudoku import Sudoku
from ninefold._solving.effort import Effort
from ninefold._solving.running import NO_LIMIT, run, run_alone, start


def has_clash(sudoku: Sudoku) -> bool:
    """Whether some given stands twice in a row, a column or a region."""
    return has_repeats((house.cells for house in sudoku._board.houses), sudoku.givens, BLANK)


def solve(sudoku: Sudoku, effort: Effort) -> tuple[int, str | None]:
    """How many solutions there are, up to two, and the one that a single thread meets first."""
    solutions, first, _ = run(start(sudoku, effort, 2), effort)
    if solutions > 1 and effort.threads > 1:
        run_alone(search := start(sudoku, effort, 1), effort)
        first = search.first
    return solutions, solution_text(first, sudoku._board) if first else None


def count(sudoku: Sudoku, limit: int, effort: Effort) -> int:
    return run(start(sudoku, effort, limit), effort).solutions


def solutions(sudoku: Sudoku, effort: Effort) -> Iterator[str]:
    search = start(sudoku, effort, 1)
    while run_alone(search, effort) and search.count == search.limit:
        yield solution_text(search.latest, sudoku._board)
        search.limit += 1
        effort.check()


def candidates(sudoku: Sudoku, effort: Effort) -> list[int]:
    """A mask for each cell, layers included."""
    return run(start(sudoku, effort, NO_LIMIT, candidates=True), effort).seen
