"""What keeps a hint from going on: a puzzle that is not proper, or a player's mistake to undo."""

from collections.abc import Sequence

from ninefold._board.errors import PuzzleError
from ninefold._explaining.step import Candidate, Step


def require_unique(solutions: int, premises: str) -> None:
    if not solutions:
        raise PuzzleError(f"this puzzle has no solution, so one of its {premises} must be wrong")
    if solutions > 1:
        raise PuzzleError("this puzzle has more than one solution, so logic alone cannot finish it")


def stuck(empty: int) -> PuzzleError:
    return PuzzleError(f"with {empty} cells still empty, the puzzle needs a technique that was left out")


def wrong_entry(entry: Candidate, named: str, area: str, cause: str, marks: Sequence[int]) -> Step:
    """It is `named` as in "5 in r1c1". Any `marks` are for the emptied cell."""
    remedy = "Take it out, and pencil in the cell's candidates" if marks else "Take it out"
    return Step(
        "Wrong Entry",
        where=f"Check your entries in {area}.",
        what="Wrong Entry: a digit that you entered is not the right one.",
        why=f"The {named} is wrong: {cause or 'the puzzle cannot be finished with it there'}. {remedy}.",
        cells=entry[:1],
        retractions=(entry,),
        restorations=tuple((entry[0], mark) for mark in marks),
    )


def missing_candidate(candidate: Candidate, named: str, area: str) -> Step:
    return Step(
        "Missing Candidate",
        where=f"Check your pencil marks in {area}.",
        what="Missing Candidate: a cell's pencil marks leave out the digit that belongs there.",
        why=f"Nothing rules out {named}, but it is not pencilled in. Add it.",
        cells=candidate[:1],
        restorations=(candidate,),
    )
