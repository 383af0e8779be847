"""The arguments and options that commands share."""

import click

from ninefold._cli.inputs import resolve
from ninefold._packed import thread_count

inputs_argument = click.argument(
    "inputs", nargs=-1, metavar="INPUT...", callback=lambda _context, _parameter, words: resolve(words)
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1),
    callback=lambda _context, _parameter, jobs: thread_count(jobs),
    metavar="N",
    help="Use up to N processors.  [default: all]",
)
