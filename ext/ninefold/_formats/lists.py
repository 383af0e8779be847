"""Nested lists and objects, as JSON and programming languages write them, read as they stream by."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from ninefold._formats import variants
from ninefold._formats.cells import commonest, extends, from_cells, from_rows, is_blank, is_cell, quoted
from ninefold._formats.labels import LABEL_NAMES, PUZZLE_NAME, tidy
from ninefold._formats.record import Record, attempt, damaged, moved
from ninefold._grid import BLANK

DEEPEST = 32
_MOST_HELD = 1000
_CLOSERS = {"[": "]", "{": "}", "(": ")"}

_START = re.compile(
    r"\s*+(?:[\w\s\[\].:*<>,$]{0,80}[:=]\s*+)?(?:new \w+(?:\[\])*\s*|[\w.]+\(|vec!)?(?=[\[{(])"
)
_NOT_A_LIST = re.compile(
    r"[\[(][^\[\]{}()]{0,80}[\])]|\{[^\[\]{}():]{0,80}\}|[\[(]\s*(?!None|null|np\.|array)[^\W\d]"
)
_TOKEN = re.compile(
    r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|(?:#|//).*|[^\s\[\]{}(),;:="']++\(?|[\[\]{}():="']"""
)
_SOLUTION_KEY = re.compile(r"sol(?:ution|ved)|answer|^(?:entries|marks|candidates|repairs)$")
_WORDY = re.compile(r"[^\W\d_xX]{2}")


def start_of(text: str) -> int | None:
    """Where a list opens in this line, unless that is a lone row or a remark in brackets."""
    lead = _START.match(text)
    return None if not lead or _NOT_A_LIST.match(text, lead.end()) else lead.end()


class _Item(NamedTuple):
    key: str
    line: int
    value: str | list[str] | Record | None
    """A scalar, a list of scalars, a puzzle, or None for a container that holds none of these."""


class _Frame:
    """An open bracket."""

    def __init__(self, opener: str, line: int, key: str) -> None:
        self.opener, self.line, self.key = opener, line, key
        self.items: list[_Item] = []
        self.next_key = ""
        self.keyed = False
        self.spilled = False  # whether earlier items have already been given out
        self.refusal: str | None = None


def _unquoted(token: str) -> str:
    if "\\" in token:
        try:
            return str(json.loads(f'"{token[1:-1]}"', strict=False)).encode(errors="replace").decode()
        except ValueError:
            pass
    return token[1:-1]


def _from_object(items: list[_Item]) -> list[_Item]:
    """The puzzles among an object's values, without their solutions, named by the object."""
    found = [(item, item.value) for item in items if isinstance(item.value, Record)]
    puzzles = [(item, record) for item, record in found if not _SOLUTION_KEY.search(item.key.lower())]
    named = [item for item in items if PUZZLE_NAME.fullmatch(item.key.lower())]
    if not puzzles and named:
        item = named[0]
        content = quoted(item.value) if isinstance(item.value, str) else "its value"
        if item.value is not None or found:
            return [item._replace(value=damaged(item.line, f"in {item.key!r}, {content} is not 81 cells"))]
    if len(puzzles) <= 4 and (mains := [record for item, record in puzzles if item in named]):
        # What stands beside the puzzle is not another one if it is a game in progress, or other data.
        starts = sorted((main.puzzle for main in mains if not main.error), key=lambda p: -p.count(BLANK))[:1]
        puzzles = [
            (item, record)
            for item, record in puzzles
            if (item in named and (record.error or record.puzzle in starts or item.key.endswith("s")))
            or not (record.error or any(extends(record.puzzle, start) for start in starts))
        ]
    texts = {item.key.lower(): item.value for item in items if isinstance(item.value, str)}
    label = next((texts[name] for name in LABEL_NAMES if texts.get(name, "null") != "null"), "")
    for item, record in puzzles:
        if not record.label:
            own = "" if item in named or item.key in ("value", "data") else item.key
            record.label = tidy(own) if len(puzzles) > 1 or not label else label[:1000]
    return [item for item, _ in puzzles or found]


def _from_puzzle_list(items: list[_Item], strict: bool) -> list[_Item]:
    """A list that holds puzzles. Whatever else is in a collection of them is a damaged one."""
    records = [item.value for item in items if isinstance(item.value, Record)]
    if len(records) == 2 and not strict and not records[1].error and BLANK not in records[1].puzzle:
        if records[0].error or (BLANK in records[0].puzzle and extends(records[1].puzzle, records[0].puzzle)):
            items = [item for item in items if item.value is not records[1]]
            records.pop()
    kept = []
    for item in items:
        value = item.value
        if isinstance(value, list) and any(map(_WORDY.search, value)) and not any(map(is_blank, value)):
            continue  # a table's header
        if (
            isinstance(value, str)
            and len(records) == 1
            and (not strict or (_WORDY.search(value) and not is_blank(value)))
        ):
            records[0].label = f"{records[0].label} {value}".strip()[:1000]
        elif isinstance(value, Record):
            kept.append(item)
        elif strict or len(records) > 1:
            content = quoted(value) if isinstance(value, str) else "an item of the list"
            kept.append(item._replace(value=damaged(item.line, f"{content} is not a puzzle of 81 cells")))
    return kept


class Lists:
    """`parse` reads the text inside a string, and `emit` takes each record once it is certain."""

    def __init__(self, parse: Callable[[str], list[Record]], emit: Callable[[Record], None]) -> None:
        self._parse, self._emit = parse, emit
        self._stack: list[_Frame] = []
        self._one_a_line = False  # JSON Lines: the last value ended on the line where it began
        self._seen = False
        self._excess = 0  # brackets still open past the limit

    def __bool__(self) -> bool:
        return bool(self._stack or self._excess)

    def feed(self, text: str, line: int, partial: bool = False) -> str:
        """Takes a line. Of a `partial` one, the last token may be cut short, and is returned unread."""
        if len(self._stack) == 1 and self._stack[0].keyed and not self._stack[0].next_key and text[:1] == "{":
            self.abandon()
        for found in _TOKEN.finditer(text):
            token = found[0]
            if partial and (found.end() == len(text) or token in "\"'"):
                return text[found.start() :]
            if self._excess:
                self._excess += (token[-1] in "[{(") - (token in "]})")
            elif token in "\"'":
                if self._stack and self._stack[0].line == line:
                    self.abandon()
                elif self._stack:
                    self._add(line, damaged(line, "a string is not closed"))
                break
            elif token[0] in "\"'":
                self._scalar(_unquoted(token), line)
            elif token[0] == "#" or token.startswith("//"):
                break
            elif token[-1] in _CLOSERS:
                self._open(token[-1], line)
            elif token in "]})":
                self._close(token, line)
            elif token in ":=":
                self._key()
            else:
                self._scalar(token, line)
        if not partial:
            self._excess = 0
            if self._stack and self._one_a_line and self._stack[0].line == line and len(text) > 40:
                self.abandon()
        return ""

    def abandon(self, cause: str = "") -> None:
        """Gives out what is complete inside brackets that will never close, then the fault."""
        if self._stack:
            last = self._stack[-1]
            for frame in self._stack:
                if not frame.keyed and any(isinstance(item.value, Record) for item in frame.items):
                    self._spill(frame)
            self._emit(damaged(last.line, cause or f"the {last.opener!r} that opens here is never closed"))
            self._stack.clear()

    def _open(self, opener: str, line: int) -> None:
        if len(self._stack) == DEEPEST:
            self.abandon(f"lists are nested more than {DEEPEST} deep")
            self._excess = DEEPEST + 1
        else:
            self._stack.append(_Frame(opener, line, self._stack[-1].next_key if self._stack else ""))

    def _key(self) -> None:
        if self._stack and (frame := self._stack[-1]).items and isinstance(key := frame.items[-1].value, str):
            frame.items.pop()
            frame.next_key, frame.keyed = key, True

    def _scalar(self, text: str, line: int) -> None:
        records = self._parse(text) if len(text) >= 26 else []
        for record in records:
            self._add(line, moved(record, line), keep_key=True)
        if self._stack:
            frame = self._stack[-1]
            if frame.next_key and not records and not is_blank(text) and text.lower() != "false":
                frame.refusal = frame.refusal or variants.in_heading(f"{frame.next_key}: {text}")
            if not records:
                self._add(line, text)
            frame.next_key = ""

    def _add(self, line: int, value: str | list[str] | Record | None, keep_key: bool = False) -> None:
        if not self._stack:
            if isinstance(value, Record):
                self._seen = True
                self._emit(value)
            return
        frame = self._stack[-1]
        if (len(frame.items) >= _MOST_HELD and frame.items[-1].key == "") or len(frame.items) > _MOST_HELD:
            for outer in self._stack:
                if outer is frame or any(isinstance(item.value, Record) for item in outer.items):
                    self._spill(outer)
        frame.items.append(_Item(frame.next_key, line, value))
        if not keep_key:
            frame.next_key = ""

    def _spill(self, frame: _Frame) -> None:
        """Gives out a long list's puzzles before it closes, so that memory stays bounded."""
        refusal = next((outer.refusal for outer in self._stack if outer.refusal), None)
        unwanted = any(_SOLUTION_KEY.search(outer.key.lower()) for outer in self._stack) and self._seen
        if not unwanted and any(isinstance(item.value, Record) for item in frame.items):
            for item in _from_object(frame.items) if frame.keyed else _from_puzzle_list(frame.items, True):
                assert isinstance(item.value, Record)
                self._seen = True
                self._emit(damaged(item.line, refusal) if refusal else item.value)
        elif not unwanted and not frame.keyed and not frame.spilled and len(frame.items) >= _MOST_HELD:
            self._emit(
                damaged(frame.line, f"a list of over {_MOST_HELD:,} items holds no puzzle of 81 cells")
            )
        frame.items, frame.spilled = [], True

    def _close(self, closer: str, line: int) -> None:
        if not self._stack:
            return
        frame = self._stack[-1]
        if closer != _CLOSERS[frame.opener]:
            self.abandon()
            return
        if frame.spilled:
            self._spill(frame)
        self._stack.pop()
        values = [] if frame.spilled else self._contents(frame)
        if frame.refusal and (values != [None] or not self._stack):
            values = [damaged(frame.line, frame.refusal)]
        if self._stack:
            parent = self._stack[-1]
            if frame.key and frame.items:
                parent.refusal = parent.refusal or variants.in_heading(f"{frame.key}: true")
            if frame.refusal and values == [None] and frame.key:
                parent.refusal = parent.refusal or frame.refusal
        else:
            self._one_a_line = frame.line == line
            if frame.keyed and self._seen and values == [None]:
                values = [damaged(frame.line, "this object holds no puzzle")]
        for value in values:
            self._add(value.line if isinstance(value, Record) else frame.line, value, keep_key=True)
        if self._stack:
            self._stack[-1].next_key = ""

    def _contents(self, frame: _Frame) -> list[str | list[str] | Record | None]:
        """What a closed bracket amounts to."""
        values = [item.value for item in frame.items]
        if frame.keyed:
            return [item.value for item in _from_object(frame.items)] or [None]
        if frame.opener == "(" and len(values) == 1:
            return values
        if any(isinstance(value, Record) for value in values):
            strict = not self._stack or bool(frame.key)
            return [item.value for item in _from_puzzle_list(frame.items, strict and not self._is_row(frame))]
        scalars = [value for value in values if isinstance(value, str)]
        rows = [value for value in values if isinstance(value, list)]
        if len(rows) >= 2 and commonest([len(row) for row in rows]) >= 4:
            if any(is_cell(cell) for row in rows for cell in row):
                table = [value if isinstance(value, list) else [value or ""] for value in values]
                return [attempt(frame.line, from_rows, table)]
        if not scalars or len(scalars) != len(values):
            return [None]
        if len(scalars) >= 30 or (len(scalars) == 16 and not self._stack):
            return [attempt(frame.line, from_cells, scalars)]
        if len(scalars) >= 4 and commonest([len(scalar) for scalar in scalars]) >= 9:
            return [moved(record, frame.line) for record in self._parse("\n".join(scalars))] or [scalars]
        return [scalars]

    def _is_row(self, frame: _Frame) -> bool:
        """Whether a list at the top is a puzzle with its rating or name, as in JSON Lines."""
        scalars = [item.value for item in frame.items if isinstance(item.value, str)]
        return len(frame.items) - len(scalars) == 1 and all(re.fullmatch(r"\d{1,3}\.\d+", s) for s in scalars)
