"""What a player must undo before any deduction can be trusted."""

from ninefold._board.classic import UNITS, UNITS_OF, cell_name, unit_name
from ninefold._explaining.classic.wording.phrases import box_of
from ninefold._explaining.step import Step


def wrong_entry(cell: int, digit: int, right: str, marks: list[str]) -> Step:
    """`right` is the line of the givens and the correct entries, and `marks` are for the emptied cell."""
    clashes = [(unit, peer) for unit in UNITS_OF[cell] for peer in UNITS[unit] if right[peer] == str(digit)]
    cause = "the puzzle cannot be finished with it there"
    for unit, peer in clashes[:1]:
        cause = f"{unit_name(unit)} already has its {digit} in {cell_name(peer)}"
    remedy = "Take it out, and pencil in the cell's candidates" if marks else "Take it out"
    return Step(
        "Wrong Entry",
        where=f"Check your entries in {unit_name(box_of(cell))}.",
        what="Wrong Entry: a digit that you entered is not the right one.",
        why=f"The {digit} in {cell_name(cell)} is wrong: {cause}. {remedy}.",
        units=(box_of(cell),),
        cells=(cell, *(peer for _, peer in clashes[:1])),
        retractions=((cell, digit),),
        restorations=tuple((cell, int(mark)) for mark in marks),
    )


def missing_candidate(cell: int, digit: int) -> Step:
    return Step(
        "Missing Candidate",
        where=f"Check your pencil marks in {unit_name(box_of(cell))}.",
        what="Missing Candidate: a cell's pencil marks leave out the digit that belongs there.",
        why=f"Nothing rules out {digit} in {cell_name(cell)}, but it is not pencilled in. Add it.",
        units=(box_of(cell),),
        cells=(cell,),
        restorations=((cell, digit),),
    )
