"""What a player must undo before any deduction can be trusted."""

from collections.abc import Sequence

from ninefold._board.digits import digits_in
from ninefold._diagnosis.violations import in_clue
from ninefold._explaining import mistakes
from ninefold._explaining.general.wording.scene import Draft, Scene
from ninefold._explaining.step import Step


def _cause(draft: Draft, cell: int, digit: int) -> str:
    scene, words = draft.scene, draft.scene.words
    filling = [scene.value(each) if scene.placed >> each & 1 else None for each in range(len(scene.masks))]
    for group in scene.layout.groups_of[cell]:
        for other in group.cells if group.clue is None else ():
            if filling[other] == digit:
                draft.cite(group)
                draft.pattern[other] = 0
                return f"{words.house(group)} already has its {words.digit(digit)} in {words.names[other]}"
    filling[cell] = digit
    for index, clue in enumerate(words.sudoku.constraints):
        for broken in in_clue(clue, words.board, filling):
            draft.clues[index] = None
            draft.pattern |= dict.fromkeys(broken.cells, 0)
            return f"it breaks {words.title(index)}"
    return ""


def wrong_entry(scene: Scene, cell: int, digit: int, has_marks: bool) -> Step:
    draft, words = Draft(scene), scene.words
    draft.pattern[cell] = 0
    cause, marks = _cause(draft, cell, digit), digits_in(scene.masks[cell] * has_marks)
    named = f"{words.digit(digit)} in {words.names[cell]}"
    step = mistakes.wrong_entry((cell, digit), named, words.area(cell), cause, marks)
    step.units, step.clues, step.cells = tuple(draft.units), tuple(draft.clues), tuple(draft.pattern)
    step._before = scene.snapshot()
    return step


def renumbering(scene: Scene, changes: Sequence[tuple[int, int, int]]) -> Step:
    """Each change is a cell of a layer of regions, the player's number and the solver's."""
    numbers = sorted({(old, new) for _, old, new in changes})
    becomes = ", ".join(f"{scene.words.digit(old)} becomes {scene.words.digit(new)}" for old, new in numbers)
    step = Step(
        "Renumbering",
        where="Look at the numbers that you gave the regions.",
        what="Renumbering: hints number the regions in reading order.",
        why=f"These regions are right, and only their numbers change: {becomes}.",
        cells=tuple(cell for cell, _, _ in changes),
        retractions=tuple((cell, old) for cell, old, _ in changes),
        placements=tuple((cell, new) for cell, _, new in changes),
    )
    step._before = scene.snapshot()
    return step


def missing_candidate(scene: Scene, cell: int, digit: int) -> Step:
    words = scene.words
    named = f"{words.digit(digit)} in {words.names[cell]}"
    step = mistakes.missing_candidate((cell, digit), named, words.area(cell))
    step._before = scene.snapshot()
    return step
