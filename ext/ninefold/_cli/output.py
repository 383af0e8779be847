"""Grids for a terminal."""

from typing import TYPE_CHECKING

from ninefold._board.classic import BLANK, CELLS

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku


def draw(digits: str, givens: str = "", sudoku: "Sudoku | None" = None) -> str:
    """A grid for people, which `read` takes back: a classic one, or that of `sudoku`. `givens` are bold."""
    cell_at = sudoku._board.cell_at if sudoku else {divmod(cell, 9): cell for cell in CELLS}
    height, width = (max(along) + 1 for along in zip(*cell_at, strict=True))
    tall, wide = (sudoku.box or (height, width)) if sudoku else (3, 3)
    if sudoku and any(top % tall or left % wide for top, left in sudoku.grids):  # their boxes are out of step
        tall, wide = height, width

    def mark(row: int, column: int) -> str:
        if (cell := cell_at.get((row, column))) is None:
            return " "
        return f"\x1b[1m{digits[cell]}\x1b[0m" if givens and givens[cell] != BLANK else digits[cell]

    def line(row: int) -> str:
        parts = (" ".join(mark(row, column) for column in range(left, left + wide)) for left in lefts)
        return f"| {' | '.join(parts)} |"

    lefts = range(0, width, wide)
    border = "+" + f"{'-' * (2 * wide + 1)}+" * len(lefts)
    bands = ("\n".join(map(line, range(top, min(top + tall, height)))) for top in range(0, height, tall))
    return f"\n{border}\n".join(["", *bands, ""]).strip()
