"""The pieces that the sentences are made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ninefold._grid import UNITS_OF, cell_name, unit_name
from ninefold._techniques.step import Candidate, Link, Step
from ninefold._techniques.wording.glossary import introduce

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from ninefold._techniques.engine import Finding, Position


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def cells_named(cells: Iterable[int], last: str = "and") -> str:
    return listed(map(cell_name, cells), last)


def units_named(units: Sequence[int]) -> str:
    """'row 1 and box 2', or 'rows 1 and 5'."""
    if len(units) == 1 or len({unit // 9 for unit in units}) > 1:
        return listed(map(unit_name, units))
    return f"{('rows', 'columns', 'boxes')[units[0] // 9]} {listed(unit % 9 + 1 for unit in units)}"


def box_of(cell: int) -> int:
    return UNITS_OF[cell][2]


def removals(eliminations: Iterable[Candidate], preposition: str = "from") -> str:
    """'1 and 2 from r1c1 and r1c2, and 3 from r1c5': digits that leave the same cells go together."""
    cells_of: dict[int, tuple[int, ...]] = {}
    for cell, digit in eliminations:
        cells_of[digit] = (*cells_of.get(digit, ()), cell)
    digits_of: dict[tuple[int, ...], list[int]] = {}
    for digit, cells in sorted(cells_of.items()):
        digits_of.setdefault(cells, []).append(digit)
    *most, final = (
        f"{listed(digits)} {preposition} {cells_named(cells)}" for cells, digits in digits_of.items()
    )
    return f"{', '.join(most)}, and {final}" if most else final


def seeing_all(digit: int) -> str:
    return f"A cell that shares a row, column or box with each of them cannot be {digit}."


def marks_in(position: Position, cells: Iterable[int], digits: Sequence[int] = ()) -> tuple[Candidate, ...]:
    """The candidates of `cells`: all of them, or only those for `digits`."""
    return tuple(
        (cell, digit) for cell in cells for digit in position.digits(cell) if not digits or digit in digits
    )


def links_of(finding: Finding) -> tuple[Link, ...]:
    nodes = [tuple((cell, digit) for cell in cells) for cells, digit in finding.nodes]
    ends = nodes[1:] + nodes[:1] if finding.is_loop else nodes[1:]
    return tuple(Link(nodes[index], end, strong=index % 2 == 0) for index, end in enumerate(ends))


def step_for(
    finding: Finding,
    where: str,
    why: str,
    candidates: Iterable[Candidate],
    units: tuple[int, ...] = (),
    links: tuple[Link, ...] = (),
) -> Step:
    """`where` completes "Look at", and `why` gets the eliminations added to it."""
    pattern = tuple(dict.fromkeys(candidates))
    return Step(
        finding.technique,
        where=f"Look at {where}.",
        what=introduce(finding.technique),
        why=f"{why} Remove {removals(finding.eliminations)}." if finding.eliminations else why,
        units=units,
        cells=tuple(dict.fromkeys(cell for cell, _ in pattern)),
        candidates=pattern,
        links=links,
        placements=finding.placements,
        eliminations=finding.eliminations,
    )
