"""Solving one puzzle, or a stream of them."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from ninefold._grid import PuzzleError, has_clash
from ninefold._packed import run_job, solve_packed, thread_count
from ninefold._puzzle import Puzzle, as_line

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_LARGEST_CHUNK = 8192
_CHUNKS_IN_FLIGHT = 32


class Result(NamedTuple):
    """`invalid` means that two givens clash. Of several solutions, `solution` is the smallest."""

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    solution: str | None


def _result(text: str, found: int) -> Result:
    if found:
        return Result("unique" if found == 1 else "multiple", text)
    return Result("invalid" if has_clash(text) else "unsolvable", None)


def solve(puzzle: Puzzle) -> Result:
    """Solve one puzzle, and say whether its solution is the only one."""
    solution, counts = run_job(as_line(puzzle).encode(), 2)
    return _result(solution.decode(), counts[0])


def _chunks(puzzles: Iterable[Puzzle]) -> Iterator[bytes | Exception]:
    """Packed runs of puzzles, small at first so that the first result is prompt; then any error."""
    remaining, size, done = iter(puzzles), 1, 0
    while True:
        lines: list[str] = []
        failure: Exception | None = None
        try:
            for puzzle in islice(remaining, size):
                lines.append(as_line(puzzle))
        except PuzzleError as error:
            failure = PuzzleError(f"puzzle {done + len(lines) + 1}: {error}")
        except Exception as error:
            failure = error
        if lines:
            yield "".join(lines).encode()
        if failure:
            yield failure
        if len(lines) < size:
            return
        done += size
        size = min(8 * size, _LARGEST_CHUNK)


def _results(answers: tuple[bytes, array[int]]) -> Iterator[Result]:
    text, counts = answers[0].decode(), answers[1]
    return map(_result, [text[start : start + 81] for start in range(0, len(text), 81)], counts)


def _spread(chunks: Iterator[bytes | Exception], executor: Executor) -> Iterator[Result]:
    pending: deque[Future[tuple[bytes, array[int]]]] = deque()
    failure = None
    try:
        for chunk in chunks:
            if isinstance(chunk, Exception):
                failure = chunk
                break
            pending.append(executor.submit(solve_packed, chunk))
            while pending and (len(pending) >= _CHUNKS_IN_FLIGHT or pending[0].done()):
                yield from _results(pending.popleft().result())
        while pending:
            yield from _results(pending.popleft().result())
    finally:
        for future in pending:
            future.cancel()
    if failure:
        raise failure


def _in_process(chunks: Iterator[bytes | Exception], threads: int) -> Iterator[Result]:
    for chunk in chunks:
        if isinstance(chunk, Exception):
            raise chunk
        yield from _results(solve_packed(chunk, threads=threads))


def solve_many(
    puzzles: Iterable[Puzzle], *, threads: int | None = 1, executor: Executor | None = None
) -> Iterator[Result]:
    """Solve puzzles lazily, in order, on `threads` threads (None for every core) or through an executor.

    An unreadable puzzle raises PuzzleError in its place, after the results before it.
    """
    if isinstance(puzzles, str | bytes):
        raise TypeError("solve_many takes an iterable of puzzles; for a text of them, pass read(text)")
    if executor is not None:
        return _spread(_chunks(puzzles), executor)
    return _in_process(_chunks(puzzles), thread_count(threads))
