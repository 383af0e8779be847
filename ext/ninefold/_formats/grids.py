"""Cuts a block of rows into grids, so that a damaged grid never borrows rows from its neighbour."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ninefold._formats.cells import commonest, wrong_length
from ninefold._formats.layout import NUMBERINGS, from_layout, is_spaced
from ninefold._formats.record import Record, attempt, damaged
from ninefold._formats.rows import Row, is_border
from ninefold._grid import has_clash

MOST_ROWS = 45_000
"""Rows held while waiting for a break that shows where grids end."""

# The strength of what lies between two rows is the sum of these.
BORDER, BLANK_LINE, TITLE = 1, 100, 10_000

_DATE = re.compile(r"\d{1,4}([./-])\d\d?\1\d{1,4}(?:[ T][\d:]+)?")
_NUMBER = re.compile(r"(?:[1-9]\d{0,7}|0{1,2}\d)(?:[./:-]\d+)*[.:]?|\.\.\.")


class _Spaced(NamedTuple):
    gap: int
    """What lies between this row and the one before."""
    row: Row


_Piece = list[_Spaced]


def _might_be_filler(row: Row) -> bool:
    return not row.has_digits and row.symbols <= set("-_*")


def _rows_only(block: _Piece) -> _Piece:
    """Turns into gaps the lines that, in a grid of this style, are borders, padding or numbered titles."""
    digits = [row for _, row in block if row.has_digits]
    symbols = set().union(*(row.symbols for row in digits if len(row.cells) > 8 or len(digits) < 2))
    styles = {(row.delimited, row.text.count("|")) for row in digits}
    spaced = is_spaced(digits)
    sparse = spaced and 2 * sum(len(row.cells) < 9 for row in digits) > len(digits)
    kept: _Piece = []
    gap = 0
    for before, row in block:
        gap += before
        if _might_be_filler(row):
            if row.symbols:
                fits = row.symbols <= symbols or (not digits and len(block) == 9)
            else:
                fits = (row.delimited, row.text.count("|")) in styles and (row.delimited or sparse)
            if not fits:
                gap += BORDER if row.text.strip(" \t,;") else BLANK_LINE
                continue
        elif not spaced and len(digits) > 8 and len(row.cells) < 4 and not row.symbols - {"0"}:
            gap += TITLE
            continue
        kept.append(_Spaced(gap, row))
        gap = 0
    return kept


def _nines(rows: list[Row]) -> list[list[Row]]:
    return [rows[start : start + 9] for start in range(0, len(rows), 9)]


def _between(rows: list[Row], extra: list[bool]) -> list[list[Row]] | None:
    """The grids that remain without the `extra` rows, if each of those stands between two grids."""
    runs = [
        [row for _, row in run]
        for out, run in groupby(zip(extra, rows, strict=True), lambda p: p[0])
        if not out
    ]
    if runs and all(len(run) % 9 == 0 for run in runs):
        return [grid for run in runs for grid in _nines(run)]
    return None


def _without_titles(rows: list[Row]) -> list[list[Row]] | None:
    """Numbers, dates and column headings look like damaged rows, but leave whole grids when they go."""
    width, bars = (
        commonest([len(row.cells) for row in rows]),
        commonest([row.text.count("|") for row in rows]),
    )
    spaced = is_spaced(rows) and width != 9
    odd = [
        not row.is_clean or (not row.text.count("|") and bars > 0) or (len(row.cells) != width and not spaced)
        for row in rows
    ]
    if not any(odd) and len(rows) % 9 == 0:
        return None
    numbered = [
        place % 10 == 0 and [*filter(None, row.cells)] in NUMBERINGS for place, row in enumerate(rows)
    ]
    return _between(rows, odd) or _between(rows, [a or b for a, b in zip(odd, numbered, strict=True)])


def _without_filler(rows: list[Row]) -> list[list[Row]] | None:
    """An empty row of a spreadsheet may be part of a grid, or may only set grids or bands apart."""
    empty = [_might_be_filler(row) for row in rows]
    if not any(empty) or all(empty):
        return None
    if grids := _between(rows, empty):
        return grids
    if empty.count(False) == 9 and len(rows) > 9:
        first, last = empty.index(False), len(empty) - empty[::-1].index(False)
        if last - first > 9:
            return [[row for row in rows if not _might_be_filler(row)]]
    used = {place for place, out in enumerate(empty) if not out}
    # Try every even spacing of grids: packed, a row apart, and with a row between bands as well.
    readings = []
    for band, apart in ((0, 0), (0, 1), (0, 2), (1, 1), (1, 2)):
        period = 9 + 2 * band + apart
        for start in range(max(0, min(used) - 8), min(used) + 1):
            starts = range(start, max(used) + 1, period)
            grids_at = [[top + row + row // 3 * band for row in range(9)] for top in starts]
            covered = {place for places in grids_at for place in places}
            if used <= covered and max(covered) < len(rows) and grids_at not in readings:
                readings.append(grids_at)
    fewest = [reading for reading in readings if len(reading) == min(map(len, readings))]
    return [[rows[place] for place in places] for places in fewest[0]] if len(fewest) == 1 else None


def _split(piece: _Piece) -> list[_Piece]:
    """At its strongest gaps."""
    strongest = max((gap for gap, _ in piece[1:]), default=0)
    cuts = [place for place, (gap, _) in enumerate(piece) if not place or gap == strongest > 0]
    return [piece[start:end] for start, end in zip(cuts, [*cuts[1:], len(piece)], strict=True)]


def _bands(parts: list[_Piece]) -> Iterator[list[Row]]:
    """Parts too small to be grids: single rows or bands, with as much between grids as within them."""
    rows = [row for part in parts for _, row in part]
    sizes = {len(part) for part in parts}
    if sizes == {1} and (grids := _without_titles(rows)):
        yield from grids
    elif sizes <= {1} or sizes == {3}:
        yield from _nines(rows) if len(rows) % 9 == 0 else [rows]
    elif len(parts) % 3 == 0 and commonest([len(part) for part in parts]) == 3:
        for start in range(0, len(parts), 3):
            three = [[row for _, row in part] for part in parts[start : start + 3]]
            yield from (
                [[row for part in three for row in part]] if sum(map(len, three)) != 9 else _exact(three)
            )
    elif len(parts[0]) == 1 and len(parts) > 1:
        yield rows[:1]
        yield from _bands(parts[1:]) if len(parts[1]) > 1 else [rows[1:]]
    else:
        yield from [rows] if len(rows) != 9 else ([row for _, row in part] for part in parts)


def _exact(bands: list[list[Row]]) -> list[list[Row]]:
    return [[row for band in bands for row in band]] if all(len(band) == 3 for band in bands) else bands


def _cut(piece: _Piece, alone: bool, depth: int = 0) -> Iterator[list[Row]]:
    """The rows of each grid. `alone` says that blank lines are not known to part grids in this input."""
    rows = [row for _, row in piece]
    parts = _split(piece)
    loose = len(parts) > 1 and parts[1][0].gap >= BLANK_LINE
    if len(rows) == 9 and (alone or not loose):
        yield rows
    elif (
        not loose and (grids := _without_filler(rows) or _without_titles(rows)) and _keeps_gaps(grids, parts)
    ):
        yield from grids
    elif len(parts) == 1 or depth > 8:
        fillers = any(map(_might_be_filler, rows))
        if fillers and len(rows) > 9 and not all(map(_might_be_filler, rows)):
            runs = [list(run) for empty, run in groupby(rows, _might_be_filler) if not empty]
            yield from (grid for run in runs for grid in (_nines(run) if len(run) % 9 == 0 else [run]))
        else:
            yield from _nines(rows) if len(rows) % 9 == 0 else [rows]
    else:
        for small, run in groupby(parts, lambda part: len(part) <= 4):
            if small:
                yield from _bands(list(run))
            else:
                yield from (grid for part in run for grid in _cut(part, False, depth + 1))


def _keeps_gaps(grids: list[list[Row]], parts: list[_Piece]) -> bool:
    """Whether the strongest borders fall between the bands of these grids, or between all their rows."""
    inside = {row.line for grid in grids for place, row in enumerate(grid) if place % 3}
    return all(len(part) == 1 for part in parts) or not any(part[0].row.line in inside for part in parts[1:])


class Grids:
    """Collects rows until something shows that their grids are complete."""

    def __init__(self) -> None:
        self._block: _Piece = []
        self._gap = 0
        self._since_break = 0
        self._alone = True

    def __bool__(self) -> bool:
        return bool(self._block)

    def add(self, row: Row) -> None:
        if is_border(row):
            self._gap += BORDER
        else:
            self._block.append(_Spaced(self._gap, row))
            self._gap = 0
            self._since_break += not _might_be_filler(row)

    def pause(self, strength: int) -> bool:
        """Notes a blank line or a comment. True if the rows so far can be cut without seeing more."""
        complete = self._since_break >= 9 or len(self._block) > MOST_ROWS // 2
        self._gap += strength
        self._since_break = 0
        return complete

    @property
    def is_full(self) -> bool:
        return len(self._block) >= MOST_ROWS

    def finish(self, lines_before: int) -> Iterator[Record]:
        """The records in the rows so far. They follow `lines_before` one-line puzzles in a row."""
        overflowed = self.is_full
        piece = _rows_only(self._block)
        cut = list(_cut(piece, self._alone)) if piece else []
        self._alone &= self._gap < BLANK_LINE or not any(len(rows) == 9 for rows in cut)
        self._block, self._gap, self._since_break = [], 0, 0
        for rows in cut:
            line = rows[0].line
            if len(rows) == 1 or (len(rows) < 4 and lines_before):
                strays = [row for row in rows if not _is_title(row, lines_before)]
                yield from (
                    damaged(row.line, wrong_length("".join(row.cells) or row.cells)) for row in strays
                )
            elif len(rows) < 4 and all(_is_title(row, 0) for row in rows):
                continue
            elif len(rows) > 25:
                span = f"the {len(rows):,} rows from here to line {rows[-1].line}"
                yield damaged(line, f"{span} do not make whole grids of 9; put a blank line between grids")
            else:
                record = attempt(line, from_layout, rows)
                if overflowed and not record.error and has_clash(record.puzzle):
                    record = damaged(line, "rows seem to be out of step; put a blank line between grids")
                yield record


def _is_title(row: Row, lines_before: int) -> bool:
    """Whether a lone line of digits is a heading, rather than the stump of a puzzle."""
    text = row.text.strip(" \t,;")
    if _might_be_filler(row) or _DATE.fullmatch(text) or [*filter(None, row.cells)] in NUMBERINGS:
        return True
    if not row.is_clean and len("".join(row.cells)) < 16 and ".." not in text:
        return True
    return lines_before < 2 and bool(_NUMBER.fullmatch(text.strip("-*= ")))
