"""A player's digits and pencil marks on any board, and how far the marks can be trusted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product
from typing import Any

from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS, digits_in, in_words, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._diagnosis.violations import filling_of
from ninefold._model.givens import values_in
from ninefold._model.sudoku import Sudoku

_VALUES = {
    text: value for value, symbol in enumerate(SYMBOLS) for text in (symbol, symbol.lower(), str(value))
}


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


def read_marks(marks: Iterable[Iterable[int | str]] | None, board: Board) -> list[int]:
    """A mask for each cell of the grid, and perhaps then of the layers."""
    shape = f"marks are {board.size} collections of digits {in_words(board.digits)}, one for each cell"
    try:
        masks = [
            mask_of(_VALUES[str(digit)] for digit in cell)
            for cell in ([()] * board.size if marks is None else marks)
        ]
    except (TypeError, KeyError):
        raise PuzzleError(shape) from None
    if len(masks) not in (board.size, len(board.values)) or any(
        map(lambda m, v: m & ~v, masks, board.values)
    ):
        raise PuzzleError(shape)
    return masks + [0] * (len(board.values) - len(masks))


def gap_in(marks: Sequence[int], fitting: Sequence[int], board: Board) -> str | None:
    """What shows that the marks are not a full list of candidates. `fitting` is 0 for a filled cell."""
    for cell in range(board.size):
        if fitting[cell] and not marks[cell]:
            return f"{board.name(cell)} has none"
    for name, cells in board.houses[-len(board.regions) :] if len(board.digits) == board.side else ():
        marked = mask_of(digit for cell in cells if fitting[cell] for digit in digits_in(marks[cell]))
        for digit in digits_in(board.mask & ~marked) if len(cells) == len(board.digits) else ():
            # Whoever marks only pairs leaves out a digit with three places.
            if sum(fitting[cell] >> digit & 1 for cell in cells) > 2:
                return f"{name} has no {SYMBOLS[digit]}"
    return None
