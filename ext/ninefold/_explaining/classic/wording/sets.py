"""Arguments about the digits in a few cells: ALS-XZ, Sue de Coq and aligned exclusion."""

from itertools import combinations, product

from ninefold._board.classic import PEERS, cell_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import (
    cells_named,
    digits_in,
    listed,
    marks_in,
    step_for,
    units_named,
)
from ninefold._explaining.step import Link, Step


def als_xz(finding: Finding, position: Position) -> Step:
    groups = finding.cells, finding.other_cells
    first, second = (f"{cells_named(cells)}, with {listed(digits_in(position, cells))}" for cells in groups)
    why = (
        f"One group is {first}. The other is {second}. Each has one digit more than it has cells, so it "
        f"goes without just one. Only one group can have {listed(finding.digits, 'and only one can have')}, "
        "because each place for it in one group shares a row, column or box with each in the other. "
    )
    if len(finding.digits) > 1:
        why += "So each group takes one of the two, and needs all its other digits too."
    else:
        needed = listed(sorted({digit for _, digit in finding.eliminations}))
        why += (
            f"The group that goes without needs all its other digits, {needed} included, so a cell that sees "
            "every place for such a digit in both groups cannot have it."
        )
    links = tuple(
        Link(marks_in(position, groups[0], [digit]), marks_in(position, groups[1], [digit]), strong=False)
        for digit in finding.digits
    )
    where = f"{cells_named(groups[0])}, together with {cells_named(groups[1])}"
    return step_for(
        finding, where, why, marks_in(position, groups[0] + groups[1]), links=links, groups=groups
    )


def sue_de_coq(finding: Finding, position: Position) -> Step:
    core, (in_line, _), (in_box, _) = finding.cells, *finding.nodes
    line, box, cells = units_named(finding.units), units_named(finding.other_units), core + in_line + in_box
    why = (
        f"{cells_named(core)}, where {line} meets {box}, have {listed(digits_in(position, core))}. Add "
        f"{cells_named(in_line)} from {line}, with {listed(digits_in(position, in_line))}, and "
        f"{cells_named(in_box)} from {box}, with {listed(digits_in(position, in_box))}. "
        f"No digit can stand twice in these {len(cells)} cells"
    )
    if twice := sorted({*digits_in(position, in_line)} & {*digits_in(position, in_box)}):
        why += f", but for {listed(twice)}"
    why += (
        f", so there are only just enough to fill them. They use up {listed(finding.digits)} in {line}, "
        f"and {listed(finding.other_digits)} in {box}."
    )
    units, groups = finding.units + finding.other_units, (core, in_line, in_box)
    return step_for(
        finding, f"where {line} meets {box}", why, marks_in(position, cells), units, groups=groups
    )


def aligned_exclusion(finding: Finding, position: Position) -> Step:
    ((cell, digit),) = finding.eliminations
    others = [other for other in finding.cells if other != cell]
    ways = {watcher: list[str]() for watcher in finding.other_cells}
    repeats = False
    for digits in product(*map(position.digits, others)):
        filled = [(cell, digit), *zip(others, digits, strict=True)]
        if any(one[1] == other[1] and one[0] in PEERS[other[0]] for one, other in combinations(filled, 2)):
            repeats = True
        else:
            emptied = next(watcher for watcher in ways if {*position.digits(watcher)} <= {digit, *digits})
            ways[emptied].append(listed(digits))
    sentences = [f"{cells_named(finding.cells)} each see {cells_named(finding.other_cells)}."]
    sentences.append(f"Try {digit} in {cell_name(cell)} with each way to fill {cells_named(others)}.")
    sentences += [
        f"With {', or with '.join(failing)}, nothing is left for {cell_name(watcher)}."
        for watcher, failing in ways.items()
        if failing
    ]
    sentences.append("Any other way repeats a digit." if repeats else "There is no other way.")
    marks = ((cell, digit), *marks_in(position, [*others, *finding.other_cells]))
    where = f"{cells_named(finding.cells)}, and the cells that see them all"
    return step_for(finding, where, " ".join(sentences), marks, groups=(finding.cells, finding.other_cells))
