"""Nested lists and objects, as JSON and programming languages write them, read as they stream by."""

import json
import re
from collections.abc import Callable

from ninefold._formats import variants
from ninefold._formats.cells import is_blank, is_cell
from ninefold._formats.items import (
    NOT_A_PUZZLE_KEY,
    Item,
    Value,
    has_records,
    in_collection,
    in_list,
    in_object,
)
from ninefold._formats.record import Record, damaged, moved

DEEPEST = 32
_MOST_HELD = 1000
_CLOSERS = {"[": "]", "{": "}", "(": ")"}

# What may stand before the bracket: `grid =`, `Input: board =`, `int[][] b = new int[][]`, `np.array(`.
_LEAD = re.compile(
    r"\s*+(?:[\w\s\[\].:*<>,$]{0,80}[:=]\s*+)?"
    r"(?:new \w+(?:\[\])*\s*|[\w.]{1,40}\((?:\w+, ?)?|vec!)?(?=[\[{(])"
)
_NOT_A_LIST = re.compile(
    r"[\[(][^\[\]{}()]{0,80}[\])]|\{[^\[\]{}():]{0,80}\}|[\[(]\s*+(?!None|null|np\.|array)[^\W\d]|\(\s*+\d"
)
_ASSIGNMENT = re.compile(r"\w[\w \[\]]{0,80}= *[\[{]")
_TOKEN = re.compile(
    r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|(?:#|//).*|[^\s\[\]{}(),;:="']++\(?|[\[\]{}():="']"""
)


def start_of(text: str) -> int | None:
    """Where a list opens in this line, unless that is a lone row or a remark in brackets."""
    lead = _LEAD.match(text)
    return None if not lead or _NOT_A_LIST.match(text, lead.end()) else lead.end()


class _Frame:
    """An open bracket."""

    def __init__(self, opener: str, line: int, key: str) -> None:
        self.opener, self.line, self.key = opener, line, key
        self.items: list[Item] = []
        self.next_key = ""
        self.keyed = False
        self.spilled = False  # whether earlier items have already been given out
        self.fruitful = False  # likewise, at any depth
        self.refusal: str | None = None


def _unquoted(token: str) -> str:
    if "\\" not in token:
        return token[1:-1]
    try:
        return str(json.loads(f'"{token[1:-1]}"', strict=False)).encode(errors="replace").decode()
    except ValueError:
        return token[1:-1]


class Lists:
    """`parse` reads the text inside a string, and `emit` takes each record once it is certain."""

    def __init__(self, parse: Callable[[str], list[Record]], emit: Callable[[Record], None]) -> None:
        self._parse, self._emit = parse, emit
        self._stack: list[_Frame] = []
        self._one_a_line = False  # JSON Lines: the last value ended on the line where it began
        self._seen = False  # whether a puzzle has been given out
        self._excess = 0  # brackets still open past the limit

    def __bool__(self) -> bool:
        return bool(self._stack or self._excess)

    def is_ended_by(self, text: str) -> bool:
        """Whether this line can only be a new start, so that what is open was cut short."""
        if not self._stack:
            return False
        frame, outermost = self._stack[-1], len(self._stack) == 1
        if frame.keyed or (self._one_a_line and frame.opener == "{" and text.startswith('{"')):
            return outermost and not frame.next_key and text.startswith("{")
        if outermost and frame.items and text.startswith("["):
            return all(isinstance(item.value, str) and is_cell(item.value) for item in frame.items[:10])
        return frame.opener != "(" and bool(_ASSIGNMENT.match(text))

    def feed(self, text: str, line: int, partial: bool = False) -> str:
        """Takes a line. Of a `partial` one, the last token may be cut short, and is returned unread."""
        for found in _TOKEN.finditer(text):
            token = found[0]
            if partial and (found.end() == len(text) or token in ('"', "'")):
                return text[found.start() :]
            if token in ('"', "'"):
                self._unclosed_string(line)
                break
            self._take(token, line)
        if not partial:
            self._excess = 0
            if self._stack and self._one_a_line and self._stack[0].line == line and len(text) > 40:
                self.abandon()
        return ""

    def abandon(self, cause: str = "") -> None:
        """Gives out what is complete inside brackets that will never close, then the fault."""
        if not self._stack:
            return
        last = self._stack[-1]
        for frame in self._stack:
            if not frame.keyed and has_records(frame.items):
                self._spill(frame)
        self._emit(damaged(last.line, cause or f"the {last.opener!r} that opens here is never closed"))
        self._stack.clear()

    def _take(self, token: str, line: int) -> None:
        if self._excess:
            self._excess += (token[-1] in _CLOSERS) - (token in "]})")
        elif token[0] in "\"'":
            self._scalar(_unquoted(token) if token[1:-1] != " " else "", line)
        elif token.startswith(("#", "//")):
            pass
        elif token[-1] in _CLOSERS:
            self._open(token[-1], line)
        elif token in "]})":
            self._close(token, line)
        elif token not in ":=":
            self._scalar(token, line)
        elif self._stack and (frame := self._stack[-1]).items and isinstance(frame.items[-1].value, str):
            frame.next_key, frame.keyed = str(frame.items.pop().value), True

    def _unclosed_string(self, line: int) -> None:
        if self._stack and self._stack[0].line == line:
            self.abandon()
        elif self._stack:
            self._add(line, [damaged(line, "a string is not closed")])

    def _open(self, opener: str, line: int) -> None:
        if len(self._stack) == DEEPEST:
            self.abandon(f"lists are nested more than {DEEPEST} deep")
            self._excess = DEEPEST + 1
        else:
            self._stack.append(_Frame(opener, line, self._stack[-1].next_key if self._stack else ""))

    def _scalar(self, text: str, line: int) -> None:
        records = self._parse(text) if len(text) >= 26 else []
        if self._stack and (frame := self._stack[-1]).next_key and not records and not is_blank(text):
            frame.refusal = frame.refusal or variants.in_heading(f"{frame.next_key}: {text}")
        self._add(line, [moved(record, line) for record in records] or [text])

    def _add(self, line: int, values: list[Value]) -> None:
        if not self._stack:
            for value in values:
                if isinstance(value, Record):
                    self._seen = True
                    self._emit(value)
            return
        frame = self._stack[-1]
        frame.items += (Item(frame.next_key, line, value) for value in values)
        # In an object, a scalar without a key is about to become one.
        if len(frame.items) > _MOST_HELD and (frame.next_key or not frame.keyed):
            for outer in self._stack:
                if outer is frame or has_records(outer.items):
                    self._spill(outer)
        frame.next_key = ""

    def _spill(self, frame: _Frame) -> None:
        """Gives out a long list's puzzles before it closes, so that memory stays bounded."""
        refusal = next((outer.refusal for outer in self._stack if outer.refusal), None)
        if self._seen and any(NOT_A_PUZZLE_KEY.search(outer.key) for outer in self._stack):
            records, frame.spilled = [], True
        elif has_records(frame.items) or (frame.spilled and len(frame.items) <= _MOST_HELD and self._seen):
            records = in_object(frame.items) if frame.keyed else in_collection(frame.items)
        else:
            records = []
        for outer in self._stack:
            outer.fruitful |= bool(records)
        for record in records:
            self._seen = True
            self._emit(damaged(record.line, refusal) if refusal else record)
        frame.items, frame.spilled = [], bool(records) or frame.spilled
        if not frame.spilled:
            frame.items = [Item("", frame.line, None)]  # so that the rest cannot pass for a whole puzzle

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
        if not self._stack:
            self._one_a_line = frame.line == line
            if frame.keyed and self._seen and values == [None]:
                values = [damaged(frame.line, "this object holds no puzzle")]
        elif frame.key and frame.items:
            parent = self._stack[-1]
            inner = frame.refusal if values == [None] else None
            parent.refusal = parent.refusal or inner or variants.in_heading(f"{frame.key}: true")
        self._add(frame.line, values)

    def _contents(self, frame: _Frame) -> list[Value]:
        if frame.fruitful and frame.keyed:
            return [*in_object([item for item in frame.items if not NOT_A_PUZZLE_KEY.search(item.key)])]
        if frame.keyed:
            return [*in_object(frame.items)] or [None]
        if frame.opener == "(" and len(frame.items) == 1:
            return [frame.items[0].value]
        return in_list(frame.items, frame.line, bool(self._stack) and not frame.key, self._parse)
