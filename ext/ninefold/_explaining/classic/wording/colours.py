"""Colouring, and remote pairs."""

from collections.abc import Iterator

from ninefold._board.classic import PEERS, UNITS, cell_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.classic.wording.phrases import cells_named, links_of, listed, marks_in, step_for
from ninefold._explaining.step import Link, Step

Cells = tuple[int, ...]

_TRAP = 1


def _conjugates(position: Position, digit: int, false: Cells, true: Cells) -> Iterator[Link]:
    for unit in UNITS:
        places = [cell for cell in unit if position.has((cell, digit))]
        for start, end in (places, places[::-1]) if len(places) == 2 else ():
            if start in false and end in true:
                yield Link(((start, digit),), ((end, digit),), strong=True)


def _touch(one: Cells, other: Cells, digit: int) -> tuple[str, Link]:
    start, end = next((start, end) for start in one for end in other if end in PEERS[start])
    return f"{cell_name(start)} sees {cell_name(end)}", Link(((start, digit),), ((end, digit),), strong=False)


def _coloured(finding: Finding, position: Position, why: str, links: list[Link]) -> Step:
    digit, colours = finding.nodes[0][1], tuple(cells for cells, _ in finding.nodes)
    named = "; ".join(
        f"{letter} is {cells_named(cells)}" for letter, cells in zip("ABCD", colours, strict=False)
    )
    why = (
        f"Wherever {digit} has two places in a row, column or box, give them opposite colours: {named}. {why}"
    )
    where = f"the {digit}s, starting from {cell_name(colours[0][0])}"
    marks = marks_in(position, sum(colours, ()), [digit])
    return step_for(finding, where, why, marks, links=tuple(dict.fromkeys(links)), groups=colours)


def simple(finding: Finding, position: Position) -> Step:
    (first, digit), (second, _) = finding.nodes
    why = f"Either all of A are {digit}, or all of B. "
    if finding.variant == _TRAP:
        why += f"So a cell that sees both colours cannot be {digit}."
        return _coloured(finding, position, why, [*_conjugates(position, digit, first, second)])
    clash, link = _touch(first, first, digit)
    why += f"But {clash}, so it cannot be A."
    return _coloured(finding, position, why, [*_conjugates(position, digit, second, first), link])


def multiple(finding: Finding, position: Position) -> Step:
    (a, digit), (b, _), (c, _), (d, _) = finding.nodes
    clash, link = _touch(a, c, digit)
    links = [*_conjugates(position, digit, b, a), link, *_conjugates(position, digit, c, d)]
    why = f"One of A and B is {digit} throughout, and so is one of C and D. "
    if finding.variant == _TRAP:
        why += f"A and C cannot both be, since {clash}. So B or D is, "
        why += f"and a cell that sees both cannot be {digit}."
    else:
        other_clash, other_link = _touch(a, d, digit)
        why += f"A would rule out both C and D, since {clash} and {other_clash}. So it cannot be A."
        links.append(other_link)
    return _coloured(finding, position, why, links)


def remote_pair(finding: Finding, position: Position) -> Step:
    chain = [cell for (cell,), _ in finding.nodes[::2]]
    odd, even = tuple(chain[::2]), tuple(chain[1::2])
    why = (
        f"{cells_named(chain)} are each {listed(finding.digits, 'or')}, and each sees the next. So "
        f"{cells_named(odd)} have one of those digits, and {cells_named(even)} the other. A cell that sees "
        "one of each kind can have neither."
    )
    where = f"the cells that are {listed(finding.digits, 'or')}"
    return step_for(
        finding, where, why, marks_in(position, chain), links=links_of(finding), groups=(odd, even)
    )
