"""Clues that are drawn in cells or between them."""

from collections.abc import Iterable

from ninefold._board.digits import symbols
from ninefold._clues.cells import Candidates
from ninefold._clues.clue import Clue, OnCells, WithValue
from ninefold._clues.counts import Quadruple
from ninefold._clues.pairs import Clone, Difference, Ratio
from ninefold._clues.shapes import ChaosArrow, ChaosCount
from ninefold._drawing import cages
from ninefold._drawing.shapes import (
    TINTS,
    Disc,
    Path,
    Shape,
    Shapes,
    Text,
    Wash,
    box,
    chevron,
    fitted,
    heading,
    middle,
    moved,
)
from ninefold._drawing.sheet import Sheet

_WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def circles(clue: OnCells, sheet: Sheet) -> Shapes:
    """Only a second set needs a tag."""
    tag = sheet.tag(clue.type).removeprefix("a")
    for centre in sheet.centres(clue.cells):
        yield Disc(centre, 0.4, "", "ink")
        yield from [Text(moved(centre, (0.4, 0.38)), tag, 0.19)] * bool(tag)


def counter_circle(clue: ChaosCount, sheet: Sheet) -> Shapes:
    """Unless it counts all the cells round it, a thread leads to each one that it does. If some are further
    off, a dotted outline holds them all."""
    centre, board = sheet.centre(clue.counter), sheet.board
    around = {board.step(clue.cells[0], down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)} - {None}
    is_near = set(clue.cells) <= around and sheet.centre(clue.cells[0]) == centre
    yield Disc(centre, 0.4, "", "ink")
    if not is_near and not sheet.claim(frozenset(clue.cells)):
        yield from cages.outlined(clue.cells, cages.DOTS, sheet)
    for other in (
        sorted(set(sheet.centres(clue.cells)) - {centre}) if is_near and set(clue.cells) < around else ()
    ):
        way = heading(centre, other)
        yield Path([moved(centre, way, 0.4), moved(other, way, -0.35)], "rule", 0.03)


def counter_arrows(clue: ChaosArrow, sheet: Sheet) -> Shapes:
    centre = sheet.centre(clue.counter)
    for way in (heading(*sheet.centres(arm[:2])) for arm in clue.arms if len(arm) > 1):
        tip = moved(centre, way, 0.45)
        yield Path([moved(centre, way, 0.26), tip], width=0.04)
        yield Path(chevron(tip, way, 0.08), width=0.025, fill="ink", closed=True)


def shaded(cells: Iterable[int], colour: str, sheet: Sheet) -> Shapes:
    yield from (Wash(box(centre, 0.5, 0.5), "", 0, colour, True) for centre in sheet.centres(cells))


def extra_region(clue: OnCells, sheet: Sheet) -> Shapes:
    """Those that overlap are told apart by the colours of their outlines."""
    yield from shaded(clue.cells, "shade", sheet)
    colour, width, inset = "rule", 0.03, 0.05
    if any(sheet.regions_over[cell] > 1 for cell in clue.cells):
        rank = sheet.claim(*((cell, "region") for cell in clue.cells), most=len(TINTS))
        colour, width, inset = TINTS[rank], 0.05, 0.07 + 0.055 * rank
    yield from (Path(loop, colour, width, "", True) for loop in sheet.outlines(clue.cells, inset))


def windoku(_clue: Clue, sheet: Sheet) -> Shapes:
    period = round(sheet.board.side**0.5) + 1
    for grid in sheet.board.grids:
        rows = (row for place, row in enumerate(grid.rows) if place % period)
        yield from shaded(
            (cell for row in rows for at, cell in enumerate(row) if at % period), "shade", sheet
        )


def clone(clue: Clone, sheet: Sheet) -> Shapes:
    letter = sheet.tag(clue.type)
    for cells in (clue.cells, clue.other):
        yield from shaded(cells, "shade", sheet)
        for place, cell in enumerate(cells, 1):
            corner = moved(sheet.centre(cell), (0.3, 0.34 - 0.22 * sheet.claim((cell, "tag"))))
            yield fitted(corner, f"{letter}{place if len(cells) > 1 else ''}", 0.22, 0.3)


def index(colour: str, way: tuple[int, int], clue: OnCells, sheet: Sheet) -> Shapes:
    yield from shaded(clue.cells, colour, sheet)
    for centre in sheet.centres(clue.cells):
        aside = moved(centre, way[::-1], -0.27)  # from any dot on that edge
        yield Path(chevron(moved(aside, way, 0.44), way, 0.08))


def odd(clue: OnCells, sheet: Sheet) -> Shapes:
    yield from (Disc(centre, 0.38, "grey") for centre in sheet.centres(clue.cells))


def even(clue: OnCells, sheet: Sheet) -> Shapes:
    yield from (Path(box(centre, 0.36, 0.36), "", 0, "grey", True) for centre in sheet.centres(clue.cells))


def extreme(outward: int, clue: OnCells, sheet: Sheet) -> Shapes:
    """Each chevron points at the smaller digit."""
    yield from shaded(clue.cells, "shade", sheet)
    centres = dict.fromkeys(sheet.centres(clue.cells))
    for centre in centres:
        for x, y in _WAYS:
            if sheet.holds(beside := moved(centre, (x, y))) and beside not in centres:
                tip = moved(centre, (x, y), 0.39 + 0.05 * outward)
                yield Path(chevron(tip, (outward * x, outward * y), 0.1))


def candidates(clue: Candidates, sheet: Sheet) -> Shapes:
    text = symbols(sorted(clue.values))
    for centre in sheet.centres(clue.cells):
        yield fitted(moved(centre, (0, 0.36)), text, 0.22, 0.84)


def quadruple(clue: Quadruple, sheet: Sheet) -> Shapes:
    centre, text = middle(sheet.centres(clue.cells)), symbols(clue.values)
    rows = [text] if len(text) < 3 else [text[: len(text) // 2], text[len(text) // 2 :]]
    yield Disc(centre, 0.27, "paper", "ink", 0.02)
    for place, row in enumerate(rows):
        yield Text(moved(centre, (0, 0.2 * place - 0.1 * (len(rows) - 1))), row, 0.21)


def _between_two(clue: OnCells, sheet: Sheet) -> tuple[tuple[float, float], list[Shape]]:
    """Where the mark goes, and for cells that are not neighbours, a thread to each."""
    first, second = ends = sheet.centres(clue.cells)
    x, y = heading(first, second)
    rank = sheet.claim(middle(ends))
    is_near = clue.cells[1] in sheet.board.neighbours(clue.cells[0])
    thread = Path([moved(first, (x, y), 0.3), moved(second, (x, y), -0.3)], "rule", 0.02, dash=(0.01, 0.06))
    return moved(middle(ends), (-y, x), (0, 0.28, -0.28)[rank]), [] if is_near else [thread]


def dot(clue: Difference | Ratio, sheet: Sheet) -> Shapes:
    centre, thread = _between_two(clue, sheet)
    fill, ink = ("solid", "hollow") if isinstance(clue, Ratio) else ("hollow", "solid")
    is_usual = clue.value == type(clue).value
    yield from (*thread, Disc(centre, 0.11 if is_usual else 0.15, fill, "ink", 0.025))
    if not is_usual:
        yield Text(centre, str(clue.value), 0.22, ink)


def _worded(text: str, clue: OnCells, sheet: Sheet) -> Shapes:
    centre, thread = _between_two(clue, sheet)
    yield from (*thread, Disc(centre, 0.16 + 0.04 * (len(text) > 1)), fitted(centre, text, 0.32, 0.36, True))


def xv(clue: WithValue, sheet: Sheet) -> Shapes:
    return _worded({5: "V", 10: "X"}.get(clue.value, str(clue.value)), clue, sheet)


def pair(clue: OnCells, sheet: Sheet) -> Shapes:
    return _worded("?" + sheet.suffixes.get(clue, ""), clue, sheet)


def greater(clue: OnCells, sheet: Sheet) -> Shapes:
    centre, thread = _between_two(clue, sheet)
    way = heading(*sheet.centres(clue.cells))
    yield from (*thread, Disc(centre, 0.15), Path(chevron(moved(centre, way, 0.06), way, 0.12), width=0.04))
