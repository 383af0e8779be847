"""Fish and wings."""

from ninefold._board.classic import cell_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import (
    cells_named,
    links_of,
    listed,
    marks_in,
    seeing_all,
    step_for,
    units_named,
)
from ninefold._explaining.step import Link, Step


def fish(finding: Finding, position: Position) -> Step:
    (digit,), fins = finding.digits, finding.other_cells
    bases, covers = units_named(finding.units), units_named(finding.other_units)
    why = f"Each of {bases} needs its {digit}, and can only have it in {covers}"
    if fins:
        why += (
            f", or in the fin at {cells_named(fins)}. If the fin has no {digit}, {bases} use up the {digit}s "
            f"of {covers}. If it has, no cell that sees the whole fin can be {digit}. Either way, no other "
            f"cell of {covers} that sees the whole fin can be {digit}."
        )
    else:
        why += f". That uses up the {digit}s of {covers}, so their other cells cannot be {digit}."
    if any(cell in finding.cells for cell, _ in finding.eliminations):
        why += " Nor can a cell in two of those, which would use up both and leave too few."
    marks = marks_in(position, finding.cells + fins, finding.digits)
    return step_for(
        finding, f"the {digit}s in {bases}", why, marks, finding.units, groups=(fins,) if fins else ()
    )


def _pivot_cases(finding: Finding, position: Position) -> str:
    (pivot,), (digit,) = finding.cells, finding.other_digits
    cases = [
        f"If it is {other}, then {cell_name(wing)} is {digit}."
        for wing in finding.other_cells
        for other in position.digits(wing)
        if other != digit
    ]
    return f"{cell_name(pivot)} is {listed(position.digits(pivot), 'or')}. {' '.join(cases)}"


def _wing(finding: Finding, position: Position, why: str, links: tuple[Link, ...]) -> Step:
    where = f"{cell_name(finding.cells[0])} and the cells with two candidates that it sees"
    marks = marks_in(position, finding.cells + finding.other_cells)
    return step_for(finding, where, why, marks, links=links)


def _one_of_both(finding: Finding) -> str:
    (digit,) = finding.other_digits
    return f"So {cells_named(finding.other_cells, 'or')} is {digit}. {seeing_all(digit)}"


def xy_wing(finding: Finding, position: Position) -> Step:
    why = f"{_pivot_cases(finding, position)} {_one_of_both(finding)}"
    return _wing(finding, position, why, links_of(finding))


def xyz_wing(finding: Finding, position: Position) -> Step:
    (pivot,), (digit,) = finding.cells, finding.other_digits
    why = f"{_pivot_cases(finding, position)} So one of these three cells is {digit}. {seeing_all(digit)}"
    links: list[Link] = []
    for wing, other in marks_in(position, finding.other_cells):
        if other != digit:
            links.append(Link(((pivot, other),), ((wing, other),), strong=False))
            links.append(Link(((wing, other),), ((wing, digit),), strong=True))
    return _wing(finding, position, why, tuple(links))


def w_wing(finding: Finding, position: Position) -> Step:
    (digit,), joining, twins = finding.other_digits, finding.nodes[1][1], cells_named(finding.other_cells)
    why = (
        f"{twins} are each {digit} or {joining}. They cannot both be {joining}: that would rule out "
        f"{cells_named(finding.cells)}, the only places for {joining} in {units_named(finding.units)}. "
        f"{_one_of_both(finding)}"
    )
    marks = marks_in(position, finding.other_cells) + marks_in(position, finding.cells, [joining])
    return step_for(finding, twins, why, marks, finding.units, links_of(finding))
