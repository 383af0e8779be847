"""What each type of SudokuMaker's blocks means to its own solver: from its keys to our clues."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from ninefold import clues
from ninefold._board.digits import digits_in, symbols
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._clues.lines import entropy_classes, remainder_classes
from ninefold._formats.foreign import shapes
from ninefold._formats.foreign.checks import (
    fields,
    flag,
    listed,
    number,
    optional_number,
    unsupported,
)
from ninefold._formats.foreign.draft import Draft

Block = dict[str, Any]
_Reader = Callable[[Draft, Block], Iterator[Clue]]

REGIONS, _NONCONSECUTIVE, _DIFFERENCE, _RATIO, _XV, ROWS_AND_COLUMNS = 1, 15, 200, 201, 202, 2003


def _cells(draft: Draft, cells: Any) -> list[int]:
    numbers = (number(cell, "a cell") for cell in listed(cells, "the cells"))
    return [draft.cell(*divmod(cell, draft.grid.width)) for cell in numbers]


def _lines(draft: Draft, block: Block, key: str = "lines", shortest: int = 2) -> list[list[int]]:
    lines = [_cells(draft, line) for line in listed(block.get(key), f"the {key}")]
    return [line for line in lines if len(line) >= shortest]


def _entries(block: Block, key: str, *known: str) -> list[Block]:
    return [fields(entry, f"one of the {key}", known) for entry in listed(block.get(key), f"the {key}")]


def _nothing(draft: Draft, block: Block) -> Iterator[Clue]:
    yield from ()


def _always(clue: Clue, draft: Draft, block: Block) -> Iterator[Clue]:
    yield clue


def _diagonal(rising: bool, draft: Draft, block: Block) -> Iterator[Clue]:
    if draft.grid.height != draft.grid.width:
        raise PuzzleError("it needs a square grid")
    yield clues.Diagonal(shapes.diagonal(draft.side, rising))


def _shaded(make: Callable[[Sequence[int]], Clue], draft: Draft, block: Block) -> Iterator[Clue]:
    if cells := sorted(set(_cells(draft, block.get("cells")))):
        yield make(cells)


def _line(make: Callable[[Sequence[int]], Clue], shortest: int, draft: Draft, block: Block) -> Iterator[Clue]:
    return map(make, _lines(draft, block, shortest=shortest))


def _edge(draft: Draft, edge: Any) -> shapes.Edge:
    """Each row numbers the edges left of its cells, and then those below them."""
    half_row, column = divmod(number(edge, "an edge"), draft.grid.width)
    row, is_below = divmod(half_row, 2)
    other = draft.cell(row + 1, column) if is_below else draft.cell(row, column - 1)
    return shapes.edge([draft.cell(row, column), other])


def _marks(draft: Draft, block: Block) -> list[tuple[shapes.Edge, int]]:
    usual = {_DIFFERENCE: 1, _RATIO: 2}.get(block["type"])
    return [
        (_edge(draft, mark.get("edge")), number(mark.get("value", usual), "the value"))
        for mark in _entries(block, "clues", "edge", "value")
    ]


def _dots(make: Callable[[Sequence[int], int], Clue], draft: Draft, block: Block) -> Iterator[Clue]:
    return (make(*mark) for mark in _marks(draft, block))


def negatives(draft: Draft, blocks: Sequence[Block]) -> Iterator[Clue]:
    """A block's own marks free their edges from its ban. Other blocks' dots may too."""
    marked = [
        (block, _marks(draft, block)) for block in blocks if block["type"] in (_DIFFERENCE, _RATIO, _XV)
    ]
    white: set[shapes.Edge] = set()
    black: set[tuple[shapes.Edge, int]] = set()
    no_ratio_ban: set[shapes.Edge] = set()
    for block, marks in marked:
        if block["type"] == _DIFFERENCE:
            white.update(edge for edge, value in marks if value == 1)
            no_ratio_ban.update(edge for edge, _ in marks if block.get("overrideNegativeRatios", True))
        elif block["type"] == _RATIO and block.get("overrideNegativeDifferences", True):
            black.update(mark for mark in marks if 0 < mark[1] <= draft.grid.digits[-1])
    if any(block["type"] == _NONCONSECUTIVE for block in blocks):
        marked.append(({"type": _DIFFERENCE, "negative": [1]}, []))
    for block, marks in marked:
        values = {number(value, "a negative value") for value in listed(block.get("negative"), "negative")}
        free = {edge for edge, _ in marks}
        if values and block["type"] == _DIFFERENCE:
            free |= white if 1 in values else set()
            for edge, ratio in black:
                if any(low * (ratio - 1) in values for low in range(1, draft.grid.digits[-1] // ratio + 1)):
                    free.add(edge)
            yield clues.Negative(differences=sorted(values), except_=sorted(free))
        elif values and block["type"] == _RATIO:
            yield clues.Negative(ratios=sorted(values), except_=sorted(free | no_ratio_ban))
        elif values:
            yield clues.Negative(sums=sorted(values), except_=sorted(free))


def _thermometers(draft: Draft, block: Block) -> Iterator[Clue]:
    make = clues.SlowThermo if flag(block.get("slow"), "slow") else clues.Thermo
    return map(make, _lines(draft, block, "thermometers"))


def _cages(draft: Draft, block: Block) -> Iterator[Clue]:
    for cage in _entries(block, "cages", "cells", "value"):
        total = optional_number(cage.get("value"), "a total")
        yield clues.Cage(_cells(draft, cage.get("cells")), total or None)


def _clones(draft: Draft, block: Block) -> Iterator[Clue]:
    """A group is cells that hold one digit, and not a shape."""
    return (clues.Clone(group[:-1], group[1:]) for group in _lines(draft, block, "groups"))


def _quadruples(draft: Draft, block: Block) -> Iterator[Clue]:
    for clue in _entries(block, "clues", "corner", "digits"):
        if digits := listed(clue.get("digits"), "the digits"):
            row, column = divmod(number(clue.get("corner"), "a corner"), draft.grid.width + 1)
            around = [(r, c) for r in (row - 1, row) for c in (column - 1, column)]
            inside = [draft.cell(*place) for place in around if place in draft.grid.cell_at]
            yield clues.Quadruple(inside, digits)


def _renbans(draft: Draft, block: Block) -> Iterator[Clue]:
    return map(clues.Renban, shapes.joined(_lines(draft, block)))


def _whispers(draft: Draft, block: Block) -> Iterator[Clue]:
    least = number(block.get("minDifference", 5), "minDifference")
    return (clues.Whisper(line, least) for line in _lines(draft, block))


def _lockouts(draft: Draft, block: Block) -> Iterator[Clue]:
    return (clues.Lockout(line, len(draft.grid.digits) // 2) for line in _lines(draft, block))


def _region_sums(draft: Draft, block: Block) -> Iterator[Clue]:
    """Lines that meet are one figure, whose parts are put in an order in which the borders cut them."""
    lines = _lines(draft, block)
    region_of = {cell: place for place, region in enumerate(draft.regions) for cell in region}
    steps = {step for line in lines for step in pairwise(line) if len({*map(region_of.get, step)}) == 1}
    for figure in shapes.joined(lines) if region_of else ():
        if flag(block.get("singleRegionTotals"), "singleRegionTotals"):
            yield clues.RegionSum(sorted(figure, key=lambda cell: region_of.get(cell, -1)))
            continue
        inside = set(figure)
        parts = shapes.joined([*zip(figure), *(step for step in steps if step[0] in inside)])
        cells = [cell for part in parts for cell in part]
        if len(list(groupby(cells, region_of.get))) != len(parts):
            raise unsupported("a region sum line that branches back into a region")
        yield clues.RegionSum(cells)


def _groups(draft: Draft, block: Block) -> list[int]:
    """Each is a mask with bit d for the digit d."""
    written = listed(block.get("groups"), "the groups")
    groups = sorted(number(group, "a group") & draft.grid.mask for group in written)
    if not all(groups) or sum(group.bit_count() for group in groups) != sum(groups).bit_count():
        raise PuzzleError("each group must have digits, and none may be in two")
    return groups


def _one_of_each(draft: Draft, groups: Sequence[int], windows: Iterable[Sequence[int]]) -> Iterator[Clue]:
    """Each window has a digit of every group, or if it is too short for that, digits of different groups."""
    for cells in windows:
        bounds = (None, 1) if len(cells) < len(groups) else (1, None)
        yield from (clues.Count(cells, digits_in(group), *bounds) for group in groups)
        if len(cells) < len(groups) and sum(groups) != draft.grid.mask:
            raise unsupported("a line that is shorter than its groups, which leave out some digits,")


def _in_words(groups: Sequence[int]) -> str:
    return " / ".join(symbols(digits_in(group)) for group in groups)


def _entropy_lines(draft: Draft, block: Block) -> Iterator[Clue]:
    groups, digits = _groups(draft, block), draft.grid.digits
    for line in _lines(draft, block) if groups else ():
        if groups == sorted(remainder_classes(digits, len(groups))):
            yield clues.Modular(line, len(groups))
        elif groups == sorted(entropy_classes(digits)):
            yield clues.Entropic(line)
        else:
            windows = (line[at : at + len(groups)] for at in range(max(0, len(line) - len(groups)) + 1))
            text = f"any {len(groups)} digits in a row are one from each of {_in_words(groups)}"
            yield clues.AllOf([*_one_of_each(draft, groups, windows)], text, "line")


def _global_entropy(draft: Draft, block: Block) -> Iterator[Clue]:
    groups, digits = _groups(draft, block), draft.grid.digits
    if groups == sorted(entropy_classes(digits)):
        yield clues.GlobalEntropy()
    elif groups == sorted(remainder_classes(digits, 3)):
        yield clues.GlobalModular()
    elif groups:
        text = f"every 2x2 square holds a digit from each of {_in_words(groups)}"
        yield clues.AllOf([*_one_of_each(draft, groups, draft.grid.squares())], text)


def _look_and_say(draft: Draft, block: Block) -> Iterator[Clue]:
    for cage in _entries(block, "cages", "cells", "value"):
        if not isinstance(said := cage.get("value") or "", str) or not re.fullmatch("([0-9][0-9])*", said):
            raise PuzzleError(f"{said!r:.40} is not pairs of a count and a digit")
        counts = [(int(count), int(digit)) for count, digit in zip(said[::2], said[1::2], strict=True)]
        yield from [clues.LookAndSay(_cells(draft, cage.get("cells")), counts)] * bool(counts)


def _arrows(draft: Draft, block: Block) -> Iterator[Clue]:
    for bulb in _entries(block, "bulbsWithArrows", "bulbCells", "arrows"):
        circle = sorted(_cells(draft, bulb.get("bulbCells")))
        yield from (clues.Arrow(circle, line[1:]) for line in _lines(draft, bulb, "arrows"))


def _outside(make: Callable[[Sequence[int], int], Clue], draft: Draft, block: Block) -> Iterator[Clue]:
    grid = draft.grid
    for clue in _entries(block, "clues", "outerCell", "value", "diagonal"):
        value = optional_number(clue.get("value"), "the value")
        if value is None or not (value or make is clues.Sandwich or not grid.digits[0]):
            continue
        outer = number(clue.get("outerCell"), "outerCell")
        row, column = (place - 1 for place in divmod(outer, grid.width + 2))
        if make is not clues.LittleKiller:
            yield make(shapes.inward(grid, row, column), value)
            continue
        if (slope := clue.get("diagonal")) not in (1, -1):
            raise PuzzleError("the diagonal must be 1 or -1")
        slope = 1 if slope == 1 else -1  # 1 rises to the right
        down = (row < 0) - (row == grid.height) or slope * ((column == grid.width) - (column < 0))
        yield make(shapes.ray(grid, row, column, down, -slope * down), value)


_DOTS = ("clues", "negative", "overrideNegativeRatios", "overrideNegativeDifferences")
TYPES: dict[int, tuple[str, _Reader, tuple[str, ...]]] = {
    0: ("givens", _nothing, ()),
    REGIONS: ("regions", _nothing, ("regions",)),
    10: ("diagonal", partial(_diagonal, False), ()),
    11: ("diagonal", partial(_diagonal, True), ()),
    12: ("anti-king", partial(_always, clues.AntiKing()), ()),
    13: ("anti-knight", partial(_always, clues.AntiKnight()), ()),
    14: ("disjoint groups", partial(_always, clues.Disjoint()), ()),
    _NONCONSECUTIVE: ("non-consecutive", _nothing, ()),
    16: ("global entropy", _global_entropy, ("groups",)),
    100: ("even", partial(_shaded, clues.Even), ("cells",)),
    101: ("odd", partial(_shaded, clues.Odd), ("cells",)),
    102: ("maximum", partial(_shaded, clues.Maximum), ("cells",)),
    103: ("minimum", partial(_shaded, clues.Minimum), ("cells",)),
    _DIFFERENCE: ("difference dots", partial(_dots, clues.Difference), _DOTS),
    _RATIO: ("ratio dots", partial(_dots, clues.Ratio), _DOTS),
    _XV: ("XV", partial(_dots, clues.XV), _DOTS),
    300: ("thermometers", _thermometers, ("thermometers", "slow")),
    301: ("killer cages", _cages, ("cages",)),
    302: ("clones", _clones, ("groups",)),
    303: ("quadruples", _quadruples, ("clues",)),
    304: ("look-and-say cages", _look_and_say, ("cages",)),
    305: ("extra region", partial(_shaded, clues.ExtraRegion), ("cells",)),
    306: ("counting circles", partial(_shaded, clues.CountingCircles), ("cells",)),
    400: ("renban lines", _renbans, ("lines",)),
    401: ("whisper lines", _whispers, ("lines", "minDifference")),
    402: ("palindromes", partial(_line, clues.Palindrome, 2), ("lines",)),
    403: ("between lines", partial(_line, clues.Between, 3), ("lines",)),
    404: ("region sum lines", _region_sums, ("lines", "singleRegionTotals")),
    405: ("sequence lines", partial(_line, clues.Sequence, 3), ("lines",)),
    406: ("entropy lines", _entropy_lines, ("lines", "groups")),
    407: ("lockout lines", _lockouts, ("lines",)),
    408: ("arrows", _arrows, ("bulbsWithArrows",)),
    409: ("double arrows", partial(_line, clues.DoubleArrow, 3), ("lines",)),
    500: ("little killers", partial(_outside, clues.LittleKiller), ("clues",)),
    501: ("sandwich sums", partial(_outside, clues.Sandwich), ("clues",)),
    502: ("X-sums", partial(_outside, clues.XSum), ("clues",)),
    503: ("skyscrapers", partial(_outside, clues.Skyscraper), ("clues",)),
    504: ("numbered rooms", partial(_outside, clues.NumberedRoom), ("clues",)),
    600: ("row indexers", partial(_shaded, clues.RowIndex), ("cells",)),
    601: ("column indexers", partial(_shaded, clues.ColumnIndex), ("cells",)),
    ROWS_AND_COLUMNS: ("rows and columns", _nothing, ()),
}
