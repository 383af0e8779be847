"""Shares work among threads: short tasks whose answers come in order, or searches that run in turns."""

from __future__ import annotations

from collections import deque
from itertools import chain

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Iterator
    from concurrent.futures import Executor, Future
    from typing import TypeAlias, TypeVar

    _Task = TypeVar("_Task")
    _Answer = TypeVar("_Answer")
    Turns: TypeAlias = Iterator[Callable[[], "Turns | None"] | None]
    """A search that yields after each turn: None, or a function that may split off part of what is left."""

_LONGEST_WAIT = 0.05  # seconds; on some systems Ctrl-C does not end a wait


def through(
    executor: Executor, work: Callable[[_Task], _Answer], tasks: Iterable[_Task], in_flight: int
) -> Generator[_Answer]:
    """If `tasks` raises, so does this, after the answers to those before."""
    pending: deque[Future[_Answer]] = deque()
    remaining, failure = iter(tasks), None
    try:
        while True:
            try:
                task = next(remaining)
            except Exception as error:
                failure = None if isinstance(error, StopIteration) else error
                break
            pending.append(executor.submit(work, task))
            while pending and (len(pending) >= in_flight or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
    if failure:
        raise failure


def on_threads(work: Callable[[_Task], _Answer], tasks: Iterable[_Task], threads: int) -> Generator[_Answer]:
    if threads == 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        yield from through(pool, work, tasks, 4 * threads)


def in_turns(searches: Iterable[Turns], threads: int, enough: Callable[[], bool] = lambda: False) -> None:
    """Runs them until they end or have done `enough`. While a thread is idle, busy ones split."""
    if threads == 1:
        for _ in chain.from_iterable(searches):
            if enough():
                break
        return
    from concurrent.futures import ThreadPoolExecutor, wait

    begun: list[Future[None]] = []
    under_way: set[Turns] = set()
    is_stopped = False

    def begin(search: Turns) -> None:
        under_way.add(search)
        begun.append(pool.submit(work, search))

    def work(search: Turns) -> None:
        nonlocal is_stopped
        try:
            for split in () if is_stopped or enough() else search:
                if is_stopped or enough():
                    break
                if split and len(under_way) < threads and (twin := split()):
                    begin(twin)
        except Exception:
            is_stopped = True
            raise
        under_way.remove(search)

    with ThreadPoolExecutor(threads) as pool:
        try:
            for search in searches:
                begin(search)
            while begun:  # a twin is listed before its parent ends
                if wait([last := begun[-1]], _LONGEST_WAIT).done:
                    begun.remove(last)
                    last.result()
        finally:
            is_stopped = True
