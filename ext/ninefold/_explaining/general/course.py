"""One puzzle in the engine: its readings, its rungs, and the way from a position to the solution."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from ninefold._board.board import Board
from ninefold._board.classic import BLANK
from ninefold._board.digits import mask_of
from ninefold._clues.clue import Clue
from ninefold._explaining.general.engine import Engine
from ninefold._explaining.general.layout import Layout
from ninefold._explaining.general.readings import Reading, clue_readings, two_together
from ninefold._explaining.general.records import Writer
from ninefold._explaining.general.table import BOTH, LEFTOVER, RUNGS, TOTAL, TWIN, Rung
from ninefold._explaining.general.totals import leftovers, totals
from ninefold._explaining.general.twins import twins
from ninefold._explaining.mistakes import require_unique
from ninefold._model.sudoku import Sudoku, each_rule
from ninefold._program.rules import Counted, Either, Rule, Some, Within
from ninefold._solving import running
from ninefold._solving.effort import Effort

if TYPE_CHECKING:
    from ninefold._explaining.general.engine import Packed

Progress = Callable[[float], object]
"""Is told the share of the cells that are filled."""
NO_CEILING = 999
_MOST_DERIVED = 3000


def only_solution(sudoku: Sudoku, effort: Effort) -> bytes:
    """A value for each cell, layers included."""
    solutions, first, _ = running.run(running.start(sudoku, effort, 2), effort)
    return the_only_one(solutions, first)


def the_only_one(solutions: int, first: bytes | None) -> bytes:
    require_unique(solutions, "givens or clues")
    assert first is not None
    return first


@lru_cache(32)
def _packed(rungs: tuple[Rung, ...]) -> list[tuple[str, int, int, int, int]]:
    return [(rung.finder, rung.scope, rung.size, rung.sources, round(10 * rung.rating)) for rung in rungs]


def _rules_of(clue: Clue, board: Board) -> list[Rule]:
    """A step can name the houses that a line's graph counts on, but not those that went into a count."""
    rules = list(each_rule(clue, board))
    if any(isinstance(rule, Within | Counted | Either | Some) for rule in rules):
        return list(each_rule(clue, board.with_houses(False)))
    return rules


class _Library:
    """The readings. Those that are derived are only made once the easier rungs have nothing more to give."""

    def __init__(self, sudoku: Sudoku) -> None:
        board = sudoku._board
        rules = [_rules_of(clue, board) for clue in sudoku.constraints]
        self.layout = Layout(sudoku, rules)
        self.writer = Writer(self.layout)
        self.readings: list[Reading] = []
        for clue, own in enumerate(rules):
            self.readings += clue_readings(clue, own, self.writer, board.span)
        self.room = len(self.readings) + _MOST_DERIVED
        self._totals: set[int] = set()

    def supply(self, sources: int, masks: Sequence[int]) -> "list[Packed]":
        layout, writer, known = self.layout, self.writer, self.readings
        first, open_cells = len(known), mask_of(cell for cell, mask in enumerate(masks) if mask & mask - 1)
        derived: dict[int, Callable[[], Iterable[Reading]]] = {
            TOTAL: lambda: totals(known, layout, writer, open_cells, self._totals),
            LEFTOVER: lambda: leftovers(layout, writer),
            TWIN: lambda: twins(known, layout, writer),
            BOTH: lambda: two_together(known, layout, open_cells),
        }
        for source, make in derived.items():
            if sources >> source & 1:
                known += list(islice(make(), min(_MOST_DERIVED // 3, self.room - len(known))))
        return [reading.packed() for reading in known[first:]]


class Course:
    """`placed` are the cells that hold their digit, the givens if it is None."""

    def __init__(
        self,
        sudoku: Sudoku,
        solution: bytes,
        effort: Effort,
        rungs: tuple[Rung, ...] = RUNGS,
        placed: Sequence[int] | None = None,
        progress: Progress | None = None,
    ) -> None:
        if placed is None:
            placed = [cell for cell, digit in enumerate(sudoku.givens) if digit != BLANK]
        library = _Library(sudoku)
        self.layout, self.readings, self.rungs = library.layout, library.readings, rungs
        cells = len(solution)

        def tick(open_cells: int) -> None:
            effort.check()
            if progress:
                progress(1 - open_cells / max(1, cells - len(placed)))

        self.engine = Engine(
            library.writer.values,
            cells,
            solution,
            [group.cells for group in self.layout.groups],
            [(house.kind, house.follows, house.cells) for house in self.layout.houses],
            list(library.writer.graphs),
            library.room,
            _packed(rungs),
            library.supply,
            tick,
        )
        self.engine.add_readings([reading.packed() for reading in self.readings])
        self.engine.start(placed, ())
