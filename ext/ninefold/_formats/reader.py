"""From files, streams and bytes to the parser."""

import codecs
import io
import os
from collections.abc import Iterable, Iterator
from typing import IO, TypeAlias

from ninefold._formats.parser import Parser
from ninefold._formats.record import Record, damaged
from ninefold._formats.run import Found, records_in

Source: TypeAlias = str | bytes | bytearray | os.PathLike[str] | IO[str] | IO[bytes] | Iterable[str]

PIECE = 1 << 20
_A_NAME = "this is a file's name; to read the file, use read(pathlib.Path(name))"


class Reader:
    """A parser that takes UTF-8 or text, with any of the three line endings."""

    def __init__(self) -> None:
        self._parser = Parser()
        self._text = codecs.getincrementaldecoder("utf-8-sig")("replace")
        self._newlines = io.IncrementalNewlineDecoder(None, translate=True)

    def feed(self, piece: str | bytes | bytearray) -> list[Found]:
        text = piece if isinstance(piece, str) else self._text.decode(piece)
        return self._parser.feed(self._newlines.decode(text))

    def close(self) -> list[Found]:
        last = self._newlines.decode(self._text.decode(b"", final=True), final=True)
        return [*self._parser.feed(last), *self._parser.close()]


def pieces(source: Source, size: int = PIECE) -> Iterator[str | bytes | bytearray]:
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


def read(source: Source) -> Iterator[Record]:
    """Yield a Record for each puzzle in `source`, in order, without holding the whole of it.

    `source` is text (never a file's name), UTF-8 bytes, a `pathlib.Path`, an open file, or lines.
    A damaged record is yielded in its place with `error` set, as is one for a source without any puzzle.
    """
    reader = Reader()
    for piece in pieces(source, PIECE // 16):
        yield from records_in(reader.feed(piece))
    for record in records_in(reader.close()):
        is_name = record.error and record.line == 1 and isinstance(source, str) and os.path.isfile(source)
        yield damaged(1, _A_NAME) if is_name else record
