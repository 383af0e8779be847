"""How hard a puzzle is, on the scale of Sudoku Explainer."""

from ninefold._explaining.classic.engine import hardest_rung
from ninefold._explaining.classic.repertoire import EVERYTHING
from ninefold._explaining.mistakes import require_unique
from ninefold._explaining.step import Value
from ninefold._solving.effort import Effort
from ninefold._solving.packed import solve_packed
from ninefold._solving.puzzle import Puzzle, as_line_or_variant

# Each label, easiest first, with the highest rating that it covers.
LABELS = {"easy": 1.5, "medium": 2.8, "hard": 4.4, "expert": 7.4, "extreme": 99.9}


def label_of(value: float) -> str:
    return next(label for label, highest in LABELS.items() if value <= highest)


class Rating(Value):
    """`value` is that of the hardest step that the puzzle needs, and `technique` names that step."""

    def __init__(self, value: float, technique: str) -> None:
        self.value = value
        self.technique = technique
        self.label = label_of(value)


def only_solution(line: str) -> str:
    solution, counts = solve_packed(line.encode())
    require_unique(counts[0], "givens")
    return solution.decode()


def rate_up_to(line: str, solution: str, ceiling: float) -> Rating | None:
    """The rating of a line that is known to have only `solution`, or None as soon as it passes `ceiling`."""
    tenths, rung, empty = hardest_rung(line, solution, EVERYTHING.for_ratings, round(10 * ceiling))
    return None if empty else Rating(tenths / 10, rung.technique.name if rung else "None")


def rate(puzzle: Puzzle, *, time_budget: float | None = None, ignore_unread: bool = False) -> Rating:
    """Rate a puzzle. Raises PuzzleError unless it has exactly one solution.

    A variant raises TimeoutError after `time_budget` seconds.
    """
    effort = Effort(1, time_budget)
    found = as_line_or_variant(puzzle, ignore_unread, effort)
    if isinstance(found, str):
        rating = rate_up_to(found, only_solution(found), LABELS["extreme"])
    else:
        from ninefold._explaining.general import course
        from ninefold._explaining.general import rating as general

        rating = general.rate_up_to(found, course.only_solution(found, effort), LABELS["extreme"], effort)
    assert rating is not None, "the last resort always applies"
    return rating
