"""What a setter asks of a draft: candidates, needless and contradiction."""

from collections.abc import Callable
from functools import partial

import click

import ninefold
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import inputs_argument, jobs_option, json_option, time_budget_option
from ninefold._cli.records import printable
from ninefold._cli.report import Answer, report
from ninefold._clues.clue import Clue
from ninefold._formats.record import Record
from ninefold._model.document import clue_document


def _command(answer: Callable[[int, float | None, Record], Answer]) -> click.Command:
    """The answer's docstring is the command's help."""

    @click.command(help=answer.__doc__)
    @inputs_argument
    @time_budget_option
    @json_option
    @jobs_option
    def command(inputs: Inputs, time_budget: float | None, as_json: bool, jobs: int) -> None:
        report(inputs, as_json, partial(answer, jobs, time_budget), variants=True)

    return command


def _listed(record: Record, clues: list[Clue], otherwise: str) -> tuple[str, list[dict[str, object]]]:
    text = "\t".join(printable(record.sudoku.describe(clue)) for clue in clues)
    return text or otherwise, list(map(clue_document, clues))


@_command
def candidates(jobs: int, time_budget: float | None, record: Record) -> Answer:
    """Print the digits that each cell holds in some solution.

    The cells of a puzzle stand on one line, with spaces between them. With no solution, each is a full stop.
    """
    digits = ninefold.candidates(record, threads=jobs, time_budget=time_budget)
    cells = ["".join(SYMBOLS[digit] for digit in cell) or BLANK for cell in digits]
    return Answer(record.sudoku._in_alphabet(" ".join(cells)), {"candidates": digits}, any(digits))


@_command
def needless(jobs: int, time_budget: float | None, record: Record) -> Answer:
    """Name the clues that a unique solution does not need.

    Any one of them can go, though perhaps not two at once. Tabs stand between them.
    """
    clues = ninefold.needless(record, threads=jobs, time_budget=time_budget)
    text, documents = _listed(record, clues, "Every clue is needed.")
    return Answer(text, {"needless": documents})


@_command
def contradiction(jobs: int, time_budget: float | None, record: Record) -> Answer:
    """Name clues that contradict each other, in a puzzle with no solution.

    It takes all of them. Tabs stand between them.
    """
    if ninefold.count(record, 1, threads=jobs, time_budget=time_budget):
        return Answer("The puzzle has a solution.", {"contradiction": None})
    clues = ninefold.contradiction(record, threads=jobs, time_budget=time_budget)
    text, documents = _listed(record, clues, "The regions cannot be filled, whatever the clues.")
    fields = {"contradiction": documents, **({"note": clues.note} if clues.note else {})}
    return Answer("\t".join(filter(None, [clues.note, text])), fields, solvable=False)
