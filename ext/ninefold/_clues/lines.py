"""Clues drawn as lines. Their cells are listed from one end to the other."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, islice, pairwise

from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS, Digits, digits_in, mask_of, span
from ninefold._board.plan import Cells
from ninefold._clues.clue import OnCells, WithValue, at_least
from ninefold._clues.fields import Number
from ninefold._clues.looks import Look, Tool, line
from ninefold._clues.pairs import related, rising
from ninefold._program.rules import Distinct, OneSetOf, Rule, Spelt
from ninefold._program.tables import Graph, Relation, equality, graph, relation

_MOST_SETS = 256
_MOST_CLASSES = 5


class Thermo(OnCells):
    type, name = "thermo", "Thermometer"
    _words = "the digits rise along {cells}"
    _look, _tool = Look("thermo", "Thermometer: its digits rise from the bulb."), Tool("line")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield related(pairwise(self.cells), rising(board.span))
        yield from [Distinct(self.cells)] * (len(self.cells) > 2)


class SlowThermo(OnCells):
    type, name = "slow_thermo", "Slow thermometer"
    _words = "the digits rise or stay the same along {cells}"
    _look, _tool = Look("slow_thermo", "Slow thermometer (dotted): its digits never fall."), Tool("line")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield related(pairwise(self.cells), rising(board.span, 0))


@lru_cache(256)
def _apart(values: int, least: int) -> Relation:
    return relation(values, lambda first, second: abs(first - second) >= least)


class Whisper(WithValue):
    type, name = "whisper", "Whisper"
    _words = "neighbours along {cells} differ by {value} or more"
    _look = line("green", "W", "neighbours on it differ by {value} or more")
    _tool, _revisits = Tool("line", lambda board, _: (len(board.digits) + 1) // 2, closing=1), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield related(pairwise(self.cells), _apart(board.span, self.value))


@lru_cache(256)
def _runs(values: int, size: int) -> tuple[int, ...]:
    runs = (span(low, low + size - 1) for low in digits_in(values))
    return tuple(run for run in runs if not run & ~values)


class Renban(OnCells):
    type, name = "renban", "Renban"
    _words = "{cells} hold a run of consecutive digits, in any order"
    _look, _tool = line("purple", "R", "its digits are one unbroken run, in any order"), Tool("line")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield OneSetOf(self.cells, _runs(board.values_of(self.cells), len(self.cells)))


def _scattered_sets(values: int, size: int) -> Iterator[int]:
    yield from [0] * (not size)
    for digit in digits_in(values) if 0 < 2 * size - 1 <= values.bit_length() else ():
        yield from (rest | 1 << digit for rest in _scattered_sets(values & span(0, digit - 2), size - 1))


@lru_cache(256)
def _scattered(values: int, size: int) -> tuple[int, ...]:
    """Masks without consecutive digits, as far as one more than _MOST_SETS."""
    return tuple(islice(_scattered_sets(values, size), _MOST_SETS + 1))


class Nabner(OnCells):
    type, name = "nabner", "Nabner"
    _words = "no two of {cells} are equal or consecutive"
    _look, _tool = line("yellow", "N", "no two of its digits are equal or consecutive"), Tool("line")

    def _rules(self, board: Board) -> Iterator[Rule]:
        sets = _scattered(board.values_of(self.cells), len(self.cells))
        if len(sets) <= _MOST_SETS:
            yield OneSetOf(self.cells, sets)
        else:
            yield related(combinations(self.cells, 2), _apart(board.span, 2))


class Palindrome(OnCells):
    type, name = "palindrome", "Palindrome"
    _words = "{cells} read the same both ways"
    _look, _tool, _revisits = line("grey", "P", "its digits read the same both ways"), Tool("line"), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        half = self.cells[: len(self.cells) // 2]
        yield related(zip(half, reversed(self.cells), strict=False), equality(board.span))


def _between_ends(values: int, length: int, inner: Callable[[int, int], int | None]) -> Graph:
    """Over the two ends and then the rest. `inner(low, high)` is the mask of the rest, if such ends fit."""

    def step(state: int, place: int) -> Iterator[tuple[int, int]]:
        if place > 1:
            yield state, state
            return
        for digit in digits_in(values):
            then = inner(*sorted((state, digit))) if place else digit
            if then is not None:
                yield 1 << digit, then

    return graph(length, 0, step)


def _ends_first(cells: Cells) -> Cells:
    return cells[-1], *cells[:-1]


@lru_cache(256)
def _between(values: int, length: int) -> Graph:
    return _between_ends(values, length, lambda low, high: values & span(low + 1, high - 1))


class Between(OnCells):
    type, name = "between", "Between line"
    _words = "the inner digits of {cells} lie strictly between those at its ends"
    _look = Look("between", "Between line: its digits lie between those in its two circles.")
    _tool, _sizes = Tool("longLine"), at_least(2)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(_ends_first(self.cells), _between(board.values_of(self.cells), len(self.cells)))


@lru_cache(256)
def _lockout(values: int, length: int, least: int, room: int) -> Graph:
    """The inner cells need `room` different digits."""

    def outside(low: int, high: int) -> int | None:
        rest = values & ~span(low, high)
        return rest if high - low >= least and rest.bit_count() >= room else None

    return _between_ends(values, length, outside)


class Lockout(WithValue):
    type, name = "lockout", "Lockout"
    _words = "the ends of {cells} differ by {value} or more, and the rest lie outside their range"
    _look = Look(
        "lockout",
        "Lockout line: its diamonds differ by {value} or more, and its other digits lie outside their range.",
    )
    _tool, _sizes = Tool("longLine", lambda board, _: len(board.digits) // 2), at_least(2)

    def _rules(self, board: Board) -> Iterator[Rule]:
        inner = map(mask_of(self.cells[1:-1]).__and__, board.house_masks)
        room = max(map(int.bit_count, inner), default=0)
        values = board.values_of(self.cells)
        yield Spelt(_ends_first(self.cells), _lockout(values, len(self.cells), self.value, room))


@lru_cache(32)
def entropy_classes(digits: Digits) -> tuple[int, ...]:
    """The masks of the low, the middle and the high digits. The low and the high are equally many."""
    outer, count = (len(digits) + 1) // 3, len(digits)
    return mask_of(digits[:outer]), mask_of(digits[outer : count - outer]), mask_of(digits[count - outer :])


@lru_cache(256)
def remainder_classes(digits: Digits, modulus: int) -> tuple[int, ...]:
    remainders = range(min(modulus, digits[-1] + 1))
    return tuple(mask_of(digit for digit in digits if digit % modulus == each) for each in remainders)


@lru_cache(256)
def _by_class(classes: tuple[int, ...], same: bool) -> Relation:
    def share_one(first: int, second: int) -> bool:
        return any(mask >> first & mask >> second & 1 for mask in classes)

    return relation(sum(classes), lambda *digits: share_one(*digits) == same)


@lru_cache(256)
def _all_classes(classes: tuple[int, ...], length: int) -> Graph:
    def step(used: int, _: int) -> Iterator[tuple[int, int]]:
        return ((mask, used | mask) for mask in classes if not used & mask)

    return graph(length, 0, step)


def _cycle(cells: Cells, classes: tuple[int, ...], period: int) -> Iterator[Rule]:
    """Any `period` cells in a row have different classes."""
    window = cells[: min(period, len(classes) + 1)]
    yield related(combinations(window, 2), _by_class(classes, False))
    yield related(zip(cells, cells[period:], strict=False), _by_class(classes, True))
    if len(window) > 2 and period <= _MOST_CLASSES:
        yield Spelt(window, _all_classes(classes, len(window)))


class Entropic(OnCells):
    type, name = "entropic", "Entropic line"
    _words = "any three in a row of {cells} hold a low, a middle and a high digit"
    _look = line("orange", "E", "any three cells in a row hold a low, a middle and a high digit")
    _tool, _revisits = Tool("line", closing=2), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        return _cycle(self.cells, entropy_classes(board.digits), 3)


class Modular(WithValue):
    value: Number = 3
    type, name = "modular", "Modular line"
    _words = "any {value} in a row of {cells} differ modulo {value}"
    _look = line(
        "teal", "M", "any {value} digits in a row leave different remainders when divided by {value}"
    )
    _tool, _revisits, _least_value = Tool("line", 3, closing=len(SYMBOLS)), True, 1

    def _rules(self, board: Board) -> Iterator[Rule]:
        classes = remainder_classes(digits_in(board.values_of(self.cells)), self.value)
        return _cycle(self.cells, classes, self.value)


@lru_cache(256)
def _even_steps(values: int, length: int) -> Graph:
    def step(state: tuple[int, int], place: int) -> Iterator[tuple[int, tuple[int, int]]]:
        last, stride = state
        for digit in digits_in(values):
            if place < 2 or digit - last == stride:
                yield 1 << digit, (digit, digit - last)

    return graph(length, (0, 0), step)


class Sequence(OnCells):
    type, name = "sequence", "Sequence line"
    _words = "the digits along {cells} go up or down in equal steps, or stay the same"
    _look = line("grey", "Q", "its digits go up or down in equal steps, or stay the same")
    _tool, _revisits = Tool("longLine"), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, _even_steps(board.values_of(self.cells), len(self.cells)))
