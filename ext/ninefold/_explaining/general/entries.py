"""A player's digits on any board."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, product
from typing import Any

from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._diagnosis.violations import filling_of
from ninefold._model.givens import values_in
from ninefold._model.sudoku import Sudoku


def shown_digits(sudoku: Sudoku, entries: Any) -> list[int | None]:
    """The givens and the entries."""
    board = sudoku._board
    if board.plan.layers and isinstance(entries, list) and len(entries) == len(board.values):
        filling = entries[:]  # the grid's values and then the layers'
    else:
        filling = filling_of(sudoku._in_alphabet(sudoku.givens) if entries is None else entries, sudoku)
    for cell, given in enumerate(values_in(sudoku.givens)):
        if given is not None and filling[cell] not in (None, given):
            raise PuzzleError(
                f"the entries put {filling[cell]} in {board.name(cell)}, where {given} is given"
            )
        filling[cell] = filling[cell] if given is None else given
    return filling


def as_numbered(shown: Sequence[int | None], solution: Sequence[int], board: Board) -> list[int]:
    """The solution, with the player's numbers for the regions that are to be found.

    The region that shares most cells with a number gets it first, and the rest get those that are left.
    """
    expected = list(solution)
    for layer, cells, _ in board.planes.values():
        if layer and layer.look == "regions":
            shared = Counter((solution[cell], own) for cell in cells if (own := shown[cell]) is not None)
            numbers: dict[int, int] = {}
            for region, number in chain(dict(shared.most_common()), product(layer.values, repeat=2)):
                if number not in numbers.values():
                    numbers.setdefault(region, number)
            expected[cells.start : cells.stop] = [numbers[solution[cell]] for cell in cells]
    return expected
