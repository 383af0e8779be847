"""What a second native thread buys, and how time and memory grow with the batch. Takes puzzle files."""

import sys
import tracemalloc
from pathlib import Path
from statistics import median
from time import perf_counter

import ninefold
from contest import BUNDLED, Contestant, check, figure, native, packed, print_table

ROUNDS = 9
SECONDS = 1.2


def repeated(puzzles: bytes, solver: Contestant, seconds: float) -> bytes:
    pace = min(solver(puzzles).seconds for _ in range(5))
    return puzzles * (int(seconds / pace) + 1)


def ratios(puzzles: bytes) -> list[float]:
    """Medians of ratios within a round. Each side does equal work, so noise hits them alike."""
    one, two = native.library(1), native.library(2)
    tenth = repeated(puzzles, one, SECONDS / 10)
    large = tenth * 10
    rounds = []
    for _ in range(ROUNDS):
        before = sum(one(tenth).seconds for _ in range(5))
        alone = one(large).seconds
        after = sum(one(tenth).seconds for _ in range(5))
        rounds.append([alone, alone / two(large).seconds, 10 * alone / (before + after)])
    check("two threads", tenth, two(tenth))
    return [median(column) for column in zip(*rounds, strict=True)]


def working_kilobytes(puzzles: bytes) -> float:
    """The most that solve_packed holds besides its input and its answers."""
    tracemalloc.start()
    solutions, counts = ninefold.solve_packed(puzzles)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (peak - len(solutions) - counts.itemsize * len(counts)) / 1000


def count_speed_up() -> float:
    times: dict[int, list[float]] = {1: [], 2: []}
    for threads in [1, 2] * ROUNDS:
        began = perf_counter()
        ninefold.count("." * 81, 3_000_000, threads=threads)
        times[threads].append(perf_counter() - began)
    return min(times[1]) / min(times[2])


def main(paths: list[Path]) -> None:
    sets = {path.stem: packed(path) for path in paths}
    columns = ["seconds on one", "speed-up of two", "time for ten times the batch"]
    rows = {name: ratios(puzzles) for name, puzzles in sets.items()}
    print_table("Native threads", columns, rows)
    print(f"\nCounting the empty grid: two threads are {figure(count_speed_up())} times as fast")
    memory = {name: [working_kilobytes(puzzles * n) for n in (1, 10)] for name, puzzles in sets.items()}
    print_table("Working memory, KB", ["the set", "ten times the set"], memory)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or BUNDLED[-1:])
