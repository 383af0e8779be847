"""The lines of a text that arrives in pieces.

A format's reader is a coroutine that looks ahead with `peek` and commits with `drop`. It is suspended while
the line that it wants has not arrived, and whoever adds text resumes it. No event loop is involved.
"""

import re
from collections.abc import Callable, Generator
from types import coroutine
from typing import NamedTuple

from ninefold._formats.cells import has_grid

LONGEST_LINE = 1_000_000  # bytes
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
NOT_TEXT = "this is not UTF-8 text; save it as plain text or CSV in UTF-8"

_LONE_RETURN = re.compile(rb"\r(?!\n)")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x0b\x0c\x1a\ufeff]")
_PLAIN = str.maketrans(
    {chr(code): "+" for code in range(0x2500, 0x2580)}
    | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys("│┃║╎╏┆┇┊┋¦", "|")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060", "")
    | dict.fromkeys("·•∙⋅□", ".")
    | dict.fromkeys("‐‑–—−", "-")
    | dict.fromkeys("“”„‘’", '"')
    | {"…": "..."}
)
_EMPHASIS = re.compile(r"(?<![\w.*-])(\*{1,3}|_{1,2})([0-9.]{81})\1(?![\w*])")


def plain(text: str) -> str:
    """Undoes what other scripts and word processors make of a puzzle. A sound one keeps its label."""
    if not text.isascii() and not has_grid(text):
        text = re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text.translate(_PLAIN))
    return _EMPHASIS.sub(r"\2", text) if "*" in text or "_" in text else text


class Line(NamedTuple):
    number: int
    raw: str
    text: str  # made `plain`
    is_cut: bool  # whether it is too long, and goes on in the next Line


@coroutine
def _more() -> Generator[None, None, None]:
    yield


class Source:
    """If it `is_live`, as a pipe is, the other end may be waiting for an answer before it writes more."""

    def __init__(self, is_live: bool = False) -> None:
        self.is_live, self.is_closed, self._is_after_return = is_live, False, False
        self.data, self.at, self.number = b"", 0, 1  # where the lines that are not yet `ahead` begin
        self.ahead: list[Line] = []

    def add(self, data: bytes, is_last: bool = False) -> None:
        """UTF-8 with any of the three line endings. `io` takes longer to translate them than we to read."""
        line_feed = b"\n" * self._is_after_return
        self._is_after_return = data.endswith(b"\r") if data else self._is_after_return
        data = data.removeprefix(line_feed)
        self.data = self.data[self.at :]  # frees the rest first, so that its memory is used again
        self.data += _LONE_RETURN.sub(b"\n", data).replace(b"\r", b"") if b"\r" in data else data
        self.at, self.is_closed = 0, is_last

    @property
    def is_idle(self) -> bool:
        """Whether nothing more is sure to come."""
        return self.is_closed or (self.is_live and self.at >= len(self.data))

    async def arrival(self) -> None:
        """Waits for the next line, and leaves it in `data`."""
        while not self.is_closed and self.data.find(b"\n", self.at) < 0 and len(self.data) <= LONGEST_LINE:
            await _more()

    async def peek(self, place: int = 0, wait: bool = True) -> Line | None:
        """None past the end, and without `wait`, past what an idle source has."""
        while len(self.ahead) <= place:
            end = self.data.find(b"\n", self.at, self.at + LONGEST_LINE + 1)
            if is_cut := end < 0 and len(self.data) - self.at > LONGEST_LINE:
                end = self.at + LONGEST_LINE
                while self.data[end] >> 6 == 2:  # inside a character
                    end -= 1
            elif end < 0 and self.is_closed and self.at < len(self.data):
                end = len(self.data)
            if end >= 0:
                raw = self.data[self.at : end].decode()
                raw = raw if raw.isprintable() else _INVISIBLE.sub("", raw)
                self.ahead.append(Line(self.number, raw, plain(raw), is_cut))
                self.at, self.number = end + (not is_cut), self.number + (not is_cut)
            elif self.is_closed or (self.is_idle and not wait):
                return None
            else:
                await _more()
        return self.ahead[place]

    async def text(self, place: int, wait: bool = True) -> str:
        return line.text if (line := await self.peek(place, wait)) else ""

    async def run(self, fits: Callable[[str], object], most: int, start: int = 0) -> list[str]:
        """The lines from `start` on, for as long as they fit."""
        texts: list[str] = []
        while len(texts) < most and (line := await self.peek(start + len(texts))) and fits(line.text):
            texts.append(line.text)
        return texts

    def drop(self, count: int = 1) -> None:
        del self.ahead[:count]
