"""Puzzles that are equivalent to one of any kind, under those symmetries that its rules allow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, product
from typing import Any

from ninefold import clues
from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS
from ninefold._board.errors import PuzzleError
from ninefold._collecting.equivalence import form_of, has_free_digits
from ninefold._model.sudoku import Sudoku
from ninefold._setting.seeds import Dice


def _followed(value: Any, to: Sequence[int]) -> Any:
    return to[value] if isinstance(value, int) else value and tuple(_followed(each, to) for each in value)


def _moved(sudoku: Sudoku, to: Sequence[int]) -> Sudoku:
    """`to` has each cell's new place."""

    def moved(clue: clues.Clue) -> clues.Clue:
        fields = {name: vars(clue)[name] for name, kind in clue._kinds.items() if kind.placed}
        inner = {"clues": tuple(map(moved, fields.pop("clues")))} if "clues" in fields else {}
        return clue._with(**inner, **{name: _followed(value, to) for name, value in fields.items()})

    givens = "".join(mark for _, mark in sorted(zip(to, sudoku.givens, strict=True)))
    regions = sudoku.regions and tuple(sorted(tuple(sorted(_followed(r, to))) for r in sudoku.regions))
    return sudoku._with(givens=givens, regions=regions, constraints=map(moved, sudoku.constraints))


def _renamed(sudoku: Sudoku, digits: Sequence[int]) -> Sudoku:
    names = {ord(SYMBOLS[old]): SYMBOLS[new] for old, new in zip(sudoku.digits, digits, strict=True)}
    return sudoku._with(givens=sudoku.givens.translate(names))


def _upside_down(sudoku: Sudoku) -> Sudoku:
    """With low digits for high ones. It is equivalent only if every clue follows suit."""
    ends = sudoku.digits[0] + sudoku.digits[-1]

    def turned(clue: clues.Clue) -> clues.Clue:
        if isinstance(clue, clues.Cage | clues.Sum) and clue.value is not None:
            return clue._with(value=ends * len(clue.cells) - clue.value)
        is_rising = isinstance(clue, clues.Thermo | clues.SlowThermo | clues.Greater)
        return clue._with(cells=vars(clue)["cells"][::-1]) if is_rising else clue

    return _renamed(sudoku, sudoku.digits[::-1])._with(constraints=map(turned, sudoku.constraints))


def _turns(board: Board) -> Iterator[list[int]]:
    """The turns and reflections that take the board onto itself, the identity aside."""
    for swap, down, across in list(product((1, -1), repeat=3))[1:]:
        rows, columns = range(board.height)[::down], range(board.width)[::across]
        with suppress(KeyError):
            yield [board.cell_at[(rows[row], columns[column])[::swap]] for row, column in board.cell_at]  # type: ignore[index]


def _looks(sudoku: Sudoku, is_free: bool) -> list[Sudoku]:
    """Each is tried, and kept if its rules come to the same."""
    if sudoku.layers:
        return [sudoku]
    board, form = sudoku._board, form_of(sudoku)
    boxes = {frozenset(box) for box in board.regions} if board.box else set()
    turns = (
        to for to in _turns(board) if all(frozenset(_followed(tuple(box), to)) in boxes for box in boxes)
    )
    tried = [sudoku, *(_moved(sudoku, to) for to in turns)]
    tried += [] if is_free else list(map(_upside_down, tried))
    kept = [sudoku]
    for other in tried[1:]:
        with suppress(PuzzleError):
            if (
                not other.constraints
                or form_of(other._with(constraints=[c._placed(other._board) for c in other.constraints]))
                == form
            ):
                kept.append(other)
    return kept


def _lines(length: int, band: int, dice: Dice) -> list[int]:
    return [
        start + line for start in dice.shuffled(range(0, length, band)) for line in dice.shuffled(range(band))
    ]


def disguises(sudoku: Sudoku, seed: int) -> Iterator[Sudoku]:
    """Without end. One seed moves each puzzle in its own way."""
    is_free = has_free_digits(sudoku)
    looks, (height, width) = _looks(sudoku._with(solution=None), is_free), sudoku.shape
    is_plain = not (sudoku.constraints or sudoku.regions or sudoku.layers or sudoku.grids[1:])
    own_seed = Dice(seed, form_of(sudoku).hex()).seed()
    for number in count():
        dice = Dice(own_seed, str(number))
        other = looks[dice.below(len(looks))]
        if is_plain:
            rows, columns = map(_lines, (height, width), other.box or (1, 1), (dice, dice))
            other = _moved(other, [row * width + column for row in rows for column in columns])
        yield _renamed(other, dice.shuffled(other.digits)) if is_free else other
