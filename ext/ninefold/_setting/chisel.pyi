from array import array
from collections.abc import Iterable

from ninefold._board.plan import Cells

class Chisel:
    """A grid is a value for each cell, layers included. One thread may use it at a time."""

    def __init__(self, program: array[int], is_keen: bool = False) -> None:
        """A keen one is slower, and sees what a person would: innies, outies and locked candidates."""

    def fill(self, seed: int, patience: int, givens: dict[int, int] | None = None) -> bytes | None:
        """A random grid that no rule objects to, if `patience` guesses are enough.

        It is a solution unless the program has free variables.
        """

    def sprinkle(self, seed: int, count: int) -> dict[int, int]:
        """Random values in up to `count` cells, in which propagation finds no fault."""

    def carve(
        self, grid: bytes, orbits: list[Cells], seed: int, fewest: int, patience: int, first: int = 0
    ) -> list[Cells]:
        """The orbits that must stay given, or that stay so that there are `fewest` givens.

        With no `patience` a given goes if propagation brings it back. Otherwise it goes if any other digit
        there is refuted in fewer guesses than that. The `first` few are tried before the others.
        """

    def resistance(self, grid: bytes, givens: Iterable[int], moves: int, floor: int = 0) -> int:
        """A quick sign of hardness. Each round removes the wrong values that fail within so many moves.

        It is the number of rounds that a wrong value survives, times 100: about 800 if none can be removed.
        It is 0 if the first trials make it unlikely to reach the `floor`.
        """
