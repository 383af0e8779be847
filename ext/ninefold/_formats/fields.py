"""Tells the puzzle from what stands beside it: in a line, a table's row, an object or a list."""

import re
from typing import NamedTuple

from ninefold._board.classic import BLANK
from ninefold._formats.cells import (
    MISSING,
    ONLY_A_SOLUTION,
    dotted,
    extends,
    is_unlikely,
    quoted,
    wrong_length,
)
from ninefold._formats.labels import COMPANION_NAME, LABEL_NAMES, LONGEST_LABEL, PUZZLE_NAME
from ninefold._formats.record import Record, damaged, is_full

_LOST = re.compile(rf"|{MISSING}|(?=.*\d)(?:(?=.*\.\.)[\d.]{{10,}}|(?=.*00)\d{{14,}})")


class Field(NamedTuple):
    name: str
    text: str | None  # None for a list or an object
    line: int
    records: list[Record]

    @property
    def is_lost(self) -> bool:
        """Whether it is empty, or holds the stump of a puzzle that is too short to have been read."""
        return not self.records and self.text is not None and bool(_LOST.fullmatch(self.text))

    @property
    def record(self) -> Record | None:
        return self.records[0] if len(self.records) == 1 else None

    def fault(self) -> Record:
        if self.text and not self.text.strip("0123456789."):
            return damaged(self.line, wrong_length(self.text))
        text = "an item" if self.text is None else quoted(self.text) if self.text else "an empty value"
        place = f" in {quoted(self.name)}" if self.name.isidentifier() else ""
        return damaged(self.line, f"{text}{place} is not 81 cells")


def solves(grid: Record, puzzle: Record) -> bool:
    """A damaged puzzle may have any solution."""
    is_pair = is_full(grid) and not is_full(puzzle)
    return is_pair and (not puzzle._is_classic or extends(grid.puzzle, puzzle.puzzle))


def label_among(fields: list[Field]) -> str:
    texts = {field.name.lower(): field.text for field in fields if field.text != "null" and not field.records}
    return next(filter(None, map(texts.get, LABEL_NAMES)), "")[:LONGEST_LABEL]


def without_lookalikes(fields: list[Field]) -> list[Field]:
    """Beside a classic puzzle, 16 small digits are most often a number or a list of some other kind."""
    has_classic = any(record._is_classic for field in fields for record in field.records)
    odd = [f for f in fields if has_classic and f.record and is_unlikely(f.record)]
    return [f._replace(records=[]) if f in odd and not PUZZLE_NAME.fullmatch(f.name) else f for f in fields]


def _blanks(record: Record) -> int:
    """The puzzle has more than what goes with it. A damaged one may have had any number."""
    return record.puzzle.count(BLANK) if record._is_classic else 82


def _is_companion(field: Field, start: Field, is_named: bool) -> bool:
    """Whether a field has the solution, a game in progress or other data, rather than more puzzles."""
    record, puzzle = field.record, start.record
    if not (record and puzzle):  # a data frame's columns are lists
        is_pair = len(field.records) == len(start.records) and all(map(solves, field.records, start.records))
        return is_pair or bool(is_named and record and record.error)
    if record._variant and not record._has_rules and BLANK not in record._variant.givens:
        return True
    if not (record._is_classic and puzzle._is_classic):
        return is_named or is_full(record) or record.error == puzzle.error is not None
    return extends(record.puzzle, puzzle.puzzle) or (is_full(record) and not is_full(puzzle))


def _missing(fields: list[Field], held: list[Field], named: list[Field]) -> Field | None:
    """Where the puzzle ought to be, with a damaged record, if no other field may stand in for it."""
    if not all(field.record for field in held):
        return None
    found = [record for field in fields for record in field.records]
    sound = [record for record in found if not record.error]
    is_solved = all(is_full(field.records[0]) for field in held)
    gaps = [f for f in named if f.is_lost or (is_solved and (found or f.text is not None))]
    is_alone = is_solved and len(sound) == 1 and is_full(sound[0]) and not any(gap.text for gap in gaps)
    if is_alone and (not held or any(field.is_lost for field in fields)):
        return Field("", "", sound[0].line, [damaged(sound[0].line, ONLY_A_SOLUTION)])
    return gaps[0]._replace(records=[gaps[0].fault()]) if gaps else None


class Chooser:
    """Remembers which name held the puzzle and which did not, so that none stands in for another later."""

    def __init__(self, place: str | None = None) -> None:
        self.place = place
        self._companions: set[str] = set()

    def puzzles(self, fields: list[Field]) -> list[Field]:
        """The fields that hold puzzles, or the one that ought to, with a damaged record."""
        own = [f for f in fields if f.name not in self._companions and not COMPANION_NAME.search(f.name)]
        if [field.name for field in own if field.records] == [self.place]:
            return [field for field in own if field.records]
        adding = {at: f.record._onto for at, f in enumerate(fields) if f.record and f.record._onto}
        chosen = self.puzzles([f for at, f in enumerate(fields) if at not in adding]) if adding else []
        if chosen and chosen[0].record and (joined := adding[min(adding)](chosen[0].record)):
            return [chosen[0]._replace(records=[joined]), *chosen[1:]]
        named = [field for field in own if field.name == self.place or PUZZLE_NAME.fullmatch(field.name)]
        # What is unreadable and has no blanks is a link, or a solution that was cut short.
        noise = [f for f in own if f.record and f.record.error and ".." not in dotted(f.text or "..")]
        held = [field for field in own if field.records and (field not in noise or field in named)]
        known = [field for field in named if field.records]
        if not known and (missing := _missing(fields, held, named)):
            return [missing]
        if not held:
            return [field for field in fields if field.records]
        # A name counts for more than blanks do, unless it is that of a full grid.
        unsolved = [field for field in known if not all(map(is_full, field.records))]
        start = max(unsolved or held, key=lambda field: max(map(_blanks, field.records)))
        chosen = [field for field in held if field is start or not _is_companion(field, start, bool(known))]
        if start.name and start.record and 0 < _blanks(start.record) < 82 and len(chosen) == 1:
            self.place = start.name
            others = {field.name for field in held if not PUZZLE_NAME.fullmatch(field.name)} - {start.name}
            self._companions = others | self._companions if len(self._companions) < 99 else others
        return chosen
