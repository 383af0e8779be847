"""Singles, locked candidates and subsets."""

from ninefold._board.classic import UNITS_OF, cell_name, unit_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import (
    box_of,
    cells_named,
    listed,
    marks_in,
    step_for,
    units_named,
)
from ninefold._explaining.step import Link, Step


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


def direct_locked_candidates(finding: Finding, position: Position) -> Step:
    ((cell, digit),), (unit,) = finding.placements, finding.units
    target = UNITS_OF[cell][unit // 9]
    why = (
        f"In {unit_name(unit)}, {digit} can only go in {cells_named(finding.cells, 'or')}. That is the "
        f"{digit} of {units_named(finding.other_units)}, which rules out {cells_named(finding.other_cells)}. "
        f"So the only place left for {digit} in {unit_name(target)} is {cell_name(cell)}. "
        f"Place {digit} there."
    )
    locked, lost = (marks_in(position, cells, [digit]) for cells in (finding.cells, finding.other_cells))
    links = (Link(locked, lost, strong=False), Link(lost, finding.placements, strong=True))
    units = (unit, target)
    where = f"the {digit}s in {units_named(sorted(units))}"
    return step_for(finding, where, why, locked + lost + finding.placements, units, links)


def direct_hidden_subset(finding: Finding, position: Position) -> Step:
    ((cell, digit),), unit = finding.placements, units_named(finding.units)
    why = (
        f"In {unit}, {listed(finding.digits)} can only go in {cells_named(finding.cells)}. They fill those "
        f"cells, so the only place left for {digit} in {unit} is {cell_name(cell)}. Place {digit} there."
    )
    lost = marks_in(position, finding.cells, [digit])
    marks = marks_in(position, finding.cells, finding.digits) + lost + finding.placements
    links = (Link(lost, finding.placements, strong=True),)
    return step_for(finding, unit, why, marks, finding.units, links, (finding.cells,))
