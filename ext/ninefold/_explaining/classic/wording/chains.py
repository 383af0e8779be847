"""Chains, from a Skyscraper to an alternating inference chain."""

from ninefold._board.classic import cell_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import (
    candidates_of,
    cells_named,
    forces,
    is_false,
    is_true,
    links_of,
    listed,
    marks_in,
    seeing_all,
    step_for,
    units_named,
)
from ninefold._explaining.step import Step


def _conclusion(finding: Finding) -> str:
    first, last = finding.nodes[0], finding.nodes[-1]
    if finding.is_loop:
        return (
            f"If instead {is_true(first)}, then {is_false(last)}, and the chain runs backwards. "
            "What both directions rule out is impossible."
        )
    if first == last:
        return f"That contradicts the start, so {is_true(first)} after all."
    if first[1] != last[1]:
        return f"So {is_true(first)}, or {is_true(last)}. What both of those rule out is impossible."
    return f"So {is_true((tuple(sorted({*first[0], *last[0]})), first[1]))}. {seeing_all(first[1])}"


def chain(finding: Finding, position: Position) -> Step:
    nodes, first = finding.nodes, finding.nodes[0]
    sentences = [f"If {is_false(first)}, {forces(first, nodes[1], position, finding.sets[0])}."]
    for false, true, within in zip(nodes[2::2], nodes[3::2], finding.sets[2::2], strict=True):
        sentences.append(f"Then {is_false(false)}, so {forces(false, true, position, within)}.")
    sentences.append(_conclusion(finding))
    if finding.digits:
        ends = cells_named(sorted({*(finding.sets[0] or first[0]), *(finding.sets[-1] or nodes[-1][0])}))
        sentences.append(f"In the same way, {ends} must hold {listed(finding.digits)} between them.")

    if finding.units:
        where = f"the {first[1]}s in {units_named(finding.units)}"
    elif all(digit == first[1] for _, digit in nodes):
        where = f"the {first[1]}s, starting from {cell_name(first[0][0])}"
    else:
        where = f"what follows if {is_false(first)}"
    groups = tuple(filter(None, finding.sets[::2]))
    marks = [*(mark for node in nodes for mark in candidates_of(node)), *marks_in(position, sum(groups, ()))]
    return step_for(finding, where, " ".join(sentences), marks, finding.units, links_of(finding), groups)
