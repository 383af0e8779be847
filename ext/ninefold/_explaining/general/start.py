"""Where a player stands on any board: the mistakes to undo, and the steps from there."""

from collections.abc import Iterator, Sequence
from typing import Any

from ninefold._board.classic import BLANK
from ninefold._board.digits import digits_in
from ninefold._explaining.general.course import NO_CEILING, Course, Progress, only_solution
from ninefold._explaining.general.entries import as_numbered, shown_digits
from ninefold._explaining.general.rating import pruned_rating
from ninefold._explaining.general.table import RUNGS, TECHNIQUES, Rung
from ninefold._explaining.general.wording.mistakes import missing_candidate, renumbering, wrong_entry
from ninefold._explaining.general.wording.scene import Scene
from ninefold._explaining.general.wording.telling import tell, tell_in_turn
from ninefold._explaining.marks import Marks, Pencilling, read_marks
from ninefold._explaining.mistakes import stuck
from ninefold._explaining.names import Names, is_among, keys
from ninefold._explaining.step import Step
from ninefold._explaining.words import clauses
from ninefold._formats.record import Record
from ninefold._solving.effort import Effort


def _is_named(rung: Rung, wanted: frozenset[str]) -> bool:
    return is_among(wanted, rung.technique, TECHNIQUES[rung.technique].families)


class Start:
    """It serves one question, since answering moves the engine on."""

    def __init__(
        self,
        game: Record,
        entries: Any = None,
        marks: Marks | None = None,
        without: Names = (),
        effort: Effort | None = None,
        progress: Progress | None = None,
        solution: bytes | None = None,
    ) -> None:
        sudoku, effort, unwanted = game.sudoku, effort or Effort(), keys(without)
        shown = shown_digits(
            sudoku,
            sudoku._in_alphabet(game.entries) if entries is None and game.entries.strip(BLANK) else entries,
        )
        marked = read_marks(game.marks if marks is None else marks, sudoku._board)
        solution = solution or only_solution(sudoku, effort)
        right = [cell for cell, value in enumerate(shown) if value == solution[cell]]
        rungs = tuple(rung for rung in RUNGS if not _is_named(rung, unwanted)) if unwanted else RUNGS
        self._course = Course(sudoku, solution, effort, rungs, right, progress)
        self._scene, self._effort = Scene(self._course, right), effort
        self.mistakes = self._heed(shown, marked, solution)
        self._pencilling.pass_over(self._next, self._take)

    def _heed(self, shown: Sequence[int | None], marks: Sequence[int], solution: bytes) -> list[Step]:
        """Takes the marks into the position, as far as they can be trusted, and gives the mistakes."""
        scene, layout = self._scene, self._course.layout
        expected = as_numbered(shown, solution, layout.board)
        filled = [(cell, value) for cell, value in enumerate(shown) if value is not None]
        wrong = [(cell, value) for cell, value in filled if value != expected[cell]]
        fitting = [mask * (value is None) for mask, value in zip(scene.masks, shown, strict=True)]
        blocked = ((peer, value) for cell, value in wrong for peer in digits_in(layout.sight[cell]))
        self._pencilling = pencilling = Pencilling(layout.board, marks, fitting, blocked, solution)
        mistakes = [wrong_entry(scene, *entry, pencilling.are_complete) for entry in wrong]
        if changes := [(c, value, solution[c]) for c, value in filled if solution[c] != value == expected[c]]:
            mistakes.append(renumbering(scene, changes))
        mistakes += (missing_candidate(scene, cell, solution[cell]) for cell in pencilling.missing)
        if pencilling.ruled_out:
            left = [mask & ~pencilling.ruled_out.get(cell, 0) for cell, mask in enumerate(scene.masks)]
            self._course.engine.start((), left)
            scene.masks = self._course.engine.masks
        return mistakes

    def _take(self, step: Step) -> str:
        self._course.engine.take_easiest()
        self._scene.take(step)
        lost: dict[int, int] = {}
        for cell, digit in step.eliminations:
            lost[cell] = lost.get(cell, 0) | 1 << digit
        return clauses(self._scene.words.by_mask(lost, "from", "and"))

    @property
    def peers(self) -> list[tuple[int, ...]]:
        return [digits_in.__wrapped__(seen) for seen in self._course.layout.sight]

    @property
    def candidates(self) -> list[tuple[int, ...]]:
        """Of the position that the first deduction starts from. A filled cell has none."""
        scene = self._scene
        return [() if scene.placed >> cell & 1 else digits_in(mask) for cell, mask in enumerate(scene.masks)]

    def _next(self) -> Step | None:
        engine = self._course.engine
        while engine.open_cells:
            if not (finding := engine.easiest()):
                raise stuck(engine.open_cells)
            if step := tell(self._scene, finding):
                return step
            engine.take_easiest()
        return None

    def hint(self) -> Step | None:
        steps = self._introduce([] if self.mistakes else list(filter(None, [self._next()])))
        return steps[0] if steps else None

    def _open(self, wanted: frozenset[str]) -> Iterator[Step | None]:
        """Nearly every false candidate has a proof, so those are listed only when nothing else is open."""
        any_found = False
        for index, rung in enumerate(self._course.rungs if self._course.engine.open_cells else ()):
            is_last_resort = "contradictions" in TECHNIQUES[rung.technique].families
            if (not wanted or _is_named(rung, wanted)) and not (any_found and is_last_resort):
                for finding in self._course.engine.every(index):
                    any_found = True
                    yield tell(self._scene, finding)

    def open_steps(self, only: Names = ()) -> list[Step]:
        """Each conclusion once, by its easiest argument."""
        distinct: dict[object, Step] = {}
        for step in filter(None, self._open(keys(only))):
            distinct.setdefault((step.placements, step.eliminations), step)
        return self._introduce(list(distinct.values()))

    def work_ahead(self) -> Iterator[float]:
        """Does the slow part of `path` move by move, and yields the share of the blanks that are filled."""
        engine = self._course.engine
        blanks = engine.open_cells
        while engine.open_cells and engine.easiest():
            engine.take_easiest()
            yield 1 - engine.open_cells / blanks

    def path(self, as_rated: bool = False) -> list[Step]:
        """A rating takes the same path as the hints, so `as_rated` changes nothing. It sets `rating`."""
        engine, steps = self._course.engine, []
        if not engine.advance(NO_CEILING):
            raise stuck(engine.open_cells)
        self.rating = pruned_rating(self._course)
        for step in tell_in_turn(self._scene, engine.path()):
            self._effort.check()
            steps.append(step)
        return self._introduce(steps)

    def _introduce(self, steps: list[Step]) -> list[Step]:
        return self._pencilling.introduce([*self.mistakes, *steps])
