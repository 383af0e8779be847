"""Two ways to make a draft unique and then to vary it, and a climb through the variations to a hard one."""

from itertools import chain
from typing import NamedTuple

from ninefold import clues
from ninefold._board.plan import Cells
from ninefold._setting import placers
from ninefold._setting.seeds import Dice
from ninefold._setting.styles import Toughness
from ninefold._setting.trials import Trials, givens_in
from ninefold._solving.effort import Effort

_PATIENCE = 5000  # nodes, for a killer's second solution


class Draft(NamedTuple):
    """Its one solution is the grid."""

    trials: Trials
    grid: bytes
    given: list[Cells]

    def resistance(self, moves: int, floor: int = 0) -> int:
        return self.trials.keen_chisel.resistance(self.grid, chain(*self.given), moves, floor)


class Carving(NamedTuple):
    """The clues stay, and givens come and go."""

    orbits: list[Cells]
    dice: Dice
    guesses: int
    fewest: int = 0
    keeps_grid: bool = False

    def _carved(self, trials: Trials, grid: bytes, first: list[Cells], last: list[Cells]) -> Draft:
        seed = self.dice.seed()
        given = trials.chisel.carve(grid, first + last, seed, self.fewest, self.guesses, len(first))
        return Draft(trials, grid, given)

    def first(self, trials: Trials, grid: bytes) -> Draft:
        return self._carved(trials, grid, self.orbits, [])

    def varied(self, draft: Draft) -> Draft | None:
        """A few more givens may let others go. Or with a few less, another solution takes over."""
        (trials, grid, given), dice = draft, self.dice
        if self.keeps_grid or not dice.below(3):
            more = dice.shuffled(sorted({*self.orbits} - {*given}))[: 2 + dice.below(3)]
            return self._carved(trials, grid, given, more)
        kept = dice.shuffled(given)[1 + dice.below(3) :]
        other = trials.chisel.fill(dice.seed(), 2 * len(grid), givens_in(grid, kept))
        return self._carved(trials, other, sorted({*self.orbits} - {*kept}), kept) if other else None


class Caging(NamedTuple):
    """There are no givens, and cages are cut again."""

    slate: placers.Slate

    def _recut(self, trials: Trials, near: set[int]) -> Trials:
        old = trials.sudoku.constraints
        stays = [not isinstance(clue, clues.Cage) or near.isdisjoint(clue.cells) for clue in old]
        kept = [clue.cells for clue in old if isinstance(clue, clues.Cage) and near.isdisjoint(clue.cells)]
        return trials.with_clues(list(placers.cages(self.slate, kept)), stays)

    def first(self, trials: Trials, grid: bytes) -> Draft | None:
        """They are cut again wherever a second solution differs."""
        for _ in range(trials.board.size // 8):
            if not (found := trials.solutions({}, 2, _PATIENCE)):
                return None
            if len(found) == 1:
                return Draft(trials, grid, [])
            other = found[found[0] == grid]
            differing = [cell for cell, value in enumerate(other) if value != grid[cell]]
            cell = differing[self.slate.dice.below(len(differing))]
            trials = self._recut(trials, {cell, *trials.board.neighbours(cell)})
        return None

    def varied(self, draft: Draft) -> Draft | None:
        board, dice = draft.trials.board, self.slate.dice
        cell = dice.below(board.size)
        trials = self._recut(draft.trials, {cell, *dice.shuffled(board.neighbours(cell))[:2]})
        is_new = {*trials.sudoku.constraints} != {*draft.trials.sudoku.constraints}
        is_unique = is_new and len(trials.solutions({}, 2, _PATIENCE) or ()) == 1
        return draft._replace(trials=trials) if is_unique else None


def hardened(draft: Draft, way: Carving | Caging, toughness: Toughness, effort: Effort) -> Draft | None:
    moves, aim, least, start, patience = toughness
    best, fruitless = draft.resistance(moves, start), 0
    while start <= best < aim and fruitless < patience + 5 * patience * best // aim:
        effort.check()
        fruitless += 1
        other = way.varied(draft)
        is_new = other and (other.trials, {*other.given}) != (draft.trials, {*draft.given})
        if other and is_new and (resistance := other.resistance(moves, best)) >= best:
            draft, best, fruitless = other, resistance, fruitless * (resistance == best)
    return draft if best >= max(least, start) else None
