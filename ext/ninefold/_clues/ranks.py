"""Clues that read whole rows and columns as numbers, and compare them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, span
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells
from ninefold._clues.clue import Clue
from ninefold._clues.fields import Flag
from ninefold._clues.looks import Tool, outside
from ninefold._clues.outside import SETTLED, Outside, need_houses
from ninefold._program.rules import EITHER_WAY, IS_NO, IS_YES, NO, YES, Rule, Some, Spelt, Within, adding
from ninefold._program.tables import Graph, graph


def _need_latin_square(board: Board) -> None:
    need_houses(board)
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
            yield from ((1 << first, state), (values ^ 1 << first, (NO, SETTLED)))
        elif compared == SETTLED:
            yield values, state
        else:
            outcomes = (SETTLED, None) if is_lower == YES else (None, SETTLED)
            for mask, then in _compare(compared, place, values ^ 1 << first, *outcomes):
                yield mask, (is_lower, then)

    return graph(2 * length, (NO, -1), step, lambda state: state[1] == SETTLED or (ties and state[0] == NO))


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


class FullRank(Outside):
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
            [(values, state)] if state == SETTLED else _compare(state, place, values, SETTLED, SETTLED)
        )

    return graph(2 * length, -1, step, lambda state: state == SETTLED)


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
