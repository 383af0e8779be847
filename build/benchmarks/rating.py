"""How closely ratings follow Sudoku Explainer's (SE), and how fast they are.

    make bench SUITE=rating FILES="se_rated.txt hardest.csv" ARGS="--pencilmark PATH/TO/pencilmark"

Each line of a file has a puzzle and then its SE rating. With --pencilmark, both command lines rate the same
evenly spaced sample of the first file, each in one process, by turns and with their start-up included.
"""

import argparse
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

import ninefold

BANDS = [(1.0, 4.4), (4.5, 6.1), (6.2, 7.4), (7.5, 8.4), (8.5, 9.3), (9.4, 12.0)]


def read_rated(path: Path) -> list[tuple[str, float]]:
    rows = re.findall(r"([\d.]{81})[,\s]+([\d.]+)", path.read_text(encoding="utf-8"))
    return [(puzzle, float(rating)) for puzzle, rating in rows]


def rank_correlation(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """Spearman's, with tied values sharing their mean rank."""
    our_ranks, their_ranks = [
        np.searchsorted(sorted(values), values, "left") + np.searchsorted(sorted(values), values, "right")
        for values in (ours, theirs)
    ]
    return statistics.correlation(our_ranks.tolist(), their_ranks.tolist())


def report_agreement(path: Path) -> None:
    puzzles, theirs = zip(*read_rated(path), strict=True)
    start = time.process_time()
    ours = [ninefold.rate(puzzle).value for puzzle in puzzles]
    each = (time.process_time() - start) / len(puzzles)
    print(f"{path.name}: {len(puzzles)} puzzles, {1000 * each:.2f} ms each")
    print(f"  rank correlation {rank_correlation(ours, theirs):.3f}")
    for low, high in BANDS:
        gaps = np.array([round(abs(a - b), 1) for a, b in zip(ours, theirs, strict=True) if low <= b <= high])
        if gaps.size:
            shares = f"{np.mean(gaps == 0):6.1%} equal, {np.mean(gaps <= 0.1):6.1%} within 0.1"
            print(f"  SE {low:4} to {high:4}: {gaps.size:4} puzzles, {shares}, mean gap {gaps.mean():.2f}")


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report_race(path: Path, pencilmark: str, size: int, rounds: int) -> None:
    rated = read_rated(path)
    sample = [rated[(2 * index + 1) * len(rated) // (2 * size)][0] for index in range(size)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sample.txt"
        file.write_text("".join(f"{puzzle}\n" for puzzle in sample))
        for _ in range(rounds):
            ours = processor_seconds([sys.executable, "-m", "ninefold", "rate", "--jobs", "1", str(file)])
            theirs = processor_seconds([pencilmark, "rate", "--computer", str(file)])
            print(
                f"{size} puzzles: ninefold {ours:.3f} s, pencilmark {theirs:.1f} s, {theirs / ours:.0f} times"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--pencilmark", help="its command, from `pip install pencilmark`")
    parser.add_argument("--sample", type=int, default=20, help="how many puzzles to race on")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    for path in options.files:
        report_agreement(path)
    if options.pencilmark:
        report_race(options.files[0], options.pencilmark, options.sample, options.rounds)


if __name__ == "__main__":
    main()
