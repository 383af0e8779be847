"""Nine rows to 81 cells, when the rows hold more than their cells or use spaces as blanks."""

from itertools import product

from ninefold._formats.cells import from_rows
from ninefold._formats.record import Record
from ninefold._formats.rows import Row
from ninefold._grid import PuzzleError

_NUMBERINGS = (list("123456789"), list("012345678"))


def is_numbering(row: Row) -> bool:
    return [*filter(None, row.cells)] in _NUMBERINGS


def _without_margins(table: list[list[str]]) -> list[list[str]]:
    """Drops a column of row numbers, and the empty columns around a grid or between its boxes."""
    columns = [list(column) for column in zip(*table, strict=True)]
    first = next((place for place, column in enumerate(columns) if any(column)), 0)
    if columns[first] in _NUMBERINGS and len(columns) - first > 9:
        columns = columns[first + 1 :]
    used = {place for place, column in enumerate(columns) if any(column)}
    fits = [
        places
        for gap, start in product((0, 1), range(len(columns) - 8))
        if (places := [start + cell + cell // 3 * gap for cell in range(9)])[-1] < len(columns)
        and used <= set(places)
    ]
    if len(fits) > 1:
        raise PuzzleError(
            f"every row has {len(columns)} cells, and it is unclear which empty column is extra"
        )
    return [[columns[place][row] for place in fits[0]] for row in range(9)] if fits else table


def _by_position(texts: list[str]) -> list[list[str]] | None:
    """Reads spaces as blanks, if exactly one even spacing of nine columns holds every digit."""
    bars = {tuple(place for place, mark in enumerate(text) if mark == "|") for text in texts}
    used = {place for text in texts for place, mark in enumerate(text) if mark not in " |"}
    if len(bars) > 1 or not used or max(used) - min(used) > 48:
        return None
    (walls,) = bars
    indents = {len(text) - len(text.lstrip()) for text in texts}
    if not walls and len(indents) == 1 and not any("  " in text.strip() for text in texts):
        return None  # with no gap anywhere, the spaces may have been squeezed out
    width = len(texts[0]) if len(set(map(len, texts))) == 1 else float("inf")
    readings = set()
    for pitch, gap, start in product(range(1, 5), range(5), range(max(0, min(used) - 12), min(used) + 1)):
        places = [start + cell * pitch + cell // 3 * gap for cell in range(9)]
        fits = used <= set(places) and places[-1] < width and not set(places) & set(walls)
        if fits and all(sum(place < wall for place in places) % 3 == 0 for wall in walls):
            readings.add(tuple(places.index(place) for place in sorted(used)))
    if len(readings) != 1:
        return None
    place_of = dict(zip(readings.pop(), sorted(used), strict=True))
    return [
        [text[place_of[cell] :][:1].strip() if cell in place_of else "" for cell in range(9)]
        for text in texts
    ]


def is_spaced(rows: list[Row]) -> bool:
    """Whether blanks, if there are any, can only be spaces."""
    return not any(row.delimited or row.symbols for row in rows if row.has_digits)


def from_layout(rows: list[Row], line: int) -> Record:
    table = [row.cells for row in rows]
    widths = set(map(len, table))
    bars = [row.bars for row in rows]
    # Where an empty cell lies between two bars, a lost bar moves the others.
    bars_matter = not min(bars) or any(row.delimited and "" in row.cells for row in rows)
    if len(rows) == 9 and widths == {9} and len(set(bars)) > 1 and bars_matter:
        raise PuzzleError(f"row {bars.index(min(bars)) + 1} has fewer bars than the others")
    if len(rows) != 9 or widths == {9}:
        return from_rows(table, line)
    filled = [[cell for cell in cells if cell] for cells in table]
    if set(map(len, filled)) == {9}:
        return from_rows(filled, line)
    if len(widths) == 1 and 9 < min(widths) <= 40:
        return from_rows(_without_margins(table), line)
    if is_spaced(rows):
        if aligned := _by_position([row.text for row in rows]):
            return from_rows(aligned, line)
        if sum(len(cells) < 9 for cells in table) > 4 and len(widths) > 1:
            raise PuzzleError(
                "spaces seem to stand for blanks, but the columns do not line up; use . for a blank"
            )
    return from_rows(table, line)
