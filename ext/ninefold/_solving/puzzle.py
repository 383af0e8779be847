"""Turns whatever a caller passes as a puzzle into a line or a Sudoku, and so picks the kernel for it."""

import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeGuard, Union

from ninefold._board.classic import BLANK, cell_name
from ninefold._board.errors import PuzzleError
from ninefold._formats.record import Record
from ninefold._solving.effort import Effort

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku


class _Array(Protocol):
    """An array with the buffer protocol, such as NumPy's."""

    def tolist(self) -> object: ...


Puzzle: TypeAlias = Union[str, bytes, Record, "Sudoku", Sequence[object], dict[str, Any], _Array]

LINE = re.compile(r"[0-9]{81}|[1-9.]{81}")
_DOTTED_LINE = re.compile(r"[1-9.]{81}")


def as_line_or_variant(
    puzzle: Puzzle, ignore_unread: bool = False, effort: Effort | None = None
) -> "str | Sudoku":
    """A line is for the classic kernels, and a Sudoku for the general one."""
    if isinstance(puzzle, str) and LINE.fullmatch(puzzle):
        return puzzle.replace("0", ".")
    record = as_any_record(puzzle, ignore_unread, effort)
    return record._variant or as_line(record)


def as_line(puzzle: Puzzle, ignore_unread: bool = False) -> str:
    """Raises PuzzleError for a variant, as does `as_record`."""
    return as_record(puzzle, ignore_unread).puzzle


def as_record(puzzle: Puzzle, ignore_unread: bool = False) -> Record:
    """The puzzle with whatever entries and pencil marks came with it."""
    record = as_any_record(puzzle, ignore_unread)
    if not (_DOTTED_LINE.fullmatch(record.puzzle) and _DOTTED_LINE.fullmatch(record.entries)):
        raise PuzzleError("a Record's puzzle and entries are 81 characters: 1 to 9, and . for a blank")
    return record


def is_sudoku(puzzle: object) -> TypeGuard["Sudoku"]:
    """Without importing the rules, which a program that has a Sudoku has done already."""
    rules = sys.modules.get("ninefold._model.sudoku")
    return isinstance(puzzle, getattr(rules, "Sudoku", ()))


def as_any_record(puzzle: Puzzle, ignore_unread: bool = False, effort: Effort | None = None) -> Record:
    """For what gives a verdict. Raises UnreadError if that could be wrong for something that was not read."""
    record = as_written(puzzle)
    if not (record._variant and record._variant.unread):
        return record
    if not ignore_unread:
        from ninefold._solving.unread import check

        check(record._variant, effort or Effort())
    twin = record._as(record._variant._with(unread=()))
    twin.warnings = tuple(f"answered with the clues read; {warning}" for warning in record.warnings)
    return twin


def as_written(puzzle: Puzzle) -> Record:
    """With whatever was not read, for what gives no verdict."""
    if isinstance(puzzle, Record):
        return puzzle
    if isinstance(puzzle, str) and LINE.fullmatch(puzzle):
        return Record(1, puzzle.replace("0", "."))
    if is_sudoku(puzzle):
        return Record(1, variant=puzzle)
    from ninefold._formats.values import from_value  # the parser is slow to import in Pyodide

    return from_value(puzzle)


def filled_in(game: Record, entries: Puzzle | None) -> str:
    """The game's givens with a player's digits: all those in `entries`, or else the game's own."""
    played = game if entries is None else as_record(entries)
    digits = list(map(max, played.puzzle, played.entries))  # a blank sorts before every digit
    for cell, (given, digit) in enumerate(zip(game.puzzle, digits, strict=True)):
        if BLANK != given != digit != BLANK:
            raise PuzzleError(f"the entries put {digit} in {cell_name(cell)}, where {given} is given")
    return "".join(map(max, game.puzzle, digits))
