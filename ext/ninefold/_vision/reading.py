"""From pixels to a puzzle. docs/photos.md has the method."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ninefold import Sudoku, clues
from ninefold._board.errors import PuzzleError
from ninefold._vision.attempt import Attempt
from ninefold._vision.cells import Straight, flatten
from ninefold._vision.finder import Finder
from ninefold._vision.grids import Grid, find_grids, grids_at
from ninefold._vision.marks import Edge
from ninefold._vision.model import CROSSED_OUT, PENCILLED, ZERO
from ninefold._vision.proving import text_of, unseen_rule
from ninefold._vision.sight import Sight

NO_GRID = "no Sudoku grid was found in the picture"
_MOST_GRIDS = 6
_SURE_ENTRY, _SURE_BLANK = 0.9, 0.8
_SURE_HAND = 2  # odds
_ODDS_OF_RIGHT = 300  # against any one wrong digit


class Reading(NamedTuple):
    sudoku: Sudoku
    entries: str
    refusal: str
    """Why `sudoku` may not be the puzzle in the picture, and so must get no verdict. Or else empty."""
    warnings: list[str]
    doubtful: list[int]
    """Cells whose digit, or its kind, may have been misread."""
    unsure_kinds: list[int]
    """Cells whose givens may all be entries, and whose entries givens."""
    doubtful_totals: dict[int, list[int]]
    """By the first cell of a cage, its likeliest totals."""
    doubtful_cages: list[Edge]
    doubtful_walls: list[Edge]
    unaided: str
    """The givens as they would be without the solver's help."""
    runners_up: list[str]
    """For each cell, its three likeliest symbols."""
    corners: list[complex]
    straight: Straight

    @property
    def in_doubt(self) -> list[int]:
        """Every cell that has any doubt on it or at its edge."""
        edges = (cell for edge in (*self.doubtful_cages, *self.doubtful_walls) for cell in edge)
        return sorted({*self.doubtful, *self.unsure_kinds, *self.doubtful_totals, *edges})


def _distinct(grids: Iterable[Grid]) -> Iterator[Grid]:
    seen: list[Grid] = []
    for grid in grids:
        near = grid.cell_area**0.5 / 8
        alike = (old.corners for old in seen if old.side == grid.side)
        if not any(all(min(abs(a - b) for b in old) < near for a in grid.corners) for old in alike):
            seen.append(grid)
            yield grid


def _likeliest(chances: Sequence[float]) -> list[int]:
    return sorted(range(len(chances)), key=lambda value: -chances[value])[:3]


def _is_unsure(entry: Sight, right: int) -> bool:
    """A player is far more often right than wrong. That may raise a doubt, but never changes an entry."""
    own = entry.chances[entry.digit]
    if own < _SURE_ENTRY or 0 < entry.by_hand < _SURE_HAND:
        return True
    return right not in (0, entry.digit) and entry.chances[right] * _ODDS_OF_RIGHT > own


def _names(cells: Sequence[int], side: int) -> str:
    named = ", ".join(f"r{cell // side + 1}c{cell % side + 1}" for cell in cells[:3])
    return named + f" and {len(cells) - 3} more" * (len(cells) > 3)


def _refusal(attempt: Attempt) -> str:
    if strays := attempt.unread():
        names = " and ".join(dict.fromkeys(stray.name for stray in strays))
        cells = sorted({cell for stray in strays for cell in stray.cells})
        return f"the grid has {names} that were not read" + f", at {_names(cells, attempt.side)}" * bool(
            cells
        )
    if attempt.regions.shapes and len(attempt.regions.shapes) != attempt.side:
        return f"the grid has walls that were not read as {attempt.side} regions of {attempt.side} cells"
    if not (attempt.is_proper or attempt.rules.is_classic):
        kind = attempt.rules.sudoku(attempt.choice.reading)._kind
        return f"this looks like {kind}, but not all of it was read: no reading has exactly one solution"
    if not attempt.rules.is_classic and (cells := attempt.undecided()):
        return f"the solution depends on what is printed in {_names(cells, attempt.side)}, which is unclear"
    if not attempt.is_proper and (rule := unseen_rule(attempt.choice.reading)):
        return f"the digits alone have many solutions, so {rule} was not read"
    return ""


def _warnings(attempt: Attempt) -> Iterator[str]:
    def cells_with(symbol: int) -> list[int]:
        return [cell for cell, sight in enumerate(attempt.sights) if sight.symbol == symbol]

    for symbol, name in ((PENCILLED, "small pencil marks"), (CROSSED_OUT, "crossings-out")):
        if cells := [cell for cell in cells_with(symbol) if not attempt.sights[cell].digit]:
            yield f"{name} were left out, in {_names(cells, attempt.side)}"
    if attempt.side == 16 and cells_with(ZERO):
        yield "each 0 was read as G, the sixteenth digit"
    if attempt.unsure_kinds:
        yield "the givens and the entries may be the other way round"
    if any(isinstance(clue, clues.Negative) for clue in attempt.rules.others):
        yield "all the dots were taken to be given, as the puzzle has several solutions otherwise"
    if attempt.rules.is_classic and not attempt.is_proper:
        yield "no reading of the picture is a puzzle with exactly one solution"


def _reading(attempt: Attempt) -> Reading:
    sights, choice, size = attempt.sights, attempt.choice, attempt.side**2
    entered = {cell: sight for cell, sight in enumerate(sights) if sight.digit and not choice.reading[cell]}
    solution = attempt.rules.solution(choice.reading) if attempt.is_proper and entered else [0] * size
    unsure = [cell for cell, sight in entered.items() if _is_unsure(sight, solution[cell])]
    unsure += (cell for cell, sight in enumerate(sights) if sight.symbol == CROSSED_OUT)
    blanks = ((cell, sight) for cell, sight in enumerate(sights) if not sight.digit and sight.by_hand > 0)
    unsure += (cell for cell, sight in blanks if sight.chances[0] < _SURE_BLANK)
    totals = {
        cage[0]: [total for total in _likeliest(chances) if total]
        for unknown, (cage, chances) in enumerate(attempt.cages.totals.items(), size)
        if unknown in choice.doubtful or not choice.reading[unknown]
    }
    return Reading(
        sudoku=attempt.rules.sudoku(choice.reading),
        entries=text_of(bytes(sight.digit * (cell in entered) for cell, sight in enumerate(sights))),
        refusal=_refusal(attempt),
        warnings=list(_warnings(attempt)),
        doubtful=sorted({*unsure, *(cell for cell in choice.doubtful if cell < size)}),
        unsure_kinds=attempt.unsure_kinds,
        doubtful_totals=totals,
        doubtful_cages=attempt.cages.doubtful,
        doubtful_walls=attempt.regions.doubtful,
        unaided=text_of(choice.unaided[:size]),
        runners_up=[text_of(bytes(_likeliest(sight.chances))) for sight in sights],
        corners=attempt.grid.corners,
        straight=attempt.marks.straight,
    )


def _is_part_of(small: Grid, large: Grid) -> bool:
    return small.side < large.side and large.holds(sum(small.corners) / 4) and not large.goes_on


def read_pixels(pixels: bytes, width: int, height: int, corners: Sequence[complex] | None = None) -> Reading:
    """`pixels` are RGBA. It takes the grid at `corners`, or else the largest that is a puzzle."""
    if min(width, height) < 2:
        raise PuzzleError(NO_GRID)
    pixels = flatten(pixels)
    finder = Finder(pixels, width, height)
    attempts: list[Attempt] = []
    for grid in islice(_distinct(grids_at(finder, corners) if corners else find_grids(finder)), _MOST_GRIDS):
        if any(each.grid.is_beyond_doubt and _is_part_of(grid, each.grid) for each in attempts):
            continue
        attempt = Attempt(pixels, width, height, grid)
        written = sum(sight.digit > 0 for sight in attempt.sights) + len(attempt.cages.totals)
        drawn = len(attempt.rules.others) + sum(stray.odds >= 1 for stray in attempt.unread())
        has_clues = written + drawn >= grid.side - 1 or (drawn and grid.is_beyond_doubt)
        # Part of a larger grid, such as graph paper, counts only if it reads as a puzzle.
        if corners or attempt.is_proper or (has_clues and not grid.goes_on):
            attempts.append(attempt)
        if attempt.is_clean and not _is_full(attempt):
            return _reading(attempt)
    # A full grid beside the puzzle is most often the last one's solution.
    puzzles = [each for each in attempts if each.is_proper and not _is_full(each)]
    if not attempts:
        raise PuzzleError(NO_GRID)
    return _reading(min(puzzles, key=lambda attempt: attempt.cost, default=attempts[0]))


def _is_full(attempt: Attempt) -> bool:
    return all(attempt.choice.reading[: attempt.side**2])
