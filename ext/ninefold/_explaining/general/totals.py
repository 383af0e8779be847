"""Readings derived from whole houses: the rule of 45, and the leftovers of a jigsaw."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.general.layout import BOX, EXTRA, Group, Layout
from ninefold._explaining.general.readings import Reading, reading_of
from ninefold._explaining.general.records import Same, Writer, terms_of
from ninefold._explaining.general.table import LEFTOVER, PART, TOTAL
from ninefold._program.rules import Total

_MOST_OPEN = 8
_MOST_BOXES = 4
_MOST_LEFTOVERS = 6


class _Area(NamedTuple):
    """Houses that do not overlap."""

    houses: tuple[Group, ...]
    cells: int


class _Sum(NamedTuple):
    reading: Reading
    terms: dict[int, int]
    total: int
    plus: int
    minus: int


def _bands(houses: Sequence[Group]) -> Iterator[_Area]:
    for first, house in enumerate(houses):
        cells = 0
        for last in range(first, len(houses) if house.kind not in (BOX, EXTRA) else 0):
            if last > first and not houses[last].follows:
                break
            cells |= mask_of(houses[last].cells)
            yield _Area(tuple(houses[first : last + 1]), cells)


def _patches(houses: Sequence[Group], board: Board) -> Iterator[_Area]:
    """Boxes that touch."""
    boxes = [house for house in houses if house.kind == BOX]
    masks = [mask_of(box.cells) for box in boxes]
    around = [mask_of(other for cell in box.cells for other in board.neighbours(cell)) for box in boxes]
    layer: dict[tuple[int, ...], int] = {(index,): mask for index, mask in enumerate(masks)}
    for _ in range(_MOST_BOXES if len(boxes) <= 12 else 2):
        yield from (_Area(tuple(boxes[index] for index in chosen), cells) for chosen, cells in layer.items())
        layer = {
            tuple(sorted((*chosen, index))): cells | mask
            for chosen, cells in layer.items()
            for index, mask in enumerate(masks)
            if around[index] & cells and not mask & cells
        }


@lru_cache(32)
def _areas(houses: tuple[Group, ...], board: Board) -> list[_Area]:
    """Those of the fewest houses first."""
    extras = (_Area((house,), mask_of(house.cells)) for house in houses if house.kind == EXTRA)
    every = sorted([*_bands(houses), *_patches(houses, board), *extras], key=lambda area: len(area.houses))
    found: dict[int, _Area] = {}
    for area in every:
        found.setdefault(area.cells, area)
    return list(found.values())


def _sums(readings: Sequence[Reading]) -> Iterator[_Sum]:
    for reading in readings:
        if reading.source == PART and isinstance(reading.rule, Total):
            terms = terms_of(reading.rule)
            if all(abs(weight) == 1 for weight in terms.values()):
                plus = mask_of(cell for cell, weight in terms.items() if weight > 0)
                yield _Sum(reading, terms, reading.rule.total, plus, mask_of(terms) ^ plus)
                if plus != mask_of(terms):
                    negated = {cell: -weight for cell, weight in terms.items()}
                    yield _Sum(reading, negated, -reading.rule.total, mask_of(terms) ^ plus, plus)


def _choices(area: _Area, sums: Sequence[_Sum], open_cells: int) -> Iterator[list[_Sum]]:
    """Sums to take from the area's total: those within it, those mostly within it, and all that touch it."""
    inside, rest, crossing = [], area.cells, []
    for each in sums:
        if each.plus & area.cells:
            if each.minus or each.plus & ~rest:
                crossing.append(each)
            else:
                inside.append(each)
                rest ^= each.plus
    if inside and (rest & open_cells).bit_count() <= _MOST_OPEN:
        yield inside
    for least_gain in (1, -_MOST_OPEN) if crossing else ():
        chosen, plus, minus = inside[:], rest & open_cells, 0
        for each in crossing:
            fresh = (each.plus | each.minus) & open_cells & ~(plus | minus)
            cancelled = each.plus & plus | each.minus & minus
            if cancelled and cancelled.bit_count() - fresh.bit_count() >= (1 if each.minus else least_gain):
                chosen.append(each)
                plus, minus = plus & ~cancelled | each.minus & fresh, minus & ~cancelled | each.plus & fresh
        if len(chosen) > len(inside) and (plus | minus).bit_count() <= _MOST_OPEN:
            yield chosen


def _remainder(area: _Area, chosen: list[_Sum], house_total: int) -> Total | None:
    terms = {cell: 1 for house in area.houses for cell in house.cells}
    for each in chosen:
        for cell, weight in each.terms.items():
            terms[cell] = terms.get(cell, 0) - weight
    cells = sorted(cell for cell, weight in terms.items() if weight)
    total = house_total * len(area.houses) - sum(each.total for each in chosen)
    return Total(tuple(cells), tuple(terms[cell] for cell in cells), total) if cells else None


def totals(readings: Sequence[Reading], layout: Layout, writer: Writer, open_cells: int) -> Iterator[Reading]:
    """The innies, the outies and their differences."""
    sums = sorted(_sums(readings), key=lambda each: -each.plus.bit_count())
    known = {frozenset(each.terms) for each in sums}
    for area in _areas(tuple(layout.houses), layout.board) if sums else ():
        for chosen in _choices(area, sums, open_cells):
            rule = _remainder(area, chosen, sum(layout.board.digits))
            if rule and frozenset(rule.cells) not in known and mask_of(rule.cells) & open_cells:
                known.add(frozenset(rule.cells))
                parts = (
                    each.reading._replace(
                        rule=Total(tuple(each.terms), tuple(each.terms.values()), each.total)
                    )
                    if each.minus
                    else each.reading
                    for each in chosen
                )
                clues = tuple(dict.fromkeys(each.reading.clues[0] for each in chosen))
                yield reading_of(rule, writer, TOTAL, clues, tuple(parts), area.houses)


def leftovers(layout: Layout, writer: Writer) -> Iterator[Reading]:
    """The cells of some lines that as many regions leave, and then those of the regions that stick out."""
    regions = [(house, mask_of(house.cells)) for house in layout.houses if house.kind == BOX]
    known = set()
    for lines, covered in sorted(_bands(layout.houses), key=lambda band: len(band.houses)):
        if not layout.board.plan.regions or not 1 < len(lines) < len(regions):
            continue
        nearest = sorted(regions, key=lambda region: -(region[1] & covered).bit_count())[: len(lines)]
        cells = sum(mask for _, mask in nearest)
        if 0 < (covered & ~cells).bit_count() <= _MOST_LEFTOVERS and covered ^ cells not in known:
            known.add(covered ^ cells)
            rule = Same(digits_in(covered & ~cells) + digits_in(cells & ~covered))
            yield reading_of(rule, writer, LEFTOVER, (), (), (*lines, *sorted(house for house, _ in nearest)))
