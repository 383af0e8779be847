"""Chains, from a Skyscraper to an alternating inference chain."""

from __future__ import annotations

from ninefold._grid import UNITS, UNITS_OF, cell_name, unit_name
from ninefold._techniques.wording.phrases import cells_named, links_of, seeing_all, step_for, units_named

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from ninefold._techniques.engine import Finding, Position
    from ninefold._techniques.step import Step

Node = tuple[tuple[int, ...], int]


def _is(node: Node) -> str:
    return f"{cells_named(node[0], 'or')} is {node[1]}"


def _is_not(node: Node) -> str:
    return f"{cells_named(node[0])} {'are' if len(node[0]) > 1 else 'is'} not {node[1]}"


def _forces(false: Node, true: Node, position: Position) -> str:
    if false[0] == true[0]:
        return f"it is {true[1]}"
    cells, digit = {*false[0], *true[0]}, true[1]
    unit = next(
        unit
        for unit in UNITS_OF[true[0][0]]
        if cells == {cell for cell in UNITS[unit] if digit in position.digits(cell)}
    )
    return f"the {digit} of {unit_name(unit)} is in {cells_named(true[0], 'or')}"


def _conclusion(first: Node, last: Node, is_loop: bool) -> str:
    if is_loop:
        return (
            f"If instead {_is(first)}, then {_is_not(last)}, and the chain runs backwards. "
            "What both directions rule out is impossible."
        )
    if first == last:
        return f"That contradicts the start, so {_is(first)} after all."
    if first[1] == last[1]:
        return f"So {cells_named(first[0] + last[0], 'or')} is {first[1]}. {seeing_all(first[1])}"
    return f"So {_is(first)}, or {_is(last)}. What both of those rule out is impossible."


def chain(finding: Finding, position: Position) -> Step:
    nodes = finding.nodes
    first, last = nodes[0], nodes[-1]
    sentences = [f"If {_is_not(first)}, {_forces(first, nodes[1], position)}."]
    for false, true in zip(nodes[2::2], nodes[3::2], strict=True):
        sentences.append(f"Then {_is_not(false)}, so {_forces(false, true, position)}.")
    sentences.append(_conclusion(first, last, finding.is_loop))

    if finding.units:
        where = f"the {first[1]}s in {units_named(finding.units)}"
    elif all(digit == first[1] for _, digit in nodes):
        where = f"the {first[1]}s, starting from {cell_name(first[0][0])}"
    else:
        where = f"what follows if {_is_not(first)}"
    marks = [(cell, digit) for cells, digit in nodes for cell in cells]
    return step_for(finding, where, " ".join(sentences), marks, finding.units, links_of(finding))
