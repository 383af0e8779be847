"""The proper puzzles that lie a few givens away from a board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, islice
from operator import index

from ninefold._board.classic import BLANK, CELLS, FEWEST_GIVENS, candidates, with_digit
from ninefold._collecting.sieve import sift
from ninefold._solving.packed import solve_packed, thread_count
from ninefold._solving.parallel import on_threads
from ninefold._solving.puzzle import Puzzle, as_line

# More additions in one call of the sieve would keep Ctrl-C waiting for seconds.
_MOST_SIFTED = 2
# By the number of givens to add, how many boards make a task of some milliseconds.
_BOARDS_PER_TASK = (4096, 64, 1)


def without(line: str, cells: Iterable[int]) -> str:
    for cell in cells:
        line = with_digit(line, cell, BLANK)
    return line


def proper_among(packed: bytes) -> list[str]:
    text, counts = packed.decode(), solve_packed(packed, smallest=False)[1]
    return [text[81 * place : 81 * place + 81] for place, found in enumerate(counts) if found == 1]


def _partly_filled(line: str, blanks: bytes, count: int, original: str) -> Iterator[tuple[str, bytes]]:
    """Each way to add the first `count` givens, and the later blanks that are left for the rest."""
    if not count:
        yield line, blanks
        return
    for place, cell in enumerate(blanks):
        for digit in candidates(line, cell):
            if digit != original[cell]:
                filled = with_digit(line, cell, digit)
                yield from _partly_filled(filled, blanks[place + 1 :], count - 1, original)


def _boards(line: str, remove: int, add: int) -> Iterator[tuple[str, bytes]]:
    blanks = [cell for cell in CELLS if line[cell] == BLANK]
    for gone in combinations([cell for cell in CELLS if line[cell] != BLANK], remove):
        yield from _partly_filled(without(line, gone), bytes(sorted([*blanks, *gone])), add, line)


def _completed(original: str, add: int, boards: list[tuple[str, bytes]]) -> list[str]:
    sifted = (
        sift(line, [blanks], add, original) if add else line.encode()
        for line, blanks in boards
        if len(blanks) >= add
    )
    return proper_among(b"".join(sifted))


def neighbour_batches(line: str, remove: int, add: int, threads: int) -> Iterator[list[str]]:
    """A list, often empty, for each few milliseconds of work."""
    for name, number in {"remove": remove, "add": add}.items():
        if index(number) < 0:
            raise ValueError(f"{name} must not be negative, but it is {number}")
    givens = 81 - line.count(BLANK)
    if remove > givens or not FEWEST_GIVENS <= givens - remove + add <= 81:
        return iter(())
    sifted = min(add, _MOST_SIFTED)
    boards = _boards(line, remove, add - sifted)
    tasks = iter(lambda: list(islice(boards, _BOARDS_PER_TASK[sifted])), [])
    return on_threads(partial(_completed, line, sifted), tasks, threads)


def neighbours(puzzle: Puzzle, remove: int = 1, add: int = 1, *, threads: int | None = 1) -> Iterator[str]:
    """Lazily, each proper puzzle that lacks exactly `remove` of these givens and has exactly `add` others.

    A given whose digit changes counts as one removed and one added. `puzzle` need not be proper itself.
    """
    batches = neighbour_batches(as_line(puzzle), remove, add, thread_count(threads))
    return (neighbour for batch in batches for neighbour in batch)
