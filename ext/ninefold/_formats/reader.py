"""From files, streams and bytes to records."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import IO, TypeAlias

import webencodings

from ninefold._formats import choosing
from ninefold._formats.collector import Collector
from ninefold._formats.record import Found, Record, attempt, damaged, records_in
from ninefold._formats.source import Source

Readable: TypeAlias = str | bytes | bytearray | os.PathLike[str] | IO[str] | IO[bytes] | Iterable[str]

PIECE = 1 << 20
_A_NAME = "this is a file's name; to read the file, use read(pathlib.Path(name))"
# Files that are not text, by their first bytes.
_CONTAINERS = {
    rb"(?s)PK\x03\x04.{0,4000}(?:xl/|opendocument\.spread)": "this is an xlsx or ods file; save it as CSV",
    rb"\xd0\xcf\x11\xe0": "this is an xls workbook or another Office file; save it as CSV or plain text",
    rb"PK\x03\x04": "this is a zip archive; unpack it first",
    rb"\x1f\x8b": "this is a gzip file; unpack it first, as with gunzip",
    rb"(?s)....ftyp(?:he[iv]|m[is]f1|avi)|GIF8[79]a|II\*\0|MM\0\*": "save this picture as PNG, JPEG or WebP",
    rb"%PDF-": "this is a PDF; take a screenshot of the puzzle",
}
_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|RIFF....WEBP|BM....\0\0\0\0")
_LARGEST_PICTURE = 200_000_000  # bytes
# No text has a NUL, so the line that holds a byte of another encoding is reported.
codecs.register_error("ninefold", lambda error: ("\0", error.end))


class Reader:
    """Takes text or its bytes in pieces."""

    def __init__(self, format: str | None = None, is_live: bool = True, scans: int = choosing.ALL) -> None:
        if format not in (None, *choosing.FORMATS):
            raise ValueError(f"the format must be one of {', '.join(choosing.FORMATS)}, not {format!r}")
        self.found, self._source = Collector(format), Source(is_live)
        self._reading = choosing.read(self._source, self.found, scans)
        self._reading.send(None)
        self._text = webencodings.IncrementalDecoder("utf-8", "ninefold")
        self._refusal, self._picture, self._is_after_ascii = "", bytearray(), False

    def _as_utf8(self, part: str | bytes | bytearray) -> bytes:
        if isinstance(part, str):
            return part.encode(errors="replace")
        # Two copies would double the time of a plain file.
        data = bytes(part) if self._is_after_ascii and part.isascii() else self._text.decode(part).encode()
        self._is_after_ascii = part[-1] < 128 and self._text.encoding is webencodings.UTF8
        return data

    def feed(self, piece: str | bytes | bytearray) -> list[Found]:
        """The records that this piece completes."""
        is_first = not (self._text.encoding or self._refusal)
        if not isinstance(piece, str) and (self._picture or (is_first and _PICTURE.match(piece))):
            self._picture += piece
            if len(self._picture) > _LARGEST_PICTURE:
                self._picture, self._refusal = bytearray(), "the picture's file is over 200 MB; scale it down"
        elif not isinstance(piece, str) and is_first:
            self._refusal = next((say for sign, say in _CONTAINERS.items() if re.match(sign, piece)), "")
        # Each step copies the text, and small copies stay in the cache and in memory already mapped.
        for part in () if self._refusal or self._picture else pieces(piece, PIECE // 4):
            self._source.add(self._as_utf8(part))
            self._reading.send(None)
        return self.found.take(may_wait=not self._source.is_idle)

    def close(self) -> list[Found]:
        """The records that the end completes. An input without any gets a damaged one."""
        if self._picture:
            from ninefold._formats.pictures import record_of

            content, self._picture = bytes(self._picture), bytearray()  # one copy of a large file is enough
            return [attempt(1, record_of, content)]
        self._source.add(self._text.decode(b"", final=True).encode(), is_last=True)
        with suppress(StopIteration):
            self._reading.send(None)
        return [damaged(1, self._refusal)] if self._refusal else self.found.finish(must_report=True)


def pieces(source: Readable, size: int = PIECE) -> Iterator[str | bytes | bytearray]:
    """The source in pieces. From a pipe, each is whatever has arrived, so that no answer waits for more."""
    if isinstance(source, str | bytes | bytearray):
        yield from (source[start : start + size] for start in range(0, len(source), size))
    elif isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            yield from pieces(file, size)
    elif take := getattr(source, "read1", None) or getattr(source, "read", None):
        while piece := take(size):
            yield piece
    else:
        for line in source:
            if not isinstance(line, str):
                raise TypeError(f"expected lines of text, not {type(line).__name__}")
            yield line if line.endswith("\n") else f"{line}\n"


def read(source: Readable, *, format: str | None = None) -> Iterator[Record]:
    """Yield a Record for each puzzle in `source`, in order, without holding the whole of it.

    `source` is text (never a file's name), its bytes, a `pathlib.Path`, an open file, or lines.
    A damaged record is yielded in its place with `error` set, as is one for a source without any puzzle.
    `format` settles what the source leaves in doubt: "lines", "text" or "one".
    """
    is_path = isinstance(source, os.PathLike) and os.path.isfile(source)
    is_file = is_path or getattr(source, "seekable", bool)()
    reader = Reader(format, is_live=not (is_file or isinstance(source, Sequence)))
    for piece in pieces(source, PIECE // 16):
        yield from records_in(reader.feed(piece))
    for record in records_in(reader.close()):
        is_name = record.error and record.line == 1 and isinstance(source, str) and os.path.isfile(source)
        yield damaged(1, _A_NAME) if is_name else record


def read_one(text: str | bytes | bytearray) -> tuple[Record, Record | None]:
    """The puzzle in a text that is meant to be one, and the next record if it plainly is not."""
    return next(records := read(text, format="one")), next(records, None)
