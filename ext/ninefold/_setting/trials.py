"""One puzzle's rules, tried with many sets of givens."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, compress

from ninefold._board.digits import SYMBOLS
from ninefold._board.plan import Cells
from ninefold._clues.clue import Clue
from ninefold._kernels.general import Search
from ninefold._model.sudoku import Sudoku, each_rule
from ninefold._program.lowering import lower
from ninefold._setting.chisel import Chisel
from ninefold._setting.seeds import Dice
from ninefold._solving.effort import Effort
from ninefold._solving.running import NO_LIMIT, run_alone

Givens = Mapping[int, int]
"""Cells and their values."""

_QUICK_FILLS = 3


def givens_in(grid: bytes, orbits: Iterable[Cells]) -> dict[int, int]:
    return {cell: grid[cell] for orbit in orbits for cell in orbit}


def with_givens(sudoku: Sudoku, givens: Givens) -> Sudoku:
    marks = list(sudoku.givens)
    for cell, value in givens.items():
        marks[cell] = SYMBOLS[value]
    return sudoku._with(givens="".join(marks))


class Trials:
    """A grid is a value for each cell, layers included. `patience` is in nodes, so every machine agrees."""

    def __init__(self, sudoku: Sudoku, effort: Effort) -> None:
        self.sudoku, self.board, self._effort = sudoku, sudoku._board, effort
        self._rules = [list(each_rule(clue, self.board)) for clue in sudoku.constraints]
        self._domains = sudoku._domains()

    def with_clues(self, added: Sequence[Clue], kept: Sequence[bool] | None = None) -> "Trials":
        """Says of each old clue whether it is `kept`, unless all are. Their rules are not made again."""
        kept, other = kept or [True] * len(self._rules), object.__new__(Trials)
        other.board, other._effort, other._domains = self.board, self._effort, self._domains
        other.sudoku = self.sudoku._with(constraints=[*compress(self.sudoku.constraints, kept), *added])
        other._rules = [*compress(self._rules, kept), *(list(clue._rules(self.board)) for clue in added)]
        return other

    def _program(self, givens: Givens) -> "array[int]":
        domains = self._domains[:]
        for cell, value in givens.items():
            domains[cell] &= 1 << value
        return lower(self.board, chain.from_iterable(self._rules), domains)

    @cached_property
    def chisel(self) -> Chisel:
        return Chisel(self._program({}))

    @cached_property
    def keen_chisel(self) -> Chisel:
        return Chisel(self._program({}), True)

    def solutions(self, givens: Givens, limit: int, patience: int = NO_LIMIT) -> list[bytes] | None:
        """Up to `limit` of them, or None if the patience runs out first."""
        self._effort.check()
        search, found = Search(self._program(givens), 1), list[bytes]()
        while run_alone(search, self._effort, patience):
            if search.count < search.limit:
                return found
            found.append(search.latest)
            if len(found) == limit:
                return found
            search.limit += 1
        return None

    def random_grid(self, dice: Dice, patience: int) -> bytes | None:
        """See `Chisel.fill`. Where plain backtracking gets lost, the kernel finishes a random start."""
        size = len(self._domains)
        for _ in range(_QUICK_FILLS):
            if grid := self.chisel.fill(dice.seed(), 2 * size):
                return grid
        for count in (size // 8, size // 32) if patience else ():
            if found := self.solutions(self.chisel.sprinkle(dice.seed(), count), 1, patience):
                return found[0]
        return None
