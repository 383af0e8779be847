"""Clues that are drawn as lines. A plain line carries a letter, so that its colour is not all that tells."""

from collections.abc import Sequence
from itertools import pairwise

from ninefold._clues.clue import OnCells
from ninefold._clues.sums import Arrow
from ninefold._drawing.shapes import (
    Disc,
    Path,
    Point,
    Shapes,
    chevron,
    diamond,
    fitted,
    heading,
    middle,
    moved,
)
from ninefold._drawing.sheet import MARKED, Sheet


def thermo(clue: OnCells, sheet: Sheet) -> Shapes:
    points = sheet.centres(clue.cells)
    yield Path(points, "grey", 0.28)
    yield Disc(points[0], 0.38, "grey")


def slow_thermo(clue: OnCells, sheet: Sheet) -> Shapes:
    yield from thermo(clue, sheet)
    yield Path(sheet.centres(clue.cells), "paper", 0.07, dash=(0.02, 0.16))


def plain(clue: OnCells, sheet: Sheet) -> Shapes:
    closing = clue.cells[:1] if vars(clue).get("loop") else ()
    letter = clue._look.label + sheet.suffixes.get(clue, "")
    return lettered(clue.cells + closing, clue._look.colour, letter, sheet)


def _badge(place: Point, colour: str, letter: str) -> Shapes:
    yield Disc(place, 0.15 + 0.04 * (len(letter) > 1), colour)
    yield fitted(place, letter, 0.2, 0.3, True)


def lettered(cells: Sequence[int], colour: str, letter: str, sheet: Sheet) -> Shapes:
    """A line that shares a step with an earlier one runs beside it. Its letter is on its first clear step."""
    points = sheet.centres(cells)
    steps = list(pairwise(points)) or [(points[0], points[0])]
    earlier = sheet.claim(*map(frozenset, steps))
    aside = (0, 0.21, -0.21)[earlier]
    route = [moved(point, (aside, aside)) for point in (points if points[1:] else points * 2)]
    yield Path(route, colour, 0.12 if earlier else 0.2)
    step = min(steps, key=lambda step: sheet.crowding[middle(step)])
    place, (x, y) = middle(step), heading(*step)
    sheet.crowding[place] += 1
    if not points[1:]:
        place = moved(place, (0.3, -0.3))
    elif sheet.crowding[place] > MARKED:
        place = moved(place, (x, y), -0.42) if x and y else moved(place, (-y, x), 0.28)
    yield from _badge(moved(place, (aside, aside)), colour, letter)


def arrow(clue: Arrow, sheet: Sheet) -> Shapes:
    circle, shaft = sheet.centres(clue.circle), sheet.centres(clue.cells)
    start = min(circle, key=lambda point: abs(complex(*point) - complex(*shaft[0])))
    way = heading([start, *shaft][-2], shaft[-1])
    tip = moved(shaft[-1], way, 0.15)
    yield Path([start, *shaft[:-1], tip], "rule", 0.05)
    yield Path(chevron(tip, way, 0.16), "rule", 0.05)
    if len(circle) == 1:
        yield Disc(start, 0.39, "paper", "rule", 0.05)
    else:
        yield from (Path(circle, "rule", 0.83), Path(circle, "paper", 0.73))


def pointer(clue: OnCells, sheet: Sheet) -> Shapes:
    points = sheet.centres(clue.cells)
    yield Path(points, "rule", 0.05, dash=(0.12, 0.12))
    yield Path(chevron(points[-1], heading(*points[-2:]), 0.16), "rule", 0.05)
    yield Disc(points[0], 0.34, "grey")


def between(clue: OnCells, sheet: Sheet) -> Shapes:
    points = sheet.centres(clue.cells)
    yield Path(points, "rule", 0.05)
    yield from (Disc(end, 0.39, "paper", "rule", 0.05) for end in (points[0], points[-1]))


def double_arrow(clue: OnCells, sheet: Sheet) -> Shapes:
    points = sheet.centres(clue.cells)
    yield from (Path(points, "rule", 0.16), Path(points, "paper", 0.08))
    yield from (Disc(end, 0.39, "paper", "rule", 0.05) for end in (points[0], points[-1]))


def lockout(clue: OnCells, sheet: Sheet) -> Shapes:
    points = sheet.centres(clue.cells)
    yield Path(points, "blue", 0.1)
    yield from (Path(diamond(end, 0.46), "blue", 0.06, "paper", True) for end in (points[0], points[-1]))
    if clue in sheet.suffixes:
        yield from _badge(middle(points[:2]), "blue", sheet.suffixes[clue])


def diagonal(clue: OnCells, sheet: Sheet) -> Shapes:
    points = sheet.centres(sorted(clue.cells))
    first = moved(points[0], heading(points[:2][-1], points[0]), 0.7)
    last = moved(points[-1], heading(points[-2:][0], points[-1]), 0.7)
    yield Path([first, *points, last], "blue", 0.05)
