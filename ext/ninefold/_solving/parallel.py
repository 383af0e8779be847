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
    # An executor's futures, and a caller that only waits, would add a tenth to a batch of some milliseconds.
    from threading import Condition, Thread

    waiting, changed, failures = deque(searches), Condition(), list[BaseException]()
    unfinished = len(waiting)

    def is_over() -> bool:
        return not unfinished or bool(failures) or enough()

    def take() -> Turns | None:
        with changed:
            while not (is_over() or waiting):
                changed.wait(_LONGEST_WAIT)
            return None if is_over() else waiting.popleft()

    def note(twin: Turns | None) -> None:
        """That a search has split, or else ended."""
        nonlocal unfinished
        with changed:
            unfinished += 1 if twin else -1
            waiting.extend(filter(None, [twin]))
            changed.notify_all()

    def work(others: Iterable[Thread] = ()) -> None:
        try:
            for other in others:
                other.start()
            while search := take():
                for split in search:
                    if is_over():
                        break
                    if split and unfinished < threads and (twin := split()):
                        note(twin)
                note(None)
        except BaseException as failure:
            failures.append(failure)

    others = [Thread(target=work) for _ in range(threads - 1)]
    work(others)
    for other in filter(Thread.is_alive, others):
        other.join()
    if failures:
        raise failures[0]
