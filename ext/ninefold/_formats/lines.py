"""Puzzles written on one line, with whatever stands around them."""

import re
from itertools import groupby

from ninefold._formats import variants
from ninefold._formats.cells import CELL, SUKAKU, dotted, extends, from_cells, is_blank, is_cell, wrong_length
from ninefold._formats.labels import CUT, LONGEST_LABEL, Header, label_of
from ninefold._formats.notations import with_entries
from ninefold._formats.record import Record, attempt, damaged
from ninefold._grid import BLANK, DIGITS

# A word is what lies between these. scan.pyx reads the commonest lines by the same rules, faster.
SEPARATORS = " \t,;:|\"'`#=&/<>()[]{}"
NEARLY_A_GRID = 70
"""Words this long are grids or damaged ones. Hashes and other labels are shorter."""

_WORD = re.compile(f"[^{re.escape(SEPARATORS)}]+")
_GRID = re.compile(rf"(?![-_*]{{81}})(?:{CELL}{{81}}|(?:\+[1-9]|{CELL}){{81}})")
_CELLS = re.compile(f"{CELL}+")
_HASHED_GRID = re.compile(r"(?=#{0,80}\d)(?=\d{0,80}#)[\d#]{81}(?!\S)")  # elsewhere, # parts words
_BORDER = re.compile(r"[-*]*\+[-+*]*|-{10,}")
_DECIMAL = re.compile(r"\d+\.\d+")
_DIGIT = re.compile(r"[0-9]")
_ROUNDED = re.compile(r"\d\.?\d{0,20}[eE]\+(?:[67]\d|80)")
_EMPTY_COLUMN = "the puzzle's column is empty"
_ONLY_A_SOLUTION = "the puzzle is missing or cut short, and only its solution is here"


def has_grid(text: str) -> bool:
    return any(map(_GRID.fullmatch, _WORD.findall(text)))


def _mostly_cells(word: str, share: float) -> bool:
    return len(_CELLS.sub("", word.replace("+", ""))) <= (1 - share) * len(word) and bool(_DIGIT.search(word))


def _is_fragment(word: str) -> bool:
    """Whether a word could be what is left of a puzzle, rather than a number, a date or a version."""
    cells = "" if _DECIMAL.fullmatch(word) else dotted(word)
    return len(word) >= 6 and bool(_CELLS.fullmatch(word)) and ".." in cells and bool(_DIGIT.search(word))


def _is_damaged_grid(word: str) -> bool:
    if len(word) >= NEARLY_A_GRID:
        return _mostly_cells(word, 0.75) or word.count(".") > 20 or len(word) in (81, 144, 256, 625)
    return len(word) >= 26 and _mostly_cells(word, 0.9) and ".." in dotted(word)


def spread_out(cells: list[str], line: int) -> list[Record]:
    """From single cells with something between them, such as a row of a table with 81 columns."""
    if [*filter(None, cells)] in ([str(number) for number in range(first, first + 81)] for first in (0, 1)):
        return []  # the numbers of those columns
    label = ""
    # A first field of one digit could as well be a cell too many.
    if len(cells) in (82, 163) and cells[0].lstrip("-").rstrip(".0")[1:] and not is_blank(cells[0]):
        label, *cells = cells
    elif len(cells) in (82, 163) and (not is_cell(cells[-1]) or (not cells[-1] and all(cells[:-1]))):
        *cells, label = cells
    record = attempt(line, from_cells, cells[:81] if len(cells) == 162 else cells)
    if len(cells) == 162:
        solution = attempt(line, from_cells, cells[81:])
        if (
            record.error
            or solution.error
            or BLANK in solution.puzzle
            or not extends(solution.puzzle, record.puzzle)
        ):
            record = damaged(line, wrong_length(cells))
    record.label = label[:LONGEST_LABEL]
    return [record]


class Lines:
    """Reads one-line records, and remembers the table that they are in."""

    def __init__(self) -> None:
        self.header: Header | None = None
        self._paired = False  # whether the last puzzle had its solution beside it
        self._rivalled: Header | None = None

    @property
    def has_rival_column(self) -> bool:
        """Whether another column of this table has held a grid that could pass for the puzzle."""
        return self.header is not None and self.header is self._rivalled

    def named_field(self, text: str) -> str:
        """What this line has in the column that the header gives to puzzles."""
        fields = self.header.fields(text)[self.header.puzzle :] if self.header else []
        return fields[0].strip() if fields else ""

    def read(self, text: str, line: int) -> list[Record]:
        """The records in `text`: none if it is a heading or a row of a grid."""
        if len(text) < 81:
            return []
        words = _WORD.findall(text)
        grids = [word for word in words if len(word) >= 81 and _GRID.fullmatch(word)]
        if not grids:
            return self._grouped(text, words, line)
        rest = _WORD.sub(lambda word: CUT if _GRID.fullmatch(word[0]) else word[0], text)
        if refusal := variants.in_label(rest):
            return [damaged(line, refusal)]
        if len(grids) > 1 and any(map(variants.is_region_map, grids[1:])):
            return [damaged(line, variants.JIGSAW)]
        named = self.named_field(text)
        if named in grids and sum(BLANK in dotted(grid) for grid in grids) > 1:
            self._rivalled = self.header
        elif self.has_rival_column and not has_grid(named) and text.strip() not in grids:
            return [damaged(line, wrong_length(named) if named else _EMPTY_COLUMN)]
        chosen = [self._record(named, line)] if named in grids else self._choose(words, rest, line)
        for record in chosen:
            record.label = label_of(rest, self.header)
        return chosen

    def saw(self, rest: str) -> None:
        """Notes a line that was read elsewhere."""
        self._paired = rest.count(CUT) > 1

    @staticmethod
    def _record(grid: str, line: int) -> Record:
        return with_entries(grid, line) if "+" in grid else Record(line, dotted(grid))

    def _choose(self, words: list[str], rest: str, line: int) -> list[Record]:
        """Tells puzzles from the solutions and saved progress that stand beside them."""
        puzzles: list[Record] = []
        full: list[Record] = []
        for word in words:
            if len(word) < NEARLY_A_GRID:
                continue
            if _GRID.fullmatch(word):
                record = self._record(word, line)
                if BLANK not in record.puzzle:
                    full.append(record)
                elif not puzzles or puzzles[-1].error or not extends(record.puzzle, puzzles[-1].puzzle):
                    puzzles.append(record)
            elif _is_damaged_grid(word) and dotted(word).count(BLANK) > 1 and not variants.in_label(word):
                puzzles.append(damaged(line, wrong_length(word)))
        if puzzles:
            self._paired = bool(full)
            return puzzles
        if len(full) > 1:
            return full[:1] if full[0].puzzle == full[1].puzzle else full
        expected = self._paired or (self.header and any("solution" in name for name in self.header.names))
        if cause := self._damage(rest, after_puzzle=False):
            return [damaged(line, cause)]
        if expected and rest.strip(" ") != CUT and not re.search("solution|answer", rest, re.IGNORECASE):
            return [damaged(line, _ONLY_A_SOLUTION)]
        return full

    def _grouped(self, text: str, words: list[str], line: int) -> list[Record]:
        """81 cells in equal groups, such as nine rows with a slash between them."""
        framed = any(map(_BORDER.fullmatch, words))
        words = [word for word in words if not _BORDER.fullmatch(word)]
        for size, run in groupby(words, lambda word: len(word) if _CELLS.fullmatch(word) else 0):
            groups = list(run)
            if (
                size not in ((1, 3, 9) if framed else (3, 9, 27))
                or size * len(groups) != 81
                or not _DIGIT.search(cells := "".join(groups))
            ):
                continue
            marks = dotted(cells)
            in_place = all(mark in (BLANK, DIGITS[place % 9]) for place, mark in enumerate(marks))
            if size == 9 and in_place and all(group.strip(BLANK) for group in groups):
                return [damaged(line, SUKAKU)]
            rest = text[: text.find(groups[0])] + CUT + text[text.rfind(groups[-1]) + size :]
            return [Record(line, marks, "" if framed else label_of(rest, None))]
        if len(text) == 81 and re.fullmatch(r"[1-9 ]+", text) and "  " in text and len(words) > 9:
            return [Record(line, text.replace(" ", BLANK))]
        return []

    @staticmethod
    def _damage(text: str, after_puzzle: bool) -> str | None:
        if hashed := _HASHED_GRID.match(text):
            return wrong_length(hashed[0])
        words = [word for word in _WORD.findall(text) if word.strip("-_*+.") or len(set(word)) == 1]
        if any(map(_ROUNDED.fullmatch, words)):
            return "a spreadsheet has rounded the puzzle to a number; import that column as text"
        longest = max(words, key=len, default="")
        if "+" in longest and _GRID.match(longest.replace("+", "") + BLANK * 81):
            longest = longest.replace("+", "")
        if (longest.strip("-_*=~") and _is_damaged_grid(longest)) or re.fullmatch(r"\.{78,84}", longest):
            pieces = [word for word in words if _is_fragment(word) or word == longest]
            if len(pieces) > 1 and 79 <= sum(map(len, pieces)) <= 82:
                return f"the puzzle is broken into runs of {' and '.join(str(len(p)) for p in pieces)} cells"
            return wrong_length(longest)
        if re.fullmatch(r"[0-4._*xX-]{16}|[0-6._*xX-]{36}", longest) and _DIGIT.search(longest):
            return wrong_length(longest) if text.strip().startswith(longest) else None
        is_sentence = sum(map(str.isalpha, words)) > 1
        if after_puzzle and not is_sentence and (fragments := [word for word in words if _is_fragment(word)]):
            return wrong_length(max(fragments, key=len))
        return None

    def damage(self, text: str, line: int, after_puzzle: bool) -> Record | None:
        """The record that a line without a puzzle was meant to be, if it shows signs of one."""
        cause = self._damage(text, after_puzzle)
        if self.header and (fields := self.header.fields(text)) and len(fields) > 1:
            field = self.named_field(text)
            if sum(bool(field.strip()) for field in fields) > 1 or cause or _DIGIT.search(field):
                cause = cause or (wrong_length(field) if field else _EMPTY_COLUMN)
                label = "" if self.header.label is None else "".join(fields[self.header.label :][:1]).strip()
                return damaged(line, cause, label)
        return damaged(line, cause) if cause else None
