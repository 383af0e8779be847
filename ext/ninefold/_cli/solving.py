"""The commands that go through packed puzzles in bulk: solve, count and convert."""

import json
import time
from array import array
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice
from typing import TYPE_CHECKING, Literal, NamedTuple

import click

import ninefold
from ninefold._board.classic import has_clash
from ninefold._cli import NO_SOLUTION
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import csv_option, inputs_argument, jobs_option, json_option, time_budget_option
from ninefold._cli.output import draw
from ninefold._cli.records import as_text, head
from ninefold._cli.report import Answer, report, report_one
from ninefold._cli.session import Session
from ninefold._cli.sheet import Columns
from ninefold._formats.record import Found, Record, packed, records_in
from ninefold._formats.scan import print_lines
from ninefold._solving.packed import MOST_PER_SEARCH, solve_packed

if TYPE_CHECKING:
    from ninefold._formats.foreign.writers import Format

_SLICE_SECONDS = 0.2
_STATUSES = ("unsolvable", "unique", "multiple", "invalid")
_INVALID = _STATUSES.index("invalid")
_VERDICTS = {
    "unique": "unique: this is the only solution",
    "multiple": "multiple: this is one of several solutions; `ninefold check` looks for the missing given",
    "unsolvable": "unsolvable: there is no solution; `ninefold check` looks for the typo",
    "invalid": "invalid: two givens clash; `ninefold check` says which",
}
_SEVERAL_OF_A_VARIANT = "multiple: this is one of several solutions; `ninefold candidates` shows what is open"


class _Slice(NamedTuple):
    puzzles: bytes
    records: Iterator[Record]
    """The same puzzles with their lines and labels, which only --json and --csv pay for."""


def _cannot_be_packed(found: Found) -> bool:
    return isinstance(found, Record) and not found._is_classic


def _slices(session: Session, answer: Callable[[Record], Answer]) -> Iterator[_Slice]:
    """The classic puzzles, as many at a time as the caller gets through in a moment.

    Damage is reported on the way, and so is the `answer` for each variant.
    """
    size = 1
    for batch in session.batches():
        for apart, group in groupby(batch, _cannot_be_packed):
            found = list(group)
            records = records_in(found)
            if apart:
                for record in records:
                    report_one(session, answer, record)
                continue
            puzzles = packed(found)
            start = 0
            while part := puzzles[start : start + 81 * size]:
                began = time.perf_counter()
                yield _Slice(part, islice(records, len(part) // 81))
                pace = len(part) / 81 / max(time.perf_counter() - began, 1e-6)
                size = max(1, min(8 * size, int(pace * _SLICE_SECONDS)))
                start += len(part)
                session.progress.advance(len(part) // 81)


def _doubts(record: Record) -> str:
    if not record.warnings and record.doubtful is None:
        return ""
    fields = head(record)
    return "".join(
        f', "{key}": {json.dumps(fields[key])}' for key in ("doubtful", "warnings") if key in fields
    )


def _json_lines(records: Iterator[Record], fields: Callable[[int, Record], str]) -> str:
    """Written out by hand because `json.dumps` takes longer than solving. Only a label needs escapes."""
    return "".join(
        f'{{"line": {record.line}, "label": {json.dumps(record.label)}, "puzzle": "{record.puzzle}"'
        f"{_doubts(record)}{fields(place, record)}}}\n"
        for place, record in enumerate(records)
    )


def _with_fields(session: Session, records: Iterator[Record], fields: Callable[[int, Record], str]) -> str:
    """`fields` gives the members of a JSON object, each after a comma."""
    if not (sheet := session.sheet):
        return _json_lines(records, fields)
    return "".join(
        sheet.row(record, record.puzzle, json.loads(f"{{{fields(place, record)[1:]}}}"))
        for place, record in enumerate(records)
    )


def _statuses(puzzles: bytes, counts: "array[int]") -> bool:
    """Turns counts into indices of _STATUSES. False if some puzzle has no solution."""
    # Searching the bytes is many times quicker than searching the array, and no count is over 2.
    if counts.tobytes().count(0) == (counts.itemsize - 1) * len(counts):
        return True
    for place, found in enumerate(counts):
        if not found and has_clash(puzzles[81 * place : 81 * place + 81].decode()):
            counts[place] = _INVALID
    return False


def _solved(session: Session, part: _Slice, solutions: bytes, statuses: "array[int]") -> str | bytes:
    def fields(place: int, _: Record) -> str:
        status = _STATUSES[statuses[place]]
        line = f'"{solutions[81 * place : 81 * place + 81].decode()}"'
        return f', "status": "{status}", "solution": {line if status in ("unique", "multiple") else "null"}'

    if session.as_json or session.sheet:
        return _with_fields(session, part.records, fields)
    if session.alone and session.on_terminal and len(statuses) == 1:
        return f"{draw(solutions.decode(), part.puzzles.decode())}\n{_VERDICTS[_STATUSES[statuses[0]]]}\n"
    return print_lines(
        solutions, statuses, {code: f"\t{name}\n".encode() for code, name in enumerate(_STATUSES)}
    )


def _drawn_variant(result: "ninefold.Result", sudoku: "ninefold.Sudoku") -> Iterator[str]:
    yield draw(result.solution or sudoku._in_alphabet(sudoku.givens), sudoku.givens, sudoku)
    for layer in sudoku.layers if result.solution else ():
        values = result.layers[layer.name]
        yield f"{layer.name}: {values}" if layer.shape else f"{layer.name}:\n{draw(values, '', sudoku)}"
    yield _SEVERAL_OF_A_VARIANT if result.status == "multiple" else _VERDICTS[result.status]


def _solve_variant(session: Session, jobs: int, time_budget: float | None, record: Record) -> Answer:
    status, solution = result = ninefold.solve(record, threads=jobs, time_budget=time_budget)
    if session.alone and session.on_terminal:
        text = "\n".join(_drawn_variant(result, record.sudoku))
    else:
        layers = (f"{name}:{values}" for name, values in result.layers.items())
        text = "\t".join([solution or as_text(record), status, *layers])
    fields = {"status": status, "solution": solution, **({"layers": result.layers} if result.layers else {})}
    return Answer(text, fields, solution is not None)


@click.command()
@inputs_argument
@click.option("--any", "any_solution", is_flag=True, help="Of several solutions take any, not the smallest.")
@time_budget_option
@json_option
@csv_option("status", "solution")
@jobs_option
def solve(
    inputs: Inputs, any_solution: bool, time_budget: float | None, as_json: bool, columns: Columns, jobs: int
) -> None:
    """Print each puzzle's solution and status.

    The status is unique, multiple, unsolvable, or invalid if two givens clash. A puzzle without a solution
    is printed as it is. One puzzle on a terminal is drawn as a grid.
    """
    with Session(inputs, as_json, variants=True, columns=columns) as session:
        for part in _slices(session, partial(_solve_variant, session, jobs, time_budget)):
            solutions, counts = solve_packed(part.puzzles, threads=jobs, smallest=not any_solution)
            if not _statuses(part.puzzles, counts):
                session.status = max(session.status, NO_SOLUTION)
            session.write(_solved(session, part, solutions, counts))


def _counted(session: Session, part: _Slice, counts: "array[int]", limit: int) -> str | bytes:
    def fields(place: int, _: Record) -> str:
        return f', "count": {counts[place]}, "at_limit": {"true" if counts[place] == limit else "false"}'

    if session.as_json or session.sheet:
        return _with_fields(session, part.records, fields)
    endings = {found: f"\t{'>=' if found == limit else ''}{found}\n".encode() for found in set(counts)}
    return print_lines(part.puzzles, counts, endings)


def _count_one(limit: int, jobs: int, time_budget: float | None, record: Record) -> Answer:
    found = ninefold.count(record, limit, threads=jobs, time_budget=time_budget)
    text = f"{as_text(record)}\t{'>=' if found == limit else ''}{found}"
    return Answer(text, {"count": found, "at_limit": found == limit}, found > 0)


@click.command()
@inputs_argument
@click.option(
    "--limit",
    type=click.IntRange(1, MOST_PER_SEARCH),
    default=1_000_000,
    metavar="N",
    help="Stop at N solutions, and print >=N.  [default: 1000000]",
)
@time_budget_option
@json_option
@csv_option("count", "at_limit")
@jobs_option
def count(
    inputs: Inputs, limit: int, time_budget: float | None, as_json: bool, columns: Columns, jobs: int
) -> None:
    """Print each puzzle and how many solutions it has."""
    count_one = partial(_count_one, limit, jobs, time_budget)
    if time_budget:  # each puzzle needs a clock of its own
        return report(inputs, as_json, count_one, variants=True, columns=columns)
    with Session(inputs, as_json, variants=True, columns=columns) as session:
        for part in _slices(session, count_one):
            if len(part.puzzles) == 81:  # `count` can share one search among threads
                counts = array("I", [ninefold.count(part.puzzles.decode(), limit, threads=jobs)])
            else:
                counts = solve_packed(part.puzzles, limit, threads=jobs, smallest=False)[1]
            if 0 in counts:
                session.status = max(session.status, NO_SOLUTION)
            session.write(_counted(session, part, counts, limit))


def _progress_fields(_: int, record: Record) -> str:
    entries = f', "entries": "{record.entries}"' if record.entries.strip(".") else ""
    return entries + (f', "marks": {json.dumps(record.marks)}' if record.marks else "")


def _written(form: "Format", site: str, record: Record) -> Answer:
    text = ninefold.write(record, form, site=site)
    return Answer(text, {"text": text})


@click.command()
@inputs_argument
@click.option(
    "--to",
    "form",
    type=click.Choice(["line", "json", "link", "fpuzzles", "sudokupad", "iss"], case_sensitive=False),
    default="line",
    help="81 characters, which only a classic puzzle fits; our JSON; a share link; a link to f-puzzles"
    " or SudokuPad; or an ISS string.",
)
@click.option(
    "--site",
    metavar="URL",
    default="http://localhost:8000/",
    show_default=True,
    help="The address of the page that a share link opens.",
)
@json_option
def convert(inputs: Inputs, form: "Format | Literal['line']", site: str, as_json: bool) -> None:
    """Print each puzzle on a line, by default as 81 characters.

    With --json, a game in progress keeps its entries and pencil marks.
    """
    if form != "line":
        return report(inputs, as_json, partial(_written, form, site), variants=True)
    with Session(inputs, as_json, refusal="81 characters cannot hold it; use --to json") as session:
        for part in _slices(session, partial(_written, "json", site)):
            if as_json:
                session.write(_json_lines(part.records, _progress_fields))
            else:
                session.write(
                    print_lines(part.puzzles, array("I", [0]) * (len(part.puzzles) // 81), {0: b"\n"})
                )
