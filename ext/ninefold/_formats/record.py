"""What the parser finds."""

from collections.abc import Callable
from typing import TypeVar

from ninefold._grid import BLANK, PuzzleError

EMPTY = BLANK * 81

_Found = TypeVar("_Found")


class Record:
    """A puzzle found by `read`, or the place of one that could not be read.

    `line` is where it starts, counted from 1, and `label` is its title or the text beside it, or "".
    `entries` is 81 characters: the digits that a player has placed, and '.' elsewhere.
    `marks` is None, or 81 strings: each cell's pencil marks.
    `error` is None, or a message that names the line and the cause.
    """

    __slots__ = ("_puzzle", "entries", "error", "label", "line", "marks")

    def __init__(
        self,
        line: int,
        puzzle: str = "",
        label: str = "",
        entries: str = EMPTY,
        marks: tuple[str, ...] | None = None,
        error: str | None = None,
    ) -> None:
        self.line = line
        self._puzzle = puzzle
        self.label = label
        self.entries = entries
        self.marks = marks
        self.error = error

    @property
    def puzzle(self) -> str:
        """The givens as 81 characters, '.' for a blank. Raises PuzzleError if the record is damaged."""
        if self.error:
            raise PuzzleError(self.error)
        return self._puzzle

    def __repr__(self) -> str:
        content = f"error={self.error!r}" if self.error else f"puzzle={self._puzzle!r}"
        return f"Record(line={self.line}, {content}, label={self.label!r})"


def damaged(line: int, cause: str, label: str = "") -> Record:
    return Record(line, label=label, error=f"line {line}: {cause}")


def attempt(line: int, build: Callable[..., _Found], *arguments: object) -> _Found | Record:
    """`build(*arguments, line)`, or a damaged record if that raises PuzzleError."""
    try:
        return build(*arguments, line)
    except PuzzleError as error:
        return damaged(line, str(error))


def moved(record: Record, line: int) -> Record:
    """A record found inside a string, as one on the line where that string stands."""
    if record.error:
        return damaged(line, record.error.partition(": ")[2])
    record.line = line
    return record
