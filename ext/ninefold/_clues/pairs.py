"""Clues that compare two cells at a time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import OnCells, WithValue, check_digits
from ninefold._clues.fields import Cells, Number, NumberPairs
from ninefold._clues.looks import Look, Tool
from ninefold._program.rules import Related, Rule, adding
from ninefold._program.tables import Relation, equality, relation

_TWO = range(2, 3)


def related(pairs: Iterable[Sequence[int]], table: Relation) -> Related:
    return Related(tuple(chain.from_iterable(pairs)), table)


@lru_cache(64)
def rising(values: int, by: int = 1) -> Relation:
    return relation(values, lambda first, second: second - first >= by)


@lru_cache(256)
def marked(
    values: int,
    differences: Sequence[int] = (),
    ratios: Sequence[int] = (),
    sums: Sequence[int] = (),
    fits: bool = True,
) -> Relation:
    """The pairs that one of these marks fits, or those that none does."""

    def is_marked(low: int, high: int) -> bool:
        return high - low in differences or low + high in sums or any(high == low * ratio for ratio in ratios)

    return relation(values, lambda *digits: is_marked(*sorted(digits)) == fits)


class _Mark(WithValue):
    """Its usual values are drawn without a number, and their legend need not speak of one."""

    _usual, _usual_legend = frozenset[int](), ""

    def _drawn_as(self) -> Look:
        return self._look._replace(legend=self._usual_legend) if self.value in self._usual else self._look


class Difference(_Mark):
    value: Number = 1
    type, name = "difference", "White dot"
    _words = "{cells} differ by {value}"
    _look = Look("dot", "White dot: the two digits differ by 1, or by the number in it.", "hollow")
    _usual, _usual_legend = frozenset({1}), "White dot: the two digits differ by 1."
    _tool, _sizes = Tool("edge", 1), _TWO

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Related(self.cells, marked(board.span, (self.value,)))


class Ratio(_Mark):
    value: Number = 2
    type, name = "ratio", "Black dot"
    _words = "one of {cells} is {value} times the other"
    _look = Look("dot", "Black dot: one digit is twice the other, or as many times as it says.", "solid")
    _usual, _usual_legend = frozenset({2}), "Black dot: one digit is twice the other."
    _tool, _sizes, _least_value = Tool("edge", 2), _TWO, 1

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Related(self.cells, marked(board.span, (), (self.value,)))


class XV(_Mark):
    type, name = "xv", "XV"
    _words = "{cells} add to {value}"
    _look = Look("xv", "XV: the two digits add to 10 at an X, to 5 at a V, or to the number.")
    _usual, _usual_legend = frozenset({5, 10}), "XV: the two digits add to 10 at an X, and to 5 at a V."
    _tool, _sizes = Tool("edge", 10), _TWO

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield adding(self.cells, self.value)  # from which other sums are derived, though the pair prunes more
        yield Related(self.cells, marked(board.span, (), (), (self.value,)))


class Greater(OnCells):
    type, name = "greater", "Greater than"
    _words = "the first of {cells} is the greater"
    _look = Look("greater", "Greater than: the sign points at the smaller digit.")
    _tool, _sizes = Tool("edge"), _TWO

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Related(self.cells[::-1], rising(board.span))


@lru_cache(256)
def _listed(values: int, allowed: Sequence[Sequence[int]]) -> Relation:
    pairs = set(allowed)
    return relation(values, lambda *pair: pair in pairs)


class Pair(OnCells):
    allowed: NumberPairs
    type, name = "pair", "Pair"
    _words = "{cells} hold one of the pairs of digits that this clue lists, in that order"
    _look = Look("pair")
    _tool, _sizes = Tool("edge", lambda board, _: {"allowed": [board.digits[:2]]}), _TWO

    def _check(self, board: Board) -> None:
        super()._check(board)
        check_digits(set(chain.from_iterable(self.allowed)), board)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Related(self.cells, _listed(board.span, self.allowed))


class Clone(OnCells):
    other: Cells
    type, name = "clone", "Clone"
    _words = "{cells} equal {other}, in that order"
    _look, _tool = Look("clone", "Clones: shaded cells with the same tag hold the same digit."), Tool("copy")

    def _check(self, board: Board) -> None:
        super()._check(board)
        if len(self.cells) != len(self.other):
            raise PuzzleError(f"it has {len(self.cells)} cells, and {len(self.other)} in other")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield related(zip(self.cells, self.other, strict=True), equality(board.span))


def _borders(cells: Sequence[int], board: Board) -> list[tuple[int, int]]:
    inside = set(cells)
    return [(cell, other) for cell in cells for other in board.neighbours(cell) if other not in inside]


class Minimum(OnCells):
    type, name = "minimum", "Minimum"
    _words = "each of {cells} is below its other neighbours"
    _look, _tool = Look("minimum", "Minimum (points in): below its neighbours."), Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield related(_borders(self.cells, board), rising(board.span))


class Maximum(OnCells):
    type, name = "maximum", "Maximum"
    _words = "each of {cells} is above its other neighbours"
    _look, _tool = Look("maximum", "Maximum (points out): above its neighbours."), Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield related((pair[::-1] for pair in _borders(self.cells, board)), rising(board.span))
