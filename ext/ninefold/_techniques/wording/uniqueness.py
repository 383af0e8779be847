"""Unique rectangles and loops, and the bivalue universal grave (BUG)."""

from __future__ import annotations

from ninefold._techniques.wording.phrases import (
    cells_named,
    listed,
    marks_in,
    seeing_all,
    step_for,
    units_named,
)

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from ninefold._techniques.engine import Finding, Position
    from ninefold._techniques.step import Step


def _danger(finding: Finding) -> str:
    if finding.other_cells:
        return (
            f"If {cells_named(finding.other_cells)} held only {listed(finding.other_digits)}, the two digits "
            "could be swapped to give a second solution."
        )
    return (
        f"Without the spare {listed(finding.digits)} in {cells_named(finding.cells)}, every empty cell would "
        "have two candidates, and every missing digit two places in its row, column and box. Such a grid has "
        "two solutions or none."
    )


def _consequence(finding: Finding) -> str:
    if finding.variant == 1:
        return ""
    if finding.variant == 2:
        return f" {seeing_all(finding.digits[0])}"
    (cells, digit), unit = finding.nodes[0], units_named(finding.units)
    if finding.variant == 3:
        digits = listed(digit for _, digit in finding.nodes)
        return f" Together with {cells_named(cells)}, that uses up {digits} in {unit}."
    return (
        f" They are also the only places for {digit} in {unit}. So one of them is {digit}, and the other is "
        f"{listed(finding.digits, 'or')}."
    )


def deadly_pattern(finding: Finding, position: Position) -> Step:
    why = (
        f"{_danger(finding)} This puzzle has only one solution, so {cells_named(finding.cells, 'or')} "
        f"must be {listed(finding.digits, 'or')}.{_consequence(finding)}"
    )
    marks = marks_in(position, finding.other_cells, finding.other_digits) if finding.other_cells else ()
    marks += marks_in(position, finding.cells, finding.digits)
    for cells, digit in finding.nodes:
        marks += marks_in(position, cells, [digit])
    where = cells_named(finding.other_cells) if finding.other_cells else "how many candidates each cell has"
    return step_for(finding, where, why, marks, finding.units)
