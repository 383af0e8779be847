"""Works on an order: a moment at a time, on threads, or through an executor. The puzzles are the same.

A seed's drafts are numbered, and what comes of each depends on nothing but its number.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count as numbers_from
from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeAlias

from ninefold._board.errors import PuzzleError
from ninefold._board.symmetry import successors
from ninefold._explaining.rating import LABELS, rate_up_to
from ninefold._setting.carver import Carver
from ninefold._setting.order import Order
from ninefold._setting.search import Search, carve
from ninefold._solving.chunks import IN_FLIGHT
from ninefold._solving.effort import Effort
from ninefold._solving.packed import solve_packed
from ninefold._solving.parallel import on_threads

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku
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
_MOST_FRUITLESS = 100  # searches in a row, if there is no time budget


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
    if time_budget is not None and not time_budget > 0:
        raise ValueError(f"the time budget must be more than 0 seconds, not {time_budget}")
    deadline = time.monotonic() + (time_budget or math.inf)
    seed = order.own_seed(seed)
    if not isinstance(order, Order):
        if spread or threads > 1:
            return _crafted_apart(
                count, seed, order, deadline, spread or partial(on_threads, threads=threads)
            )
        return crafted(seed, order, range(count), time_budget)
    if spread:
        return _classic_apart(count, seed, order, deadline, spread)
    return (_searched if order.needs_search else filtered)(count, seed, order, deadline, threads)


def crafted(seed: int, recipe: Recipe, numbers: range, seconds: float | None) -> Iterator[list[Sudoku]]:
    from ninefold._setting.workshop import Workshop

    with suppress(TimeoutError):
        workshop = Workshop(recipe, Effort(1, seconds))
        for number in numbers:
            yield from ([made] if made else [] for made in workshop.drafts(seed, number))


def _craft(seed: int, recipe: Recipe, until: float, numbers: range) -> list[Sudoku]:
    """`until` is by the wall clock, which other machines share."""
    seconds = max(until - time.time(), 1e-6) if until < math.inf else None
    return [made for batch in crafted(seed, recipe, numbers, seconds) for made in batch]


def _crafted_apart(
    count: int, seed: int, recipe: Recipe, deadline: float, spread: Spread
) -> Iterator[list[Any]]:
    size = min(count // IN_FLIGHT, 0 if recipe.difficulty else _MOST_CRAFTED) or 1
    tasks = (range(count)[first : first + size] for first in range(0, count, size))
    work = partial(_craft, seed, recipe, time.time() + deadline - time.monotonic())
    with closing(spread(work, tasks)) as answers:
        for batch in answers:
            yield batch
            if len(batch) < size or time.monotonic() > deadline:
                return


def _missed(misses: int, deadline: float) -> int:
    if misses == _MOST_FRUITLESS and deadline == math.inf:
        raise PuzzleError(f"none of {misses} searches met these wishes; with a time budget, more are made")
    return misses + 1


def _found(seed: int, order: Order, numbers: range) -> list[str]:
    return [puzzle for number in numbers for puzzle in Search(order, seed, number).steps() if puzzle]


def _classic_apart(
    count: int, seed: int, order: Order, deadline: float, spread: Spread
) -> Iterator[list[str]]:
    size = 1 if order.needs_search else max(_SMALLEST_BATCH, min(count // IN_FLIGHT, _LARGEST_RATED_BATCH))
    tasks, misses = (range(first, first + size) for first in numbers_from(0, size)), 1
    with closing(spread(partial(_found if order.needs_search else _batch, seed, order), tasks)) as answers:
        while count and time.monotonic() < deadline:
            yield (wanted := next(answers)[:count])
            count -= len(wanted)
            misses = _missed(misses, deadline) if order.needs_search and not wanted else 1


def _searched(count: int, seed: int, order: Order, deadline: float, threads: int) -> Iterator[list[str]]:
    def steps(number: int) -> Iterator[str | None]:
        return takewhile(lambda _: count and time.monotonic() < deadline, Search(order, seed, number).steps())

    def ahead(number: int) -> list[str | None]:
        return [next(filter(None, steps(number)), None)]

    work: Callable[[int], Iterable[str | None]] = steps if threads == 1 else ahead
    with closing(on_threads(work, numbers_from(), threads)) as searches:
        try:
            misses = 1
            while (before := count) and time.monotonic() < deadline:
                for puzzle in next(searches):
                    yield [puzzle] if puzzle else []
                    count -= bool(puzzle)
                misses = _missed(misses, deadline) if count == before else 1
        finally:
            count = 0  # ends the searches on other threads


def filtered(count: int, seed: int, order: Order, deadline: float, threads: int) -> Iterator[list[str]]:
    difficulty = order.difficulty
    make = partial(_batch, seed, order)
    largest = _LARGEST_RATED_BATCH if difficulty else _LARGEST_BATCH
    first, size = 0, max(_SMALLEST_BATCH, min(-(-count // threads), largest // 8))
    with ExitStack() as stack:
        pool = None
        if threads > 1:
            from concurrent.futures import ThreadPoolExecutor

            pool = stack.enter_context(ThreadPoolExecutor(threads))
        while count and time.monotonic() < deadline:
            numbers = [range(start, start + size) for start in range(first, first + threads * size, size)]
            for batch in pool.map(make, numbers) if pool else map(make, numbers):
                yield (wanted := batch[:count])
                count -= len(wanted)
            first += threads * size
            size = min(2 * size, largest, largest if difficulty else -(-count // threads))


def _batch(seed: int, order: Order, numbers: range) -> list[str]:
    """Those of the seed's drafts that have the difficulty."""
    difficulty = order.difficulty
    carver = Carver(len(numbers), successors(order.symmetry), _FEWEST_GIVENS.get(difficulty, 0))
    carver.start_from_grids(seed, numbers.start)
    drafts = carve(carver)
    if difficulty is None:
        return drafts
    grids = solve_packed("".join(drafts).encode())[0].decode()
    return [
        draft
        for place, draft in enumerate(drafts)
        if (rating := rate_up_to(draft, grids[81 * place : 81 * place + 81], LABELS[difficulty]))
        and rating.label == difficulty
    ]
