"""What is asked of a puzzle of any kind but the classic 9x9, checked."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import NamedTuple

from ninefold._board.symmetry import orbits
from ninefold._model.sudoku import Sudoku
from ninefold._setting.kinds import KINDS, kinds_named
from ninefold._setting.order import clue_counts, in_words
from ninefold._setting.seeds import Dice
from ninefold._setting.trials import Trials
from ninefold._solving.effort import Effort

_PATIENCE = 50_000  # nodes, to prove that rules allow no grid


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
    # Where no clue tells two digits apart, a given must.
    fewest = 0 if any(KINDS[name].place for name in recipe.kinds) else side - 1
    counts = clue_counts(orbits(symmetry, board.places))
    if not any(max(clues[0], fewest) <= count <= min(clues[1], board.size - 1) for count in counts):
        shape = " with this symmetry" * (symmetry != "none")
        raise ValueError(f"no {recipe} puzzle{shape} has {in_words(*clues)} clues")
    for name in recipe.kinds:
        if side < (least := KINDS[name].reach._asdict().get(difficulty or "", 0)):
            raise ValueError(f"{name} puzzles need a side of {least} or more to be made {difficulty}")
    if blank.constraints and (board.box or "jigsaw" not in recipe.kinds):
        # These rules only make cells differ, so any first row will do.
        first_row = dict(zip(board.rows[0], board.digits, strict=True))
        if Trials(blank, Effort()).solutions(first_row, 1, _PATIENCE * 81 // board.size) == []:
            raise ValueError(f"no grid keeps all the rules of a {recipe} puzzle")
    return recipe
