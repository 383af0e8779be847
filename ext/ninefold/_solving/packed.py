"""Runs packed puzzles through the kernels, on one thread or several."""

from __future__ import annotations

import os
import sys
from array import array
from operator import index

from ninefold._kernels import Job
from ninefold._solving.parallel import in_turns

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

    from ninefold._solving.parallel import Turns

MOST_PER_SEARCH = 2**32 - 1
# Between turns of this many nodes, a few milliseconds, Python gets to handle Ctrl-C.
_NODES_PER_TURN = 50_000
# Many parts let the threads finish together, but the sliced kernel needs large ones to fill its lanes.
_PARTS_PER_THREAD = 16
_FULL_PART = 512
# Starting threads takes longer than finding this many solutions.
_FEW_SOLUTIONS = 200


def checked_limit(limit: int) -> int:
    if not 1 <= index(limit) <= MOST_PER_SEARCH:
        raise ValueError(f"the limit must be from 1 to {MOST_PER_SEARCH:,}, not {limit:,}")
    return index(limit)


def processors() -> int:
    """How many this process may use."""
    if sys.platform == "emscripten":
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_count(threads: int | None) -> int:
    """More threads than processors would only put off the next look at a limit, a deadline or Ctrl-C."""
    if threads is None:
        return processors()
    if index(threads) < 1:
        raise ValueError(f"threads must be at least 1, or None for every core, not {threads}")
    return 1 if threads == 1 else min(index(threads), processors())


def new_job(puzzles: ReadableBuffer, limit: int, smallest: bool) -> Job:
    return Job(puzzles, limit, "auto" if smallest else "any")


def run_job(puzzles: ReadableBuffer, limit: int, smallest: bool = True) -> tuple[bytes, array[int]]:
    job = new_job(puzzles, limit, smallest)
    while not job.run(_NODES_PER_TURN):
        pass
    return job.solutions, job.counts


def turns_of(job: Job, first: int, size: int) -> Turns:
    """Some of the job's puzzles, for a thread. They take their working memory only once it begins."""
    part = job.part(first, size)
    while not part.run(_NODES_PER_TURN):
        yield None
    yield None


def solve_packed(
    buffer: ReadableBuffer, limit: int = 2, *, threads: int | None = 1, smallest: bool = True
) -> tuple[bytes, array[int]]:
    """Solve puzzles packed as 81 ASCII bytes each, on `threads` threads (None for every core).

    Returns the solutions, packed alike, and their counts, capped at `limit`. A puzzle with several
    solutions gets the smallest, or with `smallest=False` whichever is found first, which is quicker. One with
    none gets a copy of itself.
    """
    threads, limit = thread_count(threads), checked_limit(limit)
    if threads == 1 or memoryview(buffer).nbytes // 81 * limit <= _FEW_SOLUTIONS:
        return run_job(buffer, limit, smallest)
    job = new_job(buffer, limit, smallest)
    size = max(job.size // (threads * _PARTS_PER_THREAD), min(job.size // threads + 1, _FULL_PART))
    in_turns((turns_of(job, first, size) for first in range(0, job.size, size)), threads)
    return job.solutions, job.counts
