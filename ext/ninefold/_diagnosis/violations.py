"""Every rule that a grid breaks."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ninefold._board.board import Board
from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._board.repeats import repeats
from ninefold._clues.cells import Given
from ninefold._clues.clue import Clue
from ninefold._clues.everywhere import Negative
from ninefold._model.givens import checked_values, loose_values, on_grid, values_in
from ninefold._model.sudoku import Sudoku, each_rule
from ninefold._program.checking import Checks, Filling
from ninefold._program.rules import Distinct, Rule
from ninefold._solving.puzzle import Puzzle, as_any_record, as_record


class Violation(NamedTuple):
    cells: tuple[int, ...]
    """Those whose digits break the rule."""
    text: str
    clue: Clue | None = None
    """None for a row, a column or a region."""


@lru_cache(8192)
def rules_alone(clue: Clue, board: Board) -> list[Rule]:
    """Rules that say just what the clue does, whatever else the grid breaks."""
    return list(each_rule(clue, board.with_houses(False)))


@lru_cache(8192)
def _checks(clue: Clue, board: Board) -> Checks:
    """A rule for the whole grid is judged a place at a time. As one, it would be a puzzle to solve."""
    return Checks(rules_alone(clue, board), board, bool(clue._cells()) and not isinstance(clue, Negative))


def in_houses(sudoku: Sudoku, filling: Filling) -> Iterator[Violation]:
    board = sudoku._board
    for name, cells in board.houses:
        for holders in repeats(cells, filling, None):
            digit = sudoku._symbols[filling[holders[0]] or 0]
            often = "twice" if len(holders) == 2 else f"{len(holders)} times"
            yield Violation(holders, f"{name.capitalize()} has {digit} {often}: {board.names(holders)}.")


def in_clue(clue: Clue, board: Board, filling: Filling) -> list[Violation]:
    found = _checks(clue, board).breaches(filling)
    text = clue._say(board) if found else ""
    return [Violation(cells, text, clue) for cells in found]


def allowed(sudoku: Sudoku, filling: Filling) -> list[int]:
    """For each blank, a mask of the values that would break no rule, each clue taken alone."""
    board = sudoku._board
    masks = [mask if value is None else 0 for mask, value in zip(board.values, filling, strict=True)]
    Checks([Distinct(house.cells) for house in board.houses], board).narrow(filling, masks)
    for clue in sudoku.constraints:
        _checks(clue, board).narrow(filling, masks)
    return masks


def _grid_values(grid: Any, board: Board) -> list[int | None]:
    try:
        return on_grid(*loose_values(grid, "the digits"), board, "the digits")
    except PuzzleError:
        if board.plan.shape != (9, 9) or board.digits != tuple(range(1, 10)) or board.size != 81:
            raise
    record = as_record(grid)  # a 9x9 grid may come in any of the classic formats
    return values_in("".join(map(max, record.puzzle, record.entries)))


def _layer_values(layers: Mapping[str, Any], board: Board) -> list[int | None]:
    found: list[int | None] = [None] * len(board.values)
    for name, given in layers.items():
        layer, cells, _ = board.plane(name)
        values, _ = loose_values(given, what := f"the values of {name}")
        if not layer or len(values) != len(cells):
            raise PuzzleError(f"{what} must be a layer's, and {len(cells)} of them")
        found[cells.start : cells.stop] = checked_values(values, layer.values, what)
    return found[board.size :]


def filling_of(grid: Any, sudoku: Sudoku, layers: Mapping[str, Any] | None = None) -> list[int | None]:
    board, layers = sudoku._board, layers or getattr(grid, "layers", {})
    digits = sudoku._from_alphabet(grid) if isinstance(grid, str) else grid
    return _grid_values(digits, board) + _layer_values(layers, board)


def violations(
    puzzle: Puzzle, grid: Any = None, layers: Mapping[str, Any] | None = None, *, ignore_unread: bool = False
) -> list[Violation]:
    """Every rule that a full or partial grid breaks: the givens, then the houses, and then the clues.

    `grid` is in any form that givens take, with or without them. It defaults to the entries of a saved game.
    `layers` has each layer's values by its name, unless `grid` is a solution that carries them.
    """
    record = as_any_record(puzzle, ignore_unread)
    sudoku = record.sudoku
    board, found = sudoku._board, []
    if grid is None:
        grid = sudoku._in_alphabet(record.entries if record.entries.strip(BLANK) else sudoku.givens)
    filling = filling_of(grid, sudoku, layers)
    for cell, given in enumerate(values_in(sudoku.givens)):
        if filling[cell] is None:
            filling[cell] = given
        elif given is not None and given != filling[cell]:
            found.append(Violation((cell,), sudoku.describe(Given(cell, given)), Given(cell, given)))
    found += in_houses(sudoku, filling)
    return found + [each for clue in sudoku.constraints for each in in_clue(clue, board, filling)]
