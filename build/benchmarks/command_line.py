"""`ninefold solve` against `solve_packed` on the same puzzles, and its memory on a long input.

The file's puzzles are repeated to a million lines. The command is timed as a whole, from its start to its
exit, with its output going to a file. The kinds of run take turns, and each ratio is taken within a round.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import ninefold

COMMAND = [sys.executable, "-m", "ninefold", "solve"]
# Each gives a file's first line, and the line for a numbered puzzle and its solution.
LAYOUTS: dict[str, tuple[str, Callable[[int, str, str], str]]] = {
    "bare lines": ("", lambda _, puzzle, __: f"{puzzle}\n"),
    "CSV with solutions": ("puzzle,solution\r\n", lambda _, puzzle, solution: f"{puzzle},{solution}\r\n"),
    "hash and rating": ("", lambda number, puzzle, _: f"{number:012x} {puzzle}  7.2\n"),
}
# A child's peak counts the process that it was forked from, so a small one stands in between.
PEAK_OF = """
import os, subprocess, sys
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE)
lines = sum(piece.count(b"\\n") for piece in iter(process.stdout.read1, b""))
print(lines, os.wait4(process.pid, 0)[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds by the clock, and seconds of processor time, children included."""
    began, spent = time.perf_counter(), sum(os.times()[:4])
    work()
    return time.perf_counter() - began, sum(os.times()[:4]) - spent


def compare(puzzles: list[str], rounds: int, folder: Path) -> None:
    packed = "".join(puzzles).encode()
    text = ninefold.solve_packed(packed)[0].decode()
    solutions = [text[start : start + 81] for start in range(0, len(text), 81)]
    for name, (header, line) in LAYOUTS.items():
        (folder / name).write_text(header + "".join(map(line, range(len(puzzles)), puzzles, solutions)))
    runs = [(name, "--jobs=1") for name in LAYOUTS] + [("bare lines", f"--jobs={os.cpu_count()}")]
    output = folder / "output"

    def command(name: str, option: str) -> None:
        with output.open("wb") as file:
            subprocess.run([*COMMAND, option, folder / name], stdout=file, check=False)

    baselines = []
    ratios: dict[tuple[str, str], list[tuple[float, float]]] = {run: [] for run in runs}
    for _ in range(rounds):
        clock, processor = timed(lambda: ninefold.solve_packed(packed))
        baselines.append(clock)
        for run in runs:
            output.unlink(missing_ok=True)
            seconds = timed(lambda: command(*run))  # noqa: B023 - called at once
            ratios[run].append((seconds[0] / clock, seconds[1] / processor))
            with output.open() as file:
                if [line[:81] for line in file] != solutions:
                    sys.exit(f"The command's answers for {run[0]} differ from those of solve_packed.")
    print(f"solve_packed, one thread: {median(baselines):.2f} s for {len(puzzles):,} puzzles")
    print(f"{'ninefold solve, as a multiple of that':40}{'clock':>8}{'processor':>11}")
    for run, pairs in ratios.items():
        clock, processor = map(median, zip(*pairs, strict=True))
        print(f"{', '.join(run):40}{clock:8.2f}{processor:11.2f}")


def peak_memory(source: Path, copies: int) -> None:
    """Piped in, so that the long input needs no disk."""
    feeder = subprocess.Popen(["cat", *[str(source)] * copies], stdout=subprocess.PIPE)
    report = subprocess.check_output([sys.executable, "-c", PEAK_OF, *COMMAND, "-"], stdin=feeder.stdout)
    feeder.wait()
    lines, peak = map(int, report.split())
    print(f"Peak memory for {lines:,} lines: {peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=Path("puzzles/minimal.txt"))
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    puzzles = list(islice(cycle(record.puzzle for record in ninefold.read(options.file)), options.lines))
    with tempfile.TemporaryDirectory() as scratch:
        compare(puzzles, options.rounds, Path(scratch))
        peak_memory(Path(scratch) / "bare lines", 10)


if __name__ == "__main__":
    main()
