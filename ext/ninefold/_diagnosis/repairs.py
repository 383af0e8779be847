"""Single changes that make a puzzle proper, ranked by how well a slip in copying explains each.

docs/diagnosis.md gives the reasons for the weights.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import prod
from typing import Literal, NamedTuple

from ninefold._board.classic import (
    BLANK,
    CELLS,
    DIGITS,
    FEWEST_GIVENS,
    PEERS,
    candidates,
    cell_name,
    with_digit,
)
from ninefold._board.symmetry import symmetry_of, without_orbit
from ninefold._solving.packed import solve_packed

# The chance of one particular slip at one particular place, in relative terms.
MOVED_SIDEWAYS = 8.0
MOVED_UP_OR_DOWN = 6.0
MOVED_FURTHER = 1.0
CONFUSED_DIGIT = 5.0
OTHER_DIGIT = 2.5
MISSED_GIVEN = 10.0
STRAY_GIVEN = 1.5
# Look-alikes in print, then neighbours in a row of keys.
CONFUSED = {frozenset(pair) for pair in ("17", "27", "38", "49", "68", "69", *pairwise(DIGITS))}

# How many times likelier a setter is to have published a puzzle with this trait than one without.
SYMMETRIC = 1e6
MINIMAL = 30.0
# Minimal puzzles with one given more are more numerous, so each of them is less likely.
MINIMAL_PER_GIVEN = 2.0
# A given that settles more solutions is likelier to have outlasted the digging.
TIGHTNESS_POWER = 3.5
MOST_SETTLED = 16


class Repair(NamedTuple):
    """One change to a puzzle's givens that leaves it with exactly one solution."""

    puzzle: str
    """The mended puzzle."""
    kind: Literal["remove", "change", "move", "add"]
    cells: tuple[int, ...]
    """The cell that changes, from 0 to 80; for a move, the old cell and then the new."""
    digit: int
    """The digit that is written or, for a removal, taken out."""
    text: str


def count_each(lines: Sequence[str], limit: int = 2) -> Sequence[int]:
    return solve_packed("".join(lines).encode(), limit=limit, smallest=False)[1]


def givens_of(line: str) -> list[int]:
    return [cell for cell in CELLS if line[cell] != BLANK]


def find_repairs(line: str, suspects: Sequence[int], solvable: bool) -> tuple[Repair, ...]:
    """Every repair, likeliest first. `suspects` are the givens without which the puzzle can be solved."""
    givens = len(givens_of(line))
    changes: list[Repair] = []
    if givens >= FEWEST_GIVENS:
        changes += (change for cell in suspects for change in _changes_to_given(line, cell))
    if solvable and givens + 1 >= FEWEST_GIVENS:
        changes += _additions(line)
    if _has_idle_pair(line):
        changes = [change for change in changes if not _has_idle_pair(change.puzzle)]
    counts = count_each([change.puzzle for change in changes])
    repairs = [change for change, count in zip(changes, counts, strict=True) if count == 1]
    if len(repairs) < 2:
        return tuple(repairs)

    symmetries = {repair.puzzle: symmetry_of(repair.puzzle) for repair in repairs}
    minimal = _minimal_among(symmetries)

    def likelihood(repair: Repair) -> float:
        chance = _chance_of_slip(line, repair) * (SYMMETRIC if symmetries[repair.puzzle] != "none" else 1)
        if repair.puzzle not in minimal:
            return chance
        added = line.count(BLANK) - repair.puzzle.count(BLANK)
        return float(
            chance * MINIMAL / MINIMAL_PER_GIVEN**added * _tightness(repair.puzzle) ** TIGHTNESS_POWER
        )

    return tuple(sorted(repairs, key=likelihood, reverse=True))


def _tightness(line: str) -> float:
    """How many solutions there are without one of the givens, as a geometric mean."""
    counts = count_each([with_digit(line, cell, BLANK) for cell in givens_of(line)], MOST_SETTLED)
    return float(prod(counts) ** (1 / len(counts)))


def _has_idle_pair(line: str) -> bool:
    """Whether two digits, or two lines through the same boxes, have no given, and so can trade places.

    That rules out a unique solution without a search. Most half-typed puzzles are like this.
    """
    lines = [line[9 * row : 9 * row + 9] for row in range(9)] + [line[column::9] for column in range(9)]
    two_empty = any(lines[first : first + 3].count(BLANK * 9) > 1 for first in range(0, 18, 3))
    return two_empty or len(set(DIGITS) - set(line)) > 1


@cache
def _neighbours(cell: int) -> list[int]:
    """The cells that touch this one, or that come just before or after it when typing straight through."""
    return [
        other
        for other in range(max(cell - 10, 0), min(cell + 11, 81))
        if abs(other - cell) == 1 or (abs(other // 9 - cell // 9) == 1 and abs(other % 9 - cell % 9) <= 1)
    ]


def _changes_to_given(line: str, cell: int) -> Iterator[Repair]:
    given, name = line[cell], cell_name(cell)
    without = with_digit(line, cell, BLANK)
    yield Repair(without, "remove", (cell,), int(given), f"Remove the {given} from {name}")
    for digit in candidates(line, cell):
        if digit != given:
            text = f"Change {name} from {given} to {digit}"
            yield Repair(with_digit(line, cell, digit), "change", (cell,), int(digit), text)
    holders = {other for other, digit in enumerate(without) if digit == given}
    for target in _neighbours(cell):
        if line[target] == BLANK and holders.isdisjoint(PEERS[target]):
            text = f"Move the {given} from {name} to {cell_name(target)}"
            yield Repair(with_digit(without, target, given), "move", (cell, target), int(given), text)


def _additions(line: str) -> Iterator[Repair]:
    for cell in CELLS:
        if line[cell] == BLANK:
            name = cell_name(cell)
            for digit in candidates(line, cell):
                text = f"Add {digit} at {name}"
                yield Repair(with_digit(line, cell, digit), "add", (cell,), int(digit), text)


def _chance_of_slip(line: str, repair: Repair) -> float:
    """The chance that someone who copied `repair.puzzle` wrote `line`."""
    cell = repair.cells[0]
    if repair.kind == "change":
        return CONFUSED_DIGIT if {line[cell], repair.puzzle[cell]} in CONFUSED else OTHER_DIGIT
    if repair.kind == "move":
        target = repair.cells[1]
        if cell // 9 == target // 9:
            return MOVED_SIDEWAYS
        return MOVED_UP_OR_DOWN if cell % 9 == target % 9 else MOVED_FURTHER
    return MISSED_GIVEN if repair.kind == "add" else STRAY_GIVEN


def _minimal_among(symmetries: dict[str, str]) -> set[str]:
    """The proper puzzles that can spare no given without losing their symmetry."""
    minimal = set(symmetries)
    # A cell at a time, since most puzzles that are not minimal show it at once.
    for cell in CELLS:
        tried = [puzzle for puzzle in minimal if puzzle[cell] != BLANK]
        counts = count_each([without_orbit(puzzle, cell, symmetries[puzzle]) for puzzle in tried])
        minimal -= {puzzle for puzzle, count in zip(tried, counts, strict=True) if count == 1}
    return minimal
