"""What the reader finds: a Record for each puzzle, or a Run of many."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._formats.labels import IN_WORDS

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku

EMPTY, _PUZZLE = BLANK * 81, re.compile("(?s).{81}")
REFUSAL = "{!r} marks a variant whose rules were not read; give it with its clues, as JSON or a link"


class Record:
    """A puzzle found by `read`, or the place of one that could not be read.

    `line` is where it starts, counted from 1, and `label` is its title or the text beside it, or "".
    `entries` has a character for each cell: the digits that a player has placed, and '.' elsewhere.
    `marks` is None, or each cell's pencil marks. `error` is None, or a message with the line and the cause.
    `warnings` says what was left out. For a picture, `doubtful` has the cells that may have been misread.
    """

    _sudoku: "Sudoku | None" = None
    _variant: "Sudoku | None" = None  # the same, unless it is classic and was read whole
    _row: tuple[list[str], list[str]] | None = None  # its table's titles, and its own cells
    _onto: "Callable[[Record], Record | None] | None" = None  # adds it to the puzzle beside it, as a map
    _doubt = ""  # what is wrong with it as a 9x9 puzzle, if it is another size and could be one

    def __init__(
        self,
        line: int,
        puzzle: str = "",
        label: str = "",
        entries: str = EMPTY,
        marks: tuple[str, ...] | None = None,
        error: str | None = None,
        *,
        variant: "Sudoku | None" = None,
        warnings: tuple[str, ...] = (),
        doubtful: tuple[int, ...] | None = None,
    ) -> None:
        self.line, self._puzzle, self.label = line, puzzle, label
        self.entries, self.marks, self.error = entries, marks, error
        self.warnings, self.doubtful = warnings, doubtful
        if variant:
            self._sudoku = self._variant = variant
            self.entries = BLANK * len(variant.givens) if entries == EMPTY else entries
            self.warnings += tuple(f"not read: {what}" for what in variant.unread)
            if variant._is_classic and not variant.unread:
                self._puzzle, self._variant = variant.givens, None

    @property
    def puzzle(self) -> str:
        """The givens as 81 characters, '.' for a blank. Raises PuzzleError for damage or a variant."""
        if self.error or self._variant:
            only = "only a classic 9x9 puzzle will do here"
            raise PuzzleError(self.error or f"this is {self.sudoku._kind}, and {only}")
        return self._puzzle

    @property
    def sudoku(self) -> "Sudoku":
        """The puzzle with its rules, whether classic or not."""
        from ninefold._model.sudoku import Sudoku

        return self._sudoku or Sudoku(self.puzzle)

    @property
    def _is_classic(self) -> bool:
        return not (self.error or self._variant)

    @property
    def _has_rules(self) -> bool:
        return bool(self._variant and (self._variant.constraints or self._variant.regions))

    def _as(self, sudoku: "Sudoku") -> "Record":
        """The same game in the same place, of another puzzle."""
        twin = Record(self.line, "", self.label, self.entries, self.marks, variant=sudoku)
        twin._row = self._row
        return twin

    def _doubted(self, *what: str) -> "Record":
        """With `what` as not read, so that it gets an answer only if it has exactly one solution."""
        return self._as(self.sudoku._with(unread=(*self.sudoku.unread, *what)))

    def _titled(self, name: str) -> "Record":
        """As it stands under a title with this `name` of a variant. Bare givens then have an `error` too."""
        if not name or self.error or name in self.sudoku.title.lower():  # its own title has been read
            return self
        from ninefold._model.unread import in_name, in_prose

        if name.startswith(IN_WORDS):
            left = in_prose(self.sudoku, name.removeprefix(IN_WORDS))
            return self._doubted(*left) if left else self
        if not (what := in_name(self.sudoku, name, name)):
            return self
        twin = self._doubted(*what)
        twin.error = None if self._has_rules else f"line {self.line}: {REFUSAL.format(name)}"
        return twin

    def _repr_svg_(self) -> str | None:
        return None if self.error else self.sudoku._repr_svg_()

    def __repr__(self) -> str:
        content = self._variant._kind if self._variant else f"puzzle={self._puzzle!r}"
        content = f"error={self.error!r}" if self.error else content
        return f"Record(line={self.line}, {content}, label={self.label!r})"


def damaged(line: int, cause: str, label: str = "") -> Record:
    return Record(line, label=label, error=f"line {line}: {cause}")


def is_full(record: Record) -> bool:
    return record._is_classic and BLANK not in record.puzzle


def attempt(line: int, build: Callable[..., Record], *arguments: object) -> Record:
    """`build(*arguments, line)`, or a damaged record if that raises PuzzleError."""
    try:
        return build(*arguments, line)
    except PuzzleError as error:
        return damaged(line, str(error))


class Run(NamedTuple):
    """Plain records held packed, so that bulk work makes no object for each."""

    puzzles: bytes
    lines: "array[int]"
    rests: str  # a line for each puzzle: its text, with labels.CUT in place of each grid
    labels_in: Callable[[str], list[str]]

    def labels(self) -> list[str]:
        is_bare = not self.rests.strip("\0\n\t,;|")
        return [""] * len(self.lines) if is_bare else self.labels_in(self.rests)

    def records(self) -> Iterator[Record]:
        return map(Record, self.lines, _PUZZLE.findall(self.puzzles.decode()), self.labels())


Found = Record | Run


def records_in(found: Iterable[Found]) -> Iterator[Record]:
    return chain.from_iterable(item.records() if isinstance(item, Run) else [item] for item in found)


def size_of(found: Found) -> int:
    return len(found.lines) if isinstance(found, Run) else 1


def packed(found: Iterable[Found]) -> bytes:
    """The puzzles of records that are not damaged, 81 bytes each."""
    return b"".join(item.puzzles if isinstance(item, Run) else item.puzzle.encode() for item in found)
