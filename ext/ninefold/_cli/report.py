"""Runs a command over its inputs: an answer for each record in order, progress, and the exit status."""

import json
import sys
from collections.abc import Callable, Mapping
from typing import NamedTuple, NoReturn

import click

from ninefold._cli.inputs import Inputs
from ninefold._cli.progress import Progress
from ninefold._formats.reader import read
from ninefold._formats.record import Record
from ninefold._grid import PuzzleError

NO_SOLUTION = 1
UNREADABLE = 2


class Answer(NamedTuple):
    text: str
    """What is printed without --json, less the final newline."""
    fields: Mapping[str, object]
    """What --json prints after `line`, `label` and `puzzle`."""
    solvable: bool = True
    """False makes the exit status 1."""


def report(inputs: Inputs, as_json: bool, answer: Callable[[Record], Answer], jobs: int = 1) -> NoReturn:
    """Print `answer` for every readable record, and exit.

    A PuzzleError from `answer` is reported in the record's place and makes the exit status 1.
    With several jobs `answer` runs in other processes, so it must be picklable.
    """
    status = 0
    with Progress() as progress:
        for source in inputs:
            with source.open() as stream:
                for record in read(stream.read()):
                    head = {"line": record.line, "label": record.label}
                    try:
                        puzzle = record.puzzle
                        text, fields, solvable = answer(record)
                        print(json.dumps({**head, "puzzle": puzzle, **fields}) if as_json else text)
                        status = max(status, 0 if solvable else NO_SOLUTION)
                    except PuzzleError as error:
                        click.echo(f"ninefold: {source.name}: {error}", err=True)
                        status = max(status, UNREADABLE if record.error else NO_SOLUTION)
                    progress.advance()
    sys.exit(status)
