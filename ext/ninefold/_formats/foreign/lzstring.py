"""JSON packed by lz-string, as f-puzzles, SudokuPad and SudokuMaker put it in links.

The packing is LZW over UTF-16 units. Codes are written lowest bit first, and grow as the dictionary does.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign.checks import parse_json

LONGEST_TEXT = 1_000_000
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# The form for addresses has '-' in place of '/', and a '+' that went through a query string is a space.
_BITS = {ord(mark): f"{value:06b}" for value, mark in (*enumerate(_ALPHABET), (62, " "), (63, "-"))}
_DATA = re.compile(r"[A-Za-z0-9+/ -]*")
_BYTE, _UNIT, _END = range(3)
_WIDTHS = {_BYTE: 8, _UNIT: 16}
_REPAIR_BUDGET = 500_000  # characters read and written, over all attempts
_SUSPECTS = 6
_HEADWAY = 2  # a repair adds this many characters, so it must gain more


def _expand(data: str) -> tuple[str, bool, int]:
    """The text so far, whether it reached its end mark, and how many characters of the data were read."""
    bits = data.translate(_BITS)[::-1]
    left, size = len(bits), 0
    words, last = ["", "", ""], ""
    pieces: list[str] = []

    def take(width: int) -> int:
        nonlocal left
        left -= width
        return int(bits[left : left + width], 2) if left >= 0 else -1

    while True:
        code = take((len(words) - (not last)).bit_length())
        if code in _WIDTHS and (unit := take(_WIDTHS[code])) >= 0:
            code = len(words)
            words.append(chr(unit))
        if not _END < code < len(words) + bool(last):
            return "".join(pieces), code == _END, (len(bits) - left) // 6
        word = words[code] if code < len(words) else last + last[0]
        if (size := size + len(word)) > LONGEST_TEXT:
            raise PuzzleError(f"the data unpacks to more than {LONGEST_TEXT:,} characters")
        if last:
            words.append(last + word[0])
        pieces.append(last := word)


def _repairs(data: str, fault: int) -> list[str]:
    ends = [run.end() for run in re.finditer("/+", data[: fault + 1])][-_SUSPECTS:]
    return [data[:end] + lost + data[end:] for end in ends for lost in ("/", "//")]


def unpack(data: str, parse: Callable[[str], Any] = parse_json) -> Any:
    """What follows the data's end mark is ignored. `parse` raises ValueError for damaged text.

    Servers squeeze a `//` in an address to `/`. So the slashes before a fault are doubled in turn, and the
    attempts that get furthest are repaired again. Only a single reading is trusted.
    """
    attempts = [found[0] if (found := _DATA.match(data)) else ""]
    budget, reached = _REPAIR_BUDGET, -1
    while True:
        readings, faults = {}, {}
        for attempt in attempts:
            text, ended, faults[attempt] = _expand(attempt)
            if ended:
                with suppress(ValueError):
                    units = text.encode("utf-16-le", "surrogatepass")
                    readings[text] = parse(units.decode("utf-16-le", "replace"))
            budget -= len(attempt) + len(text) // 8
        if len(readings) == 1:
            return readings.popitem()[1]
        furthest = max(faults.values(), default=-1)
        attempts = [new for old, at in faults.items() if at == furthest for new in _repairs(old, at)]
        if readings or furthest <= reached + _HEADWAY or sum(map(len, attempts)) > budget:
            raise PuzzleError(
                "the data of this f-puzzles, SudokuPad or SudokuMaker link is damaged or cut short"
            )
        reached = furthest


def pack(value: Any) -> str:
    text = json.dumps(value, separators=(",", ":"))  # all ASCII
    codes: dict[str, int] = {}
    bits: list[str] = []
    start, last = 0, ""

    def put(number: int, width: int) -> None:
        bits.append(f"{number:0{width}b}"[::-1])

    while start < len(text):
        first, size = text[start], _END + 1 + len(codes)
        width = (size - (not last)).bit_length()
        is_new = first not in codes
        codes.setdefault(first, size)
        if last:
            codes[last + first] = _END + 1 + len(codes)
        stop = start + 1
        while stop < len(text) and text[start : stop + 1] in codes:
            stop += 1
        last, start = text[start:stop], stop
        put(_BYTE if is_new else codes[last], width)
        if is_new:
            put(ord(first), _WIDTHS[_BYTE])
    put(_END, (_END + 1 + len(codes)).bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_ALPHABET[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)
