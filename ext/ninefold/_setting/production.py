"""Works on an order: a moment at a time, on threads, or through an executor. The puzzles are the same.

A seed's drafts are numbered, and what comes of each depends on nothing but its number.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias

from ninefold._board.symmetry import successors
from ninefold._explaining.rating import LABELS, rate_up_to
from ninefold._setting.carver import Carver
from ninefold._setting.order import Order
from ninefold._setting.patience import given_up, patiently
from ninefold._setting.search import Search, carve, solutions_of
from ninefold._solving.chunks import IN_FLIGHT
from ninefold._solving.effort import Effort
from ninefold._solving.parallel import on_threads

if TYPE_CHECKING:
    from ninefold._setting.recipe import Recipe

Spread: TypeAlias = Callable[[Callable[[Any], list[Any]], Iterator[Any]], Generator[list[Any], None, None]]
"""Has a function do tasks elsewhere, and gives the answers in order."""

# A minimal puzzle that needs only singles is still a long search for a person, so these keep more givens.
_FEWEST_GIVENS: dict[str | None, int] = {"easy": 36, "medium": 28}
# Drafts carved together: enough to fill the batch kernel, and few enough to heed a time budget.
_SMALLEST_BATCH = 16
_LARGEST_BATCH = 2048
_LARGEST_RATED_BATCH = 256
_MOST_CRAFTED = 16  # in one task
# Without a time budget, an order is given up after so many searches in a row, or so long, with no puzzle.
_MOST_FRUITLESS, _MOST_SECONDS = 100, 300


class Job:
    """An order, and a seed as it is to be used. A task is a range of its numbers."""

    def __init__(self, order: Order | Recipe, seed: int, time_budget: float | None = None) -> None:
        self._order, self._seed, self._has_budget = order, seed, time_budget is not None
        self._until = time.time() + (time_budget or math.inf)  # by the clock that other machines share
        self._is_searched = isinstance(order, Order) and order.needs_search

    def _time_left(self) -> float:
        if (left := self._until - time.time()) <= 0:
            raise TimeoutError
        return left

    def _tasks(self, count: int, workers: int) -> Iterator[range]:
        """They end only where each number gives a puzzle."""
        order, first, share = self._order, 0, -(-count // workers)
        if not isinstance(order, Order):
            size = largest = count if workers == 1 else 1 if order.difficulty else min(share, _MOST_CRAFTED)
        elif self._is_searched:
            size = largest = 1
        else:
            largest = _LARGEST_RATED_BATCH if order.difficulty else _LARGEST_BATCH
            size = max(_SMALLEST_BATCH, min(share, largest // 8))
        end = math.inf if isinstance(order, Order) and (self._is_searched or order.difficulty) else count
        while True:
            for _ in range(workers):
                if first >= end:
                    return
                yield range(first, first := int(min(first + size, end)))
            size = min(2 * size, largest)

    def _moments(self, numbers: range) -> Iterator[list[Any]]:
        """What each moment's work on a task gives."""
        order, left = self._order, self._time_left()
        if not isinstance(order, Order):
            from ninefold._setting.workshop import Workshop  # slow to import in Pyodide

            workshop = Workshop(order, Effort(1, left if self._has_budget else None))
            found: Iterable[object] = (made for at in numbers for made in workshop.drafts(self._seed, at))
        elif self._is_searched:
            steps = Search(order, self._seed, numbers.start).steps()
            found = patiently(steps, None if self._has_budget else _MOST_SECONDS)
        else:
            yield self._carved(order, numbers)
            return
        for puzzle in found:
            yield [puzzle] if puzzle else []
            self._time_left()

    def _carved(self, order: Order, numbers: range) -> list[str]:
        """Those of the drafts that have the difficulty."""
        carver = Carver(len(numbers), successors(order.symmetry), _FEWEST_GIVENS.get(order.difficulty, 0))
        carver.start_from_grids(self._seed, numbers.start)
        drafts, found = carve(carver), []
        if order.difficulty is None:
            return drafts
        for draft, solution in zip(drafts, solutions_of(drafts), strict=True):
            self._time_left()
            rating = rate_up_to(draft, solution, LABELS[order.difficulty])
            if rating and rating.label == order.difficulty:
                found.append(draft)
        return found

    def _whole(self, numbers: range) -> list[Any]:
        return list(chain.from_iterable(self._moments(numbers)))

    def batches(self, count: int, threads: int = 1, spread: Spread | None = None) -> Iterator[list[Any]]:
        """They end early if the time runs out."""
        tasks, misses = self._tasks(count, IN_FLIGHT if spread else threads), 0
        last_found = time.time()
        is_here = not spread and threads == 1
        work: Callable[[range], Any] = self._moments if is_here else self._whole
        answers = (spread or partial(on_threads, threads=threads))(work, tasks)
        with suppress(TimeoutError), closing(answers):
            try:
                for answer in answers if count else ():
                    misses += self._is_searched and not self._has_budget
                    for batch in answer if is_here else [answer]:
                        yield batch[:count]
                        if (count := count - len(batch)) <= 0:
                            return
                        if batch:
                            misses, last_found = 0, time.time()
                    if misses == _MOST_FRUITLESS or (misses and time.time() > last_found + _MOST_SECONDS):
                        raise given_up(f"none of {misses} searches")
            finally:
                self._until = 0  # ends the work on other threads


def batches(
    count: int,
    seed: int,
    order: Order | Recipe,
    time_budget: float | None,
    threads: int,
    spread: Spread | None = None,
) -> Iterator[list[Any]]:
    """The puzzles of `generate`, as they are made. On one thread a list, often empty, comes every moment."""
    if count < 0:
        raise ValueError(f"count must not be negative, but it is {count}")
    Effort(threads, time_budget)  # checks them
    return Job(order, order.own_seed(seed), time_budget).batches(count, threads, spread)
