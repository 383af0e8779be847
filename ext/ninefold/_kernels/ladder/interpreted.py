"""The pruned backtracker in plain Python, to show what interpreting costs. See backtracking.pxd."""

from array import array

from ninefold._board.classic import CELLS, PEERS
from ninefold._board.errors import PuzzleError

_TO_DIGITS = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_TO_TEXT = bytes.maketrans(bytes(range(10)), b"0123456789")


class PrunedJob:
    """A resumable search, with the interface of the compiled Job."""

    def __init__(self, puzzles: bytes, limit: int) -> None:
        if len(puzzles) % 81 or puzzles.translate(None, b".0123456789"):
            raise PuzzleError("a packed puzzle is 81 characters: 1 to 9, and . or 0 for a blank")
        self.solutions = bytearray(puzzles)
        self.counts = array("I", [0]) * (len(puzzles) // 81)
        self.nodes = self.finished = self._until = 0
        self._limit = limit
        self._paused = False
        self._grid: list[int] = []
        # Where a paused recursion goes on: the digit that it was trying in each cell.
        self._resume: dict[int, int] = {}

    def run(self, budget: int) -> bool:
        self._until = self.nodes + budget
        while self.finished < len(self.counts):
            if not self._paused and self.nodes >= self._until:
                return False
            if self._paused or self._load():
                self._paused = self._search(0) and self.counts[self.finished] < self._limit
                if self._paused:
                    return False
            else:
                self.nodes += 1
            self.finished += 1
        return True

    def _place(self) -> slice:
        return slice(81 * self.finished, 81 * self.finished + 81)

    def _load(self) -> bool:
        """Take up the next puzzle, and tell whether its givens are free of clashes."""
        self._grid = list(self.solutions[self._place()].translate(_TO_DIGITS))
        self._resume.clear()
        return all(self._fits(cell, self._grid[cell]) for cell in CELLS if self._grid[cell])

    def _fits(self, cell: int, digit: int) -> bool:
        grid = self._grid
        for peer in PEERS[cell]:  # noqa: SIM110 - a generator would slow the innermost loop
            if grid[peer] == digit:
                return False
        return True

    def _record(self) -> bool:
        if not self.counts[self.finished]:
            self.solutions[self._place()] = bytes(self._grid).translate(_TO_TEXT)
        self.counts[self.finished] += 1
        return self.counts[self.finished] == self._limit

    def _search(self, cell: int) -> bool:
        """True if it stopped early: out of budget, or at the limit."""
        grid = self._grid
        while cell < 81 and grid[cell]:
            cell += 1

        if cell not in self._resume:
            if self.nodes >= self._until:
                return True
            self.nodes += 1
        if cell == 81:
            return self._record()

        for digit in range(self._resume.pop(cell, 1), 10):
            if self._fits(cell, digit):
                grid[cell] = digit
                if self._search(cell + 1):
                    self._resume[cell], grid[cell] = digit, 0
                    return True
        grid[cell] = 0
        return False
