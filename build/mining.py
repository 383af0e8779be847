"""Hunts for hard puzzles by hill climbing from generated ones. puzzles/README.md gives the method."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from ninefold import solve
from ninefold._board.classic import BLANK, CELLS, DIGITS, PEERS, UNITS, UNITS_OF, candidates, with_digit
from ninefold._diagnosis.repairs import count_each, givens_of
from ninefold._explaining.rating import rate_up_to
from ninefold._kernels import Job
from ninefold._setting.generate import minimize_all

Disguise = Callable[[str], str]

DISGUISES = 4
PARENTS_PER_ROUND = 4
# A child with less than this share of its parents' nodes is not worth the time that rating takes.
PROMISING = 0.6
# Nodes beyond this earn nothing: they mostly come from a blind spot of the one solver.
ENOUGH_NODES = 150
# Higher ratings are slow to tell apart, so they all count as this.
ENOUGH_RATING = 9.4


class Find(NamedTuple):
    """Sorts hardest first."""

    ease: float
    line: str
    nodes: float


def shuffled(items: Iterable[int], random: Random) -> list[int]:
    # Only Random.random is promised to give the same numbers in every version of Python.
    return sorted(items, key=lambda _: random.random())


def random_disguise(random: Random) -> Disguise:
    """A relabelling of the digits, a reordering of rows and columns, and perhaps a reflection."""
    rows, columns = (
        [3 * band + line for band in shuffled(range(3), random) for line in shuffled(range(3), random)]
        for _ in range(2)
    )
    down, across = (9, 1) if random.random() < 0.5 else (1, 9)
    pick = itemgetter(*(down * row + across * column for row in rows for column in columns))
    labels = str.maketrans(DIGITS, "".join(map(str, shuffled(range(1, 10), random))))
    return lambda line: "".join(pick(line)).translate(labels)


def mean_nodes(lines: Sequence[str], algorithm: str) -> float:
    job = Job("".join(lines).encode(), 2, algorithm)
    while not job.run(1_000_000):
        pass
    return job.nodes / len(lines)


def signature(line: str) -> tuple[object, ...]:
    """The same for a puzzle in any disguise, and seldom for two different puzzles."""
    givens = givens_of(line)
    blanks = [len(candidates(line, cell)) for cell in CELLS if line[cell] == BLANK]
    by_digit = [
        sorted(sum(line[peer] != BLANK for peer in PEERS[cell]) for cell in givens if line[cell] == digit)
        for digit in DIGITS
    ]
    return (*sorted(blanks), *map(tuple, sorted(by_digit)))


def crowds(line: str, cell: int) -> bool:
    """Whether a given here would share a box and a line with another, which the hardest puzzles avoid."""
    box = UNITS[UNITS_OF[cell][2]]
    return any(line[other] != BLANK and (other // 9 == cell // 9 or other % 9 == cell % 9) for other in box)


def neighbours(line: str) -> list[str]:
    """The minimal puzzles reached by taking one given out and putting one in."""
    varied: list[str] = []
    for old in givens_of(line):
        without = with_digit(line, old, BLANK)
        for new in CELLS:
            if without[new] == BLANK and (new == old or not crowds(without, new)):
                varied += (with_digit(without, new, digit) for digit in candidates(without, new))
    return minimize_all([line for line, found in zip(varied, count_each(varied), strict=True) if found == 1])


def judged(line: str, nodes: float) -> Find:
    rating = rate_up_to(line, solve(line).solution or "", ENOUGH_RATING - 0.1)
    return Find(-min(nodes, ENOUGH_NODES) * 4 ** (rating.value if rating else ENOUGH_RATING), line, nodes)


def climb(starts: Sequence[str], rounds: int, random: Random) -> list[str]:
    """The puzzles met while always varying the hardest that have not been varied yet, hardest first."""
    disguises = [random_disguise(random) for _ in range(DISGUISES)]
    finds: dict[tuple[object, ...], Find] = {}
    unvaried: list[Find] = []
    children, bar = starts, 0.0
    for _ in range(rounds):
        for line in dict.fromkeys(children):
            nodes = min(mean_nodes([disguise(line)], "single") for disguise in disguises)
            if nodes >= bar and (key := signature(line)) not in finds:
                finds[key] = judged(line, nodes)
                heapq.heappush(unvaried, finds[key])
        parents = [heapq.heappop(unvaried) for _ in range(min(PARENTS_PER_ROUND, len(unvaried)))]
        children = [child for parent in parents for child in neighbours(parent.line)]
        bar = PROMISING * min((parent.nodes for parent in parents), default=0)
    return [find.line for find in sorted(finds.values())]
