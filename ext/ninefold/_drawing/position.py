"""A puzzle as it stands: with a player's digits, with candidates, and with a step."""

from typing import Any

from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._drawing.picture import Picture, picture
from ninefold._drawing.steps import marked, position_before
from ninefold._explaining.general.entries import shown_digits
from ninefold._explaining.marks import read_marks
from ninefold._explaining.step import Step
from ninefold._model.givens import as_text
from ninefold._model.solution import with_layers
from ninefold._model.sudoku import Sudoku


def position_picture(sudoku: Sudoku, entries: Any, candidates: Any, step: Step | None) -> Picture:
    """A step brings its own digits and candidates, unless others are given."""
    board = sudoku._board
    if step and step._before and step._before[0] not in (sudoku, sudoku.givens):
        raise PuzzleError("the step is from another puzzle")
    digits, masks = (step and position_before(step, sudoku)) or ("", [])
    if entries is not None or not digits:
        digits = as_text(shown_digits(sudoku, entries))
    if candidates is not None or not masks:
        masks = read_marks(candidates, board)
    blanks = [mask * (digit == BLANK) for mask, digit in zip(masks, digits, strict=True)]
    drawn = picture(sudoku, with_layers(sudoku._in_alphabet(digits), board))
    parts = sorted([*drawn.parts, *marked(sudoku, blanks, step)], key=lambda part: part.layer)
    return drawn._replace(parts=parts)
