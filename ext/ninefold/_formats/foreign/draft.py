"""A puzzle while it is being read."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from ninefold._board.board import board_of, square_board
from ninefold._board.digits import in_words
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import SIDES, Plan, default_box
from ninefold._clues.clue import Clue
from ninefold._formats.foreign.checks import TOO_LARGE, as_paragraphs, number
from ninefold._model import unread
from ninefold._model.document import with_solution
from ninefold._model.sudoku import MOST_CLUE_CELLS, MOST_CLUES, Sudoku
from ninefold._model.words import one_line
from ninefold.clues import Candidates, Disjoint, RegionSum

NONE_GIVEN = "its digits, none of which is marked as given"


class Decoded(NamedTuple):
    """A puzzle, and of a game in progress, the entries and a mask of marks for each cell."""

    sudoku: Sudoku
    entries: str = ""
    marks: tuple[int, ...] = ()


def areas(colours: Iterable[Hashable]) -> list[list[int]]:
    """The cells of each colour but None."""
    found: dict[Hashable, list[int]] = {}
    for cell, colour in enumerate(colours):
        if colour is not None:
            found.setdefault(colour, []).append(cell)
    return list(found.values())


class Draft:
    """`regions` start as the usual boxes. `drawings` names what was drawn and is not a clue."""

    def __init__(self, side: int, plan: Plan | None = None) -> None:
        """A `plan` is for a board other than a square with the digits from 1 to its side."""
        if side not in SIDES and not plan:
            raise PuzzleError(f"the side must be from {SIDES[0]} to {SIDES[-1]}, not {side}")
        self.side = side
        self.grid = board_of(plan) if plan else square_board(side, default_box(side))
        self.regions: Sequence[Sequence[int]] = self.grid.regions
        self.clues: list[Clue] = []
        self.drawings: list[str] = []
        self.unread: list[str] = []
        self._listed = 0
        self._digits: dict[int, set[int]] = {}

    def add(self, clues: Iterable[Clue]) -> None:
        for clue in clues:
            self._listed += len(clue._cells())
            if len(self.clues) == MOST_CLUES or self._listed > MOST_CLUE_CELLS:
                raise PuzzleError(TOO_LARGE)
            self.clues.append(clue)

    def cell(self, row: int, column: int) -> int:
        if (row, column) not in self.grid.cell_at:
            size = f"{self.grid.height}x{self.grid.width}"
            raise PuzzleError(f"r{row + 1}c{column + 1} is outside the {size} grid")
        return self.grid.cell_at[row, column]

    def restrict(self, cell: int, digits: Iterable[Any]) -> None:
        """A cell that is left with one digit becomes a given."""
        name = self.grid.name(cell)
        allowed = {number(digit, f"the digit in {name}") for digit in digits}
        if stray := allowed.difference(self.grid.digits):
            raise PuzzleError(f"{name} holds {min(stray)}, which is not a digit {in_words(self.grid.digits)}")
        self._digits[cell] = self._digits.get(cell, allowed) & allowed

    def finish(self, title: Any = "", author: Any = "", rules: Any = "", solution: Any = None) -> Decoded:
        givens: list[int | None] = [None] * self.grid.size
        for cell, digits in sorted(self._digits.items()):
            if len(digits) == 1:
                givens[cell] = min(digits)
            elif len(digits) < len(self.grid.digits):
                self.add([Candidates([cell], sorted(digits))])
        # Editors that need regions use the rows for none.
        plan = self.grid.plan
        are_rows = plan.houses and tuple(map(tuple, self.regions)) == self.grid.rows
        if are_rows and not any(isinstance(clue, Disjoint | RegionSum) for clue in self.clues):
            self.regions = ()
        board: dict[str, Any] = {"shape": plan.shape, "digits": plan.digits, "houses": plan.houses}
        sudoku = Sudoku(givens, self.clues, box=None, regions=self.regions, **board)
        kinds = ", ".join(dict.fromkeys(self.drawings))
        left = [*self.unread, *[f"drawings that no clue states ({kinds})"] * bool(kinds)]
        sudoku = with_solution(sudoku._with(unread=tuple(left)), solution)
        return Decoded(with_words(sudoku, title, author, rules))


def with_words(sudoku: Sudoku, title: Any, author: Any, rules: Any, are_read: bool = False) -> Sudoku:
    """Unless they `are_read` already, what they say beyond the clues is added to what was not read."""
    title, rules = one_line(title), as_paragraphs(rules)
    left = [] if are_read else [*unread.in_title(sudoku, title), *unread.in_rules(sudoku, rules)]
    left = list(dict.fromkeys([*map(one_line, sudoku.unread), *left]))
    return sudoku._with(title=title, author=one_line(author), rules=rules, unread=tuple(left))
