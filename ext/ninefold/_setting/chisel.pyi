from array import array
from collections.abc import Iterable

from ninefold._board.plan import Cells

class Chisel:
    """A grid is a value for each cell, layers included. One thread may use it at a time."""

    def __init__(self, program: array[int]) -> None: ...
    def fill(self, seed: int, patience: int) -> bytes | None:
        """A random grid that no rule objects to, if `patience` guesses are enough.

        It is a solution unless the program has free variables.
        """

    def sprinkle(self, seed: int, count: int) -> dict[int, int]:
        """Random values in up to `count` cells, in which propagation finds no fault."""

    def carve(self, grid: bytes, orbits: list[Cells], seed: int, fewest: int, patience: int) -> list[Cells]:
        """The orbits that must stay given, or that stay so that there are `fewest` givens.

        With no `patience` a given goes if propagation brings it back. Otherwise it goes if any other digit
        there is refuted in fewer guesses than that.
        """

    def resistance(self, grid: bytes, givens: Iterable[int]) -> int:
        """A quick sign of hardness: the wrong values that survive each round of trying them all, added up."""
