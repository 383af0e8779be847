"""What a row of table.py is made of, and what the engine reports of its findings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Protocol

from ninefold._explaining.classic.engine import Position
from ninefold._explaining.step import Candidate, Step


class Finding(Protocol):
    """Each family's .pxd file says what it means by units, cells and digits."""

    rung: Rung
    extra: int
    effort: tuple[int, int]
    variant: int
    units: tuple[int, ...]
    other_units: tuple[int, ...]
    cells: tuple[int, ...]
    other_cells: tuple[int, ...]
    digits: tuple[int, ...]
    other_digits: tuple[int, ...]
    reads_every_cell: bool
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    reach: tuple[Candidate, ...]
    """The eliminations, and those that it would make if they were not gone already."""
    nodes: list[tuple[tuple[int, ...], int]]
    sets: list[tuple[int, ...]]
    is_loop: bool


class Fact(Protocol):
    """See proof.pxd. `unit` is None where the constraint is the candidate's cell."""

    reason: Literal["supposed", "forced", "ruled out", "refuted", "impossible"]
    candidate: Candidate
    unit: int | None
    parents: list[int]


class Rung:
    """One way to search for a technique: a finder from finders.pxd, and the `size` that it is given.

    `rating` is that of its easiest findings. Ratings try the rungs in order of their `turn`, which is their
    rating unless Sudoku Explainer has it otherwise, and among those with one turn take the lowest rating.
    """

    technique: Technique

    def __init__(
        self,
        rating: float,
        finder: str,
        size: int = 0,
        *,
        turn: float | None = None,
        hints: bool = True,
        rates: bool = True,
    ) -> None:
        self.tenths = round(10 * rating)
        self.finder = finder
        self.size = size
        self.turn = round(10 * (turn or rating))
        self.hints = hints
        self.rates = rates


class Technique:
    """`meaning` gives nothing away about the position at hand, and `wording` turns a finding into a step.

    Among the techniques of one `contest`, a hint takes the shortest argument and not the first in the table.
    """

    def __init__(
        self,
        name: str,
        families: str,
        meaning: str,
        wording: Callable[[Finding, Position], Step],
        *rungs: Rung,
        contest: str | None = None,
    ) -> None:
        self.name = name
        self.families = tuple(families.split(", "))
        self.meaning = meaning
        self.wording = wording
        self.rungs = rungs
        self.contest = contest
        for rung in rungs:
            rung.technique = self
