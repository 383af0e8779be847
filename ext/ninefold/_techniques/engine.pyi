from typing import Literal, type_check_only

from ninefold._techniques.step import Candidate

@type_check_only
class Finding:
    """Each family's .pxd file says what it means by units, cells and digits."""

    technique: str
    variant: int
    units: tuple[int, ...]
    other_units: tuple[int, ...]
    cells: tuple[int, ...]
    other_cells: tuple[int, ...]
    digits: tuple[int, ...]
    other_digits: tuple[int, ...]
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    nodes: list[tuple[tuple[int, ...], int]]
    is_loop: bool

@type_check_only
class Fact:
    """See proof.pxd. `unit` is None where the constraint is the candidate's cell."""

    reason: Literal["supposed", "forced", "ruled out", "refuted", "impossible"]
    candidate: Candidate
    unit: int | None
    parents: list[int]

class Position:
    """Digits and candidates that agree with the only solution. Rungs are named in ladder.pxd."""

    def __init__(self, line: str, solution: str) -> None: ...
    def digits(self, cell: int) -> tuple[int, ...]: ...
    def is_solved(self) -> bool: ...
    def place(self, candidate: Candidate) -> None: ...
    def eliminate(self, candidate: Candidate) -> None: ...
    def simplest(self, rung: str) -> Finding | None: ...
    def every(self, rung: str) -> list[Finding]: ...
    def disprove(self, candidate: Candidate, nesting: int) -> list[Fact]: ...

def hardest_step(line: str, solution: str, ceiling: int) -> tuple[int, str] | None:
    """A proper puzzle's rating in tenths and its hardest technique, or None if it is above `ceiling`."""
