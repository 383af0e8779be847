"""The commands that reason like a person: hint, steps, explain and rate."""

import textwrap
from collections.abc import Iterable, Iterator
from functools import partial

import click

import ninefold
from ninefold._cli.inputs import Inputs
from ninefold._cli.options import csv_option, inputs_argument, jobs_option, json_option, time_budget_option
from ninefold._cli.records import as_text
from ninefold._cli.report import Answer, report
from ninefold._cli.sheet import Columns
from ninefold._explaining.names import Names, families, keys
from ninefold._explaining.step import Step, as_json
from ninefold._explaining.summary import Summary
from ninefold._formats.record import Record

_WIDTH = 100
_STAGES = ("where", "what", "why")
_FINISHED = "The puzzle is finished."


def _known_names(_context: click.Context, _parameter: click.Parameter, names: Names) -> Names:
    try:
        keys(names)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None
    return names


_names_option = partial(click.option, multiple=True, metavar="NAMES", callback=_known_names)
_without_option = _names_option(
    "--without", help=f"Leave out these techniques or families, separated by commas: {', '.join(families())}."
)


def _paragraph(text: str, lead: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))


def _argument(step: Step, indent: int) -> Iterator[str]:
    for substep in step.substeps:
        yield _paragraph(substep.why, " " * indent + "- ")
        yield from _argument(substep, indent + 2)


def _numbered(steps: Iterable[Step], record: Record) -> Iterator[str]:
    """The names of a variant's techniques are not well known, so each is explained where it first comes."""
    met: set[str] = set()
    for number, step in enumerate(steps, 1):
        if step.assumption:
            yield _paragraph(step.assumption)
        name = step.what if record._variant and step.technique not in met else f"{step.technique}."
        met.add(step.technique)
        yield _paragraph(f"{name} {step.why}", f"{number:3}. ")
        yield from _argument(step, 5)


def _hint(stage: str, without: Names, budget: float | None, record: Record) -> Answer:
    step = ninefold.hint(record, without=without, time_budget=budget)
    if step is None:
        return Answer(_FINISHED, {"step": None})
    lines = [_paragraph(getattr(step, name)) for name in _STAGES[: _STAGES.index(stage) + 1]]
    if step.assumption:
        lines.insert(0, _paragraph(step.assumption))
    if stage == "why":
        lines += _argument(step, 0)
    if stage != "where":
        lines.append("")  # keeps one puzzle's hint apart from the next
    return Answer("\n".join(lines), {"step": as_json(step)})


def _open_steps(without: Names, only: Names, budget: float | None, record: Record) -> Answer:
    found = ninefold.steps(record, without=without, only=only, time_budget=budget)
    none = f"No {'such ' * bool(without or only)}step is open."
    text = "\n".join([as_text(record), *(_numbered(found, record) if found else [none]), ""])
    return Answer(text, {"steps": [as_json(step) for step in found]})


def _explanation(without: Names, as_rated: bool, brief: bool, budget: float | None, record: Record) -> Answer:
    path = ninefold.explain(record, without=without, as_rated=as_rated, time_budget=budget)
    summary = Summary(path)
    if brief:
        return Answer(f"{as_text(record)}\t{summary}", {"summary": as_json(summary)})
    text = "\n".join([as_text(record), *_numbered(path, record), _FINISHED, ""])
    return Answer(text, {"steps": [as_json(step) for step in path], "summary": as_json(summary)})


def _rated(budget: float | None, record: Record) -> Answer:
    rating = ninefold.rate(record, time_budget=budget)
    fields = {"rating": rating.value, "technique": rating.technique, "difficulty": rating.label}
    return Answer(f"{as_text(record)}\t{rating.value:.1f}\t{rating.technique}", fields)


@click.command()
@inputs_argument
@click.option(
    "--stage",
    type=click.Choice(_STAGES),
    default="why",
    show_default=True,
    help="Stop after saying where to look, what technique to use, or why it works.",
)
@_without_option
@time_budget_option
@json_option
def hint(inputs: Inputs, stage: str, without: Names, time_budget: float | None, as_json: bool) -> None:
    """Show the easiest next step.

    If INPUT is a game in progress, the hint starts from its entries and pencil marks, and a mistake in them
    comes first. r2c7 is the cell in row 2 and column 7.
    """
    report(inputs, as_json, partial(_hint, stage, without, time_budget), variants=True)


@click.command()
@inputs_argument
@_names_option("--only", help="Look only for these techniques or families.")
@_without_option
@time_budget_option
@json_option
def steps(inputs: Inputs, only: Names, without: Names, time_budget: float | None, as_json: bool) -> None:
    """Show every step that is open now, easiest first.

    Is there an X-Wing here? Ask with --only x-wing.
    """
    report(inputs, as_json, partial(_open_steps, without, only, time_budget), variants=True)


@click.command()
@inputs_argument
@click.option("--as-rated", is_flag=True, help="Take the path of `rate`, which has the step that it names.")
@click.option("--summary", is_flag=True, help="Say only which techniques are used, and where it gets hard.")
@_without_option
@time_budget_option
@json_option
def explain(
    inputs: Inputs, as_rated: bool, summary: bool, without: Names, time_budget: float | None, as_json: bool
) -> None:
    """Show the steps to the solution.

    r2c7 is the cell in row 2 and column 7, and its candidates are the digits that it could still hold.
    Two cells see each other if they cannot hold the same digit, so a placed digit is removed from every cell
    that sees it. The steps do not mention this.
    """
    report(inputs, as_json, partial(_explanation, without, as_rated, summary, time_budget), variants=True)


@click.command()
@inputs_argument
@time_budget_option
@json_option
@csv_option("rating", "technique", "difficulty")
@jobs_option
def rate(inputs: Inputs, time_budget: float | None, as_json: bool, columns: Columns, jobs: int) -> None:
    """Print each puzzle, its rating and its hardest technique.

    Ratings are on the scale of Sudoku Explainer, from 1.0 to about 12. Those of variants are estimates.
    """
    report(inputs, as_json, partial(_rated, time_budget), jobs, variants=True, columns=columns)
