"""Parts a grid into its regions and its cages."""

from collections.abc import Callable, Iterable, Sequence
from math import log
from statistics import mean, median
from typing import NamedTuple

from ninefold._board.board import square_board
from ninefold._board.plan import Box
from ninefold._vision.marks import Edge, Marks
from ninefold._vision.networks import bounded
from ninefold._vision.sight import total_in

Area = Sequence[int]

_SURE = 2.5  # odds


class Regions(NamedTuple):
    box: Box | None
    shapes: list[Area] | None
    """A jigsaw's. If some are too small, its walls were misread."""
    doubtful: list[Edge]


class Cages(NamedTuple):
    totals: dict[Area, list[float]]
    """For each cage, the chances of no total and of each total."""
    doubtful: list[Edge]


def _parted(odds: dict[Edge, float], size: int, may_join: Callable[[Area, Area, float], bool]) -> list[Area]:
    """Joins cells across the edges, beginning with those least likely to part them."""
    area_of: dict[int, tuple[int, ...]] = {cell: (cell,) for cell in range(size)}
    for a, b in sorted(odds, key=odds.__getitem__):
        if area_of[a] is not area_of[b] and may_join(area_of[a], area_of[b], odds[a, b]):
            joined = tuple(sorted(area_of[a] + area_of[b]))
            area_of.update(dict.fromkeys(joined, joined))
    return [*sorted(set(area_of.values()))]


def boxes(side: int, box: Box) -> Sequence[Area]:
    return square_board(side, box).regions


def borders(areas: Iterable[Area], edges: Iterable[Edge]) -> set[Edge]:
    owners = {cell: number for number, area in enumerate(areas) for cell in area}
    return {(a, b) for a, b in edges if owners.get(a) != owners.get(b)}


def _in_doubt(odds: dict[Edge, float], areas: Iterable[Area], sure: float) -> list[Edge]:
    parting = borders(areas, odds)
    return sorted(edge for edge, each in odds.items() if (each if edge in parting else -each) < sure)


def _by_colour(steps: dict[Edge, float]) -> dict[Edge, float]:
    """The odds of a border, where areas are told by their colours. Light changes a photo's a little."""
    ordered = sorted(steps.values())
    least = max(0.015, (2 * ordered[len(ordered) // 4] * ordered[len(ordered) * 4 // 5]) ** 0.5 * 0.8)
    return {edge: bounded(5 * log(step / least + 1e-3), 6) for edge, step in steps.items()}


def find_regions(marks: Marks, steps: dict[Edge, float]) -> Regions:
    side, walls = marks.side, marks.between("wall")

    def score(areas: Iterable[Area], odds: dict[Edge, float]) -> float:
        return sum(odds[edge] for edge in borders(areas, odds))

    shapes = [(height, side // height) for height in range(2, side) if side % height == 0]
    for odds in (walls, _by_colour(steps)):
        scores = {shape: score(boxes(side, shape), odds) for shape in shapes}
        jigsaw = _parted(odds, side**2, lambda one, other, _: len(one) + len(other) <= side)
        is_whole = len(jigsaw) == side
        # Broken walls must beat the boxes by far, as blur thickens some lines. Broken colours are no regions.
        margin = 8 if is_whole else 12 * side if odds is walls else 1e9
        if (
            score(jigsaw, odds) > max([0, *scores.values()]) + margin
            and mean(odds[edge] for edge in borders(jigsaw, odds)) > 1
        ):
            return Regions(None, jigsaw, _in_doubt(odds, jigsaw, 0 if is_whole else _SURE))
        if scores and max(scores.values()) > 0:
            return Regions(max(scores, key=scores.__getitem__), None, [])
    # Faint boxes may still show which way they lie.
    faint = max(
        shapes,
        key=lambda shape: mean(walls[edge] for edge in borders(boxes(side, shape), walls)),
        default=None,
    )
    return Regions(faint, None, [])


def _caged(odds: dict[Edge, float], caged: Sequence[float], totals: Sequence[list[float]]) -> list[Area]:
    """A cage has one total, which settles the edges that are unclear."""
    has_total = [bounded(log((1 - min(each[0], 0.999)) / each[0]), 4) for each in totals]

    def may_join(one: Area, other: Area, parting: float) -> bool:
        poorer = min(max(has_total[cell] for cell in area) for area in (one, other))
        is_caged = min(mean(caged[cell] for cell in area) for area in (one, other)) > 0
        return parting + (poorer if is_caged else max(poorer, 0)) < 0

    return [area for area in _parted(odds, len(totals), may_join) if mean(caged[cell] for cell in area) > 0]


def _outlines(marks: Marks) -> dict[Edge, float]:
    """A cell outside every cage has no outline to see, so it has no say beside one that has."""
    caged = marks.within("caged")
    return {
        (a, b): sum(both) / 2 if (caged[a] > 0) == (caged[b] > 0) else max(both)
        for (a, b), both in marks.views("cage").items()
    }


def has_outlines(marks: Marks) -> bool:
    """Whether some cage of two cells or more is drawn. A cursor or a tile frames one alone."""
    caged = marks.within("caged")
    return any(min(caged[a], caged[b], -odds) > 0 for (a, b), odds in marks.between("cage").items())


def is_patchwork(steps: dict[Edge, float]) -> bool:
    """Whether the colours change often enough to show cages."""
    return sum(step > 0.035 for step in steps.values()) > 0.35 * len(steps)


def find_cages(marks: Marks, steps: dict[Edge, float]) -> Cages:
    is_outlined = has_outlines(marks)
    if not (is_outlined or is_patchwork(steps)):
        return Cages({}, [])
    totals = [total_in(marks.straight, cell) for cell in marks.cells]
    by_colour = _by_colour(steps)
    areas = _caged(by_colour, [1] * len(totals), totals) if is_patchwork(steps) else []
    odds, caged = _outlines(marks), marks.within("caged")
    # Pencil marks look like totals too, but few of them stand where a colour begins.
    is_coloured = len(areas) > marks.side and mean(totals[area[0]][0] for area in areas) < 0.25
    if is_coloured and median(caged) < 0 and median(map(len, areas)) > 1:
        odds = by_colour
    else:
        areas = _caged(odds, caged, totals) if is_outlined else []
    cages = {area: min((totals[cell] for cell in area), key=lambda each: each[0]) for area in areas}
    return Cages(cages, _in_doubt(odds, areas, 0) if cages else [])
