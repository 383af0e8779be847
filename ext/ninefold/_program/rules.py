"""Rules as data. A clue states itself in these, and the search, the checks and the hints know nothing else.

Each is hashable. A cell may be listed twice, except among those that differ.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from ninefold._board.plan import Cells
from ninefold._program.tables import Graph, Relation

NO, YES = 1, 2
"""The values of a helper that says whether something is so."""
IS_NO, IS_YES = 1 << NO, 1 << YES
EITHER_WAY = IS_NO | IS_YES


class Within(NamedTuple):
    """Each cell holds one of the mask's values."""

    cells: Cells
    mask: int


class Distinct(NamedTuple):
    cells: Cells


class Related(NamedTuple):
    """The first two cells hold a pair that the table allows, as do the next two, and so on."""

    cells: Cells
    table: Relation


class Total(NamedTuple):
    """The cells, each times its weight, add to the total."""

    cells: Cells
    weights: tuple[int, ...]
    total: int


class EqualSums(NamedTuple):
    groups: tuple[Cells, ...]
    are_distinct: bool = False
    """Promises that some other rule makes the cells of each group differ."""


class OneSetOf(NamedTuple):
    """The cells differ, and their values are one of the masks."""

    cells: Cells
    sets: tuple[int, ...]


class Spelt(NamedTuple):
    """The values of the cells, in order, spell a path through the graph."""

    cells: Cells
    graph: Graph


class Counted(NamedTuple):
    """The number of cells that hold a value of their own mask is within a range, ends included."""

    cells: Cells
    masks: tuple[int, ...]
    ranges: tuple[tuple[int, int], ...]
    """Just one, or one for each value of the control from 0 on."""
    control: int | None = None


class Joined(NamedTuple):
    """Those of the cells that hold a value of the mask are one piece, edge to edge."""

    cells: Cells
    mask: int
    area: int = 0
    """If it is not 0, they are so many."""


class Regions(NamedTuple):
    """The grid is cut into pieces of one area, in which digits differ.

    `cells` is a layer, which numbers the pieces from 1 in reading order.
    """

    cells: Cells
    area: int


class Either(NamedTuple):
    """All the rules of at least one branch hold."""

    branches: tuple[tuple["Rule", ...], ...]


class Equal(NamedTuple):
    """A helper that says whether two cells hold the same value."""

    first: int
    second: int


class Some(NamedTuple):
    """The rules hold for some values of the helpers, which they call -1, -2 and so on.

    A helper is an Equal, or a mask of its values. The cells must leave it no choice. Helpers can be among the
    cells of Within, Total, Spelt and Counted.
    """

    helpers: tuple[int | Equal, ...]
    rules: tuple["Rule", ...]


Rule: TypeAlias = (
    Within
    | Distinct
    | Related
    | Total
    | EqualSums
    | OneSetOf
    | Spelt
    | Counted
    | Joined
    | Regions
    | Either
    | Some
)


@lru_cache(1024)
def signs(plus: int, minus: int) -> tuple[int, ...]:
    """The weights of so many cells that are added, and then so many that are taken away."""
    return (1,) * plus + (-1,) * minus


def adding(cells: Cells, total: int = 0, minus: Cells = ()) -> Total:
    """The cells, less those of `minus`, make the total."""
    return Total(cells + minus, signs(len(cells), len(minus)), total)


def counting(cells: Cells, mask: int, least: int, most: int) -> Counted:
    return Counted(cells, (mask,) * len(cells), ((least, most),))


def _inner(rule: Rule) -> Iterable[Rule]:
    if isinstance(rule, Either):
        return chain.from_iterable(rule.branches)
    return rule.rules if isinstance(rule, Some) else ()


def _mentions(rule: Rule, size: int) -> Iterator[int]:
    if isinstance(rule, Either | Some):
        yield from (cell for part in _inner(rule) for cell in _mentions(part, size))
        for helper in rule.helpers if isinstance(rule, Some) else ():
            yield from helper if isinstance(helper, Equal) else ()
    elif isinstance(rule, EqualSums):
        yield from chain.from_iterable(rule.groups)
    else:
        yield from rule.cells
        if isinstance(rule, Counted) and rule.control is not None:
            yield rule.control
        yield from range(size if isinstance(rule, Regions) else 0)


def scope(rule: Rule, size: int) -> Cells:
    """The cells that a rule reads, each once, on a grid of `size` cells."""
    return tuple(cell for cell in dict.fromkeys(_mentions(rule, size)) if cell >= 0)


def needs_places(rule: Rule) -> bool:
    """Whether it matters where on the board its cells are."""
    return isinstance(rule, Joined | Regions) or any(map(needs_places, _inner(rule)))


def renumbered(rule: Rule, numbers: Mapping[int, int]) -> Rule:
    """The same rule about other cells."""

    def each(cells: Cells) -> Cells:
        return tuple(numbers.get(cell, cell) for cell in cells)

    match rule:
        case Either(branches):
            return Either(tuple(tuple(renumbered(part, numbers) for part in branch) for branch in branches))
        case Some(helpers, rules):
            helpers = tuple(Equal(*each(one)) if isinstance(one, Equal) else one for one in helpers)
            return Some(helpers, tuple(renumbered(part, numbers) for part in rules))
        case EqualSums(groups, are_distinct):
            return EqualSums(tuple(map(each, groups)), are_distinct)
        case Counted(cells, masks, ranges, int(control)):
            return Counted(each(cells), masks, ranges, numbers.get(control, control))
    return rule._replace(cells=each(rule.cells))
