"""How much search and how much logic each set of puzzles needs. Nothing here is timed.

make bench SUITE=hardness [FILES="a.txt b.txt"]
"""

import sys
from pathlib import Path
from random import Random
from statistics import median

import ninefold
from mining import mean_nodes, random_disguise
from steps import ROOT

RATED = 100


def guesses(lines: list[str]) -> float:
    """For each puzzle. A guess splits a node in two, and every branch of a proper puzzle is searched."""
    return (mean_nodes(lines, "sliced") - 1) / 2


def main(paths: list[Path]) -> None:
    print(f"{'':16}{'':>8}{'guesses a puzzle':>20}{f'rating of {RATED}':>26}")
    print(f"{'file':16}{'puzzles':>8}{'as is':>10}{'disguised':>10}{'least':>10}{'median':>8}{'most':>8}")
    for path in paths:
        lines = [record.puzzle for record in ninefold.read(path.read_bytes())]
        random = Random(0)
        disguised = [random_disguise(random)(line) for line in lines]
        ratings = [ninefold.rate(line).value for line in random.sample(lines, min(RATED, len(lines)))]
        print(
            f"{path.name:16}{len(lines):8}{guesses(lines):10.1f}{guesses(disguised):10.1f}"
            f"{min(ratings):10.1f}{median(ratings):8.1f}{max(ratings):8.1f}"
        )


if __name__ == "__main__":
    bundled = [ROOT / "puzzles" / f"{name}.txt" for name in ("easy", "minimal", "hard")]
    main([*bundled, *map(Path, sys.argv[1:])])
