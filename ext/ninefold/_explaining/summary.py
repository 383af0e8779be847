"""A solution in brief."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ninefold._explaining.rating import label_of
from ninefold._explaining.step import Step, Value
from ninefold._explaining.words import listed

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku


class Summary(Value):
    """`techniques` pairs each name with how often it is used, easiest first, and `hardest` is one of them.

    `hard_part` is the numbers, counted from 1, of the first and last steps that share the hardest one's
    difficulty label. `break_in` is the number of the hardest step on the way to the first digit, and `unused`
    the places among the puzzle's constraints of the clues that no step uses. `text` says it in words.
    """

    def __init__(self, steps: Sequence[Step]) -> None:
        by_rating = sorted(steps, key=lambda step: step.rating)
        names = [step.technique for step in by_rating]
        self.steps = len(steps)
        self.techniques = tuple((name, names.count(name)) for name in dict.fromkeys(names))
        self.hardest: str | None = None
        self.hard_part: tuple[int, int] | None = None
        self.break_in: int | None = None
        self.unused: tuple[int, ...] = ()
        self.text = "No steps are left."
        if steps:
            hardest = max(steps, key=lambda step: step.rating)
            label = label_of(hardest.rating)
            hard = [number for number, step in enumerate(steps, 1) if label_of(step.rating) == label]
            self.hardest, self.hard_part = hardest.technique, (hard[0], hard[-1])
            uses = listed(f"{name} ({count})" for name, count in self.techniques)
            first = next((at for at, step in enumerate(steps, 1) if step.placements), len(steps))
            self.break_in = max(range(first), key=lambda at: (steps[at].rating, at)) + 1
            puzzle = steps[-1]._before[0] if steps[-1]._before else ""
            self.text = f"{len(steps)} step{'s' * (len(steps) > 1)}: {uses}. "
            if isinstance(puzzle, str):
                self.text += _hard_part(steps, hardest, hard)
            else:
                used = {clue for step in steps for clue in step.clues}
                self.unused = tuple(sorted(set(range(len(puzzle.constraints))) - used))
                self.text += _for_a_setter(steps, self, first, puzzle)

    def __str__(self) -> str:
        return self.text


def _for_a_setter(steps: Sequence[Step], summary: Summary, first: int, puzzle: Sudoku) -> str:
    """`first` is the number of the step that places the first digit."""
    from ninefold._explaining.general.wording.phrases import Phrases

    hardest = max(range(len(steps)), key=lambda at: steps[at].rating)
    start, end = summary.hard_part or (0, 0)
    text = f"The hardest is step {hardest + 1} ({summary.hardest})."
    if start < end and label_of(steps[hardest].rating) != "easy":
        text += f" The hard part is steps {start} to {end}."
    step = steps[(summary.break_in or 1) - 1]
    if first == 1:
        text += " The very first step places a digit."
    else:
        where = step.where[:1].lower() + step.where[1:]
        text += f" The break-in is step {summary.break_in} ({step.technique}): {where}"
        text += f" The first digit comes at step {first}."
    if summary.unused:
        text += f" No step uses {Phrases(puzzle, False).titles(summary.unused, 'or')}."
    return text


def _hard_part(steps: Sequence[Step], hardest: Step, hard: list[int]) -> str:
    if label_of(hardest.rating) == "easy":
        return "No part is hard."
    empty = sum(len(step.placements) for step in steps[hard[0] - 1 :])
    peak = f"step {steps.index(hardest) + 1} ({hardest.technique})"
    if len(hard) == 1:
        return f"The hard part is {peak}, with {empty} cells still empty."
    return (
        f"The hard part is steps {hard[0]} to {hard[-1]}, from {empty} empty cells on. The hardest is {peak}."
    )
