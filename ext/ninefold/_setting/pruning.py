"""Which clues a puzzle can do without: for its uniqueness, or for its having no solution.

A clue's number is its place among the constraints and then the givens.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._board.symmetry import orbits
from ninefold._clues.clue import Clue
from ninefold._clues.everywhere import Negative
from ninefold._diagnosis.totals import wrong_totals
from ninefold._model.sudoku import Sudoku
from ninefold._solving.effort import Effort
from ninefold._solving.trials import Question, Trial, answer, count_of, each, one

_FIRST_PATIENCE = 256  # nodes
_MOST_NEIGHBOURHOODS = 400
_MOST_COMPARED = 4


def _with_only(sudoku: Sudoku, clues: Sequence[Clue], numbers: Iterable[int]) -> Sudoku:
    return sudoku._with(constraints=(clues[at] for at in sorted(numbers)), givens=BLANK * len(sudoku.givens))


def _require_unique(sudoku: Sudoku, purpose: str) -> Question[None]:
    if (solutions := (yield from one(Trial(sudoku)))) != 1:
        fault = "more than one solution" if solutions else "no solution"
        raise PuzzleError(f"this puzzle has {fault}, and only one with a unique solution {purpose}")


def needless(sudoku: Sudoku) -> Question[list[int]]:
    yield from _require_unique(sudoku, "has needless clues")
    clues = sudoku._clues()
    numbers = range(len(clues))
    trials = (Trial(_with_only(sudoku, clues, {*numbers} - {number})) for number in numbers)
    counts = yield from each(trials, len(clues))
    return [number for number in numbers if counts[number] == 1]


def minimize(sudoku: Sudoku, seed: int, symmetry: str, effort: Effort) -> Sudoku:
    groups, givens = orbits(symmetry, list(sudoku._board.cell_at)), sudoku.givens
    answer(_require_unique(sudoku, "can be minimized"), effort)
    if any(len({givens[cell] == BLANK for cell in group}) > 1 for group in groups):
        raise PuzzleError(f"the givens of this puzzle do not have the symmetry {symmetry}")
    draw = Random(seed).random  # the one method whose sequence every Python keeps
    for group in sorted((group for group in groups if givens[group[0]] != BLANK), key=lambda _: draw()):
        fewer = "".join(BLANK if cell in group else digit for cell, digit in enumerate(givens))
        if count_of(Trial(sudoku._with(givens=fewer)), effort) == 1:
            givens = fewer
    return sudoku._with(givens=givens)


def _neighbourhoods(sudoku: Sudoku, clues: Sequence[Clue]) -> Iterator[list[frozenset[int]]]:
    """Ever wider sets of clues, by their numbers: those that touch a clue, those in a house, and those in the
    houses of a clue. Rules for the whole grid are in all."""
    houses, touching = [set(house.cells) for house in sudoku._board.houses], dict[int, list[int]]()
    scopes = [set(() if isinstance(clue, Negative) else clue._cells()) for clue in clues]
    for place, cells in enumerate(scopes):
        for cell in cells:
            touching.setdefault(cell, []).append(place)
    everywhere = frozenset(place for place, cells in enumerate(scopes) if not cells)
    seen = (cells.union(*(house for house in houses if len(house & cells) > 1)) for cells in scopes)
    for areas in (scopes, houses, seen):
        near = (everywhere.union(*(touching.get(cell, ()) for cell in area)) for area in areas)
        yield sorted(dict.fromkeys(islice(near, _MOST_NEIGHBOURHOODS)), key=len)


def _fewest(
    sudoku: Sudoku, clues: Sequence[Clue], numbers: Sequence[int] | frozenset[int]
) -> Question[list[int]]:
    """Drops clues while there is still no solution, first in bulk and then singly.

    A trial that takes long is put off, since it is often made easy, or needless, by the ones after it.
    """
    kept, needed = set(numbers), set[int]()
    size, patience = len(numbers), _FIRST_PATIENCE
    while doubtful := sorted(kept - needed):
        size = min(size + 1, len(doubtful)) // 2 or 1
        for first in range(0, len(doubtful), size):
            dropped = set(doubtful[first : first + size])
            trial = Trial(_with_only(sudoku, clues, kept - dropped), 1, patience)
            solutions = yield from one(trial, 1 - len(kept - needed) / len(numbers))
            if solutions == 0:
                kept -= dropped
            elif solutions and len(dropped) == 1:
                needed |= dropped
        patience *= 8 if size == 1 else 1
    return sorted(kept)


def _smallest_near(sudoku: Sudoku) -> Question[list[int]]:
    clues = sudoku._clues()
    for neighbourhoods in _neighbourhoods(sudoku, clues):
        found: list[list[int]] = []
        for near in neighbourhoods:
            if (yield from one(Trial(_with_only(sudoku, clues, near), 1, _FIRST_PATIENCE))) == 0:
                found.append((yield from _fewest(sudoku, clues, near)))
            if len(found) == _MOST_COMPARED:
                break
        if found:
            return min(found, key=len)
    return (yield from _fewest(sudoku, clues, range(len(clues))))


def contradiction(sudoku: Sudoku) -> Question[tuple[list[int], str]]:
    """With a note on what else is known to be wrong."""
    if (yield from one(Trial(sudoku, 1))):
        raise PuzzleError("this puzzle has a solution, so its clues do not contradict each other")
    return (yield from _smallest_near(sudoku)), (yield from wrong_totals(sudoku))
