"""Questions that take many searches. A question only asks for them, so that the same one can be answered here
or by the browser's pool of workers."""

from collections.abc import Generator, Iterable
from itertools import islice
from typing import NamedTuple, TypeAlias, TypeVar

from ninefold._model.sudoku import Sudoku
from ninefold._solving.effort import Effort
from ninefold._solving.running import run, run_alone, start

_Answer = TypeVar("_Answer")
_AT_ONCE = 32


class Trial(NamedTuple):
    """Counts solutions up to `limit`. The count is None if it takes more than `patience` nodes."""

    sudoku: Sudoku
    limit: int = 2
    patience: int | None = None


class Round(NamedTuple):
    trials: list[Trial]
    """They may run side by side."""
    share: float = 0
    """How much of the question is settled."""


Question: TypeAlias = Generator[Round, list[int | None], _Answer]


def one(trial: Trial, share: float = 0) -> Question[int | None]:
    return (yield Round([trial], share))[0]


def each(trials: Iterable[Trial], total: int) -> Question[list[int | None]]:
    counts: list[int | None] = []
    remaining = iter(trials)
    while some := list(islice(remaining, _AT_ONCE)):
        counts += yield Round(some, len(counts) / total)
    return counts


def count_of(trial: Trial, effort: Effort) -> int | None:
    effort.check()
    search = start(trial.sudoku, effort, trial.limit)
    if trial.patience is None:
        return run(search, effort).solutions
    return search.count if run_alone(search, effort, trial.patience) else None


def answer(question: Question[_Answer], effort: Effort) -> _Answer:
    try:
        asked = next(question)
        while True:
            asked = question.send([count_of(trial, effort) for trial in asked.trials])
    except StopIteration as end:
        found: _Answer = end.value
        return found
