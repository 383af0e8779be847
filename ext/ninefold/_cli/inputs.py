"""INPUT arguments: files, standard input, and puzzles typed in place."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import BinaryIO, NamedTuple

import click

from ninefold._formats.foreign import signs

_PUZZLE_TEXT = re.compile(r"[-\d.*_xX,| ]{16}|[\d.A-Y]{100}|://|[\n\[{]")
_FILE_SUFFIX = re.compile(r"^[^\n:]*\.[A-Za-z]{2,10}(?<![xX]{2})$")


class Input(NamedTuple):
    name: str
    """How messages refer to it."""
    size: int | None
    """In bytes, if known."""
    path: str | None = None
    text: str | None = None
    format: str | None = None
    ignore_unread: bool = False

    @property
    def is_keyboard(self) -> bool:
        return self.path is None and self.text is None and sys.stdin.isatty()

    def open(self) -> AbstractContextManager[BinaryIO]:
        if self.path is not None:
            return open(self.path, "rb")
        return nullcontext(sys.stdin.buffer) if self.text is None else io.BytesIO(os.fsencode(self.text))


Inputs = list[Input]


def _is_puzzle(word: str) -> bool:
    """Rather than the name of a file that is missing."""
    return bool(
        signs.in_text(word)[0]
        or (_PUZZLE_TEXT.search(word) and not _FILE_SUFFIX.match(word))
        or len(word) > 255
    )


def _each(words: tuple[str, ...]) -> Iterator[Input]:
    for place, word in enumerate(words, 1):
        if word == "-":
            yield Input("standard input", None)
        elif os.path.isdir(word):
            raise click.UsageError(f"{word} is a folder; name the files in it")
        elif os.path.exists(word):
            yield Input(word, os.path.getsize(word) or None, path=word)
        elif _is_puzzle(word):
            yield Input(f"argument {place}", len(word), text=word)
        else:
            raise click.UsageError(f"{word!r} is neither a file nor a puzzle")


def _is_the_output(source: Input) -> bool:
    with suppress(OSError):  # a stream need not have a file behind it
        output = os.fstat(sys.stdout.fileno())
        status = os.stat(sys.stdin.fileno() if source.path is None else source.path)
        return stat.S_ISREG(output.st_mode) and os.path.samestat(status, output)
    return False


def resolve(words: tuple[str, ...], format: str | None = None, ignore_unread: bool = False) -> Inputs:
    """Checks every argument before any work starts. With none, a pipe on standard input is read."""
    if (not words or "-" in words) and sys.stdin is None:
        raise click.UsageError("Standard input is closed.")
    if not words and sys.stdin.isatty():
        raise click.UsageError("Give a file, a puzzle, or - for standard input.")
    inputs = [each._replace(format=format, ignore_unread=ignore_unread) for each in _each(words or ("-",))]
    for source in inputs:
        if source.text is None and _is_the_output(source):
            raise click.UsageError(f"{source.name} is also where the output goes; write to another file")
    return inputs
