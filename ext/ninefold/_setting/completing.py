"""Adds givens to a setter's draft, as few as can be found."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells
from ninefold._board.symmetry import orbits
from ninefold._model.sudoku import Sudoku
from ninefold._setting.isolating import isolate
from ninefold._setting.order import checked_difficulty
from ninefold._setting.patience import GivenUpError, most_seconds, patiently
from ninefold._setting.seeds import Dice
from ninefold._setting.trials import Trials, givens_in, with_givens
from ninefold._solving.effort import Effort
from ninefold._solving.puzzle import Puzzle, as_any_record

_MOST_LISTED = 3000
_PATIENCE = 30_000  # nodes, to list them
_GUESSES = 200  # for each given that is carved
_WORK_FOR_ALL, _WORK_FOR_PART = 1_500_000, 30_000
_FRUITLESS_ROUNDS = 12
_STARTS = 4
_MOST_GRADED, _COMPARED = 300, 8


class Completion(NamedTuple):
    sudoku: Sudoku
    is_fewest: bool
    """Whether that is proved."""


class _Completer:
    """An answer is a solution, and the orbits of blank cells in which it is given."""

    def __init__(self, draft: Sudoku, seed: int, symmetry: str, effort: Effort) -> None:
        groups = orbits(symmetry, list(draft._board.cell_at))
        if any(len({draft.givens[cell] == BLANK for cell in group}) > 1 for group in groups):
            raise PuzzleError(f"the givens of this puzzle do not have the symmetry {symmetry}")
        self.blanks = [group for group in groups if draft.givens[group[0]] == BLANK]
        self.trials, self.dice, self._effort = Trials(draft, effort), Dice(seed, "complete"), effort
        self._guesses = _GUESSES * 81 // max(self.trials.board.size, 81)

    def _listed(self, grid: bytes, given: list[Cells]) -> list[bytes] | None:
        """All the solutions, unless they are too many."""
        found = self.trials.solutions(givens_in(grid, given), _MOST_LISTED, _PATIENCE)
        return None if found and len(found) == _MOST_LISTED else found

    def starts(self) -> Iterator[tuple[bytes, list[Cells]]]:
        """Random solutions, carved."""
        some = self.trials.solutions({}, 2)
        if not some:
            raise PuzzleError("this puzzle has no solution, and more givens cannot give it one")
        while True:
            for grid in filter(None, [self.trials.random_grid(self.dice, _PATIENCE), *some]):
                if len(whole := self.trials.solutions(givens_in(grid, self.blanks), 2) or ()) == 1:
                    break
            else:
                raise PuzzleError("some solutions differ only in a layer, so givens cannot tell them apart")
            grid = next(iter(whole))
            yield grid, self.trials.chisel.carve(grid, self.blanks, self.dice.seed(), 0, self._guesses)

    def _reworked(self, grid: bytes, given: list[Cells]) -> tuple[bytes, list[Cells]]:
        """Takes out as many as leave solutions that can be listed, and puts back as few as single one out."""
        kept, grids = self.dice.shuffled(given), [grid]
        while kept and (more := self._listed(grid, kept[1:])):
            kept, grids = kept[1:], more
        found, _ = isolate(grids, self.dice.shuffled(self.blanks), len(given) - len(kept), _WORK_FOR_PART)
        return (found[0], kept + found[1]) if found else (grid, given)

    def answers(self) -> Iterator[tuple[bytes, list[Cells], bool]]:
        """One after each moment's work, and none longer than the one before."""
        starts = self.starts()
        grid, given = next(starts)
        yield grid, given, not given
        if given and (grids := self._listed(grid, [])):
            found, is_sure = isolate(grids, self.dice.shuffled(self.blanks), len(given) - 1, _WORK_FOR_ALL)
            yield *(found or (grid, given)), is_sure
            return
        for _ in range(_STARTS * bool(given)):
            grid, given = min((grid, given), next(starts), key=lambda answer: len(answer[1]))
            yield grid, given, False
        fruitless = 0
        while fruitless < _FRUITLESS_ROUNDS and len(given) > 1:
            before, (grid, given) = len(given), self._reworked(grid, given)
            fruitless = fruitless + 1 if len(given) == before else 0
            yield grid, given, False

    def graded(self, difficulty: str) -> Iterator[tuple[bytes, list[Cells], bool] | None]:
        """Likewise, but each has the difficulty. None comes between the drafts."""
        from ninefold._setting.grading import Grader  # slow to import in Pyodide
        from ninefold._setting.hardening import Carving, Draft, hardened
        from ninefold._setting.styles import toughness_of

        draft, fewest, found = self.trials.sudoku, len(self.blanks), 0
        way = Carving(self.blanks, self.dice, self._guesses, keeps_grid=True)
        for number, (grid, given) in enumerate(islice(self.starts(), _MOST_GRADED)):
            yield None
            if given and (toughness := toughness_of(difficulty, number)):
                if not (tough := hardened(Draft(self.trials, grid, given), way, toughness, self._effort)):
                    continue
                given = tough.given
            grader = Grader(draft, grid, difficulty, self._effort)
            eased = grader.eased(given, sorted({*self.blanks} - {*given}), self.dice)
            if eased is not None and len(eased) <= fewest:
                fewest = len(eased)
                yield grid, eased, not eased
            found += eased is not None
            if found == (2 if difficulty == "extreme" else _COMPARED) or (
                not given and grader.excess(given) <= 0
            ):
                break
        if not found:
            raise PuzzleError(f"no givens were found that make this puzzle {difficulty}")


def complete(
    draft: Sudoku, seed: int, symmetry: str, effort: Effort, difficulty: str | None = None
) -> Completion:
    """When time runs out it gives the best so far, and raises only if there is none."""
    best, completer = None, _Completer(draft, seed, symmetry, effort)
    answers = completer.graded(difficulty) if difficulty else completer.answers()
    seconds = None if effort.time_budget else most_seconds(draft._board.size)
    try:
        for grid, given, is_fewest in filter(None, patiently(answers, seconds)):
            best = Completion(with_givens(draft._with(solution=None), givens_in(grid, given)), is_fewest)
    except (TimeoutError, GivenUpError):
        if not best:
            raise
    assert best
    return best


def make_unique(
    puzzle: Puzzle,
    *,
    difficulty: str | None = None,
    seed: int = 0,
    symmetry: str = "none",
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> Sudoku:
    """The draft with the fewest more givens that it can find to leave one solution, and any `difficulty`.

    With a `symmetry`, givens come in groups that keep it. Raises PuzzleError if the draft has no solution.
    """
    effort = Effort(1, time_budget)
    draft = as_any_record(puzzle, ignore_unread, effort).sudoku
    return complete(draft, seed, symmetry, effort, checked_difficulty(difficulty)).sudoku
