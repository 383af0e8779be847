"""Decides where grids begin and end in a block of rows, so that none borrows rows from its neighbour."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ninefold._formats.cells import commonest
from ninefold._formats.layout import is_numbering, is_spaced
from ninefold._formats.rows import Row

# A row's `gap` is the sum of these, for what lies between it and the row before.
BORDER, BLANK_LINE, TITLE = 1, 100, 10_000

Rows = list[Row]


class Cut(NamedTuple):
    rows: Rows
    inferred: bool = False
    """Whether the text leaves it to counting to show that these rows belong together."""


def might_be_filler(row: Row) -> bool:
    """An empty row, which may be part of a grid or may only set things apart."""
    return not row.has_digits and row.symbols <= {"-", "_", "*"}


def _nines(rows: Rows) -> list[Rows]:
    return [rows[start : start + 9] for start in range(0, len(rows), 9)]


def _is_regular(grid: Rows) -> bool:
    """Whether the gaps inside fall as a grid's do: alike between rows, and no smaller between bands."""
    within = {row.gap for place, row in enumerate(grid) if place % 3}
    return len(within) == 1 and grid[3].gap == grid[6].gap >= min(within)


def _without(rows: Rows, extra: list[bool]) -> list[Rows]:
    """The grids that remain without the `extra` rows, if each of those stands between two grids."""
    marked = groupby(zip(extra, rows, strict=True), lambda pair: pair[0])
    runs = [[row for _, row in run] for is_extra, run in marked if not is_extra]
    return [] if any(len(run) % 9 for run in runs) else [grid for run in runs for grid in _nines(run)]


def _titles(rows: Rows) -> list[bool]:
    """Numbers and dates above a grid look like damaged rows."""
    width, bars = commonest([len(row.cells) for row in rows]), commonest([row.bars for row in rows])
    ragged = is_spaced(rows) and width != 9
    return [
        not row.is_clean or (bars > 0 and not row.bars) or (len(row.cells) != width and not ragged)
        for row in rows
    ]


def _around_filler(rows: Rows, empty: list[bool]) -> list[Rows]:
    """The grids, if one even spacing alone holds all the rows that are not empty."""
    used = {place for place, is_empty in enumerate(empty) if not is_empty}
    if len(used) == 9:
        return [[rows[place] for place in sorted(used)]]
    readings = []
    for between_bands, between_grids in ((0, 0), (0, 1), (0, 2), (1, 1), (1, 2)):
        period = 9 + 2 * between_bands + between_grids
        for start in range(max(0, min(used) - 8), min(used) + 1):
            tops = range(start, max(used) + 1, period)
            reading = [[top + row + row // 3 * between_bands for row in range(9)] for top in tops]
            covered = {place for places in reading for place in places}
            # An empty row at every joint, and none at the top, more likely parts grids than belongs to them.
            parted = all(empty[top - 1] or empty[top] for top in tops[1:]) and not empty[start]
            doubtful = not between_grids and len(tops) > 1 and parted
            if used <= covered and max(covered) < len(rows) and not doubtful and reading not in readings:
                readings.append(reading)
    fewest = [reading for reading in readings if len(reading) == min(map(len, readings))]
    return [[rows[place] for place in places] for places in fewest[0]] if len(fewest) == 1 else []


def _tilings(rows: Rows) -> Iterator[list[Rows]]:
    """Ways to use up the rows in whole grids, likeliest first."""
    empty = [might_be_filler(row) for row in rows]
    if any(empty) and not all(empty):
        yield _without(rows, empty)
        yield _around_filler(rows, empty)
    titles = _titles(rows)
    headed = [title or (place % 10 == 0 and is_numbering(rows[place])) for place, title in enumerate(titles)]
    yield from (_without(rows, extra) for extra in (titles, headed) if any(extra))
    if not any(empty) and len(rows) % 9 == 0:
        yield _nines(rows)


def _parts(rows: Rows) -> list[Rows]:
    """Split at the strongest gaps."""
    strongest = max((row.gap for row in rows[1:]), default=0)
    starts = [place for place, row in enumerate(rows) if not place or row.gap == strongest > 0]
    return [rows[start:end] for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _rejoined(parts: list[Rows]) -> list[Rows]:
    """Mends a grid that a stray blank line has split, if its borders show that the halves belong together."""
    whole: list[Rows] = []
    for part in parts:
        rows = [*whole[-1], *part] if whole and len(whole[-1]) + len(part) == 9 else []
        borders = [bool(row.gap % BLANK_LINE) for row in rows[1:]]
        if part[0].gap < TITLE and borders == [place in (3, 6) for place in range(1, 9)]:
            whole[-1] = [
                row._replace(gap=row.gap % BLANK_LINE) if place else row for place, row in enumerate(rows)
            ]
        else:
            whole.append(part)
    return whole


def _by_counting(parts: list[Rows]) -> Iterator[Cut]:
    """Rows whose gaps are as wide inside grids as between them."""
    rows = [row for part in parts for row in part]
    sizes = [len(part) for part in parts]
    runs = [list(run) for empty, run in groupby(rows, might_be_filler) if not empty]
    if grids := next((grids for grids in _tilings(rows) if grids and all(map(_is_regular, grids))), None):
        yield from (Cut(grid, len(rows) != 9) for grid in grids)
    elif len(parts) % 3 == 0 and commonest(sizes) == 3 and len(parts) > 3:
        for start in range(0, len(parts), 3):
            yield from _by_counting(parts[start : start + 3])
    elif rows[0].delimited and len(runs) > 1 and 2 * sum(len(run) == 9 for run in runs) > len(runs):
        yield from (Cut(run, True) for run in runs)  # empty rows seem to part the grids
    elif len(rows) == 9:
        yield from map(Cut, parts)
    elif sizes[0] == 1 and len(parts) > 1 and sizes[1] > 1:
        yield Cut(parts[0])
        yield Cut(rows[1:], True)
    else:
        yield Cut(rows)


def cut(rows: Rows, alone: bool, depth: int = 0) -> Iterator[Cut]:
    """The rows of each grid, whole or not. `alone` says that this may be the input's only grid."""
    parts = _parts(rows)
    if len(rows) == 9 and (alone or _is_regular(rows) or parts[-1][0].gap < BLANK_LINE):
        yield Cut(rows, is_numbering(rows[0]) or not _is_regular(rows))
    elif len(parts) == 1 or depth > 8:
        yield from _by_counting([rows])
    else:
        for small, run in groupby(_rejoined(parts), lambda part: len(part) < 7 and parts[1][0].gap < TITLE):
            if small:
                yield from _by_counting(list(run))
            else:
                yield from (grid for part in run for grid in cut(part, False, depth + 1))
