"""Which steps of a solution the later ones rest on.

A step rests on a cell, or a digit in a unit, whenever its pattern has all the options that are left there.
So it needs every step that removed one of the other options, unless that one has been ruled out again.
"""

from collections.abc import Iterator, Sequence

from ninefold._board.classic import CELLS, PEERS, UNITS, UNITS_OF
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.step import Candidate, Step


def _in_cell(cell: int) -> set[Candidate]:
    return {(cell, digit) for digit in range(1, 10)}


def _in_unit(unit: int, digit: int) -> set[Candidate]:
    return {(cell, digit) for cell in UNITS[unit]}


def _pattern(step: Step) -> Iterator[Candidate]:
    yield from step.candidates
    for substep in step.substeps:
        yield from substep.eliminations
        yield from _pattern(substep)


def _premises(finding: Finding, step: Step, position: Position) -> set[Candidate]:
    """The candidates that must be gone for the step to hold."""
    pattern = set(_pattern(step))
    if finding.reads_every_cell:
        constraints = list(map(_in_cell, CELLS))
    elif "singles" in finding.rung.technique.families:
        ((cell, digit),) = pattern
        constraints = [_in_unit(finding.units[0], digit) if finding.units else _in_cell(cell)]
    else:
        places = {(unit, digit) for cell, digit in pattern for unit in UNITS_OF[cell]}
        touched = [*(_in_unit(*each) for each in places), *map(_in_cell, {cell for cell, _ in pattern})]
        constraints = [options for options in touched if not any(map(position.has, options - pattern))]
    return {candidate for options in constraints for candidate in options if not position.has(candidate)}


def needed(path: Sequence[tuple[Finding, Step]], position: Position, pinned: int) -> list[int]:
    """The indices of the placements, of the `pinned` step, and of all that they rest on."""
    premises = []
    for finding, step in path:
        premises.append(_premises(finding, step, position))
        position.apply(step)

    wanted: set[Candidate] = set()
    kept = []
    for index, (finding, step) in reversed(list(enumerate(path))):
        if step.placements or index == pinned or not wanted.isdisjoint(step.eliminations):
            kept.append(index)
            wanted.difference_update(finding.reach)
            for cell, digit in step.placements:
                wanted -= _in_cell(cell) | {(peer, digit) for peer in PEERS[cell]}
            wanted |= premises[index]
    return kept[::-1]
