"""The commands that make puzzles: generate, make-unique and minimize."""

import json
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

import ninefold
from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._board.symmetry import SYMMETRIES
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import (
    inputs_argument,
    jobs_option,
    json_option,
    seconds_option,
    seed_option,
    time_budget_option,
)
from ninefold._cli.records import as_text, as_value
from ninefold._cli.report import Answer, report
from ninefold._cli.session import Session
from ninefold._explaining.rating import LABELS
from ninefold._explaining.step import as_json as step_json
from ninefold._formats.record import Record
from ninefold._setting import generate as setting
from ninefold._setting.order import Order, Span, ordered
from ninefold._setting.production import batches
from ninefold._setting.seeds import random_seed
from ninefold._solving.puzzle import Puzzle, as_written
from ninefold._solving.solve import solve

_FELL_SHORT = 1
_symmetry_option = partial(
    click.option, "--symmetry", type=click.Choice(SYMMETRIES, case_sensitive=False), default="none"
)
_difficulty_option = click.option(
    "--difficulty", type=click.Choice(list(LABELS), case_sensitive=False), help="As `rate` has it."
)


def _span(_context: click.Context, _option: click.Parameter, text: str | None) -> Span | None:
    if text is None:
        return None
    if not (ends := re.fullmatch(r"(\d+(?:\.\d+)?)? *(-|\.\.|–|:|\+)? *(\d+(?:\.\d+)?)?", text.strip())):
        raise click.BadParameter("it must be a number, or a range such as 4-5.")
    low, high = (float(end) if end else None for end in (ends[1], ends[3]))
    return (low, high) if ends[2] else (low, low)


def _json_line(seed: int, with_steps: bool, puzzle: Puzzle) -> str:
    record = as_written(puzzle)
    fields = {"puzzle": as_value(record), "solution": solve(record).solution, "seed": seed}
    if with_steps:
        rating, steps = ninefold.rate(record), ninefold.explain(record)
        fields |= {"rating": rating.value, "technique": rating.technique, "difficulty": rating.label}
        fields["steps"] = list(map(step_json, steps))
    return json.dumps(fields)


def _text_line(puzzle: Puzzle) -> str:
    return puzzle if isinstance(puzzle, str) else as_text(puzzle)


def _lines_of(work: Callable[[Any], list[Puzzle]], line: Callable[[Puzzle], str], task: object) -> list[str]:
    """Steps take longer to find than a puzzle, so they too are a worker's job."""
    return list(map(line, work(task)))


class _KindOption(click.Option):
    """Lists the kinds only when asked for help, since they import every type of clue."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        from ninefold._setting.kinds import KINDS

        self.help = f"{', '.join(KINDS)}; or as in killer+x."
        return super().get_help_record(ctx)


@click.command()
@click.option("--count", "-n", type=click.IntRange(0), default=1, metavar="N", help="Make N puzzles.")
@click.option("--kind", cls=_KindOption, default="classic", metavar="KIND")
@click.option("--side", type=int, default=9, metavar="N", help="Of the grid.  [default: 9]")
@seed_option(help="The same seed gives the same puzzles.")
@_symmetry_option(help="Of the pattern of givens.")
@_difficulty_option
@click.option("--technique", metavar="NAME", help="The explanation uses this, and nothing harder.")
@click.option("--rating", callback=_span, metavar="RANGE", help="Such as 7.1, 4-5.5 or 9-.")
@click.option("--clues", callback=_span, metavar="RANGE", help="How many givens, such as 20 or 24-28.")
@click.option(
    "--pattern", metavar="CELLS", help="81 characters or a file of them: x for a given, . elsewhere."
)
@seconds_option(help="Stop early after this long, with exit status 1.")
@json_option
@click.option("--steps", is_flag=True, help="As --json, with each rating and explanation.")
@jobs_option
def generate(
    count: int,
    kind: str,
    side: int,
    seed: int | None,
    symmetry: str,
    difficulty: str | None,
    technique: str | None,
    rating: Span | None,
    clues: Span | None,
    pattern: str | None,
    time_budget: float | None,
    as_json: bool,
    steps: bool,
    jobs: int,
) -> None:
    """Make puzzles that have exactly one solution.

    A classic 9x9 puzzle is printed as 81 characters, and any other as a line of JSON.
    """
    seed = random_seed() if seed is None else seed
    try:
        pattern = Path(pattern).read_text("utf-8-sig") if pattern and os.path.isfile(pattern) else pattern
        order = ordered(kind, side, symmetry, difficulty, technique, rating, clues, pattern)
    except ValueError as error:
        raise click.UsageError(f"{error}.") from None
    made, line = 0, partial(_json_line, seed, steps) if as_json or steps else _text_line
    with Session([], as_json) as session:
        session.progress.total = count
        is_classic, apart = isinstance(order, Order), None
        if not is_classic:
            # Much of the work on other kinds is Python's, which threads do not share.
            from ninefold._cli.processes import spread_over

            apart = spread_over(min(jobs, count))
        spread = apart and (lambda work, tasks: apart(partial(_lines_of, work, line), tasks))
        found = batches(count, seed, order, time_budget, jobs * is_classic or 1, spread)
        try:
            for batch in filter(None, found):
                session.write("".join(f"{text}\n" for text in (batch if apart else map(line, batch))))
                session.progress.advance(len(batch))
                made += len(batch)
        except PuzzleError as error:
            raise click.ClickException(f"{error}.") from None
        if made < count:
            session.say(setting.shortfall(made, count, time_budget))
            session.status = _FELL_SHORT


def _completed(options: dict[str, Any], record: Record) -> Answer:
    made = ninefold.make_unique(record, **options)
    added = record.sudoku.givens.count(BLANK) - made.givens.count(BLANK)
    fields = {"unique": as_value(made), "added": added}
    return Answer(f"{as_text(made)}\t{added or 'none'} added", fields)


@click.command()
@inputs_argument
@_difficulty_option
@seed_option(default=0, help="Picks among the solutions.")
@_symmetry_option(help="Add givens in groups that keep this symmetry.")
@time_budget_option
@json_option
@jobs_option
def make_unique(inputs: Inputs, as_json: bool, jobs: int, **options: Any) -> None:
    """Add the fewest givens that leave a draft one solution."""
    report(inputs, as_json, partial(_completed, options), jobs, variants=True)


def _minimized(seed: int, symmetry: str, time_budget: float | None, record: Record) -> Answer:
    minimal = as_written(setting.minimize(record, seed=seed, symmetry=symmetry, time_budget=time_budget))
    before, after = (each._variant.givens if each._variant else each.puzzle for each in (record, minimal))
    givens, removed = len(after) - after.count(BLANK), after.count(BLANK) - before.count(BLANK)
    fields = {"minimal": as_value(minimal), "givens": givens, "removed": removed}
    return Answer(f"{as_text(minimal)}\t{givens} givens, {removed or 'none'} removed", fields)


@click.command()
@inputs_argument
@seed_option(default=0, help="Picks the order in which givens are tried.")
@_symmetry_option(help="Remove givens in groups that keep this symmetry.")
@time_budget_option
@json_option
@jobs_option
def minimize(
    inputs: Inputs, seed: int, symmetry: str, time_budget: float | None, as_json: bool, jobs: int
) -> None:
    """Remove the givens that a puzzle does not need."""
    report(inputs, as_json, partial(_minimized, seed, symmetry, time_budget), jobs, variants=True)
