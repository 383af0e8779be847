from ninefold._explaining.classic.technique import Fact, Finding, Rung
from ninefold._explaining.step import Candidate, Step

class Ladder:
    """Each rung is a label for its findings, then its finder's name, size, base and turn: see ladder.pxd."""

    def __init__(self, rungs: list[tuple[Rung, str, int, int, int]]) -> None: ...

class Position:
    """Digits and candidates that agree with the only solution. Digits placed later are not givens."""

    def __init__(self, givens: str, solution: str) -> None: ...
    def copy(self) -> Position: ...
    def canonical(self) -> Position:
        """The form that ratings search, for `take_batch` alone. Its findings are in this position's terms."""

    def digits(self, cell: int) -> tuple[int, ...]: ...
    def masks(self) -> list[int]:
        """Each cell's candidates, with bit 1 for digit 1. A filled cell has none."""

    def has(self, candidate: Candidate) -> bool: ...
    def is_solved(self) -> bool: ...
    def place(self, candidate: Candidate) -> None: ...
    def eliminate(self, candidate: Candidate) -> None: ...
    def apply(self, step: Step | Finding) -> None: ...
    def simplest(self, ladder: Ladder) -> Finding | None: ...
    def every(self, ladder: Ladder) -> list[Finding]:
        """For each rung and conclusion, the finding that takes the least effort."""

    def take_batch(self, ladder: Ladder) -> list[Finding]:
        """Make one round of a rating's deductions, and return them."""

    def disprove(
        self, candidate: Candidate, nesting: int, on_one_digit: bool, most_nested: int
    ) -> list[Fact]:
        """Empty if there is no such proof. `most_nested`, unless 0, limits the facts in a nested proof."""

def hardest_rung(
    line: str, solution: str, ladder: Ladder, ceiling: int, canonical: bool = True
) -> tuple[int, Rung | None, int]:
    """Solves a proper puzzle as far as `ceiling` allows.

    Gives the rating so far in tenths, the hardest rung, and how many cells are left empty. Only with
    `canonical`, which takes longer, are these the same for all equivalent puzzles.
    """
