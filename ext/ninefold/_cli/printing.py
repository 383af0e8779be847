"""The svg command, and what it shares with book."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

from ninefold._board.errors import PuzzleError
from ninefold._cli.files import check_folder, write_files
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import inputs_argument, time_budget_option
from ninefold._cli.records import Failure, attempt
from ninefold._cli.session import Session
from ninefold._drawing.picture import legend, picture
from ninefold._drawing.svg import as_svg
from ninefold._formats.record import Record, records_in
from ninefold._solving.solve import solve

MOST_PUZZLES = 10_000


def _solution(time_budget: float | None, record: Record) -> str:
    status, solution = solve(record, time_budget=time_budget)
    if status == "unique" and solution:
        return solution
    raise PuzzleError(f"the puzzle has {'more than one' if solution else 'no'} solution")


def proper(session: Session, time_budget: float | None) -> Iterator[tuple[Record, str]]:
    """Each puzzle with its solution. Unless all have exactly one, the command ends with nothing written."""
    records: list[Record] = []
    for found in session.batches():
        records += records_in(found)
        if len(records) > MOST_PUZZLES:
            raise click.UsageError(f"At most {MOST_PUZZLES:,} puzzles can be drawn at once.")
    for record in records:
        if isinstance(outcome := attempt(partial(_solution, time_budget), record), Failure):
            session.complain(record, outcome)
        else:
            yield record, outcome
        session.progress.advance()
    if session.status:
        session.say("nothing was written, since every puzzle must have exactly one solution")
        sys.exit(session.status)


@click.command()
@inputs_argument
@click.option(
    "--output", "-o", type=click.Path(file_okay=False, path_type=Path), required=True, help="A folder."
)
@time_budget_option
def svg(inputs: Inputs, output: Path, time_budget: float | None) -> None:
    """Draw each puzzle and its solution as SVG files.

    They are puzzle-001.svg, solution-001.svg and so on. Each puzzle's file and label are printed.
    """
    check_folder(output)
    with Session(inputs, False, variants=True) as session:
        puzzles = list(proper(session, time_budget))
        width = max(len(str(len(puzzles))), 3)
        named = {f"{number:0{width}}.svg": puzzle for number, puzzle in enumerate(puzzles, 1)}

        def drawings() -> Iterator[tuple[Path, bytes]]:
            for name, (record, solution) in named.items():
                sudoku = record.sudoku
                yield output / f"puzzle-{name}", as_svg(picture(sudoku), legend(sudoku)).encode()
                yield output / f"solution-{name}", as_svg(picture(sudoku, solution)).encode()
                session.progress.advance()

        session.progress.total = 2 * len(puzzles)
        output.mkdir(parents=True, exist_ok=True)
        write_files(drawings())
        for name, (record, _) in named.items():
            session.write(f"{output / f'puzzle-{name}'}\t{record.label}".rstrip() + "\n")
