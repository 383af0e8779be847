"""Takes records and the prose between them, and applies to each puzzle what stands above and below it."""

import re

from ninefold._board.classic import BLANK
from ninefold._formats.cells import ONLY_A_SOLUTION, counted, extends, from_zero, is_unlikely
from ninefold._formats.foreign.signs import SHORT_LINK
from ninefold._formats.labels import IN_WORDS, SOLUTION, rule_in, tidy
from ninefold._formats.record import REFUSAL, Found, Record, Run, attempt, damaged, is_full
from ninefold._formats.source import NOT_TEXT
from ninefold._model.variant_names import in_label

_FROM_ZERO = re.compile(
    r"(?i)(?:digits|killer|sudoku)\D{1,9}0 ?(?:-|–|to) ?(\d\d?)\b|\b0[-–](\d\d?) (?:kil|sud)"
)
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0a-\x1f]")
_NOTHING = "no puzzle found: expected 81 cells on a line or nine rows of nine, with . or 0 for a blank"


class Collector:
    def __init__(self, form: str | None = None) -> None:
        self.form = form  # the format that the caller has named
        self.count = self.streak = 0  # of records; and of one-line ones since the last prose or grid
        self.above = "blank"  # what stands above here: or "prose", "comment" or "record"
        self.above_last = "blank"  # and what stood above the last record
        self.paired = False  # whether that had its solution beside it
        self.goes_on = False  # whether its text may go on in the next record
        self.titles: list[str] = []  # the end of the paragraph of prose above the next puzzle
        self.variant, self._variant_line = "", 0  # named by a heading; and where, until it has met a puzzle
        self.is_held = False  # whether more of the last puzzle is so likely that even a pipe must wait
        self._out: list[Found] = []
        self._last = damaged(0, "")  # the last record, before any title was applied to it
        self._last_run: Run | None = None  # if no record has come since
        self._prose = self._first_prose = 0
        self._is_trailing = self._has_classic = self._has_solutions = False
        self._is_binary = self._maps_lead = False

    @property
    def skipped(self) -> str:
        """A sentence on the lines of prose, if a batch had any."""
        lines = f"{counted(self._prose, 'line')} of text without a puzzle, from line {self._first_prose}"
        return f"Skipped {lines}." if self._prose and self.count > 1 else ""

    def take(self, may_wait: bool) -> list[Found]:
        """What is complete. The last record stays, if it may wait, since its map or cages may follow."""
        end = len(self._out) - (may_wait or self.is_held)
        found, self._out = self._out[:end], self._out[end:]
        return found

    def finish(self, must_report: bool) -> list[Found]:
        self._refer_back(self.count == 1 or self._is_trailing or "cage" in self.variant)
        if must_report and not self.count:
            cause = SHORT_LINK if re.search(r"\b(?:tinyurl\.com|bit\.ly)/\w", str(self.titles)) else _NOTHING
            return [damaged(self._variant_line or 1, REFUSAL.format(self.variant) if self.variant else cause)]
        return self._out

    def _refer_back(self, is_about_last: bool) -> None:
        if is_about_last and self._variant_line and self._out:
            self._part_last_from_run()
            self._out[-1] = self._last._titled(self.variant)

    def blank(self) -> None:
        """Prose that hangs from the puzzle before is about that, and no title of the next."""
        self._refer_back(self._is_trailing and bool(self.titles))
        self.titles, self.above = [] if self._is_trailing else self.titles, "blank"

    def prose(self, text: str, line: int, is_comment: bool = False) -> None:
        if not is_comment:
            self.variant, self.streak = self.variant if self._variant_line else "", 0
            self._prose, self._first_prose = self._prose + 1, self._first_prose if self._prose else line
        self.look_for_variant(text, line)
        if self.above in ("blank", "record"):
            self.titles, self._is_trailing = [], self.above == "record"
        self.titles, self.above = [*self.titles[-1:], tidy(text)], "comment" if is_comment else "prose"

    def look_for_variant(self, text: str, line: int) -> None:
        if (name := rule_in(text)) and not (self._variant_line and name.startswith(IN_WORDS)):
            self.variant, self._variant_line = name, line

    def add_run(self, run: Run) -> None:
        if not self._has_classic:
            self._out, self._has_classic = list(map(_among_classics, self._out)), True
        self._out.append(run)
        self._last_run, self._is_binary, self.count = run, False, self.count + len(run.lines)
        is_spaced = run.lines[-1] - run.lines[-2] > 1 if run.lines[1:2] else self.above == "blank"
        self.above_last = "blank" if is_spaced else "record"

    def _part_last_from_run(self) -> None:
        """A run's last puzzle becomes a record like any other, since what follows may belong to it."""
        if run := self._last_run:
            rests, newline, rest = run.rests[:-1].rpartition("\n")
            self._last = Record(run.lines[-1], run.puzzles[-81:].decode(), run.labels_in(f"{rest}\n")[0])
            others = [Run(run.puzzles[:-81], run.lines[:-1], rests + newline, run.labels_in)] * bool(newline)
            self._out[-1:], self._last_run = [*others, self._last] if self._out else [], None

    def add_all(self, records: list[Record], is_line: bool = False) -> None:
        """Those of structured data, which are no list of lines unless each value `is_line`."""
        for record in records:
            self.add(record)
        self.streak *= is_line

    def add(self, record: Record, is_block: bool = False) -> None:
        self._part_last_from_run()
        title = self.titles[-1] if self.titles else ""
        section = title.lower() if title and re.fullmatch(r"\[[A-Za-z]+\]", title) else ""
        label = record.label or (title if len(self.titles) == 1 and not section else "")
        record = damaged(record.line, NOT_TEXT) if "\0" in label else record
        if title and (stated := _FROM_ZERO.search(" ".join(self.titles))):
            record = attempt(record.line, from_zero, record, int(stated[1] or stated[2]) + 1)
        record.label = _UNPRINTABLE.sub(" ", label).strip()
        self._prose -= is_block and self.above == "prose"  # a grid's own title
        self.above_last, self.above, self.titles = self.above, "record", []
        self.streak = 0 if is_block else self.streak + 1
        if not (self._joins_last(record, section) or self._is_solution(record, is_block)):
            self._append(record)
            is_open = section == "[puzzle]" or (is_block and self.count == 1)
            is_open = is_open or bool(record._variant and not record._has_rules)
            self.is_held = (is_open and not record.error) or bool(record._onto and self._maps_lead)

    def _joins_last(self, record: Record, section: str) -> bool:
        """Whether it is one puzzle with the record before, as a map is, or a section of an .sdk file."""
        last, joined = self._last, record._onto and record._onto(self._last)
        # Only the first record shows that maps come first. Later, a lone one has lost its own givens.
        if not joined and last._onto and (self.count == 1 or self._maps_lead):
            self._maps_lead = bool(joined := last._onto(record))
        if self._out and joined:
            self._out[-1] = joined._titled(self.variant or in_label(joined.label))
            self._last, self._variant_line = joined, 0
            return True
        are_classic = last._is_classic and record._is_classic
        if section == "[state]" and are_classic and extends(record.puzzle, last.puzzle):
            pairs = zip(last.puzzle, record.puzzle, strict=True)
            last.entries = "".join(BLANK if given == digit else digit for given, digit in pairs)
            return True
        return section in ("[pencilmarks]", "[colours]") and not last.error

    def _is_solution(self, record: Record, is_block: bool) -> bool:
        is_named, puzzle = is_full(record) and SOLUTION.match(record.label), self._last._puzzle
        may_be_one = is_named or (is_block and is_full(record))
        if may_be_one and 0 < puzzle.count(BLANK) <= 64 and extends(record.puzzle, puzzle):
            self._has_solutions = True
            return True
        if is_named and self._has_solutions and puzzle:  # else it goes with a damaged puzzle
            self._append(damaged(record.line, ONLY_A_SOLUTION))
        return bool(is_named and self._has_solutions)

    def _append(self, record: Record) -> None:
        # A file that is not text at all gets one message, not one for each chance newline in it.
        if not (self._is_binary and record.error):
            self._out.append(record._titled(self.variant or (record.label and in_label(record.label))))
        if (record._is_classic and not self._has_classic) or (record._doubt and self._has_classic):
            start, self._has_classic = -1 * self._has_classic, True
            self._out[start:] = map(_among_classics, self._out[start:])
        is_noise = not (self.count or record._row) and NOT_TEXT in (record.error or "")
        self._is_binary = bool(record.error) and (self._is_binary or is_noise)
        self._last, self._variant_line, self.count = record, 0, self.count + 1


def _among_classics(record: Found) -> Found:
    """A line of another size may be a 9x9 one that was cut short or run on."""
    if isinstance(record, Run) or not record._doubt:
        return record
    doubt = f"{record._doubt}; if that is its size, write it in rows or keep it apart from 9x9 puzzles"
    return damaged(record.line, doubt, record.label) if is_unlikely(record) else record._doubted(doubt)
