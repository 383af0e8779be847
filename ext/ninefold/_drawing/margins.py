"""Clues that stand outside the grid. Those that share a place shrink, so that the grid need not."""

from collections.abc import Iterator

from ninefold._clues.clue import Clue, WithValue
from ninefold._drawing import cages
from ninefold._drawing.shapes import Disc, Path, Point, Shape, box, chevron, diamond, fitted, heading, moved
from ninefold._drawing.sheet import Sheet

_SLANTS = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_WIDEST = {"circle": 0.56, "square": 0.54, "dashed": 0.54, "diamond": 0.46}
"""Of the text in each frame."""


def _start(clue: Clue, sheet: Sheet) -> tuple[Point, Point] | None:
    """The place beyond the edge, and the step from there into the grid."""
    style, points = clue._drawn_as().style, sheet.centres(clue._cells())
    if style == "outside":
        return moved(points[0], way := heading(*points[:2]), -1), way
    for ahead in (points, points[::-1]) if style == "little_killer" else ():
        for way in _SLANTS:
            line = [moved(ahead[0], way, step) for step in range(-1, len(ahead) + 1)]
            if line[1:-1] == ahead and not (sheet.holds(line[0]) or sheet.holds(line[-1])):
                return line[0], way
    return None


def _arranged(place: Point, ways: dict[Clue, Point]) -> Iterator[tuple[Clue, Point, float]]:
    """A little killer keeps to its diagonal. The others go behind it, or behind each other, two abreast if
    they must."""
    straight = [(clue, way) for clue, way in ways.items() if not all(way)]
    slanting = [(clue, way) for clue, way in ways.items() if all(way)]
    for at, (clue, way) in enumerate(slanting):
        earlier = [other for _, other in slanting[:at]].count(way)
        yield (clue, place, 1) if len(ways) == 1 else (clue, moved(place, way, 0.24 - 0.5 * earlier), 0.62)
    abreast = 1 if len(straight) + bool(slanting) <= 2 else 2
    scale = 1 if len(ways) == 1 else 0.76 if abreast == 1 else 0.6
    for at, (clue, (x, y)) in enumerate(straight):
        row, column = divmod(at, abreast)
        depth = 0 if scale == 1 else 0.45 * bool(slanting) + (row + 0.5) * 0.8 * scale - 0.41
        across = 0.25 * (2 * column - 1) * (abreast == 2 and at - column + 1 < len(straight))
        yield clue, moved(moved(place, (x, y), -depth), (abs(y), abs(x)), across), scale


def make_room(sheet: Sheet) -> None:
    sharing: dict[Point, dict[Clue, Point]] = {}
    for clue in sheet.clues:
        if start := _start(clue, sheet):
            sharing.setdefault(start[0], {})[clue] = start[1]
    for place, ways in sharing.items():
        for clue, (x, y), scale in _arranged(place, ways):
            sheet.outside[clue] = (x, y), scale
            beyond = max(-x, -y, x - sheet.width, y - sheet.height)
            sheet.margin = max(sheet.margin, round(beyond + 0.45 * scale, 2))


def outside(clue: WithValue, sheet: Sheet) -> Iterator[Shape]:
    (centre, scale), frame = sheet.outside[clue], clue._look.label
    if frame == "circle":
        yield Disc(centre, 0.35 * scale, "paper", "ink")
    elif frame in _WIDEST:
        corners = diamond(centre, 0.42 * scale) if frame == "diamond" else box(centre, *[0.32 * scale] * 2)
        yield Path(corners, closed=True, dash=cages.DASHES if frame == "dashed" else ())
    size = (0.4 if frame else 0.5) * scale**0.5
    yield fitted(centre, "#" * (frame == "hash") + str(clue.value), size, _WIDEST.get(frame, 0.72) * scale)


def little_killer(clue: WithValue, sheet: Sheet) -> Iterator[Shape]:
    """One whose cells are not a whole diagonal is drawn as any other sum."""
    if not (start := _start(clue, sheet)):
        yield from cages.dotted_cage(clue, sheet)
        return
    (centre, scale), way = sheet.outside[clue], start[1]
    tip = moved(centre, way, 0.42 * scale)
    yield Path([moved(centre, way, 0.22 * scale), tip])
    yield Path(chevron(tip, heading(centre, tip), 0.09 * scale))
    yield fitted(moved(centre, way, -0.04 * scale), str(clue.value), 0.42 * scale**0.7, 0.6 * scale)
