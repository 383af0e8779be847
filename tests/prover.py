"""Proves a step again by search, from nothing but its clues, its houses and the candidates before it.

The solver is the general kernel, which shares no code with the techniques. Clues are stated as they would be
on a board without houses, so that they bring none with them.
"""

from functools import lru_cache

from ninefold._board.digits import SYMBOLS
from ninefold._kernels.general import Search
from ninefold._model.sudoku import each_rule
from ninefold._program.lowering import lower
from ninefold._program.rules import Distinct, Either, Within

TRIAL_AND_ERROR = {"Trial and Error", "Nested Trial and Error", "Exhaustive Search"}


@lru_cache(4096)
def _rules(clue, board):
    return list(each_rule(clue, board.with_houses(False)))


class UndecidedError(Exception):
    """With few houses and many open cells, the solver can take far longer than the step's own argument."""


class Prover:
    """It keeps the candidates as a reader would: a digit leaves its houses, and all else takes a step."""

    def __init__(self, sudoku):
        self.sudoku, self.board = sudoku, sudoku._board
        self.masks, self.filled = self.board.values[:], set()
        for cell, given in enumerate(sudoku.givens):
            if given != ".":
                self.place(cell, SYMBOLS.index(given))

    def place(self, cell, digit):
        for _, cells in self.board.houses:
            for other in cells if cell in cells else ():
                self.masks[other] &= ~(1 << digit)
        self.masks[cell] = 1 << digit
        self.filled.add(cell)

    def proves(self, step):
        rules = [rule for clue in step.clues for rule in _rules(self.sudoku.constraints[clue], self.board)]
        rules += (Distinct(self.board.houses[unit].cells) for unit in step.units)
        doubts = [(Within((cell,), 1 << digit),) for cell, digit in step.eliminations]
        doubts += ((Within((cell,), self.board.span ^ 1 << digit),) for cell, digit in step.placements)
        if not all(self.masks):
            return True
        search = Search(
            lower(self.board, rules + [Either(tuple(doubts))] * bool(doubts), self.masks, False), 1
        )
        while not search.run(10_000):
            if search.nodes > 500_000:
                raise UndecidedError(step)
        return search.count == 0

    def apply(self, step):
        for cell, digit in step.eliminations:
            self.masks[cell] &= ~(1 << digit)
        for placement in step.placements:
            self.place(*placement)

    def check(self, step):
        assert step.placements or step.eliminations, step
        assert all(self.masks[cell] >> digit & 1 for cell, digit in step.placements + step.eliminations), step
        assert self.filled.isdisjoint(cell for cell, _ in step.placements), step
        assert self.proves(step), step
        assert len(step.substeps) <= 8 or step.technique in TRIAL_AND_ERROR, step
        assert (step.technique in TRIAL_AND_ERROR) == ("trial and error" in step.why), step
        self._check_argument(step)

    def _check_argument(self, step):
        if not step.substeps:
            return
        saved = self.masks[:], set(self.filled)
        supposition, *moves = step.substeps
        assert supposition.placements == step.eliminations
        assert (supposition.technique, moves[-1].technique) == ("Supposition", "Dead End")
        self.place(*supposition.placements[0])
        for move in step.substeps:
            assert self.proves(move), (move, step)
            self._check_argument(move)
            self.apply(move)
        self.masks, self.filled = saved


def check_path(sudoku, steps):
    """Every step is proved, and together they fill every cell."""
    prover = Prover(sudoku)
    for step in steps:
        prover.check(step)
        prover.apply(step)
    assert len(prover.filled) == len(prover.masks)
    assert all(prover.masks)
    return prover
