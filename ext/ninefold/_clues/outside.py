"""Clues that stand outside the grid. Each lists its whole row or column, from there inward."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, span
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells
from ninefold._clues.clue import Clue, WithValue, at_least, check_digits
from ninefold._clues.fields import Flag
from ninefold._clues.indexes import pointing
from ninefold._clues.looks import Tool, outside
from ninefold._clues.stretches import sandwich, x_sum
from ninefold._program.rules import EITHER_WAY, IS_NO, IS_YES, NO, YES, Rule, Some, Spelt, Within, adding
from ninefold._program.tables import Graph, graph

_SETTLED = -2
"""The state of an automaton for which the rest of the line no longer matters."""


class _Outside(WithValue):
    _sizes = at_least(2)

    def _check(self, board: Board) -> None:
        super()._check(board)
        line = self.cells if self.cells[0] < self.cells[-1] else self.cells[::-1]
        if line not in board.rows and line not in board.columns:
            raise PuzzleError("its cells must be a whole row or column, in order from one end")


class _OutsideDigit(_Outside):
    def _check(self, board: Board) -> None:
        super()._check(board)
        check_digits([self.value], board)


def _need_houses(board: Board) -> None:
    if not board.plan.houses:
        raise PuzzleError("it has no meaning where digits may repeat in a row")


class Sandwich(_Outside):
    type, name = "sandwich", "Sandwich"
    _words = "the digits between the lowest and the highest in {cells} add to {value}"
    _look = outside(
        "", "Sandwich (plain number outside): what lies between {lowest} and {highest} adds to it."
    )
    _tool = Tool("inward", 0)

    def _check(self, board: Board) -> None:
        super()._check(board)
        _need_houses(board)

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Spelt(self.cells, sandwich(board.mask, len(self.cells), self.value, board.plan.houses))


class XSum(_Outside):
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


class Skyscraper(_Outside):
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
        if tallest == _SETTLED:
            yield others, _SETTLED
            return
        yield from ((1 << taller, taller) for taller in digits_in(others) if taller > tallest)
        yield from [(1 << digit, _SETTLED)] * (digit <= tallest)

    return graph(length, -1, step, lambda tallest: tallest == _SETTLED)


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


def _need_latin_square(board: Board) -> None:
    _need_houses(board)
    if not board.size == board.side**2 == len(board.digits) ** 2:
        raise PuzzleError("it needs one square grid, with as many digits as its side")


def _sides(board: Board) -> list[list[Cells]]:
    """The lines that start at each side of the grid."""
    return [[line[::way] for line in lines] for lines in (board.rows, board.columns) for way in (1, -1)]


def _in_turns(first: Cells, second: Cells) -> Cells:
    return tuple(chain.from_iterable(zip(first, second, strict=True)))


def _compare(
    state: int, place: int, values: int, if_less: int | None, if_more: int | None
) -> Iterator[tuple[int, int]]:
    """One step over two lines taken in turns. The state is -1 at a tie, the first line's digit, or else
    the outcome."""
    if place % 2 == 0:
        yield from ((1 << digit, digit) for digit in digits_in(values))
        return
    yield 1 << state, -1
    for mask, outcome in ((span(0, state - 1), if_less), (~span(0, state), if_more)):
        yield from [] if outcome is None else [(values & mask, outcome)]


@lru_cache(64)
def _ranked(values: int, length: int, first: int, ties: bool) -> Graph:
    """Over a helper, the other line's first cell, and the rest of both in turns. If the other line starts
    with the digit `first`, the helper says whether it is the lower."""

    def step(state: tuple[int, int], place: int) -> Iterator[tuple[int, tuple[int, int]]]:
        is_lower, compared = state
        if not place:
            yield from ((IS_NO, (NO, -1)), (IS_YES, (YES, -1)))
        elif place == 1:
            yield from ((1 << first, state), (values ^ 1 << first, (NO, _SETTLED)))
        elif compared == _SETTLED:
            yield values, state
        else:
            outcomes = (_SETTLED, None) if is_lower == YES else (None, _SETTLED)
            for mask, then in _compare(compared, place, values ^ 1 << first, *outcomes):
                yield mask, (is_lower, then)

    return graph(2 * length, (NO, -1), step, lambda state: state[1] == _SETTLED or (ties and state[0] == NO))


@lru_cache(64)
def _place_of(values: int, digit: int) -> Graph:
    """Over a helper and a house. The helper says where the digit is."""

    def step(there: int, place: int) -> Iterator[tuple[int, int]]:
        if not place:
            yield from ((1 << value, later) for later, value in enumerate(digits_in(values), 1))
        else:
            yield (1 << digit, 0) if there == place else (values ^ 1 << digit, there)

    return graph(1 + values.bit_count(), 0, step)


@lru_cache(256)
def _rivals(board: Board, cells: Cells) -> tuple[list[Cells], list[Cells]]:
    """The cells of `_ranked` for each line of the other sides, and of `_place_of` for each of those sides."""
    sides = list(enumerate(lines for lines in _sides(board) if cells not in lines))
    return (
        [(~side, line[0], *_in_turns(cells[1:], line[1:])) for side, lines in sides for line in lines],
        [(~side - 3, *(line[0] for line in lines)) for side, lines in sides],
    )


class FullRank(_Outside):
    ties: Flag = False
    type, name = "full_rank", "Full rank"
    _words = "{cells} rank {value} from the lowest, of all rows and columns read as numbers from either end"
    _look = outside(
        "hash", "Full rank (#): read each line from each end as a number. This is its rank from the lowest."
    )
    _tool, _least_value = Tool("inward", 1), 1

    def _check(self, board: Board) -> None:
        super()._check(board)
        _need_latin_square(board)
        if self.value > 4 * board.side:
            raise PuzzleError(f"there are only {4 * board.side} ranks")

    def _rules(self, board: Board) -> Iterator[Rule]:
        # Each digit starts one line on each side. Which one that is makes a good guess, so it gets a helper.
        place, lower = divmod(self.value - 1, 4)
        digit, (lines, sides) = board.digits[place], _rivals(board, self.cells)
        compares, locates = _ranked(board.mask, board.side, digit, self.ties), _place_of(board.mask, digit)
        rules: tuple[Rule, ...] = (
            *(Spelt(cells, compares) for cells in lines),
            *(Spelt(cells, locates) for cells in sides),
            adding((-1, -2, -3), 3 * NO + lower * (YES - NO)),
        )
        yield Within(self.cells[:1], 1 << digit)
        yield Some((EITHER_WAY,) * 3 + (board.mask,) * 3, rules)


@lru_cache(16)
def _unequal(values: int, length: int) -> Graph:
    def step(state: int, place: int) -> Iterator[tuple[int, int]]:
        yield from (
            [(values, state)] if state == _SETTLED else _compare(state, place, values, _SETTLED, _SETTLED)
        )

    return graph(2 * length, -1, step, lambda state: state == _SETTLED)


@lru_cache(16)
def _all_unequal(board: Board) -> list[Rule]:
    differ, rules = _unequal(board.mask, board.side), list[Rule]()
    for one, other in combinations((*board.rows, *board.columns), 2):
        are_parallel = set(one).isdisjoint(other) and board.plan.houses
        rules += (Spelt(_in_turns(one, line), differ) for line in (other, other[::-1])[are_parallel:])
    return rules


class DistinctLines(Clue):
    type, name = "distinct_lines", "Distinct lines"
    _words = "no row or column reads the same as another, from either end"
    _tool = Tool("switch")

    def _check(self, board: Board) -> None:
        _need_latin_square(board)

    def _rules(self, board: Board) -> list[Rule]:
        return _all_unequal(board)
