"""How hard any puzzle is: its hardest step, and a little more for each other step that is nearly as hard."""

from math import log2

from ninefold._explaining.general.course import Course
from ninefold._explaining.rating import LABELS, Rating, label_of
from ninefold._model.sudoku import Sudoku
from ninefold._solving.effort import Effort

_NEARLY = 0.5
_PER_DOUBLING = 0.1


def rate_up_to(
    sudoku: Sudoku, solution: bytes, ceiling: float, effort: Effort | None = None
) -> Rating | None:
    """The rating of a puzzle that is known to have only `solution`, or None once a step passes `ceiling`.

    `solution` has a value for each cell, layers included. Hard work never takes a rating out of the label of
    its hardest step, so with one of LABELS as the ceiling, a rating is within it.
    """
    course = Course(sudoku, solution, effort or Effort())
    return pruned_rating(course) if course.engine.advance(round(10 * ceiling)) else None


def pruned_rating(course: Course) -> Rating:
    """Of a finished course, from which it first drops the moves that nothing rests on."""
    if not (rungs := [course.rungs[index] for index in course.engine.prune()]):
        return Rating(0.0, "None")
    hardest = max(rungs, key=lambda rung: rung.rating)
    hard_work = sum(rung.rating >= max(hardest.rating - _NEARLY, LABELS["easy"] + 0.1) for rung in rungs)
    value = hardest.rating + _PER_DOUBLING * log2(max(1, hard_work))
    return Rating(round(min(value, LABELS[label_of(hardest.rating)]), 1), hardest.technique)
