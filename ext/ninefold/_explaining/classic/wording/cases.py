"""Arguments by cases that all reach one conclusion: forcing chains and the Death Blossom."""

from collections.abc import Iterator

from ninefold._board.classic import cell_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import (
    Node,
    candidates_of,
    cells_named,
    forces,
    is_false,
    is_true,
    listed,
    marks_in,
    step_for,
    units_named,
)
from ninefold._explaining.step import Link, Step


def _case(
    finding: Finding, position: Position, nodes: list[Node], why: str, within: tuple[int, ...] = ()
) -> Step:
    """The nodes are true and false by turns."""
    ends = list(map(candidates_of, nodes))
    pattern = tuple(dict.fromkeys([*sum(ends, ()), *marks_in(position, within)]))
    return Step(
        "Case",
        why=why,
        units=finding.units,
        cells=tuple(dict.fromkeys(cell for cell, _ in pattern)),
        candidates=pattern,
        links=tuple(Link(ends[index], end, strong=index % 2 == 1) for index, end in enumerate(ends[1:])),
        groups=(within,) if within else (),
        placements=finding.placements,
        eliminations=finding.eliminations,
    )


def _by_cases(finding: Finding, where: str, opening: str, cases: list[Step], conclusion: str) -> Step:
    why = " ".join([opening, *(case.why for case in cases), conclusion])
    marks = [candidate for case in cases for candidate in case.candidates]
    links = tuple(dict.fromkeys(link for case in cases for link in case.links))
    groups = tuple(dict.fromkeys(group for case in cases for group in case.groups))
    step = step_for(finding, where, why, marks, finding.units, links, groups)
    step.cases = tuple(cases)
    return step


def _chains(finding: Finding) -> Iterator[list[Node]]:
    ((cell, digit),), start = finding.placements or finding.eliminations, 0
    for index, node in enumerate(finding.nodes):
        if node == ((cell,), digit):
            yield finding.nodes[start : index + 1]
            start = index + 1


def _tell(nodes: list[Node], position: Position) -> str:
    moves = [
        f"{is_false(false)}, so {forces(false, true, position)}"
        for false, true in zip(nodes[1::2], nodes[2::2], strict=False)
    ]
    if len(nodes) % 2 == 0:
        moves.append(is_false(nodes[-1]))
    return f"If {is_true(nodes[0])}, {'; then '.join(moves) or 'there is nothing to show'}."


def forcing_chain(finding: Finding, position: Position) -> Step:
    chains = list(_chains(finding))
    if finding.cells:
        where = f"what follows from each candidate of {cells_named(finding.cells)}"
        opening = f"{cells_named(finding.cells)} is {listed(position.digits(finding.cells[0]), 'or')}."
    else:
        subject = f"{finding.digits[0]} of {units_named(finding.units)}"
        where = f"what follows from each place for the {subject}"
        opening = f"The {subject} is in {cells_named((nodes[0][0][0] for nodes in chains), 'or')}."
    end = chains[0][-1]
    conclusion = f"{is_true(end)}. Place {end[1]} there" if finding.placements else is_false(end)
    cases = [_case(finding, position, nodes, _tell(nodes, position)) for nodes in chains]
    return _by_cases(finding, where, opening, cases, f"In every case, {conclusion}.")


def death_blossom(finding: Finding, position: Position) -> Step:
    (stem,), (digit,) = finding.cells, finding.digits
    cases = []
    for lost, kept, petal in zip(finding.nodes[::2], finding.nodes[1::2], finding.sets[::2], strict=True):
        option = (finding.cells, lost[1])
        why = f"If {is_true(option)}, {is_false(lost)}, so {forces(lost, kept, position, petal)}."
        cases.append(_case(finding, position, [option, lost, kept], why, petal))
    return _by_cases(
        finding,
        f"{cell_name(stem)} and the groups of cells that it sees",
        f"{cell_name(stem)} is {listed(position.digits(stem), 'or')}.",
        cases,
        f"So a cell that sees all of those places for {digit} cannot be {digit}.",
    )
