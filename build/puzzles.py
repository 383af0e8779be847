"""Regenerate the bundled puzzle sets from a seed."""

import argparse
from random import Random

from mining import climb, random_disguise, shuffled, signature
from ninefold import generate
from ninefold._setting.order import Order
from ninefold._setting.production import Job
from steps import ROOT, say

SEED = 2026
SIZE = 1000
# Puzzles from one climb are close relatives, so the hard set draws on several.
CLIMBS = 10
STARTS_PER_CLIMB = 40
ROUNDS_PER_CLIMB = 130


def _drafts(count: int, seed: int, order: Order) -> list[str]:
    """Straight from the seed, which `generate` would mix with the order. Timings rely on fixed sets."""
    return [puzzle for batch in Job(order, seed).batches(count) for puzzle in batch]


def easy(seed: int) -> list[str]:
    return _drafts(SIZE, seed, Order("rotate180", "easy"))


def minimal(seed: int) -> list[str]:
    return generate(SIZE, seed=seed + 1)


def hard(seed: int) -> list[str]:
    random = Random(seed)
    starts = _drafts(CLIMBS * STARTS_PER_CLIMB, seed + 2, Order(difficulty="extreme"))
    mined: list[str] = []
    for number in range(CLIMBS):
        say(f"Climb {number + 1} of {CLIMBS}")
        mined += climb(starts[number::CLIMBS], ROUNDS_PER_CLIMB, random)[: SIZE // CLIMBS]
    # A fresh disguise for each leaves no trace of the solver's order of guesses.
    disguised = [random_disguise(random)(mined[place]) for place in shuffled(range(len(mined)), random)]
    # Two climbs can reach the same peak.
    return list({signature(line): line for line in disguised}.values())


SETS = {"easy": easy, "minimal": minimal, "hard": hard}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--only", choices=SETS)
    options = parser.parse_args()
    for name in [options.only] if options.only else SETS:
        say(f"Making puzzles/{name}.txt")
        lines = SETS[name](options.seed)
        (ROOT / "puzzles" / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines), newline="\n")
