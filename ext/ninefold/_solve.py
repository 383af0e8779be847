"""The solving API."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from ninefold._grid import BLANK, DIGITS, PEERS, UNITS, PuzzleError, with_digit
from ninefold._packed import checked_limit, run_job, solve_packed, thread_count
from ninefold._puzzle import Puzzle, as_line

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_LARGEST_CHUNK = 8192
_CHUNKS_IN_FLIGHT = 32
# Enough parts that threads finish together, though parts differ greatly in size.
_PARTS_PER_THREAD = 64


class Result(NamedTuple):
    """`invalid` means that two givens clash. Of several solutions, `solution` is the smallest."""

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    solution: str | None


def _result(text: str, found: int) -> Result:
    if found:
        return Result("unique" if found == 1 else "multiple", text)
    givens = ([text[cell] for cell in unit if text[cell] != BLANK] for unit in UNITS)
    return Result("invalid" if any(len(set(unit)) < len(unit) for unit in givens) else "unsolvable", None)


def solve(puzzle: Puzzle) -> Result:
    """Solve one puzzle, and say whether its solution is the only one."""
    solution, counts = run_job(as_line(puzzle).encode(), 2)
    return _result(solution.decode(), counts[0])


def _chunks(puzzles: Iterable[Puzzle]) -> Iterator[bytes | Exception]:
    """Packed runs of puzzles, small at first so that the first result is prompt; then any error."""
    remaining, size, done = iter(puzzles), 1, 0
    while True:
        lines: list[str] = []
        failure = None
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


def _children(line: str, cell: int) -> list[str]:
    seen = {line[peer] for peer in PEERS[cell]}
    return [with_digit(line, cell, digit) for digit in DIGITS if digit not in seen]


def _split(line: str, parts: int) -> list[str]:
    """At least `parts` puzzles, if there are that many, that share out the line's solutions."""
    lines = deque([line])
    while 0 < len(lines) < parts and BLANK in lines[0]:
        parent = lines.popleft()
        blanks = (cell for cell, digit in enumerate(parent) if digit == BLANK)
        lines += _children(parent, min(blanks, key=lambda cell: len(_children(parent, cell))))
    return list(lines)


def count(puzzle: Puzzle, limit: int = 1_000_000, *, threads: int | None = 1) -> int:
    """The number of solutions, or `limit` if there are that many or more."""
    return run_job(as_line(puzzle).encode(), checked_limit(limit))[1][0]


def solutions(puzzle: Puzzle) -> Iterator[str]:
    """Every solution, lazily, in increasing order."""
    return _solutions_of([as_line(puzzle)])


def _solutions_of(lines: list[str]) -> Iterator[str]:
    packed, counts = run_job("".join(lines).encode(), 2)
    for place, (line, found) in enumerate(zip(lines, counts, strict=True)):
        smallest = packed[81 * place : 81 * place + 81].decode()
        if found:
            yield smallest
        if found > 1:
            yield from _solutions_of(_successors(line, smallest))


def _successors(line: str, smallest: str) -> list[str]:
    """Puzzles that share out the line's other solutions, by where they first exceed the smallest."""
    return [
        child
        for cell in reversed(range(81))
        if line[cell] == BLANK
        for child in _children(smallest[:cell] + line[cell:], cell)
        if child[cell] > smallest[cell]
    ]
