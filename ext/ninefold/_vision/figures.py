"""Turns lines, dots and shading into clues, and names the marks that make none."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ninefold import clues
from ninefold._board.plan import Box
from ninefold._vision.areas import Area, borders, boxes
from ninefold._vision.marks import Edge, Marks
from ninefold._vision.sight import Sight

_FEW = 4  # newspapers ring or shade so many cells for a prize
_SHADED = 0.06


class Stray(NamedTuple):
    """Marks that make no clue."""

    name: str
    cells: Sequence[int]
    odds: float


Found = Iterator[clues.Clue | Stray]


def _diagonals(side: int) -> tuple[range, range]:
    return range(0, side**2, side + 1), range(side - 1, side**2 - 1, side - 1)


def _drawings(odds: dict[Edge, float]) -> Iterator[dict[int, list[int]]]:
    """Each connected drawing, as the cells that a line leads to from each of its cells."""
    links: dict[int, list[int]] = {}
    for a, b in (edge for edge in odds if odds[edge] > 0):
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    while links:
        drawing, waiting = {}, [min(links)]
        for cell in waiting:
            if cell in links:
                drawing[cell] = links.pop(cell)
                waiting += drawing[cell]
        yield drawing


def _paths(drawing: dict[int, list[int]], path: list[int]) -> Iterator[list[int]]:
    """From the start of `path` to each end, in a drawing without loops."""
    onward = [cell for cell in drawing[path[-1]] if cell not in path]
    if not onward:
        yield path
    for cell in onward:
        yield from _paths(drawing, [*path, cell])


def _lines(marks: Marks) -> Found:
    thick, thin = marks.between("thick line"), marks.between("thin line")
    for cells in _diagonals(marks.side):
        edges = list(pairwise(cells))
        if sum(max(thick[edge], thin[edge]) > -1 for edge in edges) >= 0.7 * len(edges):
            yield clues.Diagonal(list(cells))
            thick, thin = ({edge: odds[edge] for edge in odds if edge not in edges} for odds in (thick, thin))
    heads, used = marks.within("arrowhead"), set[int]()
    for odds, start in ((thick, "disc"), (thin, "ring")):
        starts = marks.within(start)
        for drawing in _drawings(odds):
            used |= drawing.keys()
            roots = [cell for cell in drawing if starts[cell] > 0]
            is_tree = sum(map(len, drawing.values())) == 2 * len(drawing) - 2
            paths = list(_paths(drawing, roots)) if is_tree and len(roots) == 1 else []
            # Four lines from one cell are more likely two that cross.
            is_plain = paths and all(len(drawing[cell]) < 4 for path in paths for cell in path[1:])
            if is_plain and odds is thick:
                yield from (clues.Thermo(path) for path in paths)
            elif is_plain and all(heads[path[-1]] > -2 for path in paths):
                yield from (clues.Arrow(path[:1], path[1:]) for path in paths)
            else:
                yield Stray(
                    "lines", sorted(drawing), max(odds[a, b] for a in drawing for b in drawing[a] if a < b)
                )
    for name in ("disc", "ring"):
        if odds_of := {
            cell: each for cell, each in enumerate(marks.within(name)) if each > 0 and cell not in used
        }:
            yield Stray("circles", [*odds_of], max(odds_of.values()))


def _dots(marks: Marks) -> Found:
    kinds = {name: marks.between(name) for name in ("white dot", "black dot", "sign")}
    for edge in kinds["sign"]:
        odds, name = max((kinds[name][edge], name) for name in kinds)
        if odds > 0 and name == "sign":
            yield Stray("signs between cells", edge, odds)
        elif odds > 0:
            yield clues.Difference(edge) if name == "white dot" else clues.Ratio(edge)


def _stands_out(cells: Area, steps: dict[Edge, float]) -> bool:
    """Whether just these cells are shaded, but for a highlight or a shadow."""
    rim = borders([cells], steps)
    across, within = (
        sorted(steps[edge] for edge in steps if (edge in rim) == wanted) for wanted in (True, False)
    )
    return across[len(across) // 6] > max(0.025, within[len(within) * 3 // 4])


def _shading(side: int, box: Box | None, steps: dict[Edge, float], sights: Sequence[Sight]) -> Found:
    falling, rising = _diagonals(side)
    windows = [cell for cell in range(side**2) if cell // side % 4 and cell % side % 4]
    if side > 4 and _stands_out([*falling, *rising], steps):
        yield from (clues.Diagonal(list(cells)) for cells in (falling, rising))
    elif side == 9 and _stands_out(windows, steps):
        yield clues.Windoku()
    else:
        # Apps shade boxes, givens, and the row and column of the cursor.
        edges = {edge for edge in steps if steps[edge] > _SHADED and not any(sights[at].digit for at in edge)}
        edges -= borders(boxes(side, box), edges) if box else set()

        def off_cursor(cursor: int) -> list[Edge]:
            row, column = divmod(cursor, side)
            return [
                edge for edge in edges if not any(at // side == row or at % side == column for at in edge)
            ]

        if len(left := min(map(off_cursor, range(side**2)), key=len)) >= 3:
            yield Stray(
                "shaded cells",
                sorted({max(edge, key=lambda at: -sum(sights[at].paper)) for edge in left}),
                0.1,
            )


def find_figures(
    marks: Marks, box: Box | None, steps: dict[Edge, float], sights: Sequence[Sight]
) -> tuple[list[clues.Clue], list[Stray]]:
    """A stray with odds of 0.1 is as often an ornament as a rule."""
    found = [*_lines(marks), *_dots(marks), *_shading(marks.side, box, steps, sights)]
    if shapes := {cell: odds for cell, odds in enumerate(marks.within("shape")) if odds > 0}:
        found.append(Stray("shapes", [*shapes], sorted([0.1, *shapes.values()])[-2]))
    if foreign := [cell for cell, sight in enumerate(sights) if sight.foreign > 0.9]:
        found.append(Stray("other symbols", foreign, 5 if len(foreign) > _FEW else 0.1))
    strays = [each for each in found if isinstance(each, Stray)]
    for number, stray in enumerate(strays):
        if stray.name == "circles" and sum(not sights[cell].digit for cell in stray.cells) <= _FEW:
            strays[number] = stray._replace(odds=0.1)
    return [each for each in found if not isinstance(each, Stray)], strays
