"""One timed task on a variant. It runs natively and, through in_wheel.py, in Pyodide."""

from time import perf_counter
from typing import Any

from ninefold._solving.effort import Effort
from ninefold._solving.puzzle import as_any_record
from ninefold._solving.running import NO_LIMIT, run, start


def perform(puzzle: Any, task: str, seconds: float) -> dict[str, Any]:
    """Times all that follows the reading of the puzzle. The count is None if time ran out."""
    sudoku = as_any_record(puzzle, True).sudoku
    began = perf_counter()
    effort, limit = Effort(1, seconds), 2 if task == "count" else NO_LIMIT
    search = start(sudoku, effort, limit, task == "candidates")
    try:
        count, first, seen = run(search, effort)
    except TimeoutError:
        return {"seconds": seconds, "guesses": search.nodes, "count": None}
    spent = {"seconds": perf_counter() - began, "guesses": search.nodes}
    masks = [mask >> sudoku._board.lowest for mask in seen]
    return {**spent, "count": min(count, 2), "solution": list(first or ()), "candidates": masks}
