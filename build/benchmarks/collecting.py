"""Canonical forms and arrays against a batch solve, and neighbours against trying them all."""

import sys
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from time import perf_counter

import numpy as np

import ninefold
from contest import BUNDLED, grids, packed, print_table
from ninefold._board.classic import BLANK, CELLS, candidates, with_digit
from ninefold._collecting.neighbours import proper_among, without

ROUNDS = 7


def best(works: dict[str, Callable[[], object]], rounds: int = ROUNDS) -> dict[str, float]:
    """Seconds. They take turns."""
    times = dict.fromkeys(works, float("inf"))
    for name, work in list(works.items()) * rounds:
        began = perf_counter()
        work()
        times[name] = min(times[name], perf_counter() - began)
    return times


def every_addition(line: str, remove: int) -> bytes:
    """The boards that a plain search for neighbours with one new given would have to solve."""
    boards = (without(line, gone) for gone in combinations([c for c in CELLS if line[c] != BLANK], remove))
    return "".join(
        with_digit(board, cell, digit)
        for board in boards
        for cell in CELLS
        if board[cell] == BLANK
        for digit in candidates(board, cell)
        if digit != line[cell]
    ).encode()


def measure(puzzles: bytes) -> dict[str, float]:
    lines = [row.tobytes().decode() for row in grids(puzzles)]
    digits = np.maximum(grids(puzzles), ord("0")) - ord("0")
    wide, first = digits.astype(np.int64).reshape(-1, 9, 9), lines[0]
    tried = every_addition(first, 2)
    assert sorted(proper_among(tried)) == sorted(ninefold.neighbours(first, 2, 1))
    times = best(
        {
            "solve": lambda: ninefold.solve_packed(puzzles),
            "canonical": lambda: list(map(ninefold.canonical, lines)),
            "uint8": lambda: ninefold.solve_array(digits),
            "int64": lambda: ninefold.solve_array(wide),
        }
    )
    near = best(
        {
            "1, 1": lambda: list(ninefold.neighbours(first, 1, 1)),
            "2, 1": lambda: list(ninefold.neighbours(first, 2, 1)),
            "2, 2": lambda: list(ninefold.neighbours(first, 2, 2)),
            "plain": lambda: ninefold.solve_packed(tried, smallest=False),
        },
        3,
    )
    return {
        "`canonical`, µs": 1e6 * times["canonical"] / len(lines),
        **{
            f"{name} over `solve_packed`": times[name] / times["solve"]
            for name in ("canonical", "uint8", "int64")
        },
        "Distinct forms": len(set(map(ninefold.canonical, lines))),
        **{f"`neighbours({name})` of the first, ms": 1e3 * near[name] for name in ("1, 1", "2, 1", "2, 2")},
        "Solving every board of (2, 1) instead, ms": 1e3 * near["plain"],
    }


def main(paths: list[Path]) -> None:
    columns = [measure(packed(path)) for path in paths]
    print_table(
        "Collections",
        [path.stem for path in paths],
        {name: [each[name] for each in columns] for name in columns[0]},
    )


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or BUNDLED)
