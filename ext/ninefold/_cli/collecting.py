"""The commands for collections: canonical, dedupe, overlap, shuffle and neighbours."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, TypeVar

import click

from ninefold._cli.inputs import Inputs, resolve
from ninefold._cli.options import csv_option, inputs_argument, jobs_option, json_option, seed_option
from ninefold._cli.records import Failure, as_value, attempt, compact, head, labelled
from ninefold._cli.report import Answer, report
from ninefold._cli.session import Session
from ninefold._cli.sheet import Columns
from ninefold._collecting import forms
from ninefold._collecting.neighbours import neighbour_batches
from ninefold._formats.cells import counted
from ninefold._formats.record import Record, records_in
from ninefold._setting.seeds import random_seed
from ninefold._solving.puzzle import Puzzle

_SHUFFLES_AT_ONCE = 1000
_Found = TypeVar("_Found")


def _each(
    session: Session, work: Callable[[Record], _Found], fail: Callable[[Record, Failure], None] | None = None
) -> Iterator[tuple[Record, _Found]]:
    """The records for which `work` succeeds. The others are reported."""
    for found in session.batches():
        for record in records_in(found):
            if isinstance(outcome := attempt(work, record), Failure):
                (fail or session.fail)(record, outcome)
            else:
                yield record, outcome
            session.progress.advance()


def _again(record: Record, puzzle: Puzzle | None = None) -> str:
    """Its puzzle, or another in its place, on a line that can be read back with its label."""
    if not record._variant:
        return labelled(str(puzzle or record.puzzle), record)
    document = as_value(puzzle or record)
    label = {"label": record.label} if record.label not in ("", document.get("title")) else {}
    return compact(label | document)


def _canonical(record: Record) -> Answer:
    form = forms.canonical(record.puzzle)
    return Answer(labelled(form, record), {"canonical": form})


@click.command()
@inputs_argument
@json_option
@csv_option("canonical")
def canonical(inputs: Inputs, as_json: bool, columns: Columns) -> None:
    """Print the form that a puzzle shares with all its equivalents.

    Puzzles are equivalent if they differ only by relabelling the digits, transposing, and reordering bands,
    stacks and the lines within them. The form is the first of them in dictionary order.
    """
    report(inputs, as_json, _canonical, columns=columns)


@click.command()
@inputs_argument
@json_option
@csv_option()
def dedupe(inputs: Inputs, as_json: bool, columns: Columns) -> None:
    """Print each puzzle that is not equivalent to an earlier one."""
    seen: set[bytes] = set()
    dropped = 0
    with Session(inputs, as_json, variants=True, columns=columns) as session:
        for record, key in _each(session, forms.key_of):
            if key in seen:
                dropped += 1
            else:
                seen.add(key)
                session.answer(record, _again(record), {})
        session.say(f"kept {counted(len(seen), 'puzzle')}, and dropped {counted(dropped, 'duplicate')}")


@click.command()
@click.argument("first")
@click.argument("second")
@click.option("--invert", is_flag=True, help="Print the other puzzles of SECOND instead.")
@json_option
@csv_option("equivalent_line")
def overlap(first: str, second: str, invert: bool, as_json: bool, columns: Columns) -> None:
    """Print the puzzles of SECOND that have an equivalent in FIRST.

    Each comes with the line of that equivalent. This finds a leak from a training set into a test set.
    """
    if first == second == "-":
        raise click.UsageError("Only one of the two can be standard input.")
    known, searched = resolve((first, second))
    lines: dict[bytes, int] = {}
    shared = total = 0
    with Session([known], False, variants=True, exits=False) as reading:
        for record, key in _each(reading, forms.key_of, reading.complain):
            lines.setdefault(key, record.line)
    with Session([searched], as_json, variants=True, columns=columns and columns[invert:]) as session:
        session.status = reading.status
        for record, key in _each(session, forms.key_of):
            line = lines.get(key)
            shared, total = shared + bool(line), total + 1
            if line and not invert:
                text = f"{_again(record)}\tas line {line} of {known.name}"
                session.answer(record, text, {"equivalent_line": line})
            elif invert and not line:
                session.answer(record, _again(record), {})
        session.say(f"{shared:,} of {counted(total, 'puzzle')} had an equivalent in {known.name}")


def _until_failure(session: Session, record: Record, batches: Iterator[list[Any]]) -> Iterator[list[Any]]:
    while (batch := attempt(lambda _: next(batches, None), record)) is not None:
        if isinstance(batch, Failure):
            return session.fail(record, batch)
        yield batch


def _derive(
    inputs: Inputs, as_json: bool, derived: Callable[[Record], Iterator[list[Any]]], variants: bool
) -> None:
    """Prints new puzzles, each with the label of the one that it comes from."""
    with Session(inputs, as_json, variants) as session:
        for record, batches in _each(session, derived):
            source = head(record) | {"source": as_value(record)}
            for batch in _until_failure(session, record, batches):
                lines = (
                    json.dumps(source | {"puzzle": as_value(new)}) if as_json else _again(record, new)
                    for new in batch
                )
                session.write("".join(f"{line}\n" for line in lines))


@click.command()
@inputs_argument
@click.option("--count", "-n", type=click.IntRange(0), default=1, metavar="N", help="Make N from each.")
@seed_option(help="The same seed gives the same puzzles.")
@json_option
def shuffle(inputs: Inputs, count: int, seed: int | None, as_json: bool) -> None:
    """Print puzzles that are equivalent to each, drawn at random."""
    chosen = random_seed() if seed is None else seed

    def batches(record: Record) -> Iterator[list[Any]]:
        drawn = islice(forms.shuffles(record, chosen), count)
        return iter(lambda: list(islice(drawn, _SHUFFLES_AT_ONCE)), [])

    _derive(inputs, as_json, batches, variants=True)


@click.command()
@inputs_argument
@click.option("--remove", type=click.IntRange(0), default=1, show_default=True, metavar="M")
@click.option("--add", type=click.IntRange(0), default=1, show_default=True, metavar="N")
@json_option
@jobs_option
def neighbours(inputs: Inputs, remove: int, add: int, as_json: bool, jobs: int) -> None:
    """Print the proper puzzles that lack M of a puzzle's givens and have N others."""
    _derive(
        inputs, as_json, lambda record: neighbour_batches(record.puzzle, remove, add, jobs), variants=False
    )
