"""What is asked of a puzzle of any kind but the classic 9x9, checked."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import NamedTuple

from ninefold._board.symmetry import orbits
from ninefold._model.sudoku import Sudoku
from ninefold._setting.kinds import KINDS, kinds_named
from ninefold._setting.seeds import Dice
from ninefold._setting.trials import Trials
from ninefold._solving.effort import Effort

_PATIENCE = 50_000  # nodes, to prove that rules allow no grid
_SMALLEST_SIDES = {"hard": 5, "expert": 5, "extreme": 8}


class Recipe(NamedTuple):
    kinds: tuple[str, ...]
    side: int
    symmetry: str
    difficulty: str | None
    clues: tuple[float, float]
    """The fewest and the most givens."""

    def __str__(self) -> str:
        return f"{self.side}x{self.side} {'+'.join(self.kinds)}"

    def own_seed(self, seed: int) -> int:
        """So that one seed gives unrelated puzzles for each part of a book."""
        givens = "{:g} {:g}".format(*self.clues)
        return Dice(seed, f"{self} {self.symmetry} {self.difficulty} {givens}").seed()

    def blank(self) -> Sudoku:
        """With the clues that every such puzzle has. A jigsaw's regions are still to be cut."""
        empty = Sudoku(side=self.side, grids="samurai" if "samurai" in self.kinds else None)
        return empty._with(constraints=[c for name in self.kinds for c in KINDS[name].rules(empty._board)])


def checked_recipe(
    kind: str | Sequence[str], side: int, symmetry: str, difficulty: str | None, clues: tuple[float, float]
) -> Recipe:
    """Raises ValueError at once for what no puzzle can be."""
    recipe = Recipe(kinds_named(kind, index(side)), index(side), symmetry, difficulty, clues)
    blank = recipe.blank()
    board = blank._board
    orbits(symmetry, board.places)
    if not max(clues[0], 0) <= min(clues[1], board.size - 1):
        raise ValueError(f"no {recipe} puzzle has {clues[0]:g} to {clues[1]:g} clues")
    if difficulty and side < _SMALLEST_SIDES.get(difficulty, 0):
        raise ValueError(
            f"a puzzle needs a side of {_SMALLEST_SIDES[difficulty]} or more to be made {difficulty}"
        )
    if blank.constraints and (board.box or "jigsaw" not in recipe.kinds):
        # These rules only make cells differ, so any first row will do.
        first_row = dict(zip(board.rows[0], board.digits, strict=True))
        if Trials(blank, Effort()).solutions(first_row, 1, _PATIENCE * 81 // board.size) == []:
            raise ValueError(f"no grid keeps all the rules of a {recipe} puzzle")
    return recipe
