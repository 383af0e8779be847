"""Tables: CSV, TSV, Markdown, or one column under a header. Every row gives one record."""

import csv
import re
from contextlib import suppress
from functools import cache
from itertools import groupby

from ninefold._formats import labels, lines
from ninefold._formats.cells import MISSING, ONLY_A_SOLUTION, ROUNDED, from_cells, has_grid, is_unlikely
from ninefold._formats.collector import Collector
from ninefold._formats.fields import Chooser, Field, without_lookalikes
from ninefold._formats.labels import CUT, LABEL_NAMES, LONGEST_LABEL, ONE_COLUMN, PUZZLE_NAME, label_of
from ninefold._formats.record import Record, attempt, damaged, is_full
from ninefold._formats.source import CONTROL, NOT_TEXT, Line, Source, plain
from ninefold._formats.text import HEADING, inside, is_comment, starts_block
from ninefold._model.variant_names import in_heading, in_label

_MOST_IN_A_CELL = 200  # lines
_MOST_LOST_ROWS = 50  # above the first sound one, where no header names the column
_DATA = re.compile(rf"{MISSING}|[-\d.:/ +]+|.{{41,}}|.*(?:\.\.|\d{{6}}).*")  # no column is called this
# An empty row, a rule, a database's count, or the end of the Markdown, HTML or forum block around the table.
_FILLER = re.compile(
    r'\s*+(?:(?:(?:""|[ :-]*+)[\t,;|])++(?:""|[ :-]*)|[`~=+-]{3,}|\(\d+ rows?\)|[<[]/\w+.)\s*'
)
# A row whose quoted cells are all closed, and one whose last cell goes on in the next line.
_CLOSED = re.compile(r'(?:[^"]++|(?<![^\t,;| ])"(?:[^"]|"")*+"(?![^\t,;| ]))*+')
_OPEN = re.compile(_CLOSED.pattern + r'(?:^|(?<=[\t,;|])|(?<=[\t,;|] ))"(?:[^"]|"")*+')
_KIND_NAMES = ("type", "kind", "variant", "rules", "ruleset")
_NUMBER = re.compile(r"\d{1,3}")


async def _row_at(source: Source, place: int) -> str:
    """With the line breaks of its quoted cells. A whole row below shows a quote to be stray."""
    if not (first := await source.peek(place)) or first.is_cut:
        return ""
    text, height = first.raw, 1
    while '"' in text and _OPEN.fullmatch(text):
        below = await source.peek(place + height)
        if not below or height == _MOST_IN_A_CELL or (has_grid(below.raw) and _CLOSED.fullmatch(below.raw)):
            return first.raw
        text, height = f"{text}\n{below.raw}", height + 1
    return text if _CLOSED.fullmatch(text) else first.raw


def _split(text: str, delimiter: str) -> list[str]:
    if '"' in text:
        with suppress(csv.Error):
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
            return [cell.strip() for cell in cells]
    return [cell.strip().strip('"') for cell in text.split(delimiter)]


def _are_names(cells: list[str]) -> bool:
    """A title in a spreadsheet has empty cells beside it, and is not a header."""
    return sum(map(bool, cells)) > 1 and not any(map(_DATA.fullmatch, cells))


def _is_puzzle(cell: str) -> bool:
    """Whether a cell holds a puzzle and nothing else. A full grid may be a solution, and proves nothing."""
    records = inside(cell, 0) if len(cell) >= 81 else []
    return len(records) == 1 and not any(r.error or r.label or is_full(r) or is_unlikely(r) for r in records)


def _numbered(names: list[str]) -> list[list[int]]:
    """The columns of each grid that has one for each cell, as pandas writes it, in order."""
    ways = [-1 if re.search(r"\d[ _-]?(?:r|row|y)[ _-]?\d", name) else 1 for name in names]
    places = [tuple(map(int, _NUMBER.findall(name)))[::way] for name, way in zip(names, ways, strict=True)]
    runs = [list(run) for _, run in groupby(range(len(names)), lambda at: _NUMBER.sub("0", names[at]))]
    runs = [half for run in runs for half in ((run[:81], run[81:]) if len(run) == 162 else (run,))]
    runs = [sorted(run, key=places.__getitem__) for run in runs if run[lines.NEARLY_A_GRID :]]
    return [run for run in runs if len({places[at] for at in run}) == len(run) and places[run[-1]] < (200,)]


class Table:
    def __init__(self, delimiter: str, titles: list[str], width: int, column: int) -> None:
        self.delimiter, self.header, self.column = delimiter, [title.lower() for title in titles], column
        self.grids: list[list[int]] = []  # if the puzzle is spread over numbered columns
        self._titles = titles or ["puzzle" if at == column else f"column{at + 1}" for at in range(width)]
        self._names = [name or str(place) for place, name in enumerate(self.header or [""] * width)]
        self._label = next((self.header.index(name) for name in LABEL_NAMES if name in self.header), None)
        self._kinds = [
            at
            for at, name in enumerate(self.header[:70])
            if name in _KIND_NAMES or in_heading(f"{name}: yes")
        ]
        self._chooser = Chooser(self._names[column])

    def _is_even(self, cells: list[str]) -> bool:
        return 0 <= len(cells) - len(self._names) < 3 and not any(cells[len(self._names) :])

    async def _owns(self, source: Source, found: Collector, text: str) -> bool:
        """Whether a line is one of the rows, readable or not. Any other ends the table."""
        cells, is_below = _split(text, self.delimiter), found.above == "record"
        is_label = cells[1:] and (", " not in text or has_grid(text)) and (self.header or self.column)
        if is_comment(text) and not (is_label or re.fullmatch("#{3,}", text)):
            return False
        if self.grids and self._is_even(cells) and cells[self.column][:1] in "0123456789.":
            return True
        if any(map(_is_puzzle, cells)):
            return self._is_even(cells) or bool(cells[1:] and (is_below or self.header))
        if _under(text) or (starts_block(text) and starts_block(await source.text(1))):
            return False
        if cells[1:] and (self._is_even(cells) or self.grids or has_grid(text)):
            return is_below or not (_are_names(cells) and (", " in text or not self.header))
        is_listed = self.header or (found.streak > 1 and not HEADING.fullmatch(text))
        return bool(is_below and is_listed) and not starts_block(await source.text(1, wait=False))

    async def read_next(self, source: Source, found: Collector) -> bool:
        """Takes the next row, if it is one. The header comes again where files were joined."""
        line, text = source.ahead[0].number, await _row_at(source, 0)
        names = _split(text.lower().lstrip("# "), self.delimiter)
        is_filler = names == self.header or _FILLER.fullmatch(text)
        if is_taken := bool(text.strip(" ") and (is_filler or await self._owns(source, found, text))):
            source.drop(text.count("\n") + 1)
        for record in self._records(text, line) if is_taken and not is_filler else ():
            found.add(record)
        return is_taken

    def _records(self, text: str, line: int) -> list[Record]:
        cells, rest = _split(text, self.delimiter), "" if self.grids else lines.without_grids(text)
        if CONTROL.search(text):
            records, rest, cells = [damaged(line, NOT_TEXT)], "", [c.replace("\0", "?") for c in cells]
        elif self.grids:
            records, rest = [self._spread(cells, line)], self.delimiter.join([*cells[: self.column], CUT])
        else:
            cell, records = self._choose(cells, line)
            rest = rest.replace(cell, CUT, 1) if cell and not has_grid(cell) else rest
        records = [record._titled(self.variant_in(rest)) for record in records]
        for record in records:
            record.label, record._row = self._label_in(rest) or record.label, (self._titles, cells)
        return records

    def _spread(self, cells: list[str], line: int) -> Record:
        """The first grid of a row that is not a solution."""
        if not self._is_even(cells):
            return damaged(line, f"the row has {len(cells)} cells, and the header {len(self.header)}")
        if odd := [len(columns) for columns in self.grids if len(columns) != 81]:
            return damaged(line, f"the header has {odd[0]} numbered columns, not 81")
        cells = cells if "".join(cells).isascii() else list(map(plain, cells))
        grids = ([cells[at] for at in columns] for columns in self.grids)
        return min((attempt(line, from_cells, grid if any(grid) else []) for grid in grids), key=is_full)

    def _choose(self, cells: list[str], line: int) -> tuple[str, list[Record]]:
        """The puzzle's cell and its record. Only a row without a header may have several."""
        even = self._is_even(cells)
        names = zip(self._names if even else [""] * len(cells), cells, strict=False)
        fields = [Field(name, cell, line, inside(cell, line)) for name, cell in names]
        chosen = self._chooser.puzzles(without_lookalikes(fields))
        own = Field("", "".join(cells[self.column :][:1]), line, [])
        own = min(chosen, key=lambda field: field.name != self._chooser.place, default=own)
        self.column = self._names.index(self._chooser.place or "")
        cell, first = own.text or "", (own.records or [own.fault()])[0]
        if len(own.records) > 1:
            first = damaged(line, "the puzzle's cell holds several grids")
        elif is_full(first) and not even:
            first = damaged(line, ONLY_A_SOLUTION)
        elif len(cells) > 1 and re.fullmatch(r"[1-9]\d{14}0{66}", cell):
            first = damaged(line, ROUNDED)
        return cell, [first] if self.header or first.error else [r for field in chosen for r in field.records]

    def variant_in(self, rests: str) -> str:
        """The variant that any of these rows names, in a label or under a title such as `type`."""
        cell = rf'(?>"[^"]*"|[^{self.delimiter}\n]*)'
        columns = {
            self.header[at]: rf"(?m)^(?:{cell}[{self.delimiter}]){{{at}}}({cell})" for at in self._kinds
        }
        kinds = {(name, kind) for name, column in columns.items() for kind in re.findall(column, rests)}
        return in_label(rests) or max(
            (labels.rule_in(f"{name}: {labels.tidy(kind)}") for name, kind in kinds), default=""
        )

    def _label_in(self, rest: str) -> str:
        cells = _split(rest, self.delimiter) if '"' in rest else rest.split(self.delimiter)
        label = cells[self._label].strip() if self._label is not None and self._is_even(cells) else CUT
        return label_of(rest) if CUT in label else label[:LONGEST_LABEL]

    def labels_in(self, rests: str) -> list[str]:
        if self._label is None:
            return labels.labels_of(rests)
        return list(map(cache(self._label_in), rests.split("\n")[:-1]))


def _under(text: str) -> Table | None:
    """The table that this line heads, if it names a column of puzzles or 81 columns of cells."""
    delimiter = max(",\t;|", key=text.count)
    titles = _split(text.lstrip("# "), delimiter)
    names = [title.lower() for title in titles]
    named = [column for column, name in enumerate(names) if PUZZLE_NAME.fullmatch(name)]
    if ONE_COLUMN.fullmatch(text.strip('"| ')):
        return Table(delimiter, titles, len(names), names.index(max(names)))
    if named and _are_names(names) and ", " not in text:  # which may be a title, unless a sound row follows
        return Table(delimiter, titles, len(names), names.index("puzzle") if "puzzle" in names else named[0])
    if grids := _numbered(names) if len(names) >= lines.NEARLY_A_GRID else []:
        (table := Table(delimiter, titles, len(names), min(grids[0]))).grids = grids
        return table
    return None


def _around(text: str) -> tuple[Table, list[str]] | None:
    """The table that this line is a sound row of, and its cells."""
    for delimiter in sorted(filter(text.__contains__, "\t,;|"), key=text.count, reverse=True):
        cells = _split(text, delimiter)
        if cells[1:] and (puzzle := next(filter(_is_puzzle, cells), None)):
            return Table(delimiter, [], len(cells), cells.index(puzzle)), cells
    return None


async def _below(source: Source, text: str) -> Table | None:
    """The table that this line is the header or a damaged row of, as the first sound row below it shows."""
    place, between, sound = text.count("\n") + 1, [], None
    while not sound and place < _MOST_LOST_ROWS and (row := await _row_at(source, place)) and not _under(row):
        place, sound = place + row.count("\n") + 1, _around(row)
        between += [row] * (not sound and not _FILLER.fullmatch(row))
    if not sound or (is_comment(text) and ", " in text):
        return None
    table, cells = sound
    names, *others = (_split(row, table.delimiter) for row in [text, *between])
    is_header_below = others and len(others[0]) == len(cells) and _are_names(others[0])
    if len(names) != len(cells) or is_header_below:
        return None
    if _are_names(names) and not any(map(str.__eq__, names, [cell or CUT for cell in cells])):
        return Table(table.delimiter, names, len(cells), table.column)
    # A lone word is a title, unless it can be the label of a missing puzzle.
    is_labelled = len(names) == 2 and not _DATA.fullmatch(cells[0])
    return table if any(names[1:]) or _DATA.fullmatch(names[0]) or is_labelled else None


async def start(source: Source, found: Collector, line: Line) -> Table | None:
    """The table that begins with this line, if one does. Takes its header."""
    may_be_row = re.search('[\t,;|"]', line.raw) or ONE_COLUMN.fullmatch(line.raw.strip())
    if not (text := await _row_at(source, 0) if may_be_row else "") or _FILLER.fullmatch(text):
        return None
    table, sound = _under(text), _around(text)
    # A full grid with a word beside it is answered at once. In a longer row, it may be a lone solution.
    may_wait = not has_grid(text) or re.search(r"[\t,;|].*[\t,;|]|^[\t,;|]|[\t,;|]$", text)
    if sound and not is_comment(text):
        table = sound[0]
    elif not table and may_wait and not starts_block(line.text.replace(", ", " ")):
        table = await _below(source, text)
    if table and table.header:
        source.drop(text.count("\n") + 1)
        found.titles = []
        if CONTROL.search(text):
            found.add(damaged(line.number, NOT_TEXT))
        for name in table.header:
            found.look_for_variant(name, line.number)
    found.above = "record" if table else found.above
    return table
