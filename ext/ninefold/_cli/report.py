"""Runs a command that answers puzzles one at a time, in several processes once that is worth it."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from ninefold._cli import NO_SOLUTION
from ninefold._cli.inputs import Inputs
from ninefold._cli.records import Failure, attempt
from ninefold._cli.session import Session
from ninefold._cli.sheet import Columns
from ninefold._formats.record import Record, records_in

_ALONE_SECONDS = 0.2  # about what it costs to start processes
_TASK_SECONDS = 0.05


class Answer(NamedTuple):
    text: str
    """What is printed without --json, less the final newline."""
    fields: Mapping[str, object]
    """What --json prints after `line`, `label` and `puzzle`."""
    solvable: bool = True
    """False makes the exit status 1."""


def _each(work: Callable[[Record], Answer | Failure], records: list[Record]) -> list[Answer | Failure]:
    return list(map(work, records))


class _Workers:
    """Maps `work` over records, in order."""

    def __init__(self, work: Callable[[Record], Answer | Failure], jobs: int, stack: ExitStack) -> None:
        self._work, self._jobs, self._stack = work, jobs, stack
        self._spent, self._done = 0.0, 0
        self._spread: Callable[[list[Record]], Iterator[Answer | Failure]] | None = None

    def map(self, records: list[Record]) -> Iterator[Answer | Failure]:
        for place, record in enumerate(records):
            if self._jobs > 1 and self._spent > _ALONE_SECONDS and len(records) - place > 1:
                self._spread = self._spread or self._start()
                yield from self._spread(records[place:])
                return
            began = time.perf_counter()
            outcome = self._work(record)
            self._spent += time.perf_counter() - began
            self._done += 1
            yield outcome

    def _start(self) -> Callable[[list[Record]], Iterator[Answer | Failure]]:
        from ninefold._cli.processes import Processes

        processes = Processes(partial(_each, self._work), self._jobs)
        self._stack.callback(processes.close)
        size = 1 + int(_TASK_SECONDS * self._done / self._spent)

        def spread(records: list[Record]) -> Iterator[Answer | Failure]:
            for outcomes in processes.map([records[at : at + size] for at in range(0, len(records), size)]):
                yield from outcomes

        return spread


def _show(session: Session, record: Record, outcome: Answer | Failure) -> None:
    if isinstance(outcome, Failure):
        session.fail(record, outcome)
    else:
        session.answer(record, outcome.text, outcome.fields)
        session.status = max(session.status, 0 if outcome.solvable else NO_SOLUTION)
    session.progress.advance()


def report_one(session: Session, answer: Callable[[Record], Answer], record: Record) -> None:
    _show(session, record, attempt(answer, record))


def report(
    inputs: Inputs,
    as_json: bool,
    answer: Callable[[Record], Answer],
    jobs: int = 1,
    variants: bool = False,
    columns: Columns = None,
) -> None:
    """Print `answer` for every readable record, and exit.

    What `answer` raises is reported in the record's place.
    With several jobs `answer` runs in other processes, so it must be picklable.
    """
    with Session(inputs, as_json, variants, columns=columns) as session, ExitStack() as stack:
        workers = _Workers(partial(attempt, answer), jobs, stack)
        for found in session.batches():
            records = list(records_in(found))
            for record, outcome in zip(records, workers.map(records), strict=True):
                _show(session, record, outcome)
