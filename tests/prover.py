"""Proves a step again by search, from nothing but its clues, its houses and the candidates before it.

The solver is the general kernel, which shares no code with the techniques. Clues are stated as they would be
on a board without houses, so that they bring none with them.
"""

from collections import Counter
from contextlib import suppress
from copy import copy
from functools import lru_cache
from itertools import combinations

from ninefold._board.digits import SYMBOLS
from ninefold._kernels.general import Search
from ninefold._model.sudoku import each_rule
from ninefold._program.links import first_seen_in_order
from ninefold._program.lowering import lower
from ninefold._program.rules import (
    Distinct,
    Either,
    EqualSums,
    Joined,
    Regions,
    Related,
    Spelt,
    Total,
    Within,
    adding,
    scope,
)
from ninefold._program.tables import equality

TRIAL_AND_ERROR = {"Trial and Error", "Nested Trial and Error", "Exhaustive Search"}


_QUICKLY, _AT_LENGTH = 2_000, 30_000  # nodes
_MOST_TERMS = 10


@lru_cache(4096)
def _rules(clue, board):
    return list(each_rule(clue, board))


class UndecidedError(Exception):
    """With few houses and many open cells, the solver can take far longer than the step's own argument."""


def _equations(rules):
    """Each as a Counter of weights, in which None stands for the constant."""
    for rule in rules:
        pairs = combinations(rule.groups, 2) if isinstance(rule, EqualSums) else ()
        for total in [rule] if isinstance(rule, Total) else (adding(one, 0, other) for one, other in pairs):
            terms = Counter({None: total.total})
            for cell, weight in zip(total.cells, total.weights, strict=True):
                terms[cell] += weight
            yield terms


def _weaker_than(regions, board, masks):
    """Lists of rules that each follow from it. The solver is quick at borders, and slow at numbers."""
    labels, count, unequal = regions.cells, len(regions.cells) // regions.area, equality(board.span, False)
    yield [Spelt(labels, first_seen_in_order(len(labels), count))]
    yield [
        Either(((Related(pair, unequal),), (Related((labels[pair[0]], labels[pair[1]]), unequal),)))
        for pair in combinations(range(board.size), 2)
        if any(masks[cell].bit_count() <= 3 for cell in pair) and masks[pair[0]] & masks[pair[1]]
    ]
    yield from ([Joined(labels, 1 << label, regions.area)] for label in range(1, count + 1))


class Prover:
    """It keeps the candidates as a reader would: a digit leaves its houses, and all else takes a step."""

    def __init__(self, sudoku):
        self.sudoku, self.board = sudoku, sudoku._board
        self.masks, self.filled, self.houses = self.board.values[:], set(), self.board.houses
        for cell, given in enumerate(sudoku.givens):
            if given != ".":
                self.place(cell, SYMBOLS.index(given))

    def place(self, cell, digit):
        for _, cells in self.houses:
            for other in cells if cell in cells else ():
                self.masks[other] &= ~(1 << digit)
        self.masks[cell] = 1 << digit
        self.filled.add(cell)

    def _has_no_solution(self, rules, masks, has_houses, nodes):
        search = Search(lower(self.board, rules, masks, has_houses), 1)
        while not search.run(_QUICKLY):
            if search.nodes > nodes:
                raise UndecidedError
        return search.count == 0

    def _sums_of_equations(self, houses, rules):
        """A search cannot add equations up, so this does. Any sum is true, and the short ones help."""
        equations, found = list(_equations(rules)), {}
        houses = [cells for cells in houses if len(cells) == len(self.board.digits)]
        for first, last in combinations(range(len(houses) + 1), 2):
            area = Counter(cell for cells in houses[first:last] for cell in cells)
            area[None] = sum(self.board.digits) * (last - first)
            for start in range(min(3, len(equations))):
                rest = area.copy()
                for terms in equations[start:]:
                    overlap = sum(
                        weight * (rest[cell] > 0) for cell, weight in terms.items() if cell is not None
                    )
                    (rest.subtract if overlap > 0 else rest.update)(terms if overlap else {})
                    left = {cell: weight for cell, weight in rest.items() if weight and cell is not None}
                    if left and sum(self.masks[cell].bit_count() > 1 for cell in left) <= _MOST_TERMS:
                        found[Total(tuple(left), tuple(left.values()), rest[None])] = None
        return list(found)

    def proves(self, step):
        if not all(self.masks):
            return True
        has_houses = 0 < len(self.board.houses) == len(step.units)
        board = self.board if has_houses else self.board.with_houses(False)
        rules = [rule for clue in step.clues for rule in _rules(self.sudoku.constraints[clue], board)]
        houses = [self.board.houses[unit].cells for unit in step.units]
        rules += map(Distinct, houses * (not has_houses))
        doubts = [Within((cell,), 1 << digit) for cell, digit in step.eliminations]
        doubts += (Within((cell,), self.board.span ^ 1 << digit) for cell, digit in step.placements)
        read = {cell for rule in rules + doubts for cell in scope(rule, board.size)}
        masks = [mask if has_houses or cell in read else mask & -mask for cell, mask in enumerate(self.masks)]
        any_doubt = [Either(tuple((doubt,) for doubt in doubts))] * bool(doubts)
        for regions in (rule for rule in rules if isinstance(rule, Regions)):
            others = [rule for rule in rules if rule is not regions and not isinstance(rule, Distinct)]
            for weaker in _weaker_than(regions, board, masks):
                with suppress(UndecidedError):
                    if self._has_no_solution(others + weaker + any_doubt, masks, False, 0):
                        return True
        with suppress(UndecidedError):
            return self._has_no_solution(rules + any_doubt, masks, has_houses, _QUICKLY)
        rules += self._sums_of_equations(houses * (not has_houses), rules)
        nodes = _AT_LENGTH * (20 if has_houses else 1)  # then it is as hard as the puzzle itself
        each_doubt = [[doubt] for doubt in doubts] or [[]]
        return all(self._has_no_solution(rules + doubt, masks, has_houses, nodes) for doubt in each_doubt)

    def apply(self, step):
        for cell, digit in step.eliminations:
            self.masks[cell] &= ~(1 << digit)
        for placement in step.placements:
            self.place(*placement)

    def check(self, step):
        assert step.placements or step.eliminations, step
        assert all(self.masks[cell] >> digit & 1 for cell, digit in step.placements + step.eliminations), step
        assert self.filled.isdisjoint(cell for cell, _ in step.placements), step
        assert len(step.substeps) <= 8 or step.technique in TRIAL_AND_ERROR, step
        assert (step.technique in TRIAL_AND_ERROR) == ("trial and error" in step.why), step
        assert self._follows(step), step

    def _follows(self, step):
        """A contradiction does if each substep does, and none goes beyond its clues and houses."""
        if not step.substeps:
            return self.proves(step)
        supposition, *moves = step.substeps
        assert supposition.placements == step.eliminations
        assert (supposition.technique, moves[-1].technique) == ("Supposition", "Dead End")
        assert not moves[-1].placements + moves[-1].eliminations
        inner = copy(self)
        inner.masks, inner.filled = self.masks[:], set(self.filled)
        if self.houses is self.board.houses:
            inner.houses = [self.board.houses[unit] for unit in step.units]
        inner.place(*supposition.placements[0])
        for move in step.substeps:
            assert set(move.clues) <= set(step.clues), (move, step)
            assert set(move.units) <= set(step.units), (move, step)
            assert inner._follows(move), (move, step)
            inner.apply(move)
        return True


def check_path(sudoku, steps, undecided=None):
    """Every step is proved, and together they fill every cell. With a list as `undecided`, any step that the
    solver gives up on is added to it, and not raised."""
    prover = Prover(sudoku)
    for step in steps:
        try:
            prover.check(step)
        except UndecidedError:
            if undecided is None:
                raise
            undecided.append(step)
        prover.apply(step)
    assert len(prover.filled) == len(prover.masks)
    assert all(prover.masks)
    return prover
