"""A puzzle while it is being read, and checks on the loose values that it is read from."""

import json
import re
from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ninefold._board.board import board_of, square_board
from ninefold._board.checks import whole
from ninefold._board.digits import in_words
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import SIDES, Plan, default_box
from ninefold._clues.clue import Clue
from ninefold._model import unread
from ninefold._model.document import with_solution
from ninefold._model.sudoku import MOST_CLUE_CELLS, MOST_CLUES, Sudoku
from ninefold._model.words import one_line, paragraphs
from ninefold.clues import Candidates, Disjoint, RegionSum

TOO_LARGE = f"a puzzle may have {MOST_CLUES:,} clues that list {MOST_CLUE_CELLS:,} cells, and this has more"
NONE_GIVEN = "its digits, none of which is marked as given"
_DEEPEST = 32
_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|([\[\]{}])')
_NUMBER = re.compile(r"\s*-?[0-9]{1,9}\s*")


class Decoded(NamedTuple):
    """A puzzle, and of a game in progress, the entries and a mask of marks for each cell."""

    sudoku: Sudoku
    entries: str = ""
    marks: tuple[int, ...] = ()


def unsupported(rule: str) -> PuzzleError:
    return PuzzleError(f"{rule} is not supported, and without it the count would be wrong")


def parse_json(text: str) -> Any:
    """Raises ValueError. `json` recurses, which deep nesting would make fatal in Pyodide."""
    steps = (1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(text) if bracket)
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise ValueError(f"brackets are nested more than {_DEEPEST} deep")
    return json.loads(text)


def fields(value: Any, what: str, known: Collection[str]) -> dict[str, Any]:
    """An object whose keys are all known. One that is false or empty says nothing, whatever its name."""
    if not isinstance(value, dict):
        raise PuzzleError(f"{what} must be an object, not {value!r:.40}")
    for key, item in value.items():
        if key not in known and item not in (None, False, "", []):
            raise PuzzleError(f"the key {key!r:.40} in {what} is not known, and it may be a rule")
    return value


def listed(value: Any, what: str) -> Sequence[Any]:
    """A list, which may be missing."""
    if not isinstance(value, list | tuple | None):
        raise PuzzleError(f"{what} must be a list, not {value!r:.40}")
    if value and len(value) > MOST_CLUE_CELLS:
        raise PuzzleError(TOO_LARGE)
    return value or ()


def number(value: Any, what: str) -> int:
    """A whole number, which may be written as text."""
    return int(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else whole(value, what)


def optional_number(value: Any, what: str) -> int | None:
    return None if value in (None, "", "?") else number(value, what)


def flag(value: Any, what: str) -> bool:
    if value not in (None, False, True):
        raise PuzzleError(f"{what} must be true or false, not {value!r:.40}")
    return bool(value)


def as_paragraphs(*texts: Any) -> str:
    """Each is a text, a list of them, or missing."""
    parts = (part for text in texts for part in (text if isinstance(text, list) else [text]))
    return "\n".join(dict.fromkeys(filter(None, map(paragraphs, parts))))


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

    def finish(
        self,
        title: Any = "",
        author: Any = "",
        rules: Any = "",
        solution: Any = None,
        alphabet: str | None = None,
    ) -> Decoded:
        givens: list[int | None] = [None] * self.grid.size
        for cell, digits in sorted(self._digits.items()):
            if len(digits) == 1:
                givens[cell] = min(digits)
            elif len(digits) < len(self.grid.digits):
                self.add([Candidates([cell], sorted(digits))])
        # Editors that need regions use the rows for none.
        shape, values, houses = self.grid.plan.shape, self.grid.digits, self.grid.plan.houses
        if (
            houses
            and tuple(map(tuple, self.regions)) == self.grid.rows
            and not any(isinstance(clue, Disjoint | RegionSum) for clue in self.clues)
        ):
            self.regions = ()
        sudoku = Sudoku(
            givens,
            self.clues,
            shape=shape,
            digits=values,
            houses=houses,
            box=None,
            regions=self.regions,
            alphabet=alphabet,
        )
        kinds = ", ".join(dict.fromkeys(self.drawings))
        left = [*self.unread, *[f"drawings that no clue states ({kinds})"] * bool(kinds)]
        return Decoded(
            with_words(with_solution(sudoku._with(unread=tuple(left)), solution), title, author, rules)
        )


def with_words(sudoku: Sudoku, title: Any, author: Any, rules: Any, are_read: bool = False) -> Sudoku:
    """Unless they `are_read` already, what they say beyond the clues is added to what was not read."""
    title, rules = one_line(title), as_paragraphs(rules)
    left = [] if are_read else [*unread.in_title(sudoku, title), *unread.in_rules(sudoku, rules)]
    left = list(dict.fromkeys([*map(one_line, sudoku.unread), *left]))
    return sudoku._with(title=title, author=one_line(author), rules=rules, unread=tuple(left))
