"""A puzzle's houses, and which of its cells see each other, each with the clue that says so."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of
from ninefold._board.plan import Cells
from ninefold._model.sudoku import Sudoku, each_rule
from ninefold._program.rules import Distinct, OneSetOf, Related, Rule
from ninefold._program.tables import Relation

BOX, ROW, COLUMN, EXTRA = range(4)


class Group(NamedTuple):
    """Cells whose digits differ."""

    cells: Cells
    units: tuple[int, ...] = ()
    """Which of the board's houses it is; or for a clue's group, those that it follows from."""
    clue: int | None = None
    kind: int = EXTRA
    follows: bool = False
    """Whether it is the next line of the same grid as the group before."""


@lru_cache(1024)
def forbids_equals(table: Relation) -> bool:
    return not any(row >> value & 1 for value, row in enumerate(table))


def pairs_of(rule: Related) -> Iterator[tuple[int, int]]:
    return zip(rule.cells[::2], rule.cells[1::2], strict=True)


@lru_cache(32)
def _board_groups(board: Board) -> list[Group]:
    kinds = dict.fromkeys(board.regions, (BOX, False))
    for grid in board.grids if board.plan.houses else ():
        kinds |= {cells: (ROW, place > 0) for place, cells in enumerate(grid.rows)}
        kinds |= {cells: (COLUMN, place > 0) for place, cells in enumerate(grid.columns)}
    lines = len(board.houses) - len(board.regions)
    return [
        Group(cells, (unit,), None, *(kinds[cells] if unit < lines else (BOX, False)))
        for unit, (_, cells) in enumerate(board.houses)
    ]


def _with_sight(sight: list[int], groups: list[Group]) -> list[int]:
    for group in groups:
        members = mask_of(group.cells)
        for cell in group.cells:
            sight[cell] |= members ^ 1 << cell
    return sight


@lru_cache(32)
def _board_sight(board: Board) -> list[int]:
    return _with_sight([0] * len(board.values), _board_groups(board))


@lru_cache(32)
def board_peers(board: Board) -> list[Cells]:
    return [digits_in.__wrapped__(mask) for mask in _board_sight(board)]


class Layout:
    """A set of cells is often a mask here, in which cell c is bit c."""

    def __init__(self, sudoku: Sudoku, rules: list[list[Rule]]) -> None:
        self.sudoku, self.board = sudoku, (board := sudoku._board)
        self.clue_groups = [group for clue, own in enumerate(rules) for group in self._groups_of(clue, own)]
        self.groups = _board_groups(board) + self.clue_groups
        self.houses = [
            group
            for group in self.groups
            if len(group.cells) == len(board.digits) and max(group.cells) < board.size
        ]
        """The groups that hold every digit."""
        self.sight = _with_sight(_board_sight(board)[:], self.clue_groups)
        """For each cell, those that it sees."""

    def _groups_of(self, clue: int, rules: list[Rule]) -> Iterator[Group]:
        alone = rules
        if sum(isinstance(rule, Distinct) for rule in rules) > 1:
            alone = list(each_rule(self.sudoku.constraints[clue], self.board.with_houses(False)))
        lines = tuple(range(len(self.board.houses) - len(self.board.regions)))
        for rule in rules:
            if isinstance(rule, Distinct | OneSetOf):
                yield Group(rule.cells, () if alone is rules or rule in alone else lines, clue)
            elif isinstance(rule, Related) and forbids_equals(rule.table):
                yield from (Group(pair, (), clue) for pair in pairs_of(rule) if pair[0] != pair[1])

    @cached_property
    def groups_of(self) -> list[list[Group]]:
        found: list[list[Group]] = [[] for _ in self.sight]
        for group in self.groups:
            for cell in group.cells:
                found[cell].append(group)
        return found

    @cached_property
    def clue_peers(self) -> list[dict[int, Group]]:
        """For each cell, those that it sees only through a clue."""
        found: list[dict[int, Group]] = [{} for _ in self.sight]
        plain = _board_sight(self.board)
        for group in reversed(self.clue_groups):
            for cell in group.cells:
                found[cell] |= {
                    each: group for each in group.cells if not (plain[cell] | 1 << cell) >> each & 1
                }
        return found

    def cliques(self, cells: list[int]) -> list[list[int]]:
        """The cells, cut into few groups within which all see each other."""
        found: list[list[int]] = []
        seen_by_all: list[int] = []
        for cell in cells:
            for place, seen in enumerate(seen_by_all):
                if seen >> cell & 1:
                    found[place].append(cell)
                    seen_by_all[place] &= self.sight[cell]
                    break
            else:
                found.append([cell])
                seen_by_all.append(self.sight[cell])
        return found
