"""The arguments and options that commands share."""

import os

import click

from ninefold._cli.inputs import resolve


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


inputs_argument = click.argument(
    "inputs", nargs=-1, metavar="INPUT...", callback=lambda _context, _parameter, words: resolve(words)
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    default=_processors,
    metavar="N",
    help="Use N processors.  [default: all]",
)
