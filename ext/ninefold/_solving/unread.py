"""No verdict on what was not read, unless the clues that were read bear it out."""

from ninefold._board.errors import UnreadError
from ninefold._model.sudoku import Sudoku
from ninefold._model.unread import objection
from ninefold._solving import general
from ninefold._solving.effort import Effort


def check(sudoku: Sudoku, effort: Effort) -> None:
    known = sudoku.unread, sudoku.solution
    if cause := objection(*known) or objection(*known, *general.solve(sudoku, effort)):
        raise UnreadError(cause)
