"""Unique, hidden and avoidable rectangles, unique loops, and the bivalue universal grave (BUG)."""

from ninefold._board.classic import UNITS, UNITS_OF, cell_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import (
    cells_named,
    listed,
    marks_in,
    removals,
    seeing_all,
    step_for,
    units_named,
)
from ninefold._explaining.step import Candidate, Link, Step


def _spares(finding: Finding, position: Position) -> tuple[Candidate, ...]:
    """A grave's spare is a third place for its digit in a unit where the other places have two candidates."""
    marks = marks_in(position, finding.cells, finding.digits)
    if finding.other_cells:
        return marks

    def is_third(unit: int, digit: int) -> bool:
        sizes = [len(position.digits(cell)) for cell, _ in marks_in(position, UNITS[unit], [digit])]
        return 2 <= sizes.count(2) == len(sizes) - 1

    return tuple(
        (cell, digit) for cell, digit in marks if any(is_third(unit, digit) for unit in UNITS_OF[cell])
    )


def _danger(finding: Finding, position: Position) -> str:
    if finding.other_cells:
        return (
            f"If {cells_named(finding.other_cells)} held only {listed(finding.other_digits)}, the two digits "
            "could be swapped to give a second solution."
        )
    return (
        f"Without the spare {removals(_spares(finding, position), 'in')}, every empty cell would "
        "have two candidates, and every missing digit two places in its row, column and box. Such a grid has "
        "two solutions or none."
    )


def _consequence(finding: Finding) -> str:
    if finding.variant == 1:
        return ""
    if finding.variant in (2, 5):
        return f" {seeing_all(finding.digits[0])}"
    (cells, digit), unit = finding.nodes[0], units_named(finding.units)
    if finding.variant == 3:
        digits = listed(sorted(digit for _, digit in finding.nodes))
        return f" Together with {cells_named(cells)}, that uses up {digits} in {unit}."
    return (
        f" They are also the only places for {digit} in {unit}. So one of them is {digit}, and the other is "
        f"{listed(finding.digits, 'or')}."
    )


def deadly_pattern(finding: Finding, position: Position) -> Step:
    if finding.variant == 6:
        return _diagonal(finding, position)
    why = (
        f"{_danger(finding, position)} This puzzle has only one solution, so "
        f"{cells_named(finding.cells, 'or')} must be {listed(finding.digits, 'or')}.{_consequence(finding)}"
    )
    marks = marks_in(position, finding.other_cells, finding.other_digits) if finding.other_cells else ()
    marks += _spares(finding, position)
    for cells, digit in finding.nodes:
        marks += marks_in(position, cells, [digit])
    where = cells_named(finding.other_cells) if finding.other_cells else "how many candidates each cell has"
    groups = (finding.other_cells,) if finding.other_cells else ()
    return step_for(finding, where, why, marks, finding.units, groups=groups)


def _confined(finding: Finding, position: Position, consequence: str) -> Step:
    """For a rectangle in which two lines confine a digit."""
    corners, (digit,) = finding.other_cells, finding.digits
    why = (
        f"{_danger(finding, position)} In {units_named(finding.units)}, {digit} can only go in these "
        f"cells, and {cells_named(finding.cells)} can only be {listed(finding.other_digits, 'or')}. "
        f"{consequence} This puzzle has only one solution, so that cannot be."
    )
    places = (marks_in(position, UNITS[line], [digit]) for line in finding.units)
    links = tuple(Link(ends[:1], ends[1:], strong=True) for ends in places if len(ends) == 2)
    marks = marks_in(position, corners, finding.other_digits)
    return step_for(finding, cells_named(corners), why, marks, finding.units, links, (corners,))


def _diagonal(finding: Finding, position: Position) -> Step:
    (digit,), others = finding.digits, sorted({*finding.other_cells} - {*finding.cells})
    (other,) = {*finding.other_digits} - {digit}
    consequence = f"So if {cells_named(others, 'or')} were {digit}, both would be, and the other two {other}."
    return _confined(finding, position, consequence)


def hidden_rectangle(finding: Finding, position: Position) -> Step:
    (digit,), ((opposite, other),) = finding.digits, finding.eliminations
    beside = cells_named(sorted({*finding.other_cells} - {*finding.cells, opposite}))
    consequence = (
        f"So if {cell_name(opposite)} were {other}, {beside} would be {digit}, and "
        f"{cells_named(finding.cells)} would be {other}."
    )
    return _confined(finding, position, consequence)


def avoidable_rectangle(finding: Finding, position: Position) -> Step:
    corners = finding.other_cells
    completed = listed(f"{cells_named(cells)} were {digit}" for cells, digit in finding.nodes)
    why = (
        f"{cells_named(cell for cell in corners if cell not in finding.cells)} are solved, but not given. If "
        f"{completed}, the {listed(f'{digit}s' for digit in finding.other_digits)} in these four cells "
        "could be swapped to give a second solution. This puzzle has only one"
    )
    if finding.variant == 1:
        why, marks = f"{why}.", finding.eliminations
    else:
        why += (
            f", so {cells_named(finding.cells, 'or')} is {finding.digits[0]}. {seeing_all(finding.digits[0])}"
        )
        marks = marks_in(position, finding.cells)
    return step_for(finding, cells_named(corners), why, marks, groups=(corners,))
