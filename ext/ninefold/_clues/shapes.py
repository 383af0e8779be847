"""Clues about shapes that the solver must find: connected cells, and the regions of a chaos construction."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._clues.cells import WithDigits
from ninefold._clues.clue import Clue, OnCells
from ninefold._clues.counts import each_value
from ninefold._clues.fields import Cell, Cells, Groups, Number, OptionalNumber
from ninefold._clues.looks import Look, Tool
from ninefold._program.rules import IS_NO, IS_YES, Counted, Equal, Joined, Regions, Rule, Some, Spelt
from ninefold._program.tables import Graph, graph


class Connected(WithDigits):
    area: OptionalNumber = None
    type, name = "connected", "Connected"
    _words = "those of {cells} that hold one of {values} form one piece{size}, joined edge to edge"
    _tool = Tool("whole", lambda board, _: {"values": board.digits[:1]})

    def _check(self, board: Board) -> None:
        super()._check(board)
        if self.area is not None and self.area not in self._sizes:
            raise PuzzleError(f"its area must be from 1 to {self._sizes[-1]:,}")

    def _terms(self, board: Board) -> dict[str, str]:
        return super()._terms(board) | {"size": f" of {self.area} cells" if self.area else ""}

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Joined(self.cells, mask_of(self.values), self.area or 0)


class Chaos(OnCells):
    area: OptionalNumber = None
    type, name = "chaos", "Chaos construction"
    _words = (
        "the grid is cut into connected regions of {area} cells, in which digits differ; {cells} number them"
    )
    _look = Look(
        legend="Chaos construction: find the regions. Each is {area} connected cells whose digits differ."
    )

    def _area(self, board: Board) -> int:
        return board.side if self.area is None else self.area

    def _check(self, board: Board) -> None:
        super()._check(board)
        layer, cells, _ = board.plane_of(self.cells[0])
        if not layer or layer.shape or layer.look != "regions" or self.cells != tuple(cells):
            raise PuzzleError('its cells must be a whole layer behind the grid, whose look is "regions"')
        if self._area(board) < 1 or board.size % self._area(board):
            raise PuzzleError(f"{board.size} cells cannot be cut into regions of {self._area(board)}")
        if not set(layer.values).issuperset(range(1, board.size // self._area(board) + 1)):
            raise PuzzleError(f"its layer needs the values from 1 to {board.size // self._area(board)}")

    def _terms(self, board: Board) -> dict[str, str]:
        return super()._terms(board) | {"area": str(self._area(board))}

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield Regions(self.cells, self._area(board))


class _WithOffset(Clue):
    def _check(self, board: Board) -> None:
        super()._check(board)
        if vars(self)["offset"] not in (0, 1):
            raise PuzzleError("its offset must be 0, or 1 to leave the first cell out")

    def _terms(self, board: Board) -> dict[str, str]:
        return super()._terms(board) | {"plus": " plus 1" * vars(self)["offset"]}


class ChaosCount(_WithOffset):
    counter: Cell
    cells: Cells
    offset: Number = 0
    type, name = "chaos_count", "Region count"
    _words = "{counter}{plus} is how many of {cells} equal the first of them"
    _look = Look(
        "counter_circle",
        "Circle: its digit{plus} counts the cells of its own region, itself too, among those round it;"
        " or among those that its threads or a dotted outline mark.",
    )
    _tool = Tool("around")

    def _rules(self, board: Board) -> Iterator[Rule]:
        first, *others = self.cells
        links = tuple(range(-1, -1 - len(others), -1))
        count = Counted(links, (IS_YES,) * len(links), each_value(board.span, self.offset - 1), self.counter)
        yield Some(tuple(Equal(first, other) for other in others), (count,))


@lru_cache(256)
def _runs_add_up(values: int, arms: tuple[int, ...], offset: int) -> Graph:
    """Over the counter, and then the links along each arm, which are so many."""
    starts = [place == 0 for length in arms for place in range(length)]

    def step(state: tuple[int, bool], place: int) -> Iterator[tuple[int, tuple[int, bool]]]:
        owed, is_running = state
        if not place:
            yield from ((1 << digit, (digit + offset - 1, False)) for digit in digits_in(values))
        elif is_running or starts[place - 1]:
            yield from ((IS_NO, (owed, False)), (IS_YES * (owed > 0), (owed - 1, True)))
        else:
            yield IS_NO | IS_YES, state

    return graph(1 + len(starts), (0, False), step, lambda state: not state[0])


class ChaosArrow(_WithOffset):
    counter: Cell
    arms: Groups
    offset: Number = 0
    type, name = "chaos_arrow", "Region arrow"
    _words = "{counter}{plus} is how many cells equal the first before one that differs, along {arms}"
    _look = Look(
        "counter_arrows", "Arrows: the digit{plus} counts its own region's cells that way, itself too."
    )
    _tool = Tool("arms")

    def _check(self, board: Board) -> None:
        super()._check(board)
        if (
            not all(self.arms)
            or len({arm[0] for arm in self.arms}) != 1
            or len(self._cells()) not in self._sizes
        ):
            raise PuzzleError("it needs arms that all start at one cell")

    def _rules(self, board: Board) -> Iterator[Rule]:
        links = tuple(Equal(*pair) for arm in self.arms for pair in pairwise(arm))
        runs = _runs_add_up(board.values[self.counter], tuple(len(arm) - 1 for arm in self.arms), self.offset)
        yield Some(links, (Spelt((self.counter, *range(-1, -1 - len(links), -1)), runs),))
