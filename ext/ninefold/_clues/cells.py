"""Clues about the digits of single cells."""

from collections.abc import Iterator

from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS, mask_of
from ninefold._clues.clue import Clue, OnCells, check_digits
from ninefold._clues.fields import Cell, Number, Numbers
from ninefold._clues.looks import Look, Tool
from ninefold._program.rules import Rule, Within

ODD = mask_of(range(1, len(SYMBOLS), 2))
EVEN = mask_of(range(0, len(SYMBOLS), 2))


class Given(Clue):
    cell: Cell
    value: Number
    type, name = "given", "Given"
    _words = "{cell} is {value}"
    _look = Look("given")

    def _check(self, board: Board) -> None:
        check_digits([self.value], board)

    def _terms(self, board: Board) -> dict[str, str]:
        return super()._terms(board) | {"value": SYMBOLS[self.value]}

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Within((self.cell,), 1 << self.value)


class Odd(OnCells):
    type, name = "odd", "Odd"
    _words = "each of {cells} is odd"
    _look, _tool = Look("odd", "Grey circle: the digit is odd."), Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Within(self.cells, ODD)


class Even(OnCells):
    type, name = "even", "Even"
    _words = "each of {cells} is even"
    _look, _tool = Look("even", "Grey square: the digit is even."), Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Within(self.cells, EVEN)


class WithDigits(OnCells):
    values: Numbers

    def _check(self, board: Board) -> None:
        super()._check(board)
        check_digits(self.values, board)


class Candidates(WithDigits):
    type, name = "candidates", "Candidates"
    _words = "{cells} can only be {values}"
    _look = Look("candidates", "A cell with small digits at its foot holds one of them.")
    _tool = Tool("area", lambda board, _: {"values": board.digits})

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Within(self.cells, mask_of(self.values))
