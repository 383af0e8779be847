"""The `check` command."""

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import fill, indent

import click

import ninefold
from ninefold._board.classic import BLANK, CELLS, FEWEST_GIVENS, cell_name
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import inputs_argument, jobs_option, json_option, time_budget_option
from ninefold._cli.output import draw
from ninefold._cli.records import printable
from ninefold._cli.report import Answer, report
from ninefold._diagnosis.diagnose import Diagnosis, as_fields, diagnose
from ninefold._diagnosis.repairs import Repair, givens_of
from ninefold._formats.record import Record
from ninefold._solving.packed import MOST_PER_SEARCH

_REPAIRS_IN_FULL = 5


@click.command()
@inputs_argument
@click.option(
    "--limit",
    type=click.IntRange(2, MOST_PER_SEARCH),
    default=1000,
    metavar="N",
    help="Stop counting at N solutions.  [default: 1000]",
)
@time_budget_option
@json_option
@jobs_option
def check(inputs: Inputs, limit: int, time_budget: float | None, as_json: bool, jobs: int) -> None:
    """Say what is wrong with a puzzle, and find the typo.

    A saved game's entries are checked too.
    """
    report(inputs, as_json, partial(_answer, limit, time_budget), jobs, variants=True)


def _answer(limit: int, time_budget: float | None, record: Record) -> Answer:
    return _of_variant(limit, time_budget, record) if record._variant else _of_classic(limit, record)


def _of_variant(limit: int, time_budget: float | None, record: Record) -> Answer:
    """The rules that its givens and entries break, and then its verdict."""
    sudoku, (status, solution) = record.sudoku, ninefold.solve(record, time_budget=time_budget)
    broken, wrong, count = ninefold.violations(record), [], int(bool(solution))
    lines = list(dict.fromkeys(each.text for each in broken))
    if status == "multiple":
        count = ninefold.count(record, limit, time_budget=time_budget)
        lines.append(f"The puzzle has {'at least ' * (count == limit)}{count:,} solutions.")
    elif solution:
        entries = zip(sudoku._in_alphabet(record.entries), solution, strict=False)
        wrong = [cell for cell, (entry, right) in enumerate(entries) if entry not in (BLANK, right)]
        lines.append("The puzzle has exactly one solution.")
        lines += [f"Wrong entries: {sudoku._board.names(wrong)}."] * bool(wrong)
    elif not ninefold.violations(sudoku):
        clues = ninefold.contradiction(record, time_budget=time_budget)
        lines += filter(None, ["The puzzle has no solution.", clues.note])
        lines += ["These contradict each other, and it takes all of them:"] * bool(clues)
        lines += (f"  {sudoku.describe(clue)}" for clue in clues)
    fields = {
        "status": status,
        "text": " ".join(line.strip() for line in lines),
        "solution_count": count,
        "violations": [{"cells": each.cells, "text": each.text} for each in broken],
        "wrong": wrong,
    }
    heading = record.label or sudoku._kind.capitalize()
    return Answer("\n  ".join(map(printable, [heading, *lines])), fields, count > 0)


def _of_classic(limit: int, record: Record) -> Answer:
    diagnosis = diagnose(record.puzzle, record.entries, limit=limit)
    heading = f"{record.puzzle}  {printable(record.label)}".rstrip()
    findings = indent("\n".join(_findings(record, diagnosis)), "  ")
    return Answer(f"{heading}\n{findings}", as_fields(diagnosis), diagnosis.solution is not None)


def _findings(record: Record, diagnosis: Diagnosis) -> Iterator[str]:
    for clash in diagnosis.clashes:
        yield f"The digit {clash.digit} is given more than once in {clash.unit}: {_names(clash.cells)}."
    if not diagnosis.clashes:
        yield diagnosis.text
    givens = len(givens_of(record.puzzle))
    if diagnosis.status == "multiple" and givens < FEWEST_GIVENS:
        yield f"A proper puzzle needs at least {FEWEST_GIVENS} givens, and this has {givens}."
    elif diagnosis.ambiguous:
        yield _wrapped(f"Two of them differ at {_names(diagnosis.ambiguous)}.")

    if diagnosis.repairs:
        yield from _repairs(diagnosis.repairs)
    elif diagnosis.status != "unique":
        yield "No single change makes it proper."
    if diagnosis.contradiction:
        yield f"These {len(diagnosis.contradiction)} givens contradict each other, and it takes all of them:"
        yield draw("".join(record.puzzle[c] if c in diagnosis.contradiction else BLANK for c in CELLS))

    if diagnosis.wrong:
        wrong = ", ".join(f"{record.entries[cell]} at {cell_name(cell)}" for cell in diagnosis.wrong)
        yield _wrapped(f"Wrong entries: {wrong}.")
    elif diagnosis.solution and givens_of(record.entries):
        yield "No entry is wrong."


def _repairs(repairs: Sequence[Repair]) -> Iterator[str]:
    if len(repairs) == 1:
        yield "One single change makes it proper:"
    else:
        yield f"{len(repairs)} single changes make it proper. Likeliest first:"
    for place, repair in enumerate(repairs[:_REPAIRS_IN_FULL], 1):
        yield f"{place}. {repair.text}\n   {repair.puzzle}"
    if rest := [repair.text[0].lower() + repair.text[1:] for repair in repairs[_REPAIRS_IN_FULL:]]:
        yield _wrapped(f"Or {'; '.join(rest)}.")


def _names(cells: Sequence[int]) -> str:
    return ", ".join(map(cell_name, cells))


def _wrapped(text: str) -> str:
    return fill(text, 84)
