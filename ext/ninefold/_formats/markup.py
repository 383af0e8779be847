"""XML and HTML: one record for each attribute, element or table row that holds a puzzle, or ought to."""

import re
from html.parser import HTMLParser

from ninefold._formats.collector import Collector
from ninefold._formats.fields import Chooser, Field, label_among, solves
from ninefold._formats.labels import COMPANION_NAME, LABEL_NAMES, LONGEST_LABEL
from ninefold._formats.record import Record, damaged
from ninefold._formats.source import Line, Source
from ninefold._formats.text import inside

_ANY_TEXT = {"a", "b", "code", "div", "li", "p", "pre", "span", "td"}  # one puzzle in these promises no more
_MOST_IN_A_ROW = 200  # cells
_IN_A_TAG = re.compile(r"\s*+(?:[^<].*[=>]|>)")


class Markup(HTMLParser):
    """Takes the lines that start with a tag. Unlike an XML parser, HTMLParser goes on after a fault."""

    CDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]  # a script is text like any other

    def __init__(self, found: Collector) -> None:
        super().__init__()
        self._found, self._chooser, self._line, self._tag, self._label = found, Chooser(), 0, "", ""
        self._items = dict.fromkeys(("game", "puzzle", "quiz", "quizzes"), -1)  # the count where each opened
        self._records: list[Record] = []  # of this line
        self._cells: list[Field] = []  # of the open table row, named by their tags
        self._header: list[str] = []
        self._count_at_row = 0

    @property
    def _count(self) -> int:
        return self._found.count + len(self._records) + sum(len(cell.records) for cell in self._cells)

    async def read(self, source: Source, line: Line | None) -> None:
        """Takes `line`, and those below for as long as a tag or a comment is open."""
        while line:
            self._line = self._line if self.rawdata.startswith("<") else line.number
            self.feed(f"{line.raw}\n")
            source.drop()
            line = await source.peek() if self.rawdata.startswith("<") and len(self.rawdata) < 1e5 else None
            line = line if line and (self.rawdata[:4] == "<!--" or _IN_A_TAG.match(line.text)) else None
        self.give_out(ends_row=self.rawdata.startswith("<"))
        if self.rawdata.startswith("<"):
            self._found.add(damaged(self._line, "the tag or comment that opens here is never closed"))
            self.reset()
        self._found.titles = ["Solution"] * bool(COMPANION_NAME.search(self._tag))  # of the lines below

    def give_out(self, ends_row: bool) -> None:
        if ends_row:
            self._end_row()
        records, self._records = self._records, []
        near = (records[max(0, at - 1) : at + 2] for at in range(len(records)))
        kept = [r for r, others in zip(records, near, strict=True) if not any(solves(r, o) for o in others)]
        self._found.add_all(kept)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("tr", "table") or len(self._cells) > _MOST_IN_A_ROW:
            self._end_row()
        if tag == "table":
            self._header, self._chooser = [], Chooser()
        elif tag in ("td", "th"):
            self._count_at_row = self._count_at_row if self._cells else self._count
            self._cells.append(Field(tag, "", self._line, []))
        if tag in self._items:
            self._items[tag] = self._count
        if attrs and tag in ("cage", "thermo", "arrow"):
            self._found.look_for_variant(tag, self._line)
        self._tag, self._label = tag, next(filter(None, map(dict(attrs).get, LABEL_NAMES)), "")
        fields = [self._field(name, text or "") for name, text in attrs]
        self._add(Chooser("data").puzzles(fields) if any(field.records for field in fields) else [])

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self._end_row()
        if self._items.get(tag) == self._count:
            self._records.append(damaged(self._line, f"<{tag}> holds no puzzle of 81 cells", self._label))
        self._tag = self._label = ""

    def unknown_decl(self, data: str) -> None:
        self.handle_data(data.removeprefix("CDATA["))

    def handle_data(self, data: str) -> None:
        if self._cells and not self._cells[-1].text:
            self._cells[-1] = self._cells[-1]._replace(text=data.strip())
        self._add([self._field(self._tag, data)])

    def _field(self, name: str, text: str) -> Field:
        if COMPANION_NAME.search(name) or not (text := text.strip()):
            return Field(name, None if text else "", self._line, [])
        self._found.look_for_variant(f"{name}: {text[:80]}", self._line)
        return Field(name, text, self._line, inside(text, self._line))

    def _add(self, fields: list[Field]) -> None:
        for record in (record for field in fields for record in field.records):
            if not record.error and self._tag not in _ANY_TEXT and len(self._items) < 99:
                self._items.setdefault(self._tag, -1)
            record.label = (record.label or self._label)[:LONGEST_LABEL]
            (self._cells[-1].records if self._cells else self._records).append(record)

    def _end_row(self) -> None:
        """A row's puzzle is chosen as in any table, unless it stood on lines of its own and has been read."""
        is_empty, cells, self._cells = self._count == self._count_at_row, self._cells, []
        if is_empty and {cell.name for cell in cells} == {"th"}:
            self._header = [(cell.text or "").lower() for cell in cells]
        elif is_empty or any(cell.records for cell in cells):
            names = self._header if len(self._header) == len(cells) else map(str, range(len(cells)))
            fields = [cell._replace(name=name) for name, cell in zip(names, cells, strict=True)]
            for record in (record for field in self._chooser.puzzles(fields) for record in field.records):
                record.label = record.label or label_among(fields)
                self._records.append(record)
