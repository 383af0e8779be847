"""Clues that stand outside the grid. Each lists its whole row or column, from there inward."""

from collections.abc import Iterator
from functools import lru_cache

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, span
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import WithValue, at_least, check_digits
from ninefold._clues.indexes import pointing
from ninefold._clues.looks import Tool, outside
from ninefold._clues.stretches import sandwich, x_sum
from ninefold._program.rules import Rule, Spelt
from ninefold._program.tables import Graph, graph

SETTLED = -2
"""The state of an automaton for which the rest of the line no longer matters."""


class Outside(WithValue):
    _sizes = at_least(2)

    def _check(self, board: Board) -> None:
        super()._check(board)
        line = self.cells if self.cells[0] < self.cells[-1] else self.cells[::-1]
        if line not in board.rows and line not in board.columns:
            raise PuzzleError("its cells must be a whole row or column, in order from one end")


class _OutsideDigit(Outside):
    def _check(self, board: Board) -> None:
        super()._check(board)
        check_digits([self.value], board)


def need_houses(board: Board) -> None:
    if not board.plan.houses:
        raise PuzzleError("it has no meaning where digits may repeat in a row")


class Sandwich(Outside):
    type, name = "sandwich", "Sandwich"
    _words = "the digits between the lowest and the highest in {cells} add to {value}"
    _look = outside(
        "", "Sandwich (plain number outside): what lies between {lowest} and {highest} adds to it."
    )
    _tool = Tool("inward", 0)

    def _check(self, board: Board) -> None:
        super()._check(board)
        need_houses(board)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, sandwich(board.mask, len(self.cells), self.value, board.plan.houses))


class XSum(Outside):
    type, name = "x_sum", "X-sum"
    _words = "the first X of {cells} add to {value}, where X is the first digit"
    _look = outside("circle", "X-sum (circle): the first X digits add to it, where X is the first one.")
    _tool = Tool("inward", 1)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, x_sum(board.mask, len(self.cells), self.value, board.plan.houses))


@lru_cache(256)
def _skyscraper(values: int, length: int, visible: int, differ: bool) -> Graph:
    def step(state: tuple[int, int], place: int) -> Iterator[tuple[int, tuple[int, int]]]:
        tallest, seen = state
        hidden = values & span(0, tallest - (differ and place > 0))
        if hidden.bit_count() >= place or not differ:  # or else none of them is left
            yield hidden, state
        if seen < visible:
            yield from ((1 << digit, (digit, seen + 1)) for digit in digits_in(values) if digit > tallest)

    def accepts(state: tuple[int, int]) -> bool:
        return state[1] == visible and (not differ or (values & span(0, state[0])).bit_count() >= length)

    return graph(length, (0, 0), step, accepts)


class Skyscraper(Outside):
    type, name = "skyscraper", "Skyscrapers"
    _words = "{value} of {cells} are larger than all before them"
    _look = outside("square", "Skyscrapers (square): how many digits are larger than all before them.")
    _tool = Tool("inward", 3)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, _skyscraper(board.mask, len(self.cells), self.value, board.plan.houses))


@lru_cache(256)
def _first_hidden(values: int, length: int, digit: int, differ: bool) -> Graph:
    others = values & ~(differ << digit)

    def step(tallest: int, _: int) -> Iterator[tuple[int, int]]:
        if tallest == SETTLED:
            yield others, SETTLED
            return
        yield from ((1 << taller, taller) for taller in digits_in(others) if taller > tallest)
        yield from [(1 << digit, SETTLED)] * (digit <= tallest)

    return graph(length, -1, step, lambda tallest: tallest == SETTLED)


class HiddenSkyscraper(_OutsideDigit):
    type, name = "hidden_skyscraper", "Hidden skyscraper"
    _words = "the first of {cells} that is not larger than all before it is {value}"
    _look = outside("dashed", "Hidden skyscraper (dashed square): the first digit to follow a larger one.")
    _tool = Tool("inward", lambda board, _: board.digits[0])

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, _first_hidden(board.mask, len(self.cells), self.value, board.plan.houses))


class NumberedRoom(_OutsideDigit):
    type, name = "numbered_room", "Numbered room"
    _words = "the Xth of {cells} is {value}, where X is the first digit"
    _look = outside("diamond", "Numbered room (diamond): it is the Xth digit in, where X is the first one.")
    _tool = Tool("inward", lambda board, _: board.digits[0])

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, pointing(board.mask, len(self.cells), 0, self.value, board.plan.houses))
