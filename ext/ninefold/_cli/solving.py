"""The commands that go through puzzles in bulk: solve, count and convert."""

import click

from ninefold._cli.inputs import Inputs
from ninefold._cli.options import inputs_argument, json_option
from ninefold._cli.report import Answer, report


@click.command()
@inputs_argument
@json_option
def convert(inputs: Inputs, as_json: bool) -> None:
    """Print each puzzle as a line of 81 characters."""
    report(inputs, as_json, lambda record: Answer(record.puzzle, {}))
