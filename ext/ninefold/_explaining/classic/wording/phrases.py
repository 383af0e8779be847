"""The pieces that the sentences are made of."""

from collections.abc import Iterable, Sequence

from ninefold._board.classic import UNITS, UNITS_OF, cell_name, unit_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.step import Candidate, Link, Step
from ninefold._explaining.words import listed as listed

Node = tuple[tuple[int, ...], int]
"""Some cells and a digit. It is true if one of them holds the digit."""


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


def digits_in(position: Position, cells: Iterable[int]) -> list[int]:
    return sorted({digit for cell in cells for digit in position.digits(cell)})


def candidates_of(node: Node) -> tuple[Candidate, ...]:
    return tuple((cell, node[1]) for cell in node[0])


def is_true(node: Node) -> str:
    return f"{cells_named(node[0], 'or')} is {node[1]}"


def is_false(node: Node) -> str:
    return f"{cells_named(node[0])} {'are' if len(node[0]) > 1 else 'is'} not {node[1]}"


def forces(false: Node, true: Node, position: Position, within: tuple[int, ...] = ()) -> str:
    """What a strong link gives once its first end is false. It may lie `within` an almost locked set."""
    if len(within) > 1:
        rest = listed(digit for digit in digits_in(position, within) if digit != false[1])
        return f"{cells_named(within)} must hold {rest}, and {is_true(true)}"
    if false[0] == true[0]:
        return f"it is {true[1]}"
    cells, digit = {*false[0], *true[0]}, true[1]
    unit = next(
        unit
        for unit in UNITS_OF[true[0][0]]
        if cells == {cell for cell in UNITS[unit] if position.has((cell, digit))}
    )
    return f"the {digit} of {unit_name(unit)} is in {cells_named(true[0], 'or')}"


def links_of(finding: Finding) -> tuple[Link, ...]:
    nodes = list(map(candidates_of, finding.nodes))
    ends = nodes[1:] + nodes[:1] if finding.is_loop else nodes[1:]
    return tuple(Link(nodes[index], end, strong=index % 2 == 0) for index, end in enumerate(ends))


def step_for(
    finding: Finding,
    where: str,
    why: str,
    candidates: Iterable[Candidate],
    units: tuple[int, ...] = (),
    links: tuple[Link, ...] = (),
    groups: tuple[tuple[int, ...], ...] = (),
) -> Step:
    """`where` completes "Look at", and `why` gets the eliminations added to it."""
    pattern = tuple(dict.fromkeys(candidates))
    return Step(
        finding.rung.technique.name,
        where=f"Look at {where}.",
        why=f"{why} Remove {removals(finding.eliminations)}." if finding.eliminations else why,
        units=units,
        cells=tuple(dict.fromkeys([*(cell for cell, _ in pattern), *sum(groups, ())])),
        candidates=pattern,
        links=links,
        groups=groups,
        placements=finding.placements,
        eliminations=finding.eliminations,
    )
