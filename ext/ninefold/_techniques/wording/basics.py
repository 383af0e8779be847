"""Singles, locked candidates and subsets."""

from __future__ import annotations

from ninefold._grid import cell_name, unit_name
from ninefold._techniques.wording.phrases import box_of, cells_named, listed, marks_in, step_for, units_named

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from ninefold._techniques.engine import Finding, Position
    from ninefold._techniques.step import Step


def full_house(finding: Finding, _position: Position) -> Step:
    ((cell, digit),), unit = finding.placements, units_named(finding.units)
    why = (
        f"{cell_name(cell)} is the last empty cell in {unit}, which lacks only {digit}. Place {digit} there."
    )
    return step_for(finding, unit, why, finding.placements, finding.units)


def hidden_single(finding: Finding, _position: Position) -> Step:
    ((cell, digit),), unit = finding.placements, units_named(finding.units)
    why = f"The only place left for {digit} in {unit} is {cell_name(cell)}. Place {digit} there."
    return step_for(finding, unit, why, finding.placements, finding.units)


def naked_single(finding: Finding, _position: Position) -> Step:
    ((cell, digit),) = finding.placements
    why = f"Every digit but {digit} is ruled out for {cell_name(cell)}. Place {digit} there."
    return step_for(finding, unit_name(box_of(cell)), why, finding.placements, (box_of(cell),))


def locked_candidates(finding: Finding, position: Position) -> Step:
    (digit,), unit, crossing = finding.digits, units_named(finding.units), units_named(finding.other_units)
    why = (
        f"In {unit}, {digit} can only go in {cells_named(finding.cells, 'or')}. Any of them is also "
        f"the {digit} of {crossing}, so no other cell of {crossing} can have it."
    )
    marks = marks_in(position, finding.cells, finding.digits)
    return step_for(finding, f"the {digit}s in {unit}", why, marks, finding.units)


def naked_subset(finding: Finding, position: Position) -> Step:
    units = units_named(finding.units)
    why = (
        f"{cells_named(finding.cells)} can only hold {listed(finding.digits)}. They need all of those digits "
        f"between them, which leaves none for the rest of {units}."
    )
    return step_for(finding, units, why, marks_in(position, finding.cells), finding.units)


def hidden_subset(finding: Finding, position: Position) -> Step:
    unit = units_named(finding.units)
    why = (
        f"In {unit}, {listed(finding.digits)} can only go in {cells_named(finding.cells)}. They fill those "
        "cells, which leaves no room there for any other digit."
    )
    return step_for(finding, unit, why, marks_in(position, finding.cells, finding.digits), finding.units)
