"""What a setter asks of a draft: candidates, needless and contradiction."""

from collections.abc import Callable, Sequence
from functools import partial

import click

import ninefold
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import inputs_argument, jobs_option, json_option, time_budget_option
from ninefold._cli.report import Answer, report
from ninefold._cli.session import printable
from ninefold._clues.clue import Clue
from ninefold._formats.record import Record
from ninefold._model.document import clue_document
from ninefold._model.sudoku import Sudoku

VERDICTS = {
    "unique": "unique: this is the only solution",
    "multiple": "multiple: this is one of several solutions; `ninefold candidates` shows what is open",
    "unsolvable": "unsolvable: there is no solution; `ninefold contradiction` names the clues",
    "invalid": "invalid: two givens clash; `ninefold contradiction` says which",
}


def draw_cells(cells: Sequence[str], sudoku: Sudoku) -> str:
    """A board of any shape for people, with its boxes if it has them."""
    board, widest = sudoku._board, max(map(len, cells))
    height, width = sudoku.box or (board.height, board.width)

    def part(row: int, left: int) -> str:
        found = (board.cell_at.get((row, column)) for column in range(left, left + width))
        return " ".join(("" if cell is None else cells[cell]).ljust(widest) for cell in found)

    lefts = range(0, board.width, width)
    rows = [f"| {' | '.join(part(row, left) for left in lefts)} |" for row in range(board.height)]
    border = "+" + f"{'-' * (len(part(0, 0)) + 2)}+" * len(lefts)
    bands = ["\n".join(rows[at : at + height]) for at in range(0, board.height, height)]
    return f"\n{border}\n".join(["", *bands, ""]).strip()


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
    return "\t".join(printable(record.sudoku.describe(clue)) for clue in clues) or otherwise, list(
        map(clue_document, clues)
    )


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


def checked(record: Record, limit: int) -> Answer:
    """What `check` says of a variant: the rules that its givens and entries break, and then its verdict."""
    sudoku = record.sudoku
    broken, count = ninefold.violations(record), ninefold.count(record, limit)
    lines = list(dict.fromkeys(each.text for each in broken))
    if count:
        amount = (
            "exactly one solution" if count == 1 else f"{'at least ' * (count == limit)}{count:,} solutions"
        )
        lines.append(f"The puzzle has {amount}.")
    elif not ninefold.violations(sudoku):
        clues = ninefold.contradiction(record)
        lines += filter(None, ["The puzzle has no solution.", clues.note])
        lines += ["These contradict each other, and it takes all of them:"] * bool(clues)
        lines += (f"  {sudoku.describe(clue)}" for clue in clues)
    solution = ninefold.solve(record) if count < 2 else None
    entries = zip(sudoku._in_alphabet(record.entries), (solution and solution.solution) or "", strict=False)
    wrong = [cell for cell, (entry, right) in enumerate(entries) if entry not in (BLANK, right)]
    lines += [f"Wrong entries: {sudoku._board.names(wrong)}."] * bool(wrong)
    fields = {
        "status": solution.status if solution else "multiple",
        "text": " ".join(line.strip() for line in lines),
        "solution_count": count,
        "violations": [{"cells": each.cells, "text": each.text} for each in broken],
        "wrong": wrong,
    }
    heading = record.label or sudoku._kind.capitalize()
    return Answer("\n  ".join(map(printable, [heading, *lines])), fields, count > 0)
