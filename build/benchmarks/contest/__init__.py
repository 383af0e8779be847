"""What the solver benchmarks share: puzzle sets, interleaved timing, checked answers and a table."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import ninefold
from ninefold._board.classic import UNITS
from ninefold._kernels import Job
from steps import ROOT

BUNDLED = [ROOT / "puzzles" / f"{name}.txt" for name in ("easy", "minimal", "hard")]
# V8 optimises wasm in the background, and swaps it in only between calls.
WARM_UPS = 3


class Run(NamedTuple):
    seconds: float
    solutions: bytes
    counts: Sequence[int]


Contestant = Callable[[bytes], Run]


def packed(path: Path) -> bytes:
    return "".join(record.puzzle for record in ninefold.read(path)).encode()


def grids(puzzles: bytes) -> np.ndarray:
    return np.frombuffer(puzzles, np.uint8).reshape(-1, 81)


def check(name: str, puzzles: bytes, run: Run) -> None:
    """Stop unless the counts are those of the single kernel, and each solution obeys the rules."""
    expected = Job(puzzles, 2, "single")
    expected.run(2**62)
    solved = np.array(run.counts) > 0
    givens, solutions = grids(puzzles)[solved], grids(run.solutions)[solved]
    keeps_givens = ((givens < ord("1")) | (givens == solutions)).all()
    fills_units = (np.sort(solutions[:, UNITS]) == np.frombuffer(b"123456789", np.uint8)).all()
    if not (list(run.counts) == list(expected.counts) and keeps_givens and fills_units):
        raise SystemExit(f"{name} gave a wrong answer")


def race(entries: Mapping[str, tuple[Contestant, bytes]], rounds: int) -> dict[str, float]:
    """Each entry's best microseconds per puzzle. The order rotates, after some rounds that only warm up."""
    names = list(entries)
    times: dict[str, list[float]] = {name: [] for name in names}
    for turn in range(WARM_UPS + rounds):
        for name in names[turn % len(names) :] + names[: turn % len(names)]:
            contestant, puzzles = entries[name]
            run = contestant(puzzles)
            if turn >= WARM_UPS:
                times[name].append(run.seconds * 1e6 / len(run.counts))
            elif turn == 0:
                check(name, puzzles, run)
    return {name: min(samples) for name, samples in times.items()}


def figure(value: float) -> str:
    return f"{value:.3g}" if value < 1000 else f"{value:,.0f}"


def print_table(title: str, columns: Sequence[str], rows: Mapping[str, Sequence[float]]) -> None:
    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, values in rows.items():
        print(f"| {name} | {' | '.join(map(figure, values))} |", flush=True)
