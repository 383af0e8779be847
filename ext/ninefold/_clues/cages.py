"""Cages whose digits differ, and that ask for something other than a total."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of, span
from ninefold._clues.cells import EVEN, ODD
from ninefold._clues.clue import OnCells, WithValue, at_least
from ninefold._clues.looks import Look, Tool, cage
from ninefold._clues.stretches import sandwich
from ninefold._program.rules import Distinct, OneSetOf, Rule, Spelt, Within, counting
from ninefold._program.tables import Graph, graph

_MOST_SETS = 256


@lru_cache(256)
def _missing_total(values: int, length: int, total: int) -> Graph:
    def step(sums: int, _: int) -> Iterator[tuple[int, int]]:
        """Bit t of `sums` says that some of the digits so far add to t."""
        for digit in digits_in(values):
            if not sums << digit >> total & 1:
                yield 1 << digit, (sums | sums << digit) & span(0, total)

    return graph(length, 1, step)


def _sets_missing(values: int, size: int, total: int, sums: int = 1) -> Iterator[int]:
    yield from [0] * (not size)
    for digit in digits_in(values) if 0 < size <= values.bit_count() else ():
        if not sums << digit >> total & 1:
            lower = _sets_missing(values & span(0, digit - 1), size - 1, total, sums | sums << digit)
            yield from (rest | 1 << digit for rest in lower)


@lru_cache(256)
def _few_sets_missing(values: int, size: int, total: int) -> tuple[int, ...] | None:
    return tuple(_sets_missing(values, size, total)) if comb(values.bit_count(), size) <= _MOST_SETS else None


class Rellik(WithValue):
    type, name = "rellik", "Rellik cage"
    _words = "{cells} all differ, and no one or more of them add to {value}"
    _look = cage(
        "≠{value}", "Rellik cage (≠): its digits differ, and none of them, alone or added, make its number."
    )
    _tool = Tool("area", 10)

    def _rules(self, board: Board) -> Iterator[Rule]:
        values = board.values_of(self.cells)
        yield Distinct(self.cells)
        if (sets := _few_sets_missing(values, len(self.cells), self.value)) is not None:
            yield OneSetOf(self.cells, sets)
        elif self.value <= sum(digits_in(values)):
            yield Spelt(self.cells, _missing_total(values, len(self.cells), self.value))


class EqualityCage(OnCells):
    type, name = "equality_cage", "Equality cage"
    _words = "{cells} all differ, with as many odd digits as even and as many low as high, and no middle one"
    _look = cage(
        "=", "Equality cage (=): its digits differ; as many are odd as even, and as many low as high."
    )
    _tool = Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        digits, half = board.digits, len(self.cells) // 2
        low, high = mask_of(digits[: len(digits) // 2]), mask_of(digits[(len(digits) + 1) // 2 :])
        yield from (Distinct(self.cells), Within(self.cells, low | high))
        yield from (counting(self.cells, mask, 0, half) for mask in (ODD, EVEN, low, high))


class Lunchbox(WithValue):
    type, name = "lunchbox", "Lunchbox"
    _words = "{cells} all differ, and those between the lowest and the highest add to {value}"
    _look = Look(
        "lunchbox",
        "Lunchbox (L): its digits differ, and those between its lowest and highest add to its number.",
    )
    _tool, _sizes = Tool("line", 0), at_least(2)

    def _rules(self, board: Board) -> Iterator[Rule]:
        values = board.values_of(self.cells)
        yield Distinct(self.cells)
        if len(self.cells) <= values.bit_count():
            yield Spelt(self.cells, sandwich(values, len(self.cells), self.value, True))
