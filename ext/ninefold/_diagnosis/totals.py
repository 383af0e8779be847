"""A killer whose totals do not add up to those of its rows, and which of them was miscopied."""

from difflib import SequenceMatcher

from ninefold._clues.sums import Cage
from ninefold._model.sudoku import Sudoku
from ninefold._solving.trials import Question, Trial, each

_PATIENCE = 20_000  # nodes for each guess at the typo


def _slip(typed: int, meant: int) -> tuple[int, int]:
    """How unlikely it is: the characters that differ, unless they were swapped, and then how far off it
    is."""
    one, other = str(typed), str(meant)
    shared = SequenceMatcher(a=one, b=other).find_longest_match().size
    return 1 if one == other[::-1] else max(len(one), len(other)) - shared, abs(typed - meant)


def wrong_totals(sudoku: Sudoku) -> Question[str]:
    """Some sentences, or "" unless cages fill the grid and add to the wrong number."""
    board = sudoku._board
    totals = {
        at: clue.value
        for at, clue in enumerate(sudoku.constraints)
        if isinstance(clue, Cage) and clue.value is not None
    }
    caged = sorted(cell for at in totals for cell in sudoku.constraints[at]._cells())
    if (
        not board.plan.houses
        or len(board.grids) > 1
        or len(board.digits) != board.side
        or caged != list(range(board.size))
    ):
        return ""
    expected = sum(board.digits) * board.size // board.side
    if not (missing := expected - sum(totals.values())):
        return ""

    def guess(at: int) -> Trial:
        clues = [*sudoku.constraints]
        clues[at] = clues[at]._with(value=totals[at] + missing)
        return Trial(sudoku._with(constraints=clues), 2, _PATIENCE)

    counts = yield from each(map(guess, totals), len(totals))
    mended = [
        (count, _slip(total, total + missing), at)
        for (at, total), count in zip(totals.items(), counts, strict=True)
        if count
    ]
    verdict = f"The cage totals add to {expected - missing}, and must add to {expected}."
    if not mended:
        return f"{verdict} No change to one total mends that."
    at = min(mended)[-1]
    corner = board.name(min(sudoku.constraints[at]._cells()))
    return f"{verdict} Most likely the {totals[at]} at {corner} should be {totals[at] + missing}."
