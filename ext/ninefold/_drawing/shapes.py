"""What a drawing is made of. A cell is one unit wide, and the grid's top left corner is at (0, 0)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]

# On paper. The page has each as a class, and gives it another colour in the dark.
COLOURS = {
    "ink": "#000000",
    "paper": "#ffffff",
    "solid": "#000000",  # these two stay black and white in the dark
    "hollow": "#ffffff",
    "rule": "#808080",
    "shade": "#e4e4e4",
    "lit": "#fff6c9",
    "grey": "#c2c2c2",
    "green": "#7fd88a",
    "purple": "#e3a8f0",
    "blue": "#8fcbf5",
    "orange": "#f7bd7c",
    "yellow": "#e8d96a",
    "teal": "#7ad9cf",
    "red": "#f5a3a3",
}


class Path(NamedTuple):
    points: Sequence[Point]
    stroke: str = "ink"
    width: float = 0.03
    fill: str = ""
    closed: bool = False
    dash: tuple[float, ...] = ()


class Wash(Path):
    """The colour of a whole cell, which lies under all else."""

    __slots__ = ()


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str = "paper"
    stroke: str = ""
    width: float = 0.03


class Text(NamedTuple):
    centre: Point
    text: str
    size: float
    fill: str = "ink"
    bold: bool = False


Shape = Path | Disc | Text
Shapes = Iterator[Shape]
# Moves text down so that its digits are centred, as a share of its size.
BASELINE = 0.355
CHARACTER = 0.56
"""The width of a digit, likewise."""
TINTS = ("teal", "orange", "purple", "green", "blue", "yellow", "red")


def fitted(centre: Point, text: str, size: float, width: float, bold: bool = False) -> Text:
    """Smaller than `size` if it would be wider than `width`."""
    return Text(centre, text, min(size, width / CHARACTER / max(len(text), 1)), bold=bold)


def moved(point: Point, step: Point, times: float = 1) -> Point:
    return point[0] + times * step[0], point[1] + times * step[1]


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def heading(start: Point, end: Point) -> Point:
    """One unit long."""
    x, y = end[0] - start[0], end[1] - start[1]
    length = abs(complex(x, y))
    return (x / length, y / length) if length else (1, 0)


def box(centre: Point, half_width: float, half_height: float) -> list[Point]:
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [moved(centre, (x * half_width, y * half_height)) for x, y in signs]


def diamond(centre: Point, radius: float) -> list[Point]:
    return [moved(centre, step, radius) for step in ((0, -1), (1, 0), (0, 1), (-1, 0))]


def chevron(tip: Point, way: Point, size: float) -> list[Point]:
    back, across = moved(tip, way, -size), (-way[1], way[0])
    return [moved(back, across, size), tip, moved(back, across, -size)]


def outlines(centres: Iterable[Point], inset: float = 0) -> Iterator[list[Point]]:
    """The corners of each loop round the cells with these centres, which lie to its right."""
    inside = {complex(x - 0.5, y - 0.5) for x, y in centres}
    corners = {1 + 0j: 0j, 1j: 1 + 0j, -1 + 0j: 1 + 1j, -1j: 1j}  # where each way round a cell begins
    edges = {
        (cell + corner, way): None
        for cell in sorted(inside, key=lambda cell: (cell.imag, cell.real))
        for way, corner in corners.items()
        if cell - 1j * way not in inside
    }
    unvisited = dict(edges)
    while unvisited:
        (at, way), loop = next(iter(unvisited)), []
        while (at, way) in unvisited:
            del unvisited[at, way]
            at += way
            turn = next(turn for turn in (1j * way, way, -1j * way) if (at, turn) in edges)
            if turn != way:
                loop.append(at + 1j * inset * (way + turn))
            way = turn
        yield [(point.real, point.imag) for point in loop]
