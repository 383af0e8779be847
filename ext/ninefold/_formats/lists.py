"""JSON, and lists as programming languages write them: one record for each item of a collection.

`json` reads each value that is whole on its line. The tokens here serve the rest: values that go on for
many lines or have no end in sight, damaged ones, and source code.
"""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from ninefold._formats.collector import Collector
from ninefold._formats.items import DEEPEST, GIVEN_OUT, TOO_DEEP, Items, Keyed, Listed
from ninefold._formats.record import Record, damaged
from ninefold._formats.source import LONGEST_LINE, Line, Source

_MOST_HELD, _MOST_CLUES = 1000, 20_000  # a long list without puzzles may be part of one, and is kept longer
_JSON = json.JSONDecoder(object_pairs_hook=Keyed, strict=False)
# What may stand before the bracket: `grid =`, `Input: board =`, `int[][] b = new int[][]`, `np.array(`.
OPENING = re.compile(
    r"\s*+(?:[\w\s\[\].:*<>,$]{0,80}[:=]\s*+)?(?:new \w+[][ ]*|[\w.]{1,40}\((?:\w+, ?)?|vec!)?(?=[\[{(])"
    # But not a lone row, a remark in brackets, or a stray bracket.
    r"(?![\[(][^\[\]{}()]{0,80}[\])]|\{[^\[\]{}():]{0,80}\}|[\[(]\s*+(?!None|null|np\.|array)[^\W\d]|\(\s*+\d"
    r"|.(?=.*[\d.]{26})[^\]})\"']*+$|\{[^\W\d]\w*+(?!\s*[:=])|.(?:[,;]|\t\w++\t))"
)
_HEAD = re.compile(r'([\[{"]++(?=\s*\S))?.*')
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|(?:#|//).*|[^\s\[\]{}(),;:="']++\(?|[^\s,;]""")


class _Open(NamedTuple):
    bracket: str
    line: int
    items: list[tuple[str, Any, int]]  # each one's key, value and line
    keys: list[str]  # empty for a list; else it ends with that of the next item

    def value(self, *last: tuple[str, Any, int]) -> Any:
        items = [*self.items, *last]
        value = Keyed(item[:2] for item in items) if self.keys else Listed(item[1] for item in items)
        value.lines = [line for _, _, line in items]
        return items[0][1] if self.bracket == "(" and len(items) == 1 else value


class Lists:
    def __init__(self, found: Collector) -> None:
        self._found, self._items, self._stack = found, Items(), list[_Open]()
        self._head = self._lone_head = ""  # the brackets that began this value, and a one-line value before

    async def read(self, source: Source, line: Line | None, start: int) -> None:
        """Takes the value that opens at `start` in the next line."""
        left, self._is_bare = "", not start  # what is `left` of a line that is too long to come whole
        while line:
            self._head = self._head if self._stack else _HEAD.findall(line.text[start : start + 99])[0]
            is_json = re.match(r'\s*[\[{]*\s*"', line.raw[:99])  # whose texts stay as they are
            left, start = self._feed(left + (line.raw if is_json else line.text)[start:], line), 0
            source.drop()
            goes_on = (self._stack or line.is_cut) and len(left) < LONGEST_LINE
            line = below if goes_on and (below := await source.peek()) and not self._is_new(below) else None
        self._abandon()

    def _is_new(self, line: Line) -> bool:
        """Whether this line can only be a new start, so that what is open was cut short."""
        if not self._stack or line.number == self._stack[-1].line:
            return False
        first, last, text = self._stack[0], self._stack[-1], line.text
        if self._lone_head and first.line == line.number - 1 and text.startswith(self._lone_head):
            return True
        if self._head and _HEAD.findall(text[:99])[0] == self._head:
            return first.bracket == "[" or last is first
        return last.keys[-1:] == [""] and last is first and text[:1] == "{"

    def _feed(self, text: str, line: Line) -> str:
        """The last token of a line that is cut may be too, and is returned unread."""
        at, is_shallow = 0, text.count("[") + text.count("{") < 200  # deep recursion is fatal in Pyodide
        while found := _TOKEN.search(text, at):
            token, at, last = found[0], found.end(), self._stack[-1] if self._stack else None
            if line.is_cut and (at == len(text) or token in ('"', "'")):
                return text[found.start() :]
            if token in "[{" and is_shallow:
                with suppress(ValueError):
                    value, at = _JSON.raw_decode(text, found.start())
                    self._add(value, line.number, line.number)
                    continue
            if token[-1] in "[{(" and token[0] not in "\"'#/":
                self._stack.append(_Open(token[-1], line.number, [], []))
            elif last and last.bracket + token in ("[]", "{}", "()"):
                self._add(self._stack.pop().value(), last.line, line.number)
            elif last and token in ":=" and last.items and isinstance(last.items[-1][1], str | int):
                last.keys[:] = [str(last.items.pop()[1])]
            elif last and token in ('"', "'") and self._stack[0].line < line.number:
                self._add(damaged(line.number, "a string is not closed"), line.number, line.number)
                break
            elif last and not token.startswith(("#", "//", ":", "=", *"]})")) and token not in ('"', "'"):
                self._add(_scalar(token), line.number, line.number)
            if len(self._stack) > DEEPEST or (last and token in ('"', "'")):
                self._abandon(TOO_DEEP * (len(self._stack) > DEEPEST))
                break
        return ""

    def _add(self, value: object, line: int, end: int) -> None:
        if not self._stack:
            self._lone_head = self._head if line == end else ""
            is_line = bool(self._lone_head) and self._is_bare
            return self._found.add_all(self._items.records(value, line, whole=True), is_line)
        last = self._stack[-1]
        key, last.keys[:] = "".join(last.keys), [""] * len(last.keys)
        last.items.append((key, value, line))
        if len(last.items) % _MOST_HELD == 0 and (key or not last.keys):  # else it is about to become a key
            self._give_out()

    def _give_out(self) -> None:
        """Gives out the puzzles so far, and forgets them, so that memory stays bounded."""
        *outer, last = self._stack
        if sample := Items().records([value for _, value, _ in last.items[-_MOST_HELD::50]], 1):
            value, line = last.value(), last.line
            for each in reversed(outer):
                value, line = each.value(("".join(each.keys), value, line)), each.line
                settings = [item for item in each.items[:99] if item[0] and len(str(item[1])) < 26]
                each.items[:] = [*settings, ("", GIVEN_OUT, line)]
            self._found.add_all(self._items.records(value, line))
        if sample or len(last.items) == _MOST_CLUES:
            last.items[:] = [("", GIVEN_OUT if sample else {}, last.line)]

    def _abandon(self, cause: str = "") -> None:
        """Gives out what is complete inside brackets that will never close, then the fault."""
        for each in self._stack:
            is_one = each.keys and not any(key.isidentifier() and at > each.line for key, _, at in each.items)
            found: list[Record] = [] if is_one else self._items.records(each.value(), each.line)
            self._found.add_all(found * (not all(record.error for record in found)))
        for last in self._stack[-1:]:
            cause = cause or f"the {last.bracket!r} that opens here is never closed"
            self._found.add(damaged(last.line, cause))
        self._stack.clear()


def _scalar(token: str) -> object:
    is_string = token[0] in "\"'"
    if "\\" in token if is_string else len(token) < 20:
        with suppress(ValueError):
            return _JSON.decode(f'"{token[1:-1]}"' if is_string else token)
    return token[1:-1] if is_string else None if token.lower() in ("none", "nil") else token
