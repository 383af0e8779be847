"""The arguments of an ISS rule, and the board that they name cells of."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells
from ninefold._clues.clue import Clue
from ninefold._formats.foreign.checks import number

Arguments = Sequence[str]


class Context(NamedTuple):
    board: Board
    boxes: Sequence[Cells]
    """The usual ones, whether or not the puzzle has them."""
    region_size: int
    pieces: Sequence[Cells]
    ties: bool
    cell: Callable[[str], int]

    def cells(self, names: Arguments) -> list[int]:
        return list(map(self.cell, names))

    def number_first(self, arguments: Arguments) -> tuple[list[int], int]:
        return self.cells(arguments[1:]), number(first_of(arguments) or 0, "its first argument")

    def segments(self, names: Arguments) -> list[list[int]]:
        return [self.cells(part.split()) for part in " ".join(names).split("-")]


Reader = Callable[[Context, Arguments], Iterator[Clue]]


def first_of(arguments: Arguments) -> str:
    if not arguments:
        raise PuzzleError("its arguments are missing")
    return arguments[0]


def digits_of(text: str) -> list[int]:
    return [number(digit, "a digit") for digit in text.split("_")]


def ray_from(board: Board, cell: int, down: int, right: int) -> list[int]:
    steps = (board.step(cell, count * down, count * right) for count in range(board.side))
    return [each for each in steps if each is not None]
