"""New puzzles, and minimal forms of existing ones."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from functools import partial
from operator import index
from typing import TYPE_CHECKING, Any, overload

from ninefold._board.errors import PuzzleError
from ninefold._board.symmetry import has_symmetry, successors
from ninefold._setting.carver import Carver
from ninefold._setting.order import Span, ordered
from ninefold._setting.production import batches
from ninefold._setting.search import carve
from ninefold._setting.seeds import checked_seed, random_seed
from ninefold._solving.chunks import IN_FLIGHT
from ninefold._solving.effort import Effort
from ninefold._solving.packed import solve_packed, thread_count
from ninefold._solving.parallel import through
from ninefold._solving.puzzle import Puzzle, as_line_or_variant, is_sudoku
from ninefold._solving.solve import solve

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ninefold._model.sudoku import Sudoku


def generate(
    count: int = 1,
    *,
    kind: str | Sequence[str] = "classic",
    side: int = 9,
    seed: int | None = None,
    symmetry: str = "none",
    difficulty: str | None = None,
    technique: str | None = None,
    rating: Span | None = None,
    clues: Span | None = None,
    pattern: str | None = None,
    time_budget: float | None = None,
    threads: int | None = 1,
    executor: Executor | None = None,
) -> list[str | Any]:
    """Make puzzles that each have exactly one solution: lines if they are classic 9x9, and otherwise Sudokus.

    `kind` is a name such as "killer", or several, as in "killer+x". With `technique`, the explanation uses it
    and nothing harder. `rating` and `clues` are each a number or a pair, the lowest and the highest, of which
    one may be None. `pattern` has an x for each given.

    The same seed and wishes give the same sequence on every platform, of which this is the first `count`.
    If `time_budget` seconds are not enough, it warns and returns the puzzles found so far. Without one it
    gives up after long, fruitless work: likewise, or with PuzzleError if it has found none.
    """
    seed = random_seed() if seed is None else seed
    order = ordered(kind, side, symmetry, difficulty, technique, rating, clues, pattern)
    spread = None if executor is None else partial(through, executor, in_flight=IN_FLIGHT)
    found = batches(index(count), seed, order, time_budget, thread_count(threads), spread)
    puzzles: list[str | Any] = []
    try:
        for batch in found:
            puzzles += batch
    except PuzzleError as error:
        if not puzzles:
            raise
        warnings.warn(f"after {len(puzzles):,} of {count:,} puzzles, {error}", RuntimeWarning, stacklevel=2)
    else:
        if len(puzzles) < count:
            warnings.warn(shortfall(len(puzzles), count, time_budget), RuntimeWarning, stacklevel=2)
    return puzzles


@overload
def minimize(
    puzzle: Sudoku,
    *,
    seed: int = ...,
    symmetry: str = ...,
    threads: int | None = ...,
    time_budget: float | None = ...,
    ignore_unread: bool = ...,
) -> Sudoku: ...
@overload
def minimize(
    puzzle: Puzzle,
    *,
    seed: int = ...,
    symmetry: str = ...,
    threads: int | None = ...,
    time_budget: float | None = ...,
    ignore_unread: bool = ...,
) -> str | Any: ...
def minimize(
    puzzle: Puzzle,
    *,
    seed: int = 0,
    symmetry: str = "none",
    threads: int | None = 1,
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> str | Sudoku:
    """Remove givens, in an order that `seed` picks, until each one left is needed for a unique solution.

    With a `symmetry`, givens go in groups that keep it. Raises PuzzleError unless the puzzle has exactly one
    solution and has that symmetry. A Sudoku, or a variant in any form, comes back as a Sudoku with all its
    other clues; `threads` and `time_budget` are as in `solve`.
    """
    whole = as_line_or_variant(puzzle, ignore_unread, Effort(threads, time_budget))
    if isinstance(whole, str):
        minimal = _minimize_line(whole, seed, symmetry)
        return type(puzzle)(minimal) if is_sudoku(puzzle) else minimal
    from ninefold._setting import pruning

    return pruning.minimize(whole, checked_seed(seed), symmetry, Effort(threads, time_budget))


def _minimize_line(line: str, seed: int, symmetry: str) -> str:
    result = solve(line)
    if result.status != "unique":
        fault = "more than one solution" if result.solution else "no solution"
        raise PuzzleError(f"this puzzle has {fault}, and only one with a unique solution can be minimized")
    if not has_symmetry(line, symmetry):
        raise PuzzleError(f"the givens of this puzzle do not have the symmetry {symmetry}")
    return minimize_all([line], seed, symmetry)[0]


def minimize_all(lines: Sequence[str], seed: int = 0, symmetry: str = "none") -> list[str]:
    """For lines that are known to be proper."""
    packed = "".join(lines).encode()
    carver = Carver(len(lines), successors(symmetry))
    carver.start_from_puzzles(checked_seed(seed), packed, solve_packed(packed)[0])
    return carve(carver)


def shortfall(found: int, count: int, time_budget: float | None) -> str:
    return f"the time budget of {time_budget:g} s ran out after {found:,} of {count:,} puzzles"
