"""A proof by contradiction, told one forced digit at a time."""

from functools import partial

from ninefold._board.classic import cell_name, unit_name
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.technique import Fact, Finding
from ninefold._explaining.classic.wording.phrases import removals
from ninefold._explaining.step import Candidate, Link, Step


def _placement(fact: Fact, lost: tuple[Candidate, ...], ruled_out: tuple[Candidate, ...]) -> Step:
    cell, digit = fact.candidate
    if fact.reason == "supposed":
        technique, why = "Supposition", f"Suppose {cell_name(cell)} is {digit}."
    elif fact.unit is None:
        technique, why = "Naked Single", f"Then {cell_name(cell)} is {digit}, its only candidate left."
    else:
        technique = "Hidden Single"
        why = f"Then {cell_name(cell)} is {digit}, the only place left for {digit} in {unit_name(fact.unit)}."
    node = (fact.candidate,)
    links = [Link(lost, node, strong=True)] if lost else []
    links += [Link(node, (rival,), strong=False) for rival in ruled_out]
    return Step(
        technique,
        why=f"{why} That rules out {removals(ruled_out, 'in')}.",
        units=() if fact.unit is None else (fact.unit,),
        cells=(cell,),
        candidates=node,
        links=tuple(links),
        placements=node,
        eliminations=ruled_out,
    )


def _breakdown(fact: Fact) -> str:
    cell, digit = fact.candidate
    if fact.unit is None:
        return f"{cell_name(cell)} has no candidate left"
    return f"{unit_name(fact.unit)} has no place left for {digit}"


def _dead_end(fact: Fact, lost: tuple[Candidate, ...]) -> Step:
    return Step(
        "Dead End",
        why=f"Now {_breakdown(fact)}, so the supposition was wrong.",
        units=() if fact.unit is None else (fact.unit,),
        cells=tuple(dict.fromkeys(cell for cell, _ in lost)),
        candidates=lost,
    )


def _refutation(substeps: list[Step], end: Fact) -> Step:
    cell, digit = supposed = substeps[0].placements[0]
    technique = "Nested Contradiction" if any(step.substeps for step in substeps) else "Contradiction"
    moves = len(substeps) - 2
    return Step(
        technique,
        where=f"Look at what follows if {cell_name(cell)} is {digit}.",
        why=f"If {cell_name(cell)} is {digit}, then after {moves} forced move{'s' * (moves != 1)} "
        f"{_breakdown(end)}. That is a contradiction. Remove {digit} from {cell_name(cell)}.",
        cells=tuple(dict.fromkeys((cell, *substeps[-1].cells))),
        candidates=(supposed,),
        eliminations=(supposed,),
        substeps=tuple(substeps),
    )


def argument(finding: Finding, position: Position) -> Step:
    prove = partial(position.disprove, finding.eliminations[0], finding.variant, bool(finding.digits))
    # Whether short nested proofs are enough can depend on the order of the search.
    facts = prove(finding.rung.size) or prove(0)
    ruled_out: dict[int, list[Candidate]] = {}
    for fact in facts:
        if fact.reason == "ruled out":
            ruled_out.setdefault(fact.parents[0], []).append(fact.candidate)

    # The steps so far under each open supposition, outermost first, below a list for the finished argument.
    levels: list[list[Step]] = [[]]
    for index, fact in enumerate(facts):
        lost = tuple(facts[parent].candidate for parent in fact.parents)
        if fact.reason == "supposed":
            levels.append([])
        if fact.reason in ("supposed", "forced"):
            levels[-1].append(_placement(fact, lost, tuple(sorted(ruled_out[index]))))
        elif fact.reason == "impossible":
            substeps = [*levels.pop(), _dead_end(fact, lost)]
            levels[-1].append(_refutation(substeps, fact))
    return levels[0][0]
