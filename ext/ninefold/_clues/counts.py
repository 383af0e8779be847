"""Clues about how often digits occur."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count as numbers_from
from itertools import islice, pairwise

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of, span, symbols
from ninefold._board.errors import PuzzleError
from ninefold._clues.cells import WithDigits
from ninefold._clues.clue import Clue, OnCells, check_digits
from ninefold._clues.fields import Cell, Cells, Flag, Groups, NumberPairs, OptionalCell, OptionalNumber
from ninefold._clues.looks import Look, Tool, cage
from ninefold._clues.pairs import related
from ninefold._program.rules import (
    EITHER_WAY,
    IS_NO,
    IS_YES,
    Counted,
    EqualSums,
    Rule,
    Some,
    Spelt,
    Within,
    counting,
)
from ninefold._program.tables import Graph, equality, graph

_MOST_IN_A_GRAPH = 4


def each_value(values: int, more: int = 0) -> tuple[tuple[int, int], ...]:
    """The ranges by which a control is the count, less `more`."""
    return tuple((value + more, value + more) for value in range(values.bit_length()))


@lru_cache(256)
def _containing(values: int, length: int, digits: tuple[int, ...]) -> Graph:
    def step(owed: tuple[int, ...], place: int) -> Iterator[tuple[int, tuple[int, ...]]]:
        if len(owed) <= length - place:
            yield values & ~mask_of(owed), owed
            yield from ((1 << digit, owed[:at] + owed[at + 1 :]) for at, digit in enumerate(owed))

    return graph(length, digits, step, lambda owed: not owed)


class Quadruple(WithDigits):
    type, name = "quadruple", "Quadruple"
    _words = "{cells} contain {values}"
    _look = Look("quadruple", "Quadruple: its digits are all found in the cells round the circle.")
    _tool, _sizes = Tool("corner"), range(1, _MOST_IN_A_GRAPH + 1)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(
            self.cells, _containing(board.values_of(self.cells), len(self.cells), tuple(sorted(self.values)))
        )


def _occurring(cells: tuple[int, ...], counts: dict[int, int], exactly: bool) -> Iterator[Rule]:
    total, most = sum(counts.values()), len(cells)
    yield from (
        counting(cells, 1 << digit, count, count if exactly else most) for digit, count in counts.items()
    )
    yield from [counting(cells, mask_of(counts), total, total if exactly else most)] * (len(counts) > 1)


class Contains(WithDigits):
    exactly: Flag = False
    type, name = "contains", "Contains"
    _words = "{cells} hold each of {values}, {how} as often as it is listed"
    _look = Look(
        "dotted_cage",
        "Dotted cage ({label}): it holds each digit {how} as often as listed.",
        label="{label}{digits}",
    )
    _tool, _revisits = Tool("area"), True

    def _terms(self, board: Board) -> dict[str, str]:
        how, label = ("exactly", "just ") if self.exactly else ("at least", "has ")
        return super()._terms(board) | {"how": how, "label": label, "digits": symbols(self.values)}

    def _rules(self, board: Board) -> Iterator[Rule]:
        return _occurring(self.cells, Counter(self.values), self.exactly)


class LookAndSay(OnCells):
    counts: NumberPairs
    type, name = "look_and_say", "Look-and-say cage"
    _words = "{cells} hold exactly {counts}"
    _look = cage('"{digits}"', 'Look-and-say cage (in quotes): "23" says that it holds exactly two 3s.')
    _tool, _revisits = Tool("area"), True

    def _check(self, board: Board) -> None:
        super()._check(board)
        check_digits((digit for _, digit in self.counts), board)
        if len({digit for count, digit in self.counts if 0 <= count <= len(board.values)}) < len(self.counts):
            raise PuzzleError("each pair is how many and a digit, and no digit may be in two")

    def _terms(self, board: Board) -> dict[str, str]:
        counts = ", ".join(f"{count} of the digit {digit}" for count, digit in self.counts) or "anything"
        digits = "".join(f"{count}{symbols([digit])}" for count, digit in self.counts)
        return super()._terms(board) | {"counts": counts, "digits": digits}

    def _rules(self, board: Board) -> Iterator[Rule]:
        return _occurring(self.cells, {digit: count for count, digit in self.counts}, True)


class Count(WithDigits):
    least: OptionalNumber = None
    most: OptionalNumber = None
    counter: OptionalCell = None
    type, name = "count", "Count"
    _words = "how many of {cells} hold one of {values} is {how}"
    _tool, _revisits = Tool("area", lambda board, _: {"values": board.digits[:1], "least": 1}), True

    def _check(self, board: Board) -> None:
        super()._check(board)
        if (self.least is None and self.most is None) == (self.counter is None):
            raise PuzzleError("it needs either a counter cell, or least, most or both")
        if not all(0 <= (bound or 0) < 2**31 for bound in (self.least, self.most)):
            raise PuzzleError("least and most must be from 0 to 2,147,483,647")

    def _terms(self, board: Board) -> dict[str, str]:
        bounds = {"at least": self.least, "at most": self.most}
        how = " and ".join(f"{words} {bound}" for words, bound in bounds.items() if bound is not None)
        how = str(self.least) if self.least == self.most else how
        return super()._terms(board) | {
            "how": how if self.counter is None else f"in {board.name(self.counter)}"
        }

    def _rules(self, board: Board) -> Iterator[Rule]:
        size, mask = len(self.cells), mask_of(self.values)
        if self.counter is None:
            yield counting(self.cells, mask, self.least or 0, size if self.most is None else self.most)
        else:
            yield Counted(self.cells, (mask,) * size, each_value(board.span), self.counter)


def _if_present(cells: tuple[int, ...], digit: int, least: int, most: int, helper: int) -> Counted:
    """The helper says whether the digit occurs, which it then does so often."""
    return Counted(cells, (1 << digit,) * len(cells), ((0, 0), (0, 0), (least, most)), helper)


@lru_cache(256)
def _chosen_add_to(digits: tuple[int, ...], total: int) -> Graph:
    def step(so_far: int, place: int) -> Iterator[tuple[int, int]]:
        yield from ((IS_NO, so_far), (IS_YES, so_far + digits[place]))

    return graph(len(digits), 0, step, lambda so_far: so_far == total)


def _in_fewest_houses(cells: tuple[int, ...], board: Board) -> list[tuple[int, ...]]:
    """Cuts the cells into few groups whose digits differ: all by one kind of house, or the fullest first."""

    def cut(parts: Sequence[int]) -> list[int]:
        left, groups = everything, []
        while (fullest := max(map(left.__and__, parts), key=int.bit_count, default=0)).bit_count() > 1:
            groups.append(fullest)
            left ^= fullest
        return groups + [1 << cell for cell in cells if left >> cell & 1]

    everything, houses = mask_of(cells), board.house_masks
    rows, lines = len(board.rows), len(board.rows) + len(board.columns)
    fewest = min(map(cut, (houses[:rows], houses[rows:lines], houses[lines:], houses)), key=len)
    return [tuple(cell for cell in cells if group >> cell & 1) for group in fewest]


class CountingCircles(OnCells):
    type, name = "counting_circles", "Counting circles"
    _words = "a digit in one of {cells} says how many of them hold that digit"
    _look = Look("circles", "Counting circles: a digit in a circle says how many circles hold that digit.")
    _tool = Tool("area")

    def _rules(self, board: Board) -> Iterator[Rule]:
        groups = _in_fewest_houses(self.cells, board)
        digits = digits_in(board.values_of(self.cells) & span(1, len(groups))) or (1,)
        # The helpers say whether each digit is used, and whether it is in each group.
        helpers = numbers_from(-1, -1)
        used = tuple(islice(helpers, len(digits)))
        rules: list[Rule] = [Spelt(used, _chosen_add_to(digits, len(self.cells)))]
        for digit, is_used in zip(digits, used, strict=True):
            holders = tuple(next(helpers) if len(cells) > 1 else cells[0] for cells in groups)
            shared = (each for each in zip(groups, holders, strict=True) if each[1] < 0)
            rules += (_if_present(cells, digit, 1, 1, helper) for cells, helper in shared)
            masks = tuple(IS_YES if holder < 0 else 1 << digit for holder in holders)
            rules.append(Counted(holders, masks, ((0, 0), (0, 0), (digit, digit)), is_used))
        yield Within(self.cells, mask_of(digits))
        yield Some((EITHER_WAY,) * ~next(helpers), tuple(rules))


class CountDistinct(Clue):
    counter: Cell
    cells: Cells
    type, name = "count_distinct", "Count of different digits"
    _words = "{counter} says how many different digits {cells} hold"
    _look = Look(
        "counter", "Square with a dotted cage: it says how many different digits the cage holds.", label="#"
    )
    _tool, _revisits = Tool("counter"), True

    def _rules(self, board: Board) -> Iterator[Rule]:
        cells = tuple(dict.fromkeys(self.cells))
        digits = digits_in(board.values_of(cells))
        helpers = tuple(range(-1, -1 - len(digits), -1))
        counts = (
            _if_present(cells, d, 1, len(cells), helper) for d, helper in zip(digits, helpers, strict=True)
        )
        present = Counted(helpers, (IS_YES,) * len(digits), each_value(board.span), self.counter)
        yield Within((self.counter,), span(1, min(len(cells), len(digits))))
        yield Some((EITHER_WAY,) * len(digits), (*counts, present))


class SameValues(Clue):
    groups: Groups
    type, name = "same_values", "Same digits"
    _words = "these hold the same digits, each as often: {groups}"
    _look = Look("tagged_cages", "Dotted cages with the same ~ tag hold the same digits.", label="~")
    _tool = Tool("groups")

    def _check(self, board: Board) -> None:
        if len(sizes := {len(group) for group in self.groups}) != 1 or 2 * min(sizes) not in self._sizes:
            raise PuzzleError("it needs groups of one size")

    def _rules(self, board: Board) -> Iterator[Rule]:
        size = len(self.groups[0])
        if size == 1:
            yield related(pairwise(cell for (cell,) in self.groups), equality(board.span))
            return
        yield EqualSums(self.groups, all(map(board.differ, self.groups)))
        for one, other in pairwise(self.groups):
            for digit in digits_in(board.values_of(one + other)):
                yield Counted(one + other, (1 << digit,) * size + (~(1 << digit),) * size, ((size, size),))
