"""What a second core buys, and how time and memory grow with the batch. Takes puzzle files."""

import sys
import tracemalloc
from pathlib import Path
from time import perf_counter

import ninefold
from contest import BUNDLED, Contestant, figure, native, packed, print_table, race
from contest.in_browser import arena

ROUNDS = 5
SECONDS = 1.2


def repeated(puzzles: bytes, solver: Contestant, seconds: float) -> bytes:
    pace = min(solver(puzzles).seconds for _ in range(5))
    return puzzles * (int(seconds / pace) + 1)


def ratios(one: Contestant, two: Contestant, puzzles: bytes) -> list[float]:
    large = repeated(puzzles, one, SECONDS)
    tenth = large[: len(large) // 810 * 81]
    times = race({"one": (one, large), "two": (two, large), "tenth": (one, tenth)}, ROUNDS)
    seconds = times["one"] * len(large) / 81e6
    return [seconds, times["one"] / times["two"], 10 * times["one"] / times["tenth"]]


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
        ninefold.count("." * 81, 10_000_000, threads=threads)
        times[threads].append(perf_counter() - began)
    return min(times[1]) / min(times[2])


def main(paths: list[Path]) -> None:
    sets = {path.stem: packed(path) for path in paths}
    columns = ["seconds on one", "speed-up of two", "time for ten times the batch"]
    rows = {name: ratios(native.library(1), native.library(2), puzzles) for name, puzzles in sets.items()}
    print_table("Native threads", columns, rows)
    print(
        f"\nTen million solutions of the empty grid: two threads are {figure(count_speed_up())} times as fast"
    )
    memory = {name: [working_kilobytes(puzzles * n) for n in (1, 10)] for name, puzzles in sets.items()}
    print_table("Working memory, KB", ["the set", "ten times the set"], memory)
    with arena() as browser:
        one, two = (
            browser.contestant("page", algorithm="auto", runtime="wheel", placement="pool", poolSize=size)
            for size in (1, 2)
        )
        rows = {name: ratios(one, two, puzzles) for name, puzzles in sets.items()}
        print_table("Pool of wheels, timed from the page", columns, rows)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or BUNDLED[-1:])
