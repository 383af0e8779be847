"""Puzzles are equivalent if they differ only by relabelling the digits, transposing, and reordering bands,
stacks and the lines within them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, permutations
from operator import index
from typing import TYPE_CHECKING, Any

from ninefold._board.classic import BLANK, DIGITS
from ninefold._board.errors import PuzzleError
from ninefold._collecting.minlex import smallest_form
from ninefold._setting.seeds import Dice, random_seed
from ninefold._solving.puzzle import Puzzle, as_line, as_written

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku

_ORDERS = list(permutations(range(3)))


def canonical(puzzle: Puzzle) -> str:
    """The one form that all equivalent puzzles share: the first of them in dictionary order ("minlex").

    A blank sorts before the digits. Any classic board has one, whatever its number of solutions.
    """
    form = (isinstance(puzzle, str) and smallest_form(str(puzzle))) or smallest_form(as_line(puzzle))
    assert form is not None
    return form


def _lines(dice: Dice) -> list[int]:
    return [3 * band + line for band in _ORDERS[dice.below(6)] for line in _ORDERS[dice.below(6)]]


def _shuffled_lines(line: str, seed: int) -> Iterator[str]:
    """The line is part of the seed, so that one seed moves each puzzle in its own way."""
    for number in count():
        dice = Dice(seed, f"{line}{number}")
        rows, columns = _lines(dice), _lines(dice)
        down, across = (1, 9) if dice.below(2) else (9, 1)
        moved = "".join([line[down * row + across * column] for row in rows for column in columns])
        yield moved.translate(str.maketrans(BLANK + DIGITS, BLANK + "".join(dice.shuffled(DIGITS))))


def _whole(puzzle: Puzzle) -> str | Sudoku:
    if (variant := as_written(puzzle)._variant) and variant.unread:
        raise PuzzleError(f"its symmetries are not known, since this was not read: {variant.unread[0]}")
    return variant or as_line(puzzle)


def shuffles(puzzle: Puzzle, seed: int) -> Iterator[str] | Iterator[Sudoku]:
    """Without end."""
    if isinstance(whole := _whole(puzzle), str):
        return _shuffled_lines(whole, seed)
    from ninefold._collecting.disguises import disguises

    return disguises(whole, seed)


def key_of(puzzle: Puzzle) -> bytes:
    """The same for equivalent puzzles, and short, since millions may be held."""
    if isinstance(whole := _whole(puzzle), str):
        return bytes.fromhex(f"0{canonical(whole)}".replace(".", "0"))
    from ninefold._collecting.equivalence import form_of

    return form_of(whole)


def shuffle(puzzle: Puzzle, count: int = 1, *, seed: int | None = None) -> list[str | Any]:
    """`count` puzzles drawn at random from those that are equivalent to this one, and so as hard.

    They are lines for a classic 9x9 puzzle, and Sudokus for any other.
    """
    if index(count) < 0:
        raise ValueError(f"count must not be negative, but it is {count}")
    drawn = shuffles(puzzle, random_seed() if seed is None else seed)
    return [next(drawn) for _ in range(count)]
