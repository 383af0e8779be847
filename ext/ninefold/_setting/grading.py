"""Brings a unique puzzle to a difficulty, by adding givens to one that is too hard."""

from bisect import bisect_left

from ninefold._board.classic import BLANK
from ninefold._board.plan import Cells
from ninefold._explaining.general.rating import rate_up_to
from ninefold._explaining.rating import LABELS
from ninefold._model.sudoku import Sudoku
from ninefold._setting.seeds import Dice
from ninefold._setting.trials import givens_in, with_givens
from ninefold._solving.effort import Effort

_LEVELS = list(LABELS)
_MOST_TRIMMED = 12
_QUICK_AMONG_CAGES = 6.5  # longer arguments can take seconds to find where there are no givens


class Grader:
    """For a puzzle, and the solution that it has once some orbits are given."""

    def __init__(self, sudoku: Sudoku, grid: bytes, difficulty: str, effort: Effort) -> None:
        self._sudoku, self._grid, self._effort = sudoku, grid, effort
        self._level = _LEVELS.index(difficulty)
        self._known: dict[frozenset[Cells], int] = {}

    def excess(self, given: list[Cells]) -> int:
        """Above 0 if it is too hard, and below 0 if it is too easy."""
        if (key := frozenset(given)) not in self._known:
            puzzle = with_givens(self._sudoku, givens_in(self._grid, given))
            # What the last level but one cannot finish is of the last, and long to rate.
            ceiling = min(self._level, len(_LEVELS) - 2)
            highest = LABELS[_LEVELS[ceiling]]
            if ceiling == self._level and not puzzle.givens.strip(BLANK):
                highest = min(highest, _QUICK_AMONG_CAGES)
            rating = rate_up_to(puzzle, self._grid, highest, self._effort)
            self._known[key] = (_LEVELS.index(rating.label) if rating else ceiling + 1) - self._level
        return self._known[key]

    def eased(self, given: list[Cells], spare: list[Cells], dice: Dice) -> list[Cells] | None:
        """With a few of the `spare` orbits, if that brings it to the difficulty."""
        if self.excess(given) <= 0:
            return None if self.excess(given) else given
        spare, enough = dice.shuffled(spare), 1
        while enough < len(spare) and self.excess(given + spare[:enough]) > 0:
            enough *= 2
        ends = enough // 2 + 1, min(enough, len(spare))
        count = bisect_left(range(len(spare)), True, *ends, key=lambda n: self.excess(given + spare[:n]) <= 0)
        added = spare[:count]
        for orbit in added[-_MOST_TRIMMED:-1]:
            fewer = [other for other in added if other != orbit]
            added = fewer if self.excess(given + fewer) <= 0 else added
        return None if self.excess(given + added) else given + added
