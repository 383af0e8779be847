"""Counting and listing the solutions of one puzzle."""

from collections import deque
from collections.abc import Iterable, Iterator
from operator import index

from ninefold._grid import BLANK, CELLS, candidates, with_digit
from ninefold._kernels import Job
from ninefold._packed import MOST_PER_SEARCH, run_job, run_on_threads, thread_count
from ninefold._puzzle import Puzzle, as_line

# Splitting a search costs some milliseconds, so one this short is finished on the spot.
_SHORT_SEARCH = 100_000
# Enough parts that threads finish together, though parts differ greatly in size.
_PARTS_PER_THREAD = 32


def _children(line: str, cell: int) -> list[str]:
    return [with_digit(line, cell, digit) for digit in candidates(line, cell)]


def _split(line: str, parts: int) -> list[str]:
    """Puzzles that share out the line's solutions: at least `parts` of them, if there are so many."""
    lines = deque([line])
    while 0 < len(lines) < parts and BLANK in lines[0]:
        parent = lines.popleft()
        fewest = min((_children(parent, cell) for cell in CELLS if parent[cell] == BLANK), key=len)
        lines += fewest
    return list(lines)


def _count_on_threads(line: str, limit: int, threads: int) -> int:
    trial = Job(line.encode(), limit)
    if trial.run(_SHORT_SEARCH):
        return trial.counts[0]
    lines = _split(line, threads * _PARTS_PER_THREAD)
    job = Job("".join(lines).encode(), limit)
    run_on_threads(
        (job.part(place, 1) for place in range(job.size)), threads, lambda: sum(job.counts) >= limit
    )
    return min(sum(job.counts), limit)


def _count(line: str, limit: int, threads: int) -> int:
    most = min(limit, MOST_PER_SEARCH)
    found = run_job(line.encode(), most)[1][0] if threads == 1 else _count_on_threads(line, most, threads)
    if found < most or most == limit:
        return found
    # More solutions than a kernel's counter holds: add up the parts.
    found = 0
    for part in _split(line, _PARTS_PER_THREAD):
        found += _count(part, limit - found, threads) if found < limit else 0
    return found


def count(puzzle: Puzzle, limit: int = 1_000_000, *, threads: int | None = 1) -> int:
    """The number of solutions, or `limit` if there are that many or more. `threads=None` uses every core."""
    if index(limit) < 1:
        raise ValueError(f"the limit must be at least 1, not {limit}")
    return _count(as_line(puzzle), index(limit), thread_count(threads))


def solutions(puzzle: Puzzle) -> Iterator[str]:
    """Every solution, lazily, in increasing order."""
    return _solutions_of([as_line(puzzle)])


def _solutions_of(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        packed, (found,) = run_job(line.encode(), 2)
        if found:
            yield (smallest := packed.decode())
        if found > 1:
            yield from _solutions_of(_successors(line, smallest))


def _successors(line: str, smallest: str) -> Iterator[str]:
    """Puzzles that share out the line's other solutions, by where they first exceed the smallest."""
    for cell in reversed(CELLS):
        if line[cell] == BLANK:
            children = _children(smallest[:cell] + line[cell:], cell)
            yield from (child for child in children if child[cell] > smallest[cell])
