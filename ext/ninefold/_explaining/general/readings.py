"""Readings: what a person takes in at once. Each clue is cut into some, whatever its type."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, NamedTuple

from ninefold._board.digits import mask_of
from ninefold._board.plan import Cells
from ninefold._explaining.general.layout import Group, Layout, pairs_of
from ninefold._explaining.general.records import Same, Writer, terms_of, totals_of
from ninefold._explaining.general.table import BOTH, PART, TOTAL, WHOLE
from ninefold._program.links import first_seen_in_order
from ninefold._program.rules import (
    Distinct,
    EqualSums,
    Joined,
    Regions,
    Related,
    Rule,
    Spelt,
    Total,
    Within,
    scope,
)
from ninefold._program.tables import Relation, equality, relation

if TYPE_CHECKING:
    from ninefold._explaining.general.engine import Packed

_LARGEST_WHOLE = 16
_MOST_OPEN_IN_BOTH = 9
_SMALL_TOTAL = 4


class Reading(NamedTuple):
    source: int
    clues: tuple[int, ...]
    rule: Rule | Same | None
    """None if it is made of `parts`."""
    cells: Cells
    helpers: Cells
    words: bytes
    parts: tuple["Reading", ...] = ()
    """What it joins, or what it is derived from."""
    groups: tuple[Group, ...] = ()
    """Those that it is derived from."""

    def packed(self) -> "Packed":
        variables = array("i", self.cells + self.helpers).tobytes()
        return self.source, len(self.cells), variables, self.words, isinstance(self.rule, Within)


def reading_of(
    rule: Rule | Same,
    writer: Writer,
    source: int,
    clues: tuple[int, ...],
    parts: tuple[Reading, ...] = (),
    groups: tuple[Group, ...] = (),
) -> Reading:
    first, words = len(writer.values), array("i", writer.write(rule)).tobytes()
    if isinstance(rule, Total):
        cells = tuple(terms_of(rule))
    else:
        cells = rule.cells if isinstance(rule, Same) else scope(rule, writer.size)
    return Reading(source, clues, rule, cells, tuple(range(first, len(writer.values))), words, parts, groups)


def joined(source: int, parts: Sequence[Reading]) -> Reading:
    return Reading(
        source,
        tuple(dict.fromkeys(clue for part in parts for clue in part.clues)),
        None,
        tuple(dict.fromkeys(cell for part in parts for cell in part.cells)),
        tuple(helper for part in parts for helper in part.helpers),
        b"".join(part.words for part in parts),
        tuple(parts),
    )


@lru_cache(256)
def rise_of(table: Relation, values: int) -> int | None:
    """1 if the second of a pair must be greater, and 0 if it must be no less."""
    rises = (by for by in (1, 0) if table == relation(values, lambda low, high: high - low >= by))  # noqa: B023
    return next(rises, None)


def is_a_climb(rule: Related, values: int) -> bool:
    """Whether the digits rise along one line, as on a thermometer."""
    is_a_line = all(one[1] == other[0] for one, other in pairwise(pairs_of(rule)))
    return is_a_line and rise_of(rule.table, values) is not None


@lru_cache(256)
def _with_a_partner(table: Relation) -> int:
    found = 0
    for value, row in enumerate(table):
        found |= row | bool(row) << value
    return found


def _parts(rule: Rule, values: int) -> Iterator[Rule]:
    """Cells that merely differ need no reading, since they see each other."""
    if isinstance(rule, EqualSums):
        yield from totals_of(rule)
    elif isinstance(rule, Regions):
        count = len(rule.cells) // rule.area
        yield from (rule, Spelt(rule.cells, first_seen_in_order(len(rule.cells), count)))
        yield from (Joined(rule.cells, 1 << label, rule.area) for label in range(1, count + 1))
    elif not isinstance(rule, Related):
        yield from [rule] * (not isinstance(rule, Distinct))
    elif is_a_climb(rule, values):
        yield rule
    elif rule.table != equality(values, False):
        if len(rule.cells) > 2 and values & ~_with_a_partner(rule.table):
            yield Within(tuple(dict.fromkeys(rule.cells)), _with_a_partner(rule.table))
        yield from (Related(pair, rule.table) for pair in pairs_of(rule))


def clue_readings(clue: int, rules: list[Rule], writer: Writer, values: int) -> list[Reading]:
    every = (reading_of(part, writer, PART, (clue,)) for rule in rules for part in _parts(rule, values))
    parts = [part for part in every if part.cells and part.words]
    linked = [part for part in parts if not isinstance(part.rule, Within)]
    if len(linked) > 1 and len((whole := joined(WHOLE, linked)).cells) <= _LARGEST_WHOLE:
        parts.append(whole)
    return parts


def two_together(readings: Sequence[Reading], layout: Layout, open_cells: int) -> Iterator[Reading]:
    """Each two small readings that share an open cell, or whose open cells mostly see each other."""
    near: dict[int, list[int]] = {}
    opens = [mask_of(reading.cells) & open_cells for reading in readings]
    for index, reading in enumerate(readings):
        largest = {PART: _MOST_OPEN_IN_BOTH - 1, TOTAL: _SMALL_TOTAL}.get(reading.source, 0)
        if 1 < opens[index].bit_count() <= largest and not isinstance(reading.rule, Within):
            cells = [cell for cell in reading.cells if open_cells >> cell & 1]
            for cell in cells:
                near.setdefault(cell, []).append(index)
            for group in layout.groups_of[cells[0]] if reading.source == PART else ():
                if group.clue is None and sum(cell in group.cells for cell in cells) > 1:
                    near.setdefault(~group.units[0], []).append(index)
    found: dict[tuple[int, int], int] = {}
    for indexes in near.values():
        for one, other in combinations(indexes[:24], 2):
            size = (opens[one] | opens[other]).bit_count()
            if size <= _MOST_OPEN_IN_BOTH and readings[one].source == PART:
                found[one, other] = size
    known = {reading.words for reading in readings if reading.source == BOTH}
    for one, other in sorted(found, key=found.__getitem__):
        if readings[one].words + readings[other].words not in known:
            yield joined(BOTH, (readings[one], readings[other]))
