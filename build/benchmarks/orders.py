"""Seconds to make puzzles to order, on one core, over several seeds."""

from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import ninefold
from contest import print_table
from ninefold._board.symmetry import orbits
from ninefold._setting.order import Order

SEEDS = 3
PATTERNS = 40
ORDERS: dict[str, dict[str, Any]] = {
    "20 that need a Swordfish": {"technique": "Swordfish"},
    "20 rated 9.0 or more": {"rating": (9, None)},
    "20 with 20 clues": {"clues": 20},
}


def seconds(count: int, seed: int, wishes: dict[str, Any]) -> float:
    began = perf_counter()
    ninefold.generate(count, seed=seed, time_budget=120, **wishes)
    return perf_counter() - began


def pattern(random: Random) -> str:
    """Symmetric under a half turn, with 24 to 28 givens, and not one that is refused at once."""
    while True:
        cells = {
            cell for orbit in random.sample(orbits("rotate180"), random.randint(12, 14)) for cell in orbit
        }
        text = "".join("x" if cell in cells else "." for cell in range(81))
        try:
            Order(pattern=text, clues=(24, 28))
        except ValueError:
            continue
        return text


def main() -> None:
    times = {name: [seconds(20, seed, wishes) for seed in range(SEEDS)] for name, wishes in ORDERS.items()}
    random = Random(1)
    times["1 on a random pattern"] = [
        seconds(1, seed, {"pattern": pattern(random)}) for seed in range(PATTERNS)
    ]
    rows = {name: [len(each), median(each), max(each)] for name, each in times.items()}
    print_table("Seconds", ["runs", "median", "slowest"], rows)


if __name__ == "__main__":
    main()
