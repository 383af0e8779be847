"""Where a player stands: the mistakes to undo, and the position that deductions start from."""

from __future__ import annotations

from ninefold._board.classic import BLANK, CELLS, candidates
from ninefold._board.digits import mask_of
from ninefold._explaining.classic.engine import Position
from ninefold._explaining.classic.marks import Marks, Pencilling
from ninefold._explaining.classic.path import next_step, open_steps, solution_path
from ninefold._explaining.classic.proper import only_solution
from ninefold._explaining.classic.repertoire import repertoire
from ninefold._explaining.classic.wording.mistakes import missing_candidate, wrong_entry
from ninefold._explaining.classic.wording.phrases import removals
from ninefold._explaining.names import Names
from ninefold._explaining.step import Step
from ninefold._solving.puzzle import Puzzle, as_record, filled_in


class Start:
    def __init__(self, puzzle: Puzzle, entries: Puzzle | None, marks: Marks | None, without: Names) -> None:
        self._without = [without] if isinstance(without, str) else list(without)
        self._known = repertoire(self._without)
        game = as_record(puzzle)
        shown = filled_in(game, entries)
        pencilling = Pencilling(shown, game.marks if marks is None else marks)
        solution = only_solution(game.puzzle)
        right = "".join(digit if digit == solution[cell] else BLANK for cell, digit in enumerate(shown))
        lost = pencilling.omitted & {(cell, int(solution[cell])) for cell in CELLS}

        self._givens, self._solution, self.assumption = game.puzzle, solution, pencilling.assumption
        self.position = Position(game.puzzle, solution)
        for cell in CELLS:
            if right[cell] != game.puzzle[cell]:
                self.position.place((cell, int(right[cell])))
        self.mistakes = [
            wrong_entry(cell, int(shown[cell]), right, candidates(right, cell) if pencilling.complete else [])
            for cell in CELLS
            if shown[cell] != right[cell]
        ]
        if pencilling.complete:
            self.mistakes += [missing_candidate(*candidate) for candidate in sorted(lost)]
            for candidate in pencilling.omitted - lost:
                self.position.eliminate(candidate)
        elif pencilling.omitted and not lost:
            self._pass_over(pencilling)

    def _pass_over(self, pencilling: Pencilling) -> None:
        """Whoever notes a hint's removals in those cells alone must not be given the same hint for ever."""
        taken = []
        while step := next_step(self.position, self._known):
            if step.placements or not pencilling.omitted.issuperset(step.eliminations):
                break
            taken.append(f"{removals(step.eliminations)} ({step.technique})")
            self.position.apply(step)
        if taken:
            self.assumption += f" But they show that you have removed {'; '.join(taken)}."

    @property
    def candidates(self) -> list[tuple[int, ...]]:
        """Of the position that the first deduction starts from. A filled cell has none."""
        return [tuple(self.position.digits(cell)) for cell in CELLS]

    def hint(self) -> Step | None:
        step = self.mistakes[0] if self.mistakes else next_step(self.position, self._known)
        if step:
            step.assumption, step._before = self.assumption, (*self._snapshot(), ())
        return step

    def _snapshot(self) -> tuple[str, tuple[int, ...], int]:
        masks = [mask_of(digits) for digits in self.candidates]
        filled = mask_of(cell for cell in CELLS if not masks[cell])
        return (
            self._givens,
            tuple(mask or 1 << int(self._solution[c]) for c, mask in enumerate(masks)),
            filled,
        )

    def open_steps(self, only: Names = ()) -> list[Step]:
        return self._introduce(open_steps(self.position, repertoire(self._without, only)), False)

    def path(self, as_rated: bool) -> list[Step]:
        return self._introduce(solution_path(self.position, self._known, as_rated), True)

    def _introduce(self, steps: list[Step], are_in_turn: bool) -> list[Step]:
        """The mistakes and then `steps`, the first of them all saying what was assumed."""
        steps, start = [*self.mistakes, *steps], self._snapshot()
        for place, step in enumerate(steps):
            step._before = (*start, tuple(steps[: place * are_in_turn]))
        for step in steps[:1]:
            step.assumption = self.assumption
        return steps
