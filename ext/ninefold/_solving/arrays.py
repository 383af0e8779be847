"""Solving a NumPy array of puzzles. NumPy is imported only by whoever calls this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ninefold._board.classic import cell_name
from ninefold._board.errors import PuzzleError
from ninefold._solving.packed import checked_limit, solve_packed, thread_count
from ninefold._solving.parallel import on_threads

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Few enough to stay in the cache between one pass and the next, and enough to fill the sliced kernel.
_PART = 8192
_SMALLEST_PART = 512


def _digits(cells: NDArray[Any], first: int) -> NDArray[np.uint8]:
    """With 0 for each blank. `first` is the index of the first puzzle."""
    import numpy as np

    if cells.dtype.kind != "f" and cells.view(cells.dtype.str.replace("i", "u")).max() <= 9:
        return cells.astype(np.uint8, order="C", copy=False)
    with np.errstate(invalid="ignore"):
        digits = cells.astype(np.uint8, order="C")
    if (odd := (digits != cells) | (digits > 9)).any():
        stray = odd & (cells != -1) & ~np.isnan(cells)
        if stray.any():
            place, cell = divmod(int(stray.argmax()), 81)
            raise PuzzleError(
                f"the puzzle at index {first + place} has {cells[stray][0]} in {cell_name(cell)}: "
                "a cell holds 1 to 9, or 0, -1 or NaN for a blank"
            )
        digits[odd] = 0
    return digits


def solve_array(
    array: ArrayLike, limit: int = 2, *, threads: int | None = 1
) -> tuple[NDArray[np.uint8], NDArray[np.uint32]]:
    """Solve an array of shape (n, 9, 9) or (n, 81), with 0 for a blank, on `threads` threads.

    Returns the solutions in the same shape, and their n counts, capped at `limit`. A puzzle with several
    solutions gets the smallest, and one with none gets a copy of itself.
    """
    import numpy as np

    puzzles, limit, threads = np.asarray(array), checked_limit(limit), thread_count(threads)
    if puzzles.shape[1:] not in ((9, 9), (81,)):
        raise PuzzleError(f"the shape must be (n, 9, 9) or (n, 81), not {puzzles.shape}")
    if puzzles.dtype.kind not in "iuf":
        raise PuzzleError(f"the array must hold numbers, not {puzzles.dtype}; for text, use solve_many")
    solutions, counts = np.empty(puzzles.shape, np.uint8), np.empty(len(puzzles), np.uint32)
    size = _PART if threads == 1 else max(_SMALLEST_PART, min(_PART, len(puzzles) // (4 * threads)))

    def solve_part(first: int) -> None:
        part = slice(first, first + size)
        text = _digits(puzzles[part], first) | ord("0")
        solved, counts[part] = solve_packed(text.data, limit)
        np.bitwise_and(np.frombuffer(solved, np.uint8).reshape(text.shape), 15, out=solutions[part])

    list(on_threads(solve_part, range(0, len(puzzles), size), threads))
    return solutions, counts
