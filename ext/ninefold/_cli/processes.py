"""Worker processes, each on a pipe of its own.

The standard library's pools share one queue, and can wait for ever when a worker is killed while using it.
"""

import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from traceback import format_exc
from typing import Any, Generic, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_TASKS_AT_ONCE = 256  # for each process
_KILLED = "a worker process was killed, perhaps for lack of memory; the output is incomplete"


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _outcome(work: Callable[[Any], object], task: object) -> object:
    try:
        return work(task)
    except Exception as error:
        error.add_note(f"In a worker process:\n{format_exc()}")  # a traceback does not cross the pipe
        return error


def _serve(work: Callable[[Any], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole process group
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_outcome(work, pipe.recv()))


class Processes(Generic[_Task, _Result]):
    def __init__(self, work: Callable[[_Task], _Result], count: int) -> None:
        self._workers: dict[Any, Process] = {}
        for _ in range(count):
            ours, theirs = Pipe()
            # Only the worker keeps its end open, so that its death ends any wait for it.
            with theirs:
                self._workers[ours] = Process(target=_serve, args=(work, theirs), daemon=True)
                self._workers[ours].start()

    def map(self, tasks: Sequence[_Task]) -> Iterator[_Result]:
        """The results, in order. What a task raises is raised in its place."""
        waiting = enumerate(tasks)
        busy: dict[Any, int] = {}
        results: dict[int, _Result | Exception] = {}

        def hand_out() -> None:
            for pipe, (place, task) in zip(self._workers.keys() - busy.keys(), waiting, strict=False):
                pipe.send(task)
                busy[pipe] = place

        for place in range(len(tasks)):
            try:
                hand_out()
                while place not in results:
                    for pipe in busy.keys() & wait(busy):
                        results[busy.pop(pipe)] = pipe.recv()
                    hand_out()
            except (EOFError, OSError):
                raise OSError(_KILLED) from None
            if isinstance(result := results.pop(place), Exception):
                raise result
            yield result

    def close(self) -> None:
        for pipe, worker in self._workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _spread(count: int, work: Callable[[Any], Any], tasks: Iterator[Any]) -> Generator[Any, None, None]:
    with closing(Processes(work, count)) as processes:
        while wave := list(islice(tasks, _TASKS_AT_ONCE * count)):
            yield from processes.map(wave)


def spread_over(count: int) -> Callable[[Any, Iterator[Any]], Generator[Any, None, None]] | None:
    """A `map` in so many processes, if that is more than one."""
    return partial(_spread, count) if count > 1 else None
