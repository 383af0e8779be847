"""Runs packed puzzles through the kernels, on one thread or several."""

from __future__ import annotations

import os
from array import array
from operator import index

from ninefold._kernels import Job

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MOST_PER_SEARCH = 2**32 - 1
# Between turns of this many nodes, a few milliseconds, Python gets to handle Ctrl-C.
NODES_PER_TURN = 50_000


def checked_limit(limit: int) -> int:
    if not 1 <= index(limit) <= MOST_PER_SEARCH:
        raise ValueError(f"the limit must be from 1 to {MOST_PER_SEARCH:,}, not {limit:,}")
    return limit


def thread_count(threads: int | None) -> int:
    if threads is None:
        return os.cpu_count() or 1
    if index(threads) < 1:
        raise ValueError(f"threads must be at least 1, or None for every core, not {threads}")
    return threads


def run_job(puzzles: ReadableBuffer, limit: int) -> tuple[bytes, array[int]]:
    job = Job(puzzles, limit)
    while not job.run(NODES_PER_TURN):
        pass
    return job.solutions, job.counts


def solve_packed(
    buffer: ReadableBuffer, limit: int = 2, *, threads: int | None = 1
) -> tuple[bytes, array[int]]:
    """Solve puzzles packed as 81 ASCII bytes each, on `threads` threads (None for every core).

    Returns the solutions, packed alike, and their counts, capped at `limit`. A puzzle with several
    solutions gets the smallest, and one with none gets a copy of itself.
    """
    thread_count(threads)
    return run_job(buffer, checked_limit(limit))
