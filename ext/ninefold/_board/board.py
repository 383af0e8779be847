"""Cells with places, the houses that they make up, and the values that they hold.

Cells are numbered from 0 in reading order, skipping any gaps between grids. Those of the layers follow.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from ninefold._board import checks
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import GRID, Layer
from ninefold._board.plan import Box, Cells, Place, Plan, boxes_of

_EDGES = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Grid(NamedTuple):
    rows: tuple[Cells, ...]
    columns: tuple[Cells, ...]
    regions: tuple[Cells, ...]


class House(NamedTuple):
    """Cells whose digits differ. There may be fewer of them than there are digits."""

    name: str
    cells: Cells


class Plane(NamedTuple):
    """The grid's cells, or a layer's."""

    layer: Layer | None
    cells: range
    cell_at: dict[Place, int]


class Board:
    """Made by `board_of`, so that equal boards are nearly always one object, and tables can be kept for
    it."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.digits, self.box, self.side = plan, plan.digits, plan.box, max(plan.shape)
        self.places = plan.places()
        """Of each cell, within its plane."""
        self.size = len(self.places)
        """How many cells there are, without the layers'."""
        self.height, self.width = (max(along) + 1 for along in zip(*self.places, strict=True))
        self.cell_at = {place: cell for cell, place in enumerate(self.places)}
        self.mask = mask_of(self.digits)
        self.values = [self.mask] * self.size
        """For each cell, a mask of those that it may hold."""
        self.mask_of_mark = {mark: 1 << value for value, mark in enumerate(SYMBOLS)} | {BLANK: self.mask}
        self.planes = {GRID: Plane(None, range(self.size), self.cell_at)}
        for layer in plan.layers:
            self._add_layer(layer)
        self._planes_of = [plane for plane in self.planes.values() for _ in plane.cells]
        self.span = self.values_of(range(len(self.values)))
        self.lowest = 0 if self.span & 1 else 1
        self.grids = [self._grid(corner) for corner in plan.grids]
        self.rows, self.columns, self.regions = (
            tuple(dict.fromkeys(cells for grid in self.grids for cells in grid[part])) for part in range(3)
        )
        self.regions = plan.regions or tuple(sorted(self.regions))
        self.region_of = {cell: place for place, region in enumerate(self.regions) for cell in region}

    def __reduce__(self) -> tuple[object, tuple[Plan]]:
        return board_of, (self.plan,)

    def _add_layer(self, layer: Layer) -> None:
        if layer.shape is None:
            places = self.places[: self.size]
        elif isinstance(layer.shape, int):
            places = [divmod(number, self.width) for number in range(layer.shape)]
        else:
            places = [(row, column) for row in range(layer.shape[0]) for column in range(layer.shape[1])]
        cells = range(len(self.places), len(self.places) + len(places))
        self.planes[layer.name.lower()] = Plane(layer, cells, dict(zip(places, cells, strict=True)))
        self.places += places
        self.values += [mask_of(layer.values)] * len(places)

    def _grid(self, corner: Place) -> Grid:
        cells, width = [self.cell_at[place] for place in self.plan.places_of(corner)], self.plan.shape[1]
        rows = tuple(tuple(cells[start : start + width]) for start in range(0, len(cells), width))
        shapes = filter(set(cells).issuperset, self.plan.regions or ())
        regions = boxes_of(self.plan, self.box, self.cell_at, corner) if self.box else shapes
        return Grid(rows, tuple(zip(*rows, strict=True)), tuple(regions))

    @property
    def is_square(self) -> bool:
        """Whether it is one square grid with houses, digits from 1 to its side, and no layers."""
        return self.side > 3 and self.plan == square_plan(self.side, self.box, self.plan.regions)

    @cached_property
    def houses(self) -> tuple[House, ...]:
        def line(kind: str, cells: Cells) -> House:
            name = f"{kind} {self.places[cells[0]][kind == 'column'] + 1}"
            return House(name if len(self.grids) == 1 else f"{name} from {self.name(cells[0])}", cells)

        kinds = {"row": self.rows, "column": self.columns} if self.plan.houses else {}
        regions = enumerate(self.regions, 1)
        return (
            *(line(kind, cells) for kind, lines in kinds.items() for cells in lines),
            *(House(f"{'box' if self.box else 'region'} {number}", cells) for number, cells in regions),
        )

    @cached_property
    def _houses_of(self) -> list[int]:
        masks = [0] * len(self.values)
        for number, house in enumerate(self.houses if self.plan.houses else ()):
            for cell in house.cells:
                masks[cell] |= 1 << number
        return masks

    @cached_property
    def house_masks(self) -> list[int]:
        """Rows, columns and then regions, each with a bit for each of its cells. None without houses."""
        return [mask_of(house.cells) for house in self.houses] if self.plan.houses else []

    def differ(self, cells: Sequence[int]) -> bool:
        """Whether they are different cells of one house. A board without rows and columns promises
        nothing."""
        return len(set(cells)) == len(cells) and reduce(and_, map(self._houses_of.__getitem__, cells)) != 0

    def with_houses(self, houses: bool) -> "Board":
        """Without them, a clue states rules that mean what it says whether or not digits repeat in a row."""
        return board_of(self.plan._replace(houses=houses))

    def plane_of(self, cell: int) -> Plane:
        return self._planes_of[cell]

    def values_of(self, cells: Iterable[int]) -> int:
        """A mask of all that any of them may hold."""
        return reduce(or_, map(self.values.__getitem__, cells), 0) if self.plan.layers else self.mask

    def name(self, cell: int) -> str:
        (row, column), (layer, cells, _) = self.places[cell], self.plane_of(cell)
        place = (
            cell - cells.start + 1 if layer and isinstance(layer.shape, int) else f"r{row + 1}c{column + 1}"
        )
        return f"{layer.name}:{place}" if layer else str(place)

    def names(self, cells: Sequence[int]) -> str:
        """All the cells of a large plane go by its name."""
        if len(cells) > self.side and list(cells) == list((plane := self.plane_of(cells[0])).cells):
            return f"the cells of the layer {plane.layer.name}" if plane.layer else "the cells of the grid"
        return ", ".join(map(self.name, cells))

    def plane(self, name: str) -> Plane:
        if name.lower() not in self.planes:
            raise PuzzleError(f"the puzzle has no layer named {name!r:.40}")
        return self.planes[name.lower()]

    def cell(self, name: str) -> int:
        """The one that "r1c1", "shade:r1c1" or "shade:1" names."""
        layer, _, rest = name.strip().rpartition(":")
        _, cells, cell_at = self.plane(layer or GRID)
        is_number = layer and rest.isdecimal() and len(rest) < 5
        cell = cells.start + int(rest) - 1 if is_number else cell_at.get(checks.place(rest))
        if cell is None or cell not in cells:
            raise PuzzleError(f"{name} is outside the {'layer' if layer else 'grid'}")
        return cell

    def step(self, cell: int, down: int, right: int) -> int | None:
        """The cell so far away in the same plane, if there is one."""
        row, column = self.places[cell]
        return self._planes_of[cell].cell_at.get((row + down, column + right))

    def moves(self, *steps: tuple[int, int]) -> Iterator[tuple[int, int]]:
        """Each pair of the grid's cells that one of the steps, (down, right), leads between."""
        for (row, column), cell in self.cell_at.items():
            for down, right in steps:
                if (other := self.cell_at.get((row + down, column + right))) is not None:
                    yield cell, other

    @cached_property
    def _neighbours(self) -> list[list[int]]:
        around = ([self.step(cell, *way) for way in _EDGES] for cell in range(len(self.places)))
        return [[other for other in others if other is not None] for others in around]

    def neighbours(self, cell: int) -> list[int]:
        """The cells that share an edge with it. The list is the board's own."""
        return self._neighbours[cell]

    def squares(self) -> list[Cells]:
        """Each 2x2 block of the grid."""
        blocks = (
            [self.step(cell, row, column) for row in (0, 1) for column in (0, 1)] for cell in range(self.size)
        )
        return [tuple(cell for cell in block if cell is not None) for block in blocks if None not in block]


@lru_cache(32)
def board_of(plan: Plan) -> Board:
    return Board(plan)


def square_plan(side: int, box: Box | None, regions: tuple[Cells, ...] | None = None) -> Plan:
    return Plan((side, side), tuple(range(1, side + 1)), box, regions)


def square_board(side: int, box: Box | None) -> Board:
    return board_of(square_plan(side, box))
