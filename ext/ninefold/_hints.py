"""The next step, and all the steps, from wherever a player has got to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ninefold._grid import BLANK, CELLS, DIGITS, PuzzleError
from ninefold._puzzle import Puzzle, as_record, filled_in
from ninefold._techniques.engine import Position
from ninefold._techniques.path import deductions
from ninefold._techniques.proper import only_solution
from ninefold._techniques.step import Step
from ninefold._techniques.wording.mistakes import missing_candidate, wrong_entry

Marks = Iterable[Iterable[int | str]]


def _read_marks(marks: Marks | None) -> list[set[str]]:
    shape = "marks are 81 collections of digits from 1 to 9, one for each cell, such as '139' or ''"
    try:
        cells = [set() for _ in CELLS] if marks is None else [set(map(str, cell)) for cell in marks]
    except TypeError:
        raise PuzzleError(shape) from None
    if len(cells) != 81 or not all(cell <= set(DIGITS) for cell in cells):
        raise PuzzleError(shape)
    return cells


def steps_from(puzzle: Puzzle, entries: Puzzle | None, marks: Marks | None) -> Iterator[Step]:
    """Lazily: the mistakes to undo, and then the deductions that finish the puzzle."""
    game = as_record(puzzle)
    givens = game.puzzle
    shown = filled_in(game, entries)
    pencilled = _read_marks(game.marks if marks is None else marks)
    solution = only_solution(givens)

    right = "".join(digit if digit == solution[cell] else BLANK for cell, digit in enumerate(shown))
    for cell in CELLS:
        if shown[cell] != right[cell]:
            yield wrong_entry(cell, int(shown[cell]), right)
    position = Position(right, solution)
    for cell in CELLS:
        if right[cell] != BLANK or not pencilled[cell]:
            continue
        if solution[cell] not in pencilled[cell]:
            yield missing_candidate(cell, int(solution[cell]))
        for digit in set(DIGITS) - pencilled[cell] - {solution[cell]}:
            position.eliminate((cell, int(digit)))
    yield from deductions(position)


def hint(puzzle: Puzzle, entries: Puzzle | None = None, marks: Marks | None = None) -> Step | None:
    """The easiest next step, or a mistake to undo first, or None if the puzzle is finished.

    `entries` is a grid of the player's digits, with or without the givens. `marks` is each cell's pencil
    marks; a cell with none counts as having every digit that fits. Both default to what `puzzle` carries,
    if it is a saved game.
    Raises PuzzleError unless the puzzle has exactly one solution.
    """
    return next(steps_from(puzzle, entries, marks), None)


def explain(puzzle: Puzzle, entries: Puzzle | None = None, marks: Marks | None = None) -> list[Step]:
    """Every step from here to the solution: what following `hint` over and over would give."""
    return list(steps_from(puzzle, entries, marks))
