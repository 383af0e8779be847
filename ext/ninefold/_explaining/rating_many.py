"""Rating a stream of puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from ninefold._explaining.rating import LABELS, Rating, rate, rate_up_to
from ninefold._solving.chunks import IN_FLIGHT, chunks
from ninefold._solving.counting import count
from ninefold._solving.packed import solve_packed, thread_count
from ninefold._solving.parallel import on_threads, through
from ninefold._solving.puzzle import Puzzle, as_line_or_variant

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ninefold._model.sudoku import Sudoku

# The hardest puzzles take a good part of a second each, and Ctrl-C waits for the chunks that have begun.
_CHUNK_FOR_THREADS = 16
_CHUNK_FOR_EXECUTORS = 512


def rate_lines(lines: list[str]) -> Iterator[Rating | None]:
    solutions, counts = solve_packed("".join(lines).encode())
    for place, line in enumerate(lines):
        solution = solutions[81 * place : 81 * place + 81].decode()
        yield rate_up_to(line, solution, LABELS["extreme"]) if counts[place] == 1 else None


def _rate_variant(sudoku: Sudoku) -> Rating | None:
    return rate(sudoku) if count(sudoku, limit=2) == 1 else None


def _rated(puzzles: list[str | Sudoku]) -> list[Rating | None]:
    classic = rate_lines([puzzle for puzzle in puzzles if isinstance(puzzle, str)])
    return [next(classic) if isinstance(puzzle, str) else _rate_variant(puzzle) for puzzle in puzzles]


def rate_many(
    puzzles: Iterable[Puzzle],
    *,
    threads: int | None = 1,
    executor: Executor | None = None,
    ignore_unread: bool = False,
) -> Iterator[Rating | None]:
    """Rate puzzles lazily, in order, on `threads` threads (None for every core) or through an executor.

    A puzzle without exactly one solution gets None. An unreadable one raises PuzzleError in its place,
    after the ratings before it.
    """
    if isinstance(puzzles, str | bytes):
        raise TypeError("rate_many takes an iterable of puzzles; for a text of them, pass read(text)")
    largest = _CHUNK_FOR_THREADS if executor is None else _CHUNK_FOR_EXECUTORS
    # They grow slowly, so that a few puzzles are still shared out.
    tasks = chunks(puzzles, partial(as_line_or_variant, ignore_unread=ignore_unread), 1 / IN_FLIGHT, largest)
    if executor is None:
        rated = on_threads(_rated, tasks, thread_count(threads))
    else:
        rated = through(executor, _rated, tasks, IN_FLIGHT)
    return (rating for chunk in rated for rating in chunk)
