"""A player's pencil marks on any board, and how far they can be trusted.

Some players pencil in every candidate and erase those they rule out. Others mark only pairs, or a few cells,
and then a digit that is not marked has not been ruled out.
"""

from collections.abc import Callable, Iterable, Sequence

from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS, digits_in, in_words, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._explaining.step import Step

Marks = Iterable[Iterable[int | str]]

_VALUES = {
    text: value for value, symbol in enumerate(SYMBOLS) for text in (symbol, symbol.lower(), str(value))
}


def read_marks(marks: Marks | None, board: Board) -> list[int]:
    """A mask for each cell of the grid, and perhaps then of the layers."""
    if marks is None:
        return [0] * len(board.values)
    try:
        masks = [mask_of(_VALUES[str(digit)] for digit in cell) for cell in marks]
    except (TypeError, KeyError):
        masks = []
    are_possible = not any(mask & ~own for mask, own in zip(masks, board.values, strict=False))
    if len(masks) not in (board.size, len(board.values)) or not are_possible:
        raise PuzzleError(
            f"marks are {board.size} collections of digits {in_words(board.digits)}, one for each cell, "
            "such as '13' or ''"
        )
    return masks + [0] * (len(board.values) - len(masks))


def _gap_in(marks: Sequence[int], fitting: Sequence[int], board: Board) -> str | None:
    """What shows that the marks are not a full list of candidates."""
    for cell in range(board.size):
        if fitting[cell] and not marks[cell]:
            return f"{board.name(cell)} has none"
    for name, cells in board.houses[-len(board.regions) :] if len(board.digits) == board.side else ():
        marked = 0
        for cell in cells:
            marked |= marks[cell]
        for digit in digits_in(board.mask & ~marked) if len(cells) == len(board.digits) else ():
            # Whoever marks only pairs leaves out a digit with three places.
            if sum(fitting[cell] >> digit & 1 for cell in cells) > 2:
                return f"{name} has no {SYMBOLS[digit]}"
    return None


class Pencilling:
    """The marks in a position. `assumption` tells the player how they are taken.

    `fitting` has each empty cell's candidates, and 0 for a filled one. `blocked` are the digits that a cell
    seems to have lost to a wrong entry.
    """

    def __init__(
        self,
        board: Board,
        marks: Sequence[int],
        fitting: Sequence[int],
        blocked: Iterable[tuple[int, int]],
        solution: Sequence[int],
    ) -> None:
        marks = [mask if fits else 0 for mask, fits in zip(marks, fitting, strict=True)]
        self._omitted = {
            cell: out for cell, mask in enumerate(marks) if mask and (out := fitting[cell] & ~mask)
        }
        self._lost = [cell for cell, mask in self._omitted.items() if mask >> solution[cell] & 1]
        self.are_complete, self.assumption = False, ""
        self.missing: list[int] = []
        """The cells whose complete marks leave out the true digit."""
        self.ruled_out: dict[int, int] = {}
        if not any(marks):
            return
        seeming = list(fitting)
        for cell, digit in blocked:
            seeming[cell] &= ~(1 << digit)
        if gap := _gap_in(marks, seeming, board):
            self.assumption = f"Your pencil marks are taken as partial, since {gap}, and rule nothing out."
        else:
            self.assumption = "Your pencil marks are taken as complete, so a digit not marked is ruled out."
            self.are_complete, self.missing = True, self._lost
            self.ruled_out = {cell: mask & ~(1 << solution[cell]) for cell, mask in self._omitted.items()}

    def pass_over(self, next_step: Callable[[], Step | None], take: Callable[[Step], str]) -> None:
        """Whoever notes a hint's removals in those cells alone must not be given the same hint for ever.

        `take` applies a step, and gives its removals in words.
        """
        taken = []
        while self._omitted and not (self.are_complete or self._lost) and (step := next_step()):
            is_noted = all(self._omitted.get(cell, 0) >> digit & 1 for cell, digit in step.eliminations)
            if step.placements or not is_noted:
                break
            taken.append(f"{take(step)} ({step.technique})")
        if taken:
            self.assumption += f" But they show that you have removed {'; '.join(taken)}."

    def introduce(self, steps: list[Step]) -> list[Step]:
        """The first of them says what was assumed."""
        for step in steps[:1]:
            step.assumption = self.assumption
        return steps
