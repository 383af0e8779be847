"""What a setter asks of a draft. A classic puzzle is taken as a `Sudoku` whose only clues are its givens."""

from ninefold._board.digits import digits_in
from ninefold._clues.clue import Clue
from ninefold._setting import pruning
from ninefold._solving import general
from ninefold._solving.effort import Effort
from ninefold._solving.puzzle import Puzzle, as_any_record
from ninefold._solving.trials import answer


def candidates(
    puzzle: Puzzle, *, threads: int | None = 1, time_budget: float | None = None, ignore_unread: bool = False
) -> list[tuple[int, ...]]:
    """For each cell, the digits that it holds in some solution. With no solution, every cell has none."""
    effort = Effort(threads, time_budget)
    sudoku = as_any_record(puzzle, ignore_unread, effort).sudoku
    masks = general.candidates(sudoku, effort)
    return [digits_in(mask) for mask in masks[: sudoku._board.size]]


def needless(
    puzzle: Puzzle, *, threads: int | None = 1, time_budget: float | None = None, ignore_unread: bool = False
) -> list[Clue]:
    """The clues and givens of which any one can go, and leave the solution unique.

    Raises PuzzleError unless the puzzle has exactly one solution.
    """
    effort = Effort(threads, time_budget)
    sudoku = as_any_record(puzzle, ignore_unread, effort).sudoku
    numbers = answer(pruning.needless(sudoku), effort)
    return list(map(sudoku._clues().__getitem__, numbers))


class Contradiction(list[Clue]):
    note = ""
    """What else is known to be wrong, such as a killer's totals; or ""."""


def contradiction(
    puzzle: Puzzle, *, threads: int | None = 1, time_budget: float | None = None, ignore_unread: bool = False
) -> Contradiction:
    """Clues and givens that leave no solution, and none of which can be spared for that. Few and near are
    preferred.

    There are none if the regions alone allow no solution. Raises PuzzleError if the puzzle has a solution.
    """
    effort = Effort(threads, time_budget)
    sudoku = as_any_record(puzzle, ignore_unread, effort).sudoku
    numbers, note = answer(pruning.contradiction(sudoku), effort)
    found = Contradiction(map(sudoku._clues().__getitem__, numbers))
    found.note = note
    return found
