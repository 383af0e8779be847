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
    total: int
    plus: int
    minus: int
    weights: int
    """As `_in_bytes` gives them."""


def _in_bytes(terms: dict[int, int]) -> int:
    """A byte for each cell's weight, so that one subtraction takes a whole sum from another."""
    return sum(weight << 8 * cell for cell, weight in terms.items())


@lru_cache(4096)
def _ones_in(cells: int) -> int:
    return _in_bytes(dict.fromkeys(digits_in.__wrapped__(cells), 1))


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
    """One that sets cells against others comes both ways round."""
    for reading in readings:
        if reading.source == PART and isinstance(reading.rule, Total):
            terms = terms_of(reading.rule)
            signs = (1, -1) if -1 in terms.values() else (1,)
            for sign in signs if set(terms.values()) <= {1, -1} else ():
                signed = {cell: sign * weight for cell, weight in terms.items()}
                rule = Total(tuple(signed), tuple(signed.values()), sign * reading.rule.total)
                plus = mask_of(cell for cell, weight in signed.items() if weight > 0)
                own = reading._replace(rule=rule) if len(signs) > 1 else reading
                yield _Sum(own, rule.total, plus, mask_of(terms) ^ plus, _in_bytes(signed))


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


def _total_of(weights: int, total: int, size: int) -> Total:
    raised = (weights + 128 * _ones_in((1 << size) - 1)).to_bytes(size, "little")
    cells = tuple([cell for cell, byte in enumerate(raised) if byte != 128])
    return Total(cells, tuple([raised[cell] - 128 for cell in cells]), total)


def totals(
    readings: Sequence[Reading], layout: Layout, writer: Writer, open_cells: int, known: set[int]
) -> Iterator[Reading]:
    """The innies, the outies and their differences, unless their weights are `known` from an earlier call."""
    sums = sorted(_sums(readings), key=lambda each: -each.plus.bit_count())
    known |= {0, *(abs(each.weights) for each in sums)}
    house_total, size = sum(layout.board.digits), len(layout.board.values)
    for area in _areas(tuple(layout.houses), layout.board) if sums else ():
        for chosen in _choices(area, sums, open_cells):
            weights = _ones_in(area.cells) - sum([each.weights for each in chosen])
            if abs(weights) not in known:
                known.add(abs(weights))
                total = house_total * len(area.houses) - sum([each.total for each in chosen])
                if mask_of((rule := _total_of(weights, total, size)).cells) & open_cells:
                    parts = tuple([each.reading for each in chosen])
                    clues = tuple(dict.fromkeys([part.clues[0] for part in parts]))
                    yield reading_of(rule, writer, TOTAL, clues, parts, area.houses)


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
