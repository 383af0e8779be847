"""What sets one board apart from another, checked and in one form, so that equal boards compare equal."""

from math import isqrt
from typing import Any, NamedTuple

from ninefold._board.checks import cells, flag, items, place, two_wholes, whole, wholes
from ninefold._board.digits import Digits, as_digits
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import Layer

SIDES = range(4, 26)
MOST_CELLS = 2000
_WIDEST = 100
_MOST_GRIDS = 40

Cells = tuple[int, ...]
Place = tuple[int, int]
"""A row and a column, from 0."""
Box = tuple[int, int]
ONE_GRID: tuple[Place, ...] = ((0, 0),)


class Plan(NamedTuple):
    shape: tuple[int, int]
    """The height and width of each grid."""
    digits: Digits
    box: Box | None
    regions: tuple[Cells, ...] | None = None
    grids: tuple[Place, ...] = ONE_GRID
    """The top left corner of each."""
    houses: bool = True
    """Whether digits differ along rows and columns."""
    layers: tuple[Layer, ...] = ()

    def places_of(self, grid: Place) -> list[Place]:
        (top, left), (height, width) = grid, self.shape
        return [(top + row, left + column) for row in range(height) for column in range(width)]

    def places(self) -> list[Place]:
        return sorted({at for grid in self.grids for at in self.places_of(grid)})

    def fits(self, box: Box) -> bool:
        return min(box) > 0 and not (self.shape[0] % box[0] or self.shape[1] % box[1])


def usual_box(shape: tuple[int, int], size: int) -> Box | None:
    """The squarest box of so many cells that tiles the shape, lying down if it can."""
    for short in range(isqrt(size), 1, -1):
        for height, width in ((short, size // short), (size // short, short)):
            if height * width == size and not (shape[0] % height or shape[1] % width):
                return height, width
    return None


def default_box(side: int) -> Box | None:
    """A prime side has none."""
    return usual_box((side, side), side)


def _arrangements(shape: tuple[int, int], box: Box) -> dict[str, list[Place]]:
    down, right = shape[0] - box[0], shape[1] - box[1]
    return {
        "samurai": [(0, 0), (0, 2 * right), (down, right), (2 * down, 0), (2 * down, 2 * right)],
        "twodoku": [(0, 0), (down, right)],
        "butterfly": [(0, 0), (0, box[1]), (box[0], 0), box],
    }


def _corner(corner: Any) -> Place:
    return place(corner) if isinstance(corner, str) else two_wholes(corner, "a grid's corner")


def _grids(grids: Any, shape: tuple[int, int], box: Box | None) -> tuple[Place, ...]:
    if isinstance(grids, str):
        named = _arrangements(shape, box or usual_box(shape, max(shape)) or (1, 1))
        if grids.lower() not in named:
            raise PuzzleError(f"the grids must be {', '.join(named)} or a list of corners, not {grids!r:.40}")
        grids = named[grids.lower()]
    corners = sorted(set(map(_corner, items(grids, "the grids"))))
    if not 0 < len(corners) <= _MOST_GRIDS:
        raise PuzzleError(f"a puzzle may have 1 to {_MOST_GRIDS} grids")
    if corners[0][0] or min(left for _, left in corners) or max(map(max, corners)) + max(shape) > _WIDEST:
        raise PuzzleError(f"the grids must start at row 0 and column 0, and end within {_WIDEST} of them")
    return tuple(corners)


def _shape(side: Any, shape: Any) -> tuple[int, int]:
    if shape is None:
        if (side := whole(side, "the side")) not in SIDES:
            raise PuzzleError(f"the side must be from {SIDES[0]} to {SIDES[-1]}, not {side}")
        return side, side
    if side is not None:
        raise PuzzleError("give the side or the shape, not both")
    found = two_wholes(shape, "the shape")
    if not 1 <= min(found) <= max(found) <= SIDES[-1]:
        raise PuzzleError(f"a shape is a height and a width from 1 to {SIDES[-1]}, not {list(found)}")
    return found


def _layers(layers: Any, size: int) -> tuple[Layer, ...]:
    found, total = tuple(items(layers, "the layers")), size
    for layer in found:
        if not isinstance(layer, Layer):
            raise TypeError(f"layers are made with ninefold.Layer, not {type(layer).__name__}")
        total += layer.shape[0] * layer.shape[1] if isinstance(layer.shape, tuple) else layer.shape or size
    if total > MOST_CELLS:
        raise PuzzleError(f"a puzzle may have {MOST_CELLS:,} cells, and this has {total:,}")
    if len({layer.name.lower() for layer in found}) < len(found):
        raise PuzzleError("two layers have the same name")
    return found


def boxes_of(plan: Plan, box: Box, cell_at: dict[Place, int], grid: Place) -> list[Cells]:
    found: dict[Place, list[int]] = {}
    for row, column in plan.places_of(grid):
        corner = (row - grid[0]) // box[0], (column - grid[1]) // box[1]
        found.setdefault(corner, []).append(cell_at[row, column])
    return list(map(tuple, found.values()))


def _region(region: Any, cell_at: dict[Place, int]) -> Cells:
    def number(cell: int | str) -> int:
        if isinstance(cell, str) and place(cell) not in cell_at:
            raise PuzzleError(f"a region has {cell}, which is outside the grid")
        return cell_at[place(cell)] if isinstance(cell, str) else cell

    return tuple(sorted(map(number, cells(region, "a region"))))


def _with_regions(plan: Plan, regions: list[Any]) -> Plan:
    """Regions that are boxes become the box."""
    cell_at = {at: cell for cell, at in enumerate(plan.places())}
    found = sorted(_region(region, cell_at) for region in regions)
    listed, most = [cell for region in found for cell in region], len(plan.digits)
    if len(set(listed)) < len(listed) or not all(0 <= cell < len(cell_at) for cell in listed):
        raise PuzzleError(f"the regions must hold cells from 0 to {len(cell_at) - 1}, none of them twice")
    for region in found:
        if not 0 < len(region) <= most:
            raise PuzzleError(f"a region has {len(region)} cells, where there are {most} digits")
    size = len(found[0])
    shapes = [(height, size // height) for height in range(2, size) if size in (most, max(plan.shape))]
    for box in filter(plan.fits, [plan.box] if plan.box else shapes):
        if {each for grid in plan.grids for each in boxes_of(plan, box, cell_at, grid)} == set(found):
            return plan._replace(box=box)
    if plan.box:
        raise PuzzleError("regions replace the boxes, so give one or the other; for both, add extra regions")
    return plan._replace(regions=tuple(found))


def checked_plan(
    side: Any, shape: Any, digits: Any, box: Any, regions: Any, grids: Any, houses: Any, layers: Any
) -> Plan:
    """From the arguments of a Sudoku."""
    size, regions = _shape(side, shape), [] if regions is None else items(regions, "the regions")
    values = tuple(range(1, max(size) + 1)) if digits is None else as_digits(digits, "the digits")
    plan = Plan(size, values, None, houses=flag(houses, "houses"))
    if houses and len(values) < max(size):
        raise PuzzleError(f"a line of {max(size)} cells needs that many digits, and there are {len(values)}")
    if isinstance(box, str) and box == "auto":
        box = usual_box(size, max(size)) if houses and not regions else None
    elif box is not None:
        box = wholes(box, "the box")
        if len(box) != 2 or not plan.fits(box) or box[0] * box[1] not in (max(size), len(values)):
            raise PuzzleError(f"a box is a height and a width that make {max(size)} cells, not {list(box)}")
    plan = plan._replace(box=box, grids=ONE_GRID if grids is None else _grids(grids, size, box))
    if layers or grids is not None:
        plan = plan._replace(layers=_layers(layers, len(plan.places())))
    return _with_regions(plan, regions) if regions else plan
