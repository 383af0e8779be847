"""A killer whose totals do not add up to those of its rows, and which of them was miscopied."""

from difflib import SequenceMatcher
from itertools import takewhile

from ninefold._clues.sums import Cage
from ninefold._model.sudoku import Sudoku
from ninefold._solving.trials import Question, Trial, each

_PATIENCES = (20_000, 160_000, 1_280_000)  # nodes for each guess at the typo, until one is proved right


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

    def guess(at: int, patience: int) -> Trial:
        clues = [*sudoku.constraints]
        clues[at] = clues[at]._with(value=totals[at] + missing)
        return Trial(sudoku._with(constraints=clues), 2, patience)

    likeliest = sorted(totals, key=lambda at: _slip(totals[at], totals[at] + missing))
    counts: dict[int, int | None] = dict.fromkeys(likeliest)
    for patience in _PATIENCES:
        untold = [at for at in takewhile(lambda at: counts[at] != 1, likeliest) if counts[at] is None]
        found = yield from each((guess(at, patience) for at in untold), len(untold))
        counts.update(zip(untold, found, strict=True))
    verdict = f"The cage totals add to {expected - missing}, and must add to {expected}."
    if not (mended := [at for count in (1, 2) for at in likeliest if counts[at] == count]):
        return verdict if None in counts.values() else f"{verdict} No change to one total mends that."
    total, corner = totals[mended[0]], board.name(min(sudoku.constraints[mended[0]]._cells()))
    return f"{verdict} Most likely the {total} at {corner} should be {total + missing}."
