"""Takes records and the prose between them, and applies what that prose says about each record."""

import re

from ninefold._formats import variants
from ninefold._formats.cells import extends
from ninefold._formats.labels import tidy
from ninefold._formats.record import Record, damaged
from ninefold._formats.run import Found, Run
from ninefold._grid import BLANK

NOT_TEXT = "this is not UTF-8 text; save it as plain text or CSV in UTF-8"
SOLUTION = re.compile(r"\W*(?:the )?(?:solution|solved|answer|output|expected)\b", re.IGNORECASE)

_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f]")  # a label is one line, and safe to print
_SECTION = re.compile(r"\[([A-Za-z]+)\]")
_NOTHING = (
    "no puzzle found: expected 81 cells on a line or nine rows of nine, with . 0 _ * x or - for a blank"
)


class Collector:
    def __init__(self) -> None:
        self._out: list[Found] = []
        self._titles: list[str] = []  # the end of the paragraph of prose above the next puzzle
        self._trailing = False  # whether that paragraph hangs from the puzzle before
        self._after_blank = True
        self._refusal: str | None = None  # set by a heading that names a variant
        self._refusal_line = 0  # where that heading is, until it has met a puzzle
        self._held: Record | None = None  # a grid that its saved state, regions or cages may follow
        self._previous = ""  # the last puzzle
        self._reported = False
        self._binary = False

    @property
    def is_idle(self) -> bool:
        """Whether nothing is waiting to be applied to the next record."""
        return not (self._titles or self._refusal or self._held)

    def take(self) -> list[Found]:
        found, self._out = self._out, []
        return found

    def finish(self, must_report: bool) -> None:
        if self._refusal and self._refusal_line and (not self._reported or "cage" in self._refusal):
            self._out.append(damaged(self._held.line if self._held else self._refusal_line, self._refusal))
        elif self._held:
            self._out.append(self._held)
        elif must_report and not self._reported:
            self._out.append(damaged(1, _NOTHING))

    def blank_line(self) -> None:
        if self._trailing:
            self._titles, self._trailing = [], False
        self._after_blank = True

    def title(self, text: str, line: int, comment: bool = False) -> None:
        if not (comment or self._refusal_line):
            self._refusal = None
        title = tidy(text)
        self._look_for_variant(title, line)
        if self._after_blank:
            self._titles = []
        if not self._titles:
            self._trailing = self._reported and not self._after_blank
        self._titles = [*self._titles[-1:], "" if title.startswith("<") else title]
        self._after_blank = False

    def header(self, names: list[str], line: int) -> None:
        self._titles = []
        for name in names:
            self._look_for_variant(name, line)

    def _look_for_variant(self, text: str, line: int) -> None:
        if refusal := variants.in_heading(text):
            self._refusal, self._refusal_line = f"on line {line}, {refusal}", line

    def add_run(self, run: Run, after_blank: bool) -> None:
        self._out.append(run)
        self._binary = False
        self._previous, self._after_blank = run.puzzles[-81:].decode(), after_blank

    def add(self, record: Record, from_grid: bool = False) -> None:
        section = _SECTION.fullmatch(self._titles[-1]) if self._titles else None
        if len(self._titles) == 1 and not record.label and not section:
            record.label = self._titles[0]
        record.label = _CONTROL.sub(" ", record.label)
        self._titles, self._trailing, self._after_blank = [], False, False
        name = section[1].lower() if section else ""
        if self._held and self._belongs_to(self._held, record, name):
            return
        if self._held:
            self._out.append(self._held)
            self._held = None
        if self._refusal:
            record, self._refusal_line = damaged(record.line, self._refusal, record.label), 0
        if record.error:
            # A file that is not text at all gets one message, not one for each chance newline in it.
            if not self._binary:
                self._out.append(record)
            self._binary |= not self._reported and record.error.endswith(NOT_TEXT)
            self._previous = ""
        elif not ((from_grid or SOLUTION.match(record.label)) and self._solves_previous(record.puzzle)):
            self._previous, self._binary = record.puzzle, False
            if name == "puzzle" or (from_grid and not self._reported):
                self._held = record
            else:
                self._out.append(record)
        self._reported = True

    def _belongs_to(self, held: Record, record: Record, section: str) -> bool:
        """Whether `record` only says more about `held`, as the later sections of an .sdk file do."""
        if not record.error and variants.is_region_map(record.puzzle):
            self._out.append(damaged(held.line, variants.JIGSAW, held.label))
            self._held = None
            return True
        if section == "state" and not record.error and extends(record.puzzle, held.puzzle):
            pairs = zip(held.puzzle, record.puzzle, strict=True)
            held.entries = "".join(digit if given == BLANK else BLANK for given, digit in pairs)
            return True
        return section in ("pencilmarks", "colours")

    def _solves_previous(self, grid: str) -> bool:
        puzzle = self._previous
        return BLANK not in grid and 0 < puzzle.count(BLANK) <= 64 and extends(grid, puzzle)
