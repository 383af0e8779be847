"""Sorts the lines of a text into puzzles, rows, lists and headings, and passes each to its reader."""

import re

from ninefold._formats import lists, notations, rows, variants
from ninefold._formats.cells import BLANKS, CELL, wrong_length
from ninefold._formats.collector import NOT_TEXT, SOLUTION, Collector
from ninefold._formats.cutting import BLANK_LINE, TITLE
from ninefold._formats.grids import Grids
from ninefold._formats.labels import header_of
from ninefold._formats.lines import NEARLY_A_GRID, SEPARATORS, Lines, has_grid, spread_out
from ninefold._formats.record import Record, damaged
from ninefold._formats.run import Found, Run, records_in
from ninefold._formats.scan import Scanner

LONGEST_LINE = 1_000_000
UNREADABLE_ROW = "?\tunreadable\t"
"""How the command line prints a damaged record. Read back, it is still one."""

_WIDEST_ROW = 40  # cells; a wider line is not part of a grid of any size
_SCAN_AFTER = 3  # one-line puzzles in a row
_COMMENT = re.compile(r"\s*+(?:#|//|%)")
# "#12 <puzzle>" is numbered. "#" in place of a puzzle's cells is damage, as is a spreadsheet's #REF!.
_NO_COMMENT = re.compile(
    rf"\s*+#(?:\d{{1,9}}[\s:.,)].{{0,200}}?\S{{70}}|(?!#*$)(?:#|{CELL}){{80}}$|[A-Z/0]{{3,6}}[!?][,;\t])"
)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x0b\x0c\x1a\ufeff]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def _inside_string(text: str) -> list[Record]:
    if len(text) == 81 and (records := Lines().read(text, 1)):
        return records
    parser = Parser(nested=True)
    return list(records_in([*parser.feed(text.replace("\r", "")), *parser.close()]))


class Parser:
    """Takes text in pieces of any size, with "\\n" ending its lines."""

    def __init__(self, nested: bool = False, scan: bool = True) -> None:
        self._nested = nested
        self._scans = scan
        self._scanner: Scanner | None = None
        self._found = Collector()
        self._lines, self._grids = Lines(), Grids()
        self._lists = lists.Lists(_inside_string, self._found.add)
        self._line = 1
        self._unfinished = ""
        self._overlong = False  # whether the rest of this line is being dropped
        self._open_comment = 0  # the line of a <!-- that has not ended
        self._streak = 0  # one-line records since the last heading or grid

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
        return self._found.take()

    def close(self) -> list[Found]:
        """The records that the end of the text completes. A text without any gets a damaged one."""
        self._whole_line(self._unfinished)
        self._finish_grids()
        self._lists.abandon()
        if self._open_comment:
            self._found.add(damaged(self._open_comment, "the comment that opens here is never closed"))
        self._found.finish(must_report=not self._nested)
        return self._found.take()

    def _scan(self, data: bytes, start: int) -> int:
        if self._grids or self._lists or self._overlong or self._open_comment or not self._found.is_idle:
            return start
        if self._lines.has_rival_column:
            return start
        self._scanner = self._scanner or Scanner(SEPARATORS.encode(), BLANKS.encode(), NEARLY_A_GRID)
        end, line, puzzles, lines, rests = self._scanner.scan(data, start, self._line)
        if not puzzles:
            return start
        run = Run(puzzles, lines, rests.decode(), self._lines.header)
        if variants.in_any_label(run.rests):
            for text in data[start : end - 1].decode().split("\n"):
                self._whole_line(text)
        else:
            self._found.add_run(run, after_blank=line > lines[-1] + 1)
            self._lines.saw(run.rests[run.rests.rfind("\n", 0, -1) + 1 :])
            self._line = line
        return end

    def _whole_line(self, text: str) -> None:
        if self._overlong or len(text) > LONGEST_LINE:
            self._long_line(text, partial=False)
            self._overlong = False
        elif self._lists and not self._lists.is_ended_by(text):
            self._lists.feed(text, self._line)
        elif self._open_comment or text.lstrip().startswith("<!--"):
            _, ended, rest = text.partition("-->")
            self._open_comment = 0 if ended else self._open_comment or self._line
            self._read(rest)
        else:
            self._lists.abandon()
            self._read(text)
        self._line += 1

    def _long_line(self, text: str, partial: bool) -> str:
        """Only a list may go on past the limit. Returns the part that has to wait for more."""
        if self._overlong:
            return ""
        self._finish_grids()
        start = 0 if self._lists else lists.start_of(text)
        if start is not None:
            text = self._lists.feed(text[start:], self._line, partial)
            if len(text) <= LONGEST_LINE:
                return text
        cause = NOT_TEXT if "\0" in text else f"the line is longer than {LONGEST_LINE:,} characters"
        if self._lists:
            self._lists.abandon(cause)
        else:
            self._found.add(damaged(self._line, cause))
        self._overlong = True
        return ""

    def _read(self, original: str) -> None:
        text = original if original.isprintable() else _INVISIBLE.sub("", original)
        if not text.isascii() and not has_grid(text):
            text = text.translate(rows.PLAIN)
        # Nine spaces or more may be an empty row of a grid whose blanks are spaces.
        if not text.strip(" ") and (len(text) < 9 or self._streak):
            self._pause(BLANK_LINE)
            if not self._grids:
                self._found.blank_line()
        elif self._is_comment(text):
            self._pause(TITLE)
            if not self._grids:
                self._found.title(original.strip().lstrip("#/%"), self._line, comment=True)
        elif not self._nested and (start := lists.start_of(text)) is not None:
            self._finish_grids()
            self._streak = 0
            if name := SOLUTION.match(text[:start]):
                self._found.blank_line()
                self._found.title(name[0], self._line)
            self._lists.feed(text[start:], self._line)
        elif records := self._one_line(text):
            self._add_line(records)
        elif row := rows.split(text, self._line):
            self._row(row, text, original)
        else:
            self._prose(text, original)

    def _is_comment(self, text: str) -> bool:
        if not _COMMENT.match(text) or _NO_COMMENT.match(text) or rows.has_foreign_blanks(text):
            return False
        # In a table, a label such as #blue may stand before the puzzle.
        header = self._lines.header
        is_label = header and header.puzzle and text.lstrip(" #%/") == text[1:]
        return not (is_label and has_grid(self._lines.named_field(text)))

    def _one_line(self, text: str) -> list[Record]:
        if _CONTROL.search(text):
            return [damaged(self._line, NOT_TEXT)]
        if text.startswith(UNREADABLE_ROW):
            return [damaged(self._line, f"unreadable in the source: {text[len(UNREADABLE_ROW) :][:300]}")]
        return notations.decode(text, self._line) or self._lines.read(text, self._line)

    def _row(self, row: rows.Row, text: str, original: str) -> None:
        """A line that is mostly cells: part of a grid, or else a puzzle that is spread out or damaged."""
        wide = len(row.cells) > _WIDEST_ROW and row.has_digits
        fits_grid = bool(self._grids) or (len(row.cells) == 9 and row.is_clean and not self._streak)
        if wide and (row.delimited or len(text.split(None, 4)) > 4):
            self._add_line(spread_out(row.cells, self._line))
        elif rows.is_border(row) or (fits_grid and len(row.cells) <= 25):
            self._add_row(row)
        elif record := self._lines.damage(text, self._line, after_puzzle=False):
            self._add_line([record])
        elif not wide:
            self._add_row(row._replace(cells=row.cells[:_WIDEST_ROW]))
        elif row.is_clean or ".." in text:
            self._add_line([damaged(self._line, wrong_length("".join(row.cells)))])
        else:
            self._prose(text, original)

    def _prose(self, text: str, original: str) -> None:
        if header := header_of(text):
            self._finish_grids()
            self._found.header(header.names, self._line)
            self._lines.header, self._streak = header, 0
        elif record := self._lines.damage(text, self._line, after_puzzle=self._streak > 0):
            self._add_line([record])
        elif not self._streak and (row := rows.as_spoilt(text, self._line, self._grids.is_midway)):
            self._add_row(row)
        else:
            self._finish_grids()
            self._found.title(original, self._line)
            self._streak = 0

    def _add_line(self, records: list[Record]) -> None:
        self._finish_grids()
        for record in records:
            self._found.add(record)
        self._streak += bool(records)

    def _add_row(self, row: rows.Row) -> None:
        self._grids.add(row)
        if self._grids.is_full:
            self._finish_grids()

    def _pause(self, strength: int) -> None:
        if self._grids.pause(strength):
            self._finish_grids()

    def _finish_grids(self) -> None:
        if not self._grids:
            return
        records = list(self._grids.finish(self._streak))
        for record in records:
            self._found.add(record, from_grid=True)
        if not all(record.error for record in records):
            self._lines.header = None
        if not records or not all(record.error for record in records):
            self._streak = 0
