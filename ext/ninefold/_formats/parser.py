"""Sorts the lines of a text into puzzles, rows, lists and headings, and keeps the records in order."""

import re

from ninefold._formats import lists, notations, rows, variants
from ninefold._formats.cells import BLANKS, CELL, extends, from_cells, wrong_length
from ninefold._formats.cutting import BLANK_LINE, TITLE
from ninefold._formats.grids import Grids
from ninefold._formats.labels import header_of, tidy
from ninefold._formats.lines import NEARLY_A_GRID, SEPARATORS, Lines, has_grid
from ninefold._formats.record import Record, attempt, damaged
from ninefold._formats.run import Found, Run, records_in
from ninefold._grid import BLANK

LONGEST_LINE = 1_000_000
UNREADABLE_ROW = "?\tunreadable\t"
"""How the command line prints a damaged record. Read back, it is still one."""

_SCAN_AFTER = 3  # one-line puzzles in a row
_COMMENT = re.compile(rf"\s*+(?:#(?!\d{{1,9}}[\s:.,)]+\S{{70}}|{CELL}{{80}}$)|//|%|<!--)")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x0b\x0c\x1a\ufeff]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SECTION = re.compile(r"\[([A-Za-z]+)\]")
_SOLUTION = re.compile(r"\W*(?:the )?(?:solution|solved|answer|output|expected)\b", re.IGNORECASE)
_NOT_TEXT = "this is not UTF-8 text; save it as plain text or CSV in UTF-8"
_NOTHING = "no puzzle found: expected 81 cells on a line, or nine rows of nine"


def _inside_string(text: str) -> list[Record]:
    if len(text) == 81 and (record := Lines().read(text, 1)):
        return record
    parser = Parser(nested=True)
    return list(records_in([*parser.feed(text.replace("\r", "")), *parser.close()]))


class Parser:
    """Takes text in pieces of any size, with "\\n" ending its lines."""

    def __init__(self, nested: bool = False, scan: bool = True) -> None:
        self._nested = nested
        self._scans = scan
        self._scanner: object = None
        self._lines, self._grids = Lines(), Grids()
        self._lists = lists.Lists(_inside_string, self._emit)
        self._out: list[Found] = []
        self._line = 1
        self._unfinished = ""
        self._overlong = False
        self._streak = 0  # one-line records since the last heading or grid
        self._titles: list[str] = []  # the paragraph of prose above the next puzzle
        self._trailing = False  # whether that paragraph hangs from the puzzle before
        self._after_blank = True
        self._refusal: str | None = None  # set by a heading that names a variant
        self._refusal_used = False
        self._held: Record | None = None  # a [Puzzle] section, which a [State] may follow
        self._previous = ""  # the last puzzle read
        self._reported = False
        self._binary = False

    def feed(self, text: str) -> list[Found]:
        """The records that this text completes."""
        data = (self._unfinished + text).encode(errors="replace")
        start = 0
        while True:
            if self._streak >= _SCAN_AFTER and self._scans:
                start = self._scan(data, start)
            end = data.find(b"\n", start)
            if end < 0:
                break
            self._whole_line(data[start:end].decode())
            start = end + 1
        self._unfinished = data[start:].decode()
        if len(self._unfinished) > LONGEST_LINE:
            self._unfinished = self._long_line(self._unfinished, partial=True)
        found, self._out = self._out, []
        return found

    def close(self) -> list[Found]:
        """The records that the end of the text completes. A text without any gets a damaged one."""
        self._whole_line(self._unfinished)
        self._finish_grids()
        self._lists.abandon()
        self._release()
        if self._refusal and not self._refusal_used and (not self._reported or "cage" in self._refusal):
            self._out.append(damaged(1, self._refusal))
        elif not self._reported and not self._nested:
            self._out.append(damaged(1, _NOTHING))
        return self._out

    def _scan(self, data: bytes, start: int) -> int:
        from ninefold._formats.scan import Scanner  # a single puzzle never needs it

        if self._grids or self._lists or self._titles or self._refusal or self._overlong:
            return start
        if not isinstance(self._scanner, Scanner):
            self._scanner = Scanner(SEPARATORS.encode(), BLANKS.encode(), NEARLY_A_GRID)
        end, line, puzzles, lines, rests = self._scanner.scan(data, start, self._line)
        if not puzzles:
            return start
        run = Run(puzzles, lines, rests.decode(), self._lines.header)
        if variants.in_any_label(run.rests):
            for text in data[start : end - 1].decode().split("\n"):
                self._whole_line(text)
            return end
        self._out.append(run)
        self._lines.saw(run.rests[run.rests.rfind("\n", 0, -1) + 1 :])
        self._line, self._previous, self._after_blank = line, puzzles[-81:].decode(), line > lines[-1] + 1
        return end

    def _whole_line(self, text: str) -> None:
        if self._overlong:
            self._overlong = False
        elif len(text) > LONGEST_LINE:
            self._long_line(text, partial=False)
            self._overlong = False
        elif self._lists and not self._lists.is_ended_by(text):
            self._lists.feed(text, self._line)
        else:
            self._lists.abandon()
            self._read(text)
        self._line += 1

    def _long_line(self, text: str, partial: bool) -> str:
        """Only a list may go on past the limit. Returns the part that has to wait for more."""
        if not self._overlong:
            self._finish_grids()
            start = 0 if self._lists else lists.start_of(text)
            if start is not None:
                text = self._lists.feed(text[start:], self._line, partial)
                if len(text) <= LONGEST_LINE:
                    return text
            cause = _NOT_TEXT if "\0" in text else f"the line is longer than {LONGEST_LINE:,} characters"
            if self._lists:
                self._lists.abandon(cause)
            else:
                self._emit(damaged(self._line, cause))
            self._overlong = True
        return ""

    def _read(self, original: str) -> None:
        text = original if original.isprintable() else _INVISIBLE.sub("", original)
        if not text.isascii() and not has_grid(text):
            text = text.translate(rows.PLAIN)
        if not text.strip(" ") and (len(text) < 9 or self._streak):
            self._blank_line()
        elif _COMMENT.match(text):
            if self._grids.pause(TITLE):
                self._finish_grids()
            if not self._grids:
                self._title(original.strip().lstrip("#/%"), comment=True)
        elif not self._nested and (start := lists.start_of(text)) is not None:
            self._finish_grids()
            self._streak = 0
            if name := _SOLUTION.match(text[:start]):
                self._titles = [name[0].strip()]
            self._lists.feed(text[start:], self._line)
        elif records := self._one_line(text):
            self._finish_grids()
            for record in records:
                self._emit(record)
            self._streak += 1
        else:
            self._without_puzzle(text, original)

    def _one_line(self, text: str) -> list[Record]:
        if _CONTROL.search(text):
            return [damaged(self._line, _NOT_TEXT)]
        if text.startswith(UNREADABLE_ROW):
            return [damaged(self._line, f"unreadable in the source: {text[len(UNREADABLE_ROW) :][:300]}")]
        return notations.decode(text, self._line) or self._lines.read(text, self._line)

    def _without_puzzle(self, text: str, original: str) -> None:
        row = rows.split(text, self._line)
        header = None if row else header_of(text)
        if not (row or header or self._streak):
            row = rows.as_spoilt(text, self._line, self._grids.is_midway)
        if (
            row
            and len(row.cells) > 40
            and row.has_digits
            and len(text.split(None, 4)) + 4 * row.delimited > 4
        ):
            record: Record | None = self._spread_out(row)
        else:
            after_puzzle = self._streak > 0 and not row
            skip = header or (row and (rows.is_border(row) or (self._grids and len(row.cells) < 26)))
            record = None if skip else self._lines.damage(text, self._line, after_puzzle)
        if record:
            self._finish_grids()
            self._emit(record)
            self._streak += 1
        elif row and len(row.cells) <= 40:
            self._grids.add(row)
            if self._grids.is_full:
                self._finish_grids()
        elif row and not row.has_digits:
            self._grids.add(row._replace(cells=row.cells[:40]))
        elif row and (row.is_clean or ".." in text):
            self._finish_grids()
            self._emit(damaged(self._line, wrong_length("".join(row.cells))))
        else:
            self._finish_grids()
            self._title(original, comment=False)
            if header:
                self._lines.header, self._titles = header, []
                named = next(filter(None, map(variants.in_heading, header.names)), None)
                self._refusal = self._refusal or named

    def _spread_out(self, row: rows.Row) -> Record | None:
        """A line of single cells with something between them, such as a table with 81 columns."""
        cells = row.cells
        if [*filter(None, cells)] in ([str(n) for n in range(first, first + 81)] for first in (0, 1)):
            return None
        label = ""
        if len(cells) == 82 and not cells[-1] and all(cells[:-1]):
            cells = cells[:-1]
        elif len(cells) == 82 and cells[0].lstrip("-").rstrip(".0")[1:]:
            label, cells = cells[0], cells[1:]
        if len(cells) != 81:
            return damaged(row.line, wrong_length(cells))
        record = attempt(row.line, from_cells, cells)
        record.label = label
        return record

    def _blank_line(self) -> None:
        if self._grids.pause(BLANK_LINE):
            self._finish_grids()
        if self._trailing and not self._grids:
            self._titles, self._trailing = [], False
        self._after_blank = True

    def _title(self, text: str, comment: bool) -> None:
        if self._refusal_used and not comment:
            self._refusal, self._refusal_used = None, False
        title = tidy(text)
        if refusal := variants.in_heading(title):
            self._refusal, self._refusal_used = f"on line {self._line}, {refusal}", False
        if self._after_blank:
            self._titles = []
        self._trailing = self._trailing if self._titles else self._reported and not self._after_blank
        self._titles = [*self._titles[-1:], "" if title.startswith("<") else title]
        self._after_blank = False
        if not comment:
            self._streak = 0

    def _finish_grids(self) -> None:
        if not self._grids:
            return
        records = list(self._grids.finish(self._streak))
        for record in records:
            self._emit(record, from_grid=True)
        if not records or not all(record.error for record in records):
            self._streak = 0

    def _release(self) -> None:
        if self._held:
            self._out.append(self._held)
            self._held = None

    def _emit(self, record: Record, from_grid: bool = False) -> None:
        section = _SECTION.fullmatch(self._titles[-1]) if self._titles else None
        if len(self._titles) == 1 and not record.label and not section:
            record.label = self._titles[0]
        self._titles, self._trailing, self._after_blank = [], False, False
        name = section[1].lower() if section else ""
        if self._held and name in ("state", "pencilmarks", "solution", "colours"):
            if name == "state" and not record.error and extends(record.puzzle, self._held.puzzle):
                pairs = zip(self._held.puzzle, record.puzzle, strict=True)
                self._held.entries = "".join(digit if given == BLANK else BLANK for given, digit in pairs)
            return
        self._release()
        if self._refusal:
            record, self._refusal_used = damaged(record.line, self._refusal, record.label), True
        if record.error:
            # A file that is not text at all gets one message, not one for each chance newline in it.
            if not self._binary:
                self._out.append(record)
            self._binary |= not self._reported and record.error.endswith(_NOT_TEXT)
            self._previous = ""
        elif not ((from_grid or _SOLUTION.match(record.label)) and self._solves_previous(record.puzzle)):
            self._previous, self._binary = record.puzzle, False
            if name == "puzzle":
                self._held = record
            else:
                self._out.append(record)
        self._reported = True

    def _solves_previous(self, grid: str) -> bool:
        puzzle = self._previous
        return BLANK not in grid and 0 < puzzle.count(BLANK) <= 64 and extends(grid, puzzle)
