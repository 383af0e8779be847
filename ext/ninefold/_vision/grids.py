"""Finds the grids in a picture. A point is x + yj, in pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isqrt
from statistics import median

from ninefold._board.errors import PuzzleError
from ninefold._vision.finder import Finder

SIDES = range(4, 17)
_POLARITIES = (1, -1)
_MOST_TRIES = 30_000  # bounds the time on graph paper and the like
# In cells: how far a crossing may be from a line that it lies on, and a line from even spacing.
_ON_A_LINE, _UNEVEN = 0.035, 0.1


def _cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def _sides(corners: Sequence[complex]) -> Iterator[tuple[complex, complex]]:
    return zip(corners, [*corners[1:], corners[0]], strict=True)


@dataclass(frozen=True)
class Grid:
    points: list[complex]
    """Its crossings, by rows."""
    within: list[float]
    """How clearly each row and column is parted into cells, from 0 to 1."""
    beyond: list[float]
    """The same for the four just outside it."""

    @cached_property
    def side(self) -> int:
        return isqrt(len(self.points)) - 1

    @cached_property
    def corners(self) -> list[complex]:
        """Clockwise from the top left."""
        return [self.points[place] for place in (0, self.side, -1, -1 - self.side)]

    @cached_property
    def cell_area(self) -> float:
        return self.area / self.side**2

    @cached_property
    def area(self) -> float:
        return sum(_cross(*side) for side in _sides(self.corners)) / 2

    @cached_property
    def clarity(self) -> float:
        return sum(self.within) / len(self.within)

    @cached_property
    def is_whole(self) -> bool:
        return self.clarity > 0.5 and min(self.within) > 0.15 and _is_convex(self.corners)

    @cached_property
    def goes_on(self) -> bool:
        """Whether it seems part of a larger grid."""
        return max(self.beyond) > 0.8 * self.clarity

    @cached_property
    def is_beyond_doubt(self) -> bool:
        return self.clarity > 0.9 and min(self.within) > 0.7 and not self.goes_on

    def holds(self, point: complex) -> bool:
        return all(((point - start) * turn).imag > 0 for start, turn in self._edges)

    @cached_property
    def _edges(self) -> list[tuple[complex, complex]]:
        """Where each side starts, and a factor that turns it to point right."""
        return [(start, (end - start).conjugate()) for start, end in _sides(self.corners)]

    def turned(self, turns: int) -> "Grid":
        """After so many quarter turns clockwise."""
        points, lines = self.points, range(self.side + 1)
        for _ in range(turns % 4):
            points = [points[column * len(lines) + row] for row in lines for column in reversed(lines)]
        return replace(self, points=points)


def _is_convex(corners: Sequence[complex]) -> bool:
    steps = [end - start for start, end in _sides(corners)]
    return all(_cross(*pair) > 0 for pair in _sides(steps))


def _evenly_spaced(lines: Sequence[float]) -> list[float]:
    """Boxes may stand a little apart, so only a line that is far out is moved."""
    pitch = median(far - near for near, far in zip(lines, lines[3:], strict=False)) / 3
    origin = median(line - place * pitch for place, line in enumerate(lines))
    even = [origin + place * pitch for place in range(len(lines))]
    return [a if abs(a - b) < _UNEVEN * abs(pitch) else b for a, b in zip(lines, even, strict=True)]


def _squared(grid: Grid) -> Grid:
    """In a screenshot, highlights and marks lead some crossings astray, and the others outvote them."""
    count = grid.side + 1
    xs = _evenly_spaced([median(at.real for at in grid.points[line::count]) for line in range(count)])
    ys = _evenly_spaced(
        [median(at.imag for at in grid.points[count * line :][:count]) for line in range(count)]
    )
    points = [complex(x, y) for y in ys for x in xs]
    astray = median(abs(old - new) for old, new in zip(grid.points, points, strict=True))
    return replace(grid, points=points) if astray < _ON_A_LINE * abs(xs[-1] - xs[0]) / grid.side else grid


def _seeds(finder: Finder, level: int) -> Iterator[tuple[list[complex], int]]:
    """Cells to begin from. A shape is a cell, or a box with one in its middle."""
    for polarity in _POLARITIES:
        for corners in finder.shapes(level, polarity):
            if finder.tries > _MOST_TRIES:
                return
            centre = sum(corners) / 4
            radius = abs(corners[0] - corners[2]) / 2**level / 2
            # A shape ends where its lines begin, a little short of their middles.
            spokes = [(corner - centre) * (1 + 2 / radius) for corner in corners]
            if radius < 36:
                yield [centre + spoke for spoke in spokes], polarity
            if radius > 18:
                yield [centre + spoke / 3 for spoke in spokes], polarity


def _is_explored(cell: list[complex], found: list[Grid]) -> bool:
    centre, area = sum(cell) / 4, _cross(cell[2] - cell[0], cell[3] - cell[1]) / 2
    alike = 0
    for grid in found:
        # Cells that are much smaller than a 4x4's may be those of the 16x16 whose boxes it is.
        is_alike = area > grid.cell_area / 2
        is_settled = grid.is_beyond_doubt and (is_alike or grid.side >= 9)
        if (is_alike or is_settled) and area < 2 * grid.cell_area and grid.holds(centre):
            alike += is_alike
            if is_settled or alike == 10:
                return True
    return False


def _ranked(grids: list[Grid]) -> list[Grid]:
    whole = [grid for grid in grids if grid.is_whole]
    return sorted(whole, key=lambda grid: grid.area * grid.clarity**4 * min(grid.side, 9), reverse=True)


def find_grids(finder: Finder) -> Iterator[Grid]:
    """The largest and clearest first. One that was found in several ways is there several times."""
    found: list[Grid] = []
    for level in reversed(range(finder.depth)):
        if not level:
            # The finest plane is three quarters of the work, and the caller may want no more than this.
            yield from (grid for grid in _ranked(found)[:1] if grid.is_beyond_doubt and grid.side >= 9)
        for cell, polarity in _seeds(finder, level):
            if not _is_explored(cell, found):
                found += (_squared(Grid(*followed)) for followed in finder.follow(cell, polarity))
    yield from _ranked(found)


def _in_perspective(corners: Sequence[complex], side: int) -> list[complex]:
    """The crossings of a flat grid with these corners."""
    a, b, c, d = corners
    skew, span = a - b + c - d, _cross(b - c, d - c)
    g, h = _cross(skew, d - c) / span, _cross(b - c, skew) / span
    shares = [line / side for line in range(side + 1)]
    across, down = b * (1 + g) - a, d * (1 + h) - a
    return [(a + across * u + down * v) / (1 + g * u + h * v) for v in shares for u in shares]


def grids_at(finder: Finder, corners: Sequence[complex]) -> list[Grid]:
    """The grid with about these corners, drawn onto any lines there, and then a 9x9 as given."""
    corners = corners if _is_convex(corners) else [corners[0], *corners[:0:-1]]
    if not _is_convex(corners):
        raise PuzzleError("the corners must go round the grid, and its sides must not cross")
    fitted = (
        Grid(*finder.fit(_in_perspective(corners, side), polarity))
        for side in SIDES
        for polarity in _POLARITIES
    )
    whole = sorted(
        (grid for grid in fitted if grid.is_whole), key=lambda grid: -(grid.clarity**4) * grid.side
    )
    return [*whole[:3], Grid(_in_perspective(corners, 9), [0.0], [0.0])]
