"""One pass through a command's inputs: records in order, faults in their place, and the exit status."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from typing import Self

import click

from ninefold._board.errors import UnreadError
from ninefold._cli.inputs import Input, Inputs
from ninefold._cli.progress import Progress
from ninefold._cli.records import IGNORE_UNREAD, Failure, as_text, head, printable
from ninefold._cli.sheet import Columns, Sheet
from ninefold._formats.choosing import ALL, LINES
from ninefold._formats.foreign.notations import UNREADABLE_ROW
from ninefold._formats.reader import Reader, pieces
from ninefold._formats.record import Found, Record, damaged, size_of
from ninefold._solving.puzzle import as_any_record


class Session:
    """A context manager that `exits` the process, with the worst status that was met.

    Unless the command takes `variants`, each comes as a damaged record that says what it is, and `refusal`.
    """

    def __init__(
        self,
        inputs: Inputs,
        as_json: bool,
        variants: bool = False,
        refusal: str = "this command is only for classic 9x9 puzzles",
        *,
        columns: Columns = None,
        exits: bool = True,
    ) -> None:
        if as_json and columns is not None:
            raise click.UsageError("Choose --json or --csv, not both.")
        self.as_json = as_json
        self.sheet = None if columns is None else Sheet(columns)
        self._exits = exits
        self.on_terminal = sys.stdout.isatty()
        self.progress = Progress()
        self.status = 0
        self.alone = False
        """Whether the input is known to be one record. Worked out only where it changes the output."""
        self._inputs, self._variants, self._refusal = inputs, variants, refusal
        self._source = ""
        self._typed = any(source.is_keyboard for source in inputs)

    def __enter__(self) -> Self:
        if not self._typed:
            self.progress.__enter__()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.progress.__exit__()
        if failure is None and self._exits:
            sys.exit(self.status)

    def batches(self) -> Iterator[list[Found]]:
        """What each piece of the input holds, as soon as it has arrived."""
        sizes = [source.size for source in self._inputs]
        whole = sum(filter(None, sizes)) if all(sizes) else 0
        bytes_read = records = 0
        for source in self._inputs:
            self._source = source.name
            for size, found in self._read(source):
                bytes_read += size
                records += sum(map(size_of, found))
                if found:
                    self.progress.total = max(records, records * whole // bytes_read) if whole else None
                    yield [self._admit(each, source) if isinstance(each, Record) else each for each in found]

    def _admit(self, found: Record, source: Input) -> Record:
        """A command that takes variants weighs what was not read itself, within its time budget."""
        sudoku, cause = found._variant, ""
        if sudoku and (source.ignore_unread or (sudoku._is_classic and not self._variants)):
            try:
                found = as_any_record(found, source.ignore_unread)
            except UnreadError as error:
                cause = error.advising(IGNORE_UNREAD)
        if found._variant and not self._variants:
            refused = damaged(
                found.line, cause or f"this is {found._variant._kind}, and {self._refusal}", found.label
            )
            refused._row = found._row
            return refused
        for warning in found.warnings:
            self._tell(f"line {found.line}: {warning}")
        return found

    def _read(self, source: Input) -> Iterator[tuple[int, list[Found]]]:
        first = len(self._inputs) == 1 and not self._typed
        self.alone = self._typed
        held: list[Found] = []
        with source.open() as stream:
            reader = Reader(source.format, is_live=not stream.seekable(), scans=LINES if self.sheet else ALL)
            for piece in pieces(stream):
                found, held = held + reader.feed(piece), []
                if first and len(found) == 1 and isinstance(found[0], Record):
                    # Holding back a puzzle could stall a program that waits for each answer on a pipe.
                    found, held = ([], found) if self.on_terminal or found[0].error else (found, [])
                first = first and not found
                yield len(piece), found
        found = held + reader.close()
        self.alone = self.alone or (first and sum(map(size_of, found)) == 1)
        yield 0, found
        if reader.found.skipped and not self._typed:
            self._tell(reader.found.skipped)

    def say(self, message: str) -> None:
        with self.progress.hidden():
            print(f"ninefold: {message}", file=sys.stderr)

    def _tell(self, message: str) -> None:
        self.say(f"{printable(self._source)}: {message}")

    def write(self, output: str | bytes) -> None:
        encoding = "utf-8" if self.sheet else sys.stdout.encoding
        data = output if isinstance(output, bytes) else output.encode(encoding, "replace")
        with self.progress.hidden() if self.on_terminal else nullcontext():
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()

    def answer(self, record: Record, text: str, fields: Mapping[str, object]) -> None:
        """Prints `text`, or with --json or --csv, the record and the `fields`."""
        if self.sheet:
            self.write(self.sheet.row(record, "" if record.error else as_text(record), fields))
        else:
            self.write(f"{json.dumps({**head(record), **fields}) if self.as_json else text}\n")

    def fail(self, record: Record, failure: Failure) -> None:
        """Reports it in the record's place."""
        message = printable(failure.cause)
        if self.as_json or self.sheet:
            self.answer(record, "", {"error": message})
        elif not self.alone and not (self.on_terminal and sys.stderr.isatty()):
            self.write(
                f"{record.puzzle}\t?\t{message}\n" if record._is_classic else f"{UNREADABLE_ROW}{message}\n"
            )
        self.complain(record, failure)

    def complain(self, record: Record, failure: Failure) -> None:
        """Likewise, but on stderr alone."""
        place = "" if record.error else f"line {record.line}: "
        self._tell(f"{place}{printable(failure.cause)}")
        self.status = max(self.status, failure.status)
