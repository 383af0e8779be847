"""New puzzles of every kind on one core: beside Tatham's Solo if it is installed, and at each difficulty.

make bench SUITE=kinds [ARGS="killer x"]
"""

import os
import resource
import shutil
import sys
from statistics import median
from time import process_time
from typing import Any

import ninefold
from contest import print_table
from ninefold._explaining.rating import LABELS
from ninefold._setting.kinds import KINDS
from steps import run

ROUNDS = 5
SEEDS = 20
# Solo's parameters, our wishes, and how many are made in a round. Its basic level is the fastest.
RACES: dict[str, tuple[str, dict[str, Any], int]] = {
    "6x6": ("2x3db", {"side": 6}, 300),
    "16x16": ("4x4db", {"side": 16}, 30),
    "killer": ("3x3ka", {"kind": "killer"}, 100),
    "jigsaw": ("9jdb", {"kind": "jigsaw"}, 30),
    "x": ("3x3xdb", {"kind": "x"}, 100),
}


def our_ms(count: int, seed: int, **wishes: Any) -> float:
    began = process_time()
    ninefold.generate(count, seed=seed, **wishes)
    return 1000 * (process_time() - began) / count


def solo_ms(solo: str, parameters: str, count: int, seed: int) -> float:
    """Less what it takes to start, since our imports are left out too."""

    def seconds(puzzles: int) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(solo, "--generate", str(puzzles), f"{parameters}#{seed}")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return 1000 * (seconds(count + 1) - seconds(1)) / count


def beside_solo(solo: str) -> None:
    rows = {}
    for name, (parameters, wishes, count) in RACES.items():
        our_ms(1, 0, **wishes)
        pairs = [
            (our_ms(count, seed, **wishes), solo_ms(solo, parameters, count, seed)) for seed in range(ROUNDS)
        ]
        ratio = median(theirs / ours for ours, theirs in pairs)
        rows[name] = [*map(median, zip(*pairs, strict=True)), ratio]
    print_table("ms a puzzle", ["ninefold", "Solo", "Solo / ninefold"], rows)


def by_difficulty(kinds: list[str]) -> None:
    rows = {
        kind: [
            median(our_ms(1, seed, kind=kind, difficulty=label) for seed in range(SEEDS)) for label in LABELS
        ]
        for kind in kinds
    }
    print_table(f"Median ms of {SEEDS}", list(LABELS), rows)


if __name__ == "__main__":
    if solo := shutil.which("sgt-solo", path=f"{os.environ['PATH']}{os.pathsep}/usr/games"):
        beside_solo(solo)
    by_difficulty(sys.argv[1:] or list(KINDS))
