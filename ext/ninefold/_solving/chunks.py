"""Cuts a stream of puzzles into lists."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from ninefold._board.errors import PuzzleError
from ninefold._solving.puzzle import Puzzle

_Read = TypeVar("_Read")
IN_FLIGHT = 32
"""How many an executor is given at a time."""


def chunks(
    puzzles: Iterable[Puzzle], read: Callable[[Puzzle], _Read], growth: float, largest: int
) -> Iterator[list[_Read]]:
    """The first has one puzzle, so that its answer is prompt. Each then has `growth` times those before it.

    A fault is raised in its place, after the puzzles before it.
    """
    remaining, done = iter(puzzles), 0
    while True:
        taken: list[_Read] = []
        size = min(1 + int(growth * done), largest)
        try:
            taken.extend(map(read, islice(remaining, size)))
        except Exception as error:
            yield taken
            if isinstance(error, PuzzleError):
                raise PuzzleError(f"puzzle {done + len(taken) + 1}: {error}") from None
            raise
        yield taken
        if len(taken) < size:
            return
        done += size
