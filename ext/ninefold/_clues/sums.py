"""Clues that add cells up."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from ninefold._board.board import Board
from ninefold._board.digits import digits_in
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue, OnCells, WithValue, at_least
from ninefold._clues.fields import Cells, Flag, Groups, Number, Numbers, OptionalNumber
from ninefold._clues.looks import Look, Tool, cage, line, middling
from ninefold._program.rules import Distinct, EqualSums, Rule, Spelt, Total, adding
from ninefold._program.tables import Graph, graph

_HEAVIEST = 10_000


class Cage(OnCells):
    value: OptionalNumber = None
    type, name = "cage", "Cage"
    _words = "{cells} all differ and add to {value}"
    _look = cage("{value}", "Cage (dashed): its digits differ, and add to the total in its corner.")
    _tool = Tool("area")

    def _say(self, board: Board) -> str:
        return f"Cage: {board.names(self.cells)} all differ." if self.value is None else super()._say(board)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Distinct(self.cells)
        if self.value is not None:
            yield adding(self.cells, self.value)


class Sum(WithValue):
    type, name = "sum", "Sum"
    _words = "{cells} add to {value}, and may repeat"
    _look = Look(
        "dotted_cage", "Sum (dotted, with =): its digits add to the total, and may repeat.", label="={value}"
    )
    _tool, _revisits = Tool("area", middling), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield adding(self.cells, self.value)


class LittleKiller(Sum):
    type, name = "little_killer", "Little killer"
    _words = "{cells} add to {value}"
    _look = Look(
        "little_killer",
        "Little killer: the digits on the diagonal that it points along add to it.",
        label="={value}",
    )
    _tool = Tool("slant", middling)


class WeightedSum(OnCells):
    weights: Numbers
    value: Number = 0
    type, name = "weighted_sum", "Weighted sum"
    _words = "{cells}, times {weights} in turn, add to {value}"
    _tool, _revisits, _least_value = Tool("area", middling), True, -1_000_000

    def _check(self, board: Board) -> None:
        super()._check(board)
        if len(self.weights) != len(self.cells) or max(map(abs, self.weights)) > _HEAVIEST:
            raise PuzzleError(f"it needs a weight for each cell, from -{_HEAVIEST:,} to {_HEAVIEST:,}")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Total(self.cells, tuple(self.weights), self.value)


class Arrow(Clue):
    circle: Cells
    cells: Cells
    type, name = "arrow", "Arrow"
    _words = "{cells} add to the number in {circle}"
    _look = Look("arrow", "Arrow: the digits along it add to the number in its circle.")
    _tool, _revisits = Tool("arrow"), True

    def _check(self, board: Board) -> None:
        super()._check(board)
        if not 1 <= len(self.circle) <= 3:
            raise PuzzleError(f"its circle must have 1 to 3 cells, not {len(self.circle)}")

    def _rules(self, board: Board) -> Iterator[Rule]:
        weights = (1,) * len(self.cells) + (-100, -10, -1)[-len(self.circle) :]
        yield Total(self.cells + self.circle, weights, 0)


class DoubleArrow(OnCells):
    type, name = "double_arrow", "Double arrow"
    _words = "the ends of {cells} add to the sum of the rest"
    _look = Look("double_arrow", "Double arrow (double line): its digits add to the sum of its circles.")
    _tool, _sizes, _revisits = Tool("longLine"), at_least(3), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield adding(self.cells[1:-1], 0, (self.cells[0], self.cells[-1]))


class RegionSum(OnCells):
    type, name = "region_sum", "Region sum line"
    _words = "each run of {cells} within one region has the same sum"
    _look = line("blue", "S", "region borders cut it into runs, which all have the same sum")
    _tool, _revisits = Tool("line"), True

    def _check(self, board: Board) -> None:
        super()._check(board)
        if not board.regions or sum(map(len, board.regions)) > len(board.region_of):
            raise PuzzleError("it needs boxes or regions to cut the line, and they must not overlap")

    def _rules(self, board: Board) -> Iterator[Rule]:
        runs = tuple(tuple(run) for _, run in groupby(self.cells, board.region_of.get))
        yield EqualSums(runs, all(board.differ(run) for run in runs))


class Zipper(OnCells):
    type, name = "zipper", "Zipper"
    _words = "in {cells}, cells equally far from the middle have the same sum, as has a middle cell"
    _look = line(
        "red", "Z", "cells equally far from its middle add to the same total, which a middle cell holds"
    )
    _tool, _revisits = Tool("longLine"), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        half, odd = divmod(len(self.cells), 2)
        pairs = tuple((self.cells[place], self.cells[-1 - place]) for place in range(half))
        yield EqualSums((*pairs, (self.cells[half],)) if odd else pairs)


class EqualSum(Clue):
    groups: Groups
    type, name = "equal_sum", "Equal sums"
    _words = "these have one sum: {groups}"
    _look = Look("tagged_cages", "Dotted cages with the same = tag have the same sum.", label="=")
    _tool = Tool("groups")

    def _check(self, board: Board) -> None:
        if not self.groups or not all(len(group) in self._sizes for group in self.groups):
            raise PuzzleError("it needs groups of one cell or more")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield EqualSums(self.groups, all(map(board.differ, self.groups)))


@lru_cache(256)
def _running_total(values: int, length: int, total: int, is_cut: bool, is_open: bool) -> Graph:
    """The total so far, modulo `total`. It may not skip past zero if `is_cut`, nor start or end off it unless
    `is_open`."""

    def step(so_far: int, place: int) -> Iterator[tuple[int, int]]:
        for start in range(total) if is_open and not place else [so_far]:
            fitting = (digit for digit in digits_in(values) if start + digit <= total or not is_cut)
            yield from ((1 << digit, (start + digit) % total) for digit in fitting)

    return graph(length, 0, step, lambda so_far: is_open or not so_far)


class SumLine(WithValue):
    loop: Flag = False
    type, name = "sum_line", "Sum line"
    _words = "{cells} split into runs that each add to {value}"
    _look = line("grey", "T", "it splits into runs that each add to {value}")
    _tool, _revisits, _least_value = Tool("line", 10), True, 1

    def _rules(self, board: Board) -> Iterator[Rule]:
        values, length = board.values_of(self.cells), len(self.cells)
        total = min(self.value, length * values.bit_length())  # any larger is as far out of reach
        yield Spelt(self.cells, _running_total(values, length, total, True, self.loop))
        if self.loop:  # the run that is open at the end must be the one that was open at the start
            yield Spelt(self.cells, _running_total(values, length, total, False, False))
