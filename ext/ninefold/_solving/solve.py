"""Solving one puzzle, or a stream of them."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, cast

from ninefold._board.classic import has_clash
from ninefold._kernels import solve_line
from ninefold._solving.chunks import IN_FLIGHT, chunks
from ninefold._solving.effort import Effort
from ninefold._solving.packed import run_job, solve_packed, thread_count
from ninefold._solving.parallel import through
from ninefold._solving.puzzle import LINE, Puzzle, as_line_or_variant, as_written

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ninefold._model.sudoku import Sudoku

_LARGEST_CHUNK = 8192
_new = tuple.__new__  # Result's own constructor would add a quarter to an easy puzzle's time


class Result(NamedTuple):
    """`invalid` means that two givens clash.

    Of several solutions, a classic puzzle gets the smallest, and a variant the same one in every build.
    """

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    solution: str | None

    @property
    def layers(self) -> dict[str, str]:
        """The values in the solution's layers, by name, one character a cell."""
        return dict(getattr(self.solution, "layers", {}))

    @property
    def unread(self) -> tuple[str, ...]:
        """What was not read, and so played no part in this result."""
        return tuple(getattr(self, "_unread", ()))


class _Partial(Result):
    _unread: tuple[str, ...]


_Answers: TypeAlias = "tuple[bytes, array[int]] | Result"


def _result(text: str, found: int) -> Result:
    if found:
        return _new(Result, ("unique" if found == 1 else "multiple", text))
    return Result("invalid" if has_clash(text) else "unsolvable", None)


def _solve_variant(sudoku: Sudoku, effort: Effort) -> Result:
    from ninefold._solving import general

    found, solution = general.solve(sudoku, effort)
    if solution:
        return Result("unique" if found == 1 else "multiple", sudoku._in_alphabet(solution))
    return Result("invalid" if general.has_clash(sudoku) else "unsolvable", None)


def solve(
    puzzle: Puzzle,
    *,
    smallest: bool = True,
    threads: int | None = 1,
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> Result:
    """Solve one puzzle, and say whether its solution is the only one.

    With `smallest=False` any of several solutions will do, which is quicker.
    A variant can take long, so it may use `threads`, and raises TimeoutError after `time_budget` seconds.
    A puzzle with rules that were not read may raise PuzzleError, unless `ignore_unread` is set.
    """
    if answer := solve_line(puzzle, smallest):
        found, text = answer
        if not found:
            return _result(text.replace("0", "."), 0)
        return _new(Result, ("unique" if found == 1 else "multiple", text))
    record, effort = as_written(puzzle), Effort(threads, time_budget)
    whole = as_line_or_variant(record, ignore_unread, effort)
    if isinstance(whole, str):
        solution, counts = run_job(whole.encode(), 2, smallest)
        result = _result(solution.decode(), counts[0])
    else:
        result = _solve_variant(whole, effort)
    if record._variant and record._variant.unread:
        result = _Partial(*result)
        result._unread = record._variant.unread
    return result


def _line_or_sudoku(puzzle: Puzzle) -> str | Sudoku:
    """What was not read stays with the puzzle, to be weighed within its time budget."""
    if isinstance(puzzle, str) and LINE.fullmatch(puzzle):
        return puzzle.replace("0", ".")
    record = as_written(puzzle)
    return record._variant or as_line_or_variant(record)


def _tasks(puzzles: Iterable[Puzzle]) -> Iterator[bytes | Sudoku]:
    """Packed runs of lines, and variants."""
    for chunk in chunks(puzzles, _line_or_sudoku, 7, _LARGEST_CHUNK):
        for kind, run in groupby(chunk, type):
            if issubclass(kind, str):
                yield "".join(cast("Iterator[str]", run)).encode()
            else:
                yield from cast("Iterator[Sudoku]", run)


def _answer(
    chunk: bytes | Sudoku, smallest: bool, threads: int, time_budget: float | None, ignore_unread: bool
) -> _Answers:
    if isinstance(chunk, bytes):
        return solve_packed(chunk, threads=threads, smallest=smallest)
    return solve(
        chunk, smallest=smallest, threads=threads, time_budget=time_budget, ignore_unread=ignore_unread
    )


def _results(answers: _Answers) -> Iterable[Result]:
    if isinstance(answers, Result):
        return [answers]
    text, counts = answers[0].decode(), answers[1]
    return map(_result, [text[start : start + 81] for start in range(0, len(text), 81)], counts)


def solve_many(
    puzzles: Iterable[Puzzle],
    *,
    smallest: bool = True,
    threads: int | None = 1,
    executor: Executor | None = None,
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> Iterator[Result]:
    """Solve puzzles lazily, in order, on `threads` threads (None for every core) or through an executor.

    An unreadable puzzle raises PuzzleError in its place, after the results before it, and a variant that
    takes more than `time_budget` seconds raises TimeoutError.
    """
    if isinstance(puzzles, str | bytes):
        raise TypeError("solve_many takes an iterable of puzzles; for a text of them, pass read(text)")
    threads = thread_count(threads) if executor is None else 1
    answer = partial(
        _answer, smallest=smallest, threads=threads, time_budget=time_budget, ignore_unread=ignore_unread
    )
    tasks = _tasks(puzzles)
    answers = map(answer, tasks) if executor is None else through(executor, answer, tasks, IN_FLIGHT)
    return (result for each in answers for result in _results(each))
