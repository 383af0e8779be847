"""Grids of any size in rows: where each begins and ends, so that none borrows rows from its neighbour."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, pairwise, product, zip_longest

from ninefold._board.classic import has_clash
from ninefold._board.errors import PuzzleError
from ninefold._formats import samurai
from ninefold._formats.cells import SIDES, chunks, from_rows, has_grid, is_blank, mode, on_board
from ninefold._formats.record import Record, attempt, damaged
from ninefold._formats.rows import Row, split
from ninefold._formats.source import Source

MOST_ROWS = 45_000  # held while waiting for a break that shows where grids end

_NOT_A_ROW = re.compile(r"\s*(?:[\[{]\s*(?:$|[\[{])|```|[IE]\d+$|[\d?]+\W+[rR]\d+ ?[cC])")
_REMARK = re.compile(r"(?:# |//).*[A-Za-z]")
_DATE = r"\d{1,4}([./-])\d\d?\1\d{1,4}(?:[ T][\d:]+)?"
_TITLE = re.compile(rf"{_DATE}|(?:[1-9]\d{{0,7}}|00?\d)(?:[./:-]\d+)*[.:]?|\.\.\.|\d+ ?[ xX*] ?\d+")
_NUMBERING = re.compile("(?i)0?12345678|123456789|ABCDEFGH[IJ]")
_DOUBLED = "a row is there twice, one below the other"
_ADVICE = "put a title or a blank line between grids"
Rows = list[Row]


async def gather(source: Source) -> Rows:
    """The lines ahead that are rows, borders or gaps, up to the first sure end of a grid."""
    block: Rows = []
    solid: Rows = []
    part = idle = height = 0  # rows since the last gap; lines since the last digit; rows, with a sheet's
    while idle < 60 and height < MOST_ROWS and (line := await source.peek(len(block))) and not line.is_cut:
        widths = {len(row.cells) for row in solid[-3:]}
        width, text = max(widths, default=0), line.text
        midway = bool(solid) and height % max(9, width) > 0
        row = split("" if midway and _REMARK.match(text) else text, line.number, midway and widths == {9})
        if not row or _NOT_A_ROW.match(text) or has_grid(text) or row.is_too_wide:
            break
        if row.is_small and row.repeats and (len(row.cells) != width or solid[0].is_small):
            break
        if row.is_word:  # a title, unless it is one of the rows of a map
            other = solid[-1] if solid and solid[-1].is_word else split(await source.text(len(block) + 1))
            if not (other and other.is_word and len(other.cells) == len(row.cells)):
                break
        if row.is_gap and (not block or part >= max(4, min(9, width)) or len(solid) == width > 8):
            break
        block.append(row)
        solid += [row] * (row.is_solid)
        part = 0 if row.is_gap else part + (row.is_solid or (row.bars > 0 and not row.is_border))
        idle = 0 if row.has_digits else idle + 1
        height += row.is_solid or (row.delimited and not row.is_border)
    is_small = solid and all(row.is_small for row in solid) and len(solid) < len(solid[0].cells)
    rows = [row for row in block if not (row.is_border or row.is_gap)]
    is_sparse = sum(row.bars > 1 or len(row.cells) == 9 for row in rows) > 8
    is_square = solid and rows[3:] and all(row.bars or len(row.cells) == len(rows) for row in rows)
    return block if (len(solid) > 3 or is_sparse or is_square) and not is_small else []


def _is_spaced(rows: Rows) -> bool:
    """Whether blanks, if there are any, can only be spaces."""
    rows = [row for row in rows if row.has_digits and len(row.cells) > 2]
    return not any(row.blanks for row in rows) and not (rows and all(row.delimited for row in rows))


def _parts(block: Rows, side: int) -> list[Rows]:
    """The rows between blank lines and numbered titles, without borders and the numbers of columns."""
    digits = [row for row in block if row.has_digits] or block
    width, bars = mode(len(row.cells) for row in digits), mode(row.bars for row in digits)
    blanks = {".", *(blank for row in digits if len(row.cells) > 3 for blank in row.blanks)}
    is_ragged = _is_spaced(digits) and width != side
    is_headed = width > 9 or (len(digits) % 10 == 0 and len(digits) % 9 > 0)
    parts: list[Rows] = [[]]
    for row in block:
        is_alike = row.bars == bars and (len(row.cells) == width or is_ragged)
        is_header = side == 9 and _NUMBERING.fullmatch("".join(row.cells)) and (is_headed or not is_alike)
        is_title = _TITLE.fullmatch(row.text.strip(" \t=*-")) or not (row.is_clean or ".." in row.text)
        is_between = len(parts[-1]) % side == 0 or not any(each.has_digits for each in parts[-1])
        is_between = is_between or (bool(is_header) and row.bars < bars)
        is_heading = is_between and (is_header or (is_title and not (is_alike or row.delimited)))
        is_gap = row.is_gap or not (row.text.strip(" \t,;") or is_alike)
        is_empty = not row.is_border and row.blanks <= blanks and (is_alike or "." in row.blanks)
        if is_heading if row.has_digits else is_gap:
            parts.append([])
        elif row.has_digits or (is_empty and len(row.cells) <= max(width, side)):
            parts[-1].append(row)
    return [part for part in parts if part]


def _groups(parts: list[Rows], side: int, alone: bool) -> Iterator[Rows]:
    """Joins parts into whole grids, if the gaps are even, borders show the bands, or it is `alone`."""
    is_sound = True  # after a miscount, nothing shows which band a grid starts with
    while parts:
        count = next((n for n, total in enumerate(accumulate(map(len, parts)), 1) if total % side == 0), 1)
        rows, sizes = [row for part in parts[:count] for row in part], set(map(len, parts[:count]))
        ruled = [row for part in parts[:count] for row, below in pairwise(part) if below.line > row.line + 1]
        is_even = (len(sizes) == 1 and side % min(sizes) == 0) or not any(n % 3 for n in (*sizes, side))
        is_last = alone and count == len(parts)
        is_whole = (is_even and is_sound) or (len(rows) == side and (ruled == rows[2:8:3] or is_last))
        yield rows if is_whole else parts[0]
        is_sound &= is_whole and len(rows) % side == 0
        parts, alone = parts[count if is_whole else 1 :], False


def _spacings(used: list[int], size: float, side: int, styles: Iterable[tuple[int, ...]]) -> list[list[int]]:
    """The ways to cover the `used` places with the fewest whole grids, in any of the even `styles`."""
    ways = []
    for pitch, band, between_bands, between_grids in styles:
        one = [at * pitch + at // band * between_bands for at in range(side)]
        for start in range(max(0, used[0] - one[-1]), used[0] + 1):
            way = [top + at for top in range(start, used[-1] + 1, one[-1] + 1 + between_grids) for at in one]
            ways += [way] * (way[-1] < size and set(used) <= set(way) and way not in ways)
    return [way for way in ways if len(way) == min(map(len, ways))]


def _cut(rows: Rows, side: int) -> list[Rows]:
    """The rows of each grid. An empty row may be part of one, or may only set things apart."""
    used = [place for place, row in enumerate(rows) if row.is_solid] or [0]
    runs = [list(run) for is_solid, run in groupby(rows, lambda row: row.is_solid) if is_solid]
    if len(rows) != side and runs and (len(used) == side or all(len(run) % side == 0 for run in runs)):
        return chunks([rows[place] for place in used], side)
    styles = [(1, 3, 0, 0), (1, 3, 0, 1), (1, 3, 0, 2), (1, 3, 1, 1), (1, 3, 1, 2)]
    walled = [place for place, row in enumerate(rows) if row.is_solid or (row.bars and not row.delimited)]
    ways = _spacings(walled or [0], len(rows), side, styles)
    # An empty row at every joint, and none at the top, more likely parts grids than belongs to them.
    joints = [rows[at - 1].is_solid and rows[at].is_solid for at in range(side, len(rows), side)]
    if len(ways) == 1 and (len(ways[0]) < len(rows) or used[0] or not joints or any(joints)):
        return chunks([rows[place] for place in ways[0]], side)
    return runs if 2 * sum(len(run) == side for run in runs) > len(runs) else [rows]


def _without_margins(table: list[list[str]]) -> list[list[str]]:
    """Drops a column of the rows' names, and the empty columns around a grid or between its boxes."""
    side, width = len(table), len(table[0])
    used = [place for place in range(width) if any(row[place] for row in table)] or [0]
    has_names = used[1:] and _NUMBERING.fullmatch("".join(row[used[0]] for row in table))
    start = used.pop(0) + 1 if has_names else 0
    ways = [way for way in _spacings(used, width, side, [(1, 3, 0, 99), (1, 3, 1, 99)]) if way[0] >= start]
    if len(ways) > 1:
        raise PuzzleError(f"every row has {width} cells, and it is unclear which empty column is extra")
    return [[row[place] for place in ways[0]] for row in table] if ways else table


def _by_position(texts: list[str]) -> list[list[str]]:
    """Reads spaces as blanks, if exactly one even spacing of the columns holds every digit."""
    side, walls = len(texts), {tuple(at for at, mark in enumerate(text) if mark == "|") for text in texts}
    is_numbers = side > 9 and re.fullmatch(r"[\d |]*\b1\d\b[\d |]*", " ".join(texts))
    cell = r"[^ |]{1,2}" if is_numbers else r"[^ |]"
    rows = [{found.end() - 1: found[0] for found in re.finditer(cell, text)} for text in texts]
    used, size = sorted(set().union(*rows)), len(texts[0]) if len(set(map(len, texts))) == 1 else 200
    indents = {len(text) - len(text.lstrip()) for text in texts}
    has_gaps = len(indents) > 1 or any("  " in text.strip() for text in texts)
    readings = {
        tuple(at if at in used else -1 for at in way)
        for band, pitch, gap in product([n for n in range(2, side) if side % n == 0], range(1, 6), range(5))
        for way in _spacings(used or [0], size, side, [(pitch, band, gap, 999)])
        if all(wall not in way and sum(at < wall for at in way) % band == 0 for wall in min(walls))
    }
    is_too_large = side > 9 and not (is_numbers or re.search("[A-Za-z]", "".join(texts)))
    if len(readings) != 1 or len(walls) > 1 or not (has_gaps or min(walls)) or is_too_large:
        raise PuzzleError("spaces seem to stand for blanks, but the columns do not line up; use . for each")
    return [[row.get(at, "") for at in min(readings)] for row in rows]


def _boxes(rows: Rows, width: int, is_counted: bool) -> dict[str, tuple[int, int]]:
    """What walls or borders draw. Uneven walls draw a jigsaw, whose regions must not be lost."""
    walls = [row.walls for row in rows if row.has_digits] or [()]
    usual = mode(walls)
    odd = [each for each in walls if each != usual]
    if is_counted and (len(set(usual)) > 1 or odd[1:] or (odd and len(odd[0]) >= len(usual) > 0)):
        raise PuzzleError("the walls do not draw equal boxes; for a jigsaw, put a map of regions below it")
    bands = {len(list(band)) for _, band in groupby(enumerate(rows), lambda pair: pair[1].line - pair[0])}
    boxes = zip_longest(*(row.text.split("|") for row in rows), fillvalue="")
    across = len(usual) if is_counted else sum(bool("".join(box).strip()) for box in boxes)
    drawn = (across, min(bands) if len(bands) == 1 else 0)
    heights = {n for n in drawn if 1 < n < width and width % n == 0}
    if len(heights) > 1:
        raise PuzzleError(f"the walls and the borders draw boxes that do not have {width} cells")
    return {"box": (min(heights), width // min(heights))} if heights else {}


def _is_doubled(rows: Rows) -> bool:
    return any(row.has_digits and row.text == below.text for row, below in pairwise(rows))


def _is_counting(names: Iterable[str]) -> bool:
    """Whether these number rows or columns, up or down. Some may be missing."""
    numbered = [(place, int(name)) for place, name in enumerate(names) if name.isdecimal()]
    return any(len({number + way * place for place, number in numbered}) == 1 for way in (1, -1))


def _without_axes(table: list[list[str]]) -> list[list[str]]:
    """A spreadsheet's numbers or empty cells, above a grid and on its left, would make it a larger one."""
    axes = (table[0][1:], [row[0] for row in table[1:]])
    if is_blank(table[0][0]) and all(all(map(str.isdecimal, axis)) and _is_counting(axis) for axis in axes):
        return [row[1:] for row in table[1:]]
    margin = next((at for at, row in enumerate(table) if any(row) or any(each[at] for each in table)), 0)
    digits = [int(cell) if cell.isdecimal() else 99 for row in table for cell in row if cell]
    is_classic = len(table) == 9 and len(set(digits)) > 7
    if margin and max([4, *digits]) <= len(table) - margin <= len(digits) and not is_classic:
        raise PuzzleError(
            "empty rows and columns before it leave its size unclear; delete them, or put . in r1c1"
        )
    return table


def _grid(rows: Rows, side: int, line: int) -> Record:
    table, filled = [row.cells for row in rows], [[*filter(None, row.cells)] for row in rows]
    widths, bars = set(map(len, table)), [row.bars for row in rows]
    if len(rows) > side > sum(row.is_solid for row in rows) and not (rows[0].is_solid or rows[-1].is_solid):
        raise PuzzleError("empty rows above and below leave it unclear where the grid starts; put . in r1c1")
    if len(rows) > 2 * side + 7 and widths != {3}:
        raise PuzzleError(f"the {len(rows):,} rows from here do not make whole grids of {side}; {_ADVICE}")
    if len(rows) != side:
        return from_rows(table, line, side)
    if widths == {side} and len(set(bars)) > 1 and filled != table:
        raise PuzzleError(f"row {bars.index(min(bars)) + 1} has fewer bars than the others")
    for numbers in zip(*(row.beside for row in rows), strict=True):
        if sum(map(bool, numbers)) > 2 and not _is_counting(numbers):
            raise PuzzleError(
                "the numbers beside its rows may be clues, and were not read; give JSON or a link"
            )
    if set(map(len, filled)) == {side}:
        table = filled
    elif side > 9 and widths == {2 * side}:
        table = [chunks("".join(cells), 2) for cells in table]
    elif len(widths) == 1 and (min(widths) > side == 9 or min(widths) == side + 1 != 9):
        table = _without_margins(table)
    elif _is_spaced(rows) and sum(len(cells) != side for cells in table) > (0 if any(bars) else 2):
        if _is_doubled(rows):  # it may stand in for an empty row, which cannot be seen
            raise PuzzleError(_DOUBLED)
        return from_rows(_by_position([row.text for row in rows]), line, side, **_boxes(rows, side, False))
    if set(map(len, table)) != {side}:
        return from_rows(table, line, side)
    if (side != 9 or not any(table[0])) and len(inner := _without_axes(table)) < side:
        return from_rows(inner, line, side - 1)
    return from_rows(table, line, side, **_boxes(rows, side, True))


def _squares(block: Rows, side: int, alone: bool) -> Iterator[Record]:
    for group in _groups(_parts(block, side), side, alone):
        grids = _cut(group, side)
        found = [attempt(rows[0].line, _grid, rows, side) for rows in grids]
        # Rows that were put together wrongly nearly always clash. If some were left out, trust none.
        is_counted = len(group) != side or _NUMBERING.fullmatch("".join(group[0].cells))
        clashing = [r for r in found if is_counted and not r._onto and r._is_classic and has_clash(r.puzzle)]
        # A row that is there twice clashes with nothing if a grid ends between the two. A map may have one.
        is_doubled = len(group) > side and _is_doubled(group) and not any(record._onto for record in found)
        suspects = set(found if is_doubled or (clashing and sum(map(len, grids)) < len(group)) else clashing)
        cause = f"givens clash here or nearby, so a row may be missing or extra; if not, {_ADVICE}"
        yield from (damaged(record.line, cause) if record in suspects else record for record in found)


def _rectangle(rows: Rows, is_stated: bool, line: int) -> Record:
    shape, cells = (len(rows), len(rows[0].cells)), [cell for row in rows for cell in row.cells]
    boxes = _boxes(rows, shape[1], True) if shape[0] < shape[1] else {}
    record = on_board(cells, line, shape[1], max(shape), shape=shape, **boxes)
    size = "its size: {0} rows of {1} cells were taken for a rectangle; put {0}x{1} above them".format(*shape)
    return record if is_stated else record._doubted(size)


def records(block: Rows, alone: bool, title: str) -> list[Record]:
    """The grids in a block. `alone` says that none came before it, and `title` stands above it."""
    solid = [row for row in block if row.is_solid and len(row.cells) > 3] or block
    height, width = len(solid), mode(len(row.cells) for row in solid)
    rows = [row for row in block if row.cells[8:] and not row.is_border and (row.is_solid or row.delimited)]
    if cells := samurai.cells_in([row.cells for row in rows]):
        return [attempt(rows[0].line, samurai.read, cells)]
    heading = title if block[0] in solid else f"{title} {block[0].text}"
    is_stated = bool(re.search(rf"\b{height} ?[ x×] ?{width}\b", heading))
    is_oblong = 9 not in (height, width) and 1 < abs(height - width) < min(height, width)
    is_all = sum(len(row.cells) == width and not row.is_border for row in block) == height
    is_indexed = width == 10 and _NUMBERING.fullmatch("".join(solid[0].cells))
    is_likely = is_oblong and alone and is_all and not (is_indexed or _is_spaced(solid))
    if height != width and (is_stated or is_likely) and all(len(row.cells) == width for row in solid):
        return [attempt(solid[0].line, _rectangle, solid, is_stated)]
    # Margins and numbers make a 9x9 grid look larger, and spaces for blanks make any grid look smaller.
    walled = sum(row.bars > 0 and not (row.is_border or row.blanks) for row in block) * _is_spaced(block)
    counts = {len(row.cells) for row in block if row.has_digits}
    is_ragged = _is_spaced(block) and len(counts) > 1 and (width != height or min(counts) < width - 1)
    seen = [] if is_indexed or is_ragged else [width, width // 2 * (width > 19), width - 1]
    sides = [9 * (width > 9 or height == 9), walled, *seen, 9]
    tries = {}
    for side in dict.fromkeys(side for side in sides if side in SIDES):
        tries[side] = found = list(_squares(block, side, alone))
        if any(record._onto or not record.error for record in found):
            return found
    is_wide_as_seen = width in (height, len(block)) or width > 11
    return tries[next(side for side in (walled, width * is_wide_as_seen, 9) if side in tries)]
