"""The arguments and options that commands share."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import click

from ninefold._cli.inputs import resolve
from ninefold._formats.choosing import FORMATS
from ninefold._setting.seeds import LARGEST_SEED
from ninefold._solving.packed import thread_count

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _seconds(_context: click.Context, _option: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not seconds > 0:  # a range would let NaN through
        raise click.BadParameter("it must be more than 0 seconds.")
    return seconds


def _keep(context: click.Context, option: click.Parameter, value: object) -> None:
    context.meta.setdefault("reading", {})[option.name] = value


def inputs_argument(command: _Command) -> _Command:
    """With the options that say how they are read, which reach the command as fields of each Input."""
    option = partial(click.option, is_eager=True, expose_value=False, callback=_keep)
    for decorate in (
        option("--ignore-unread", is_flag=True, help="Answer with the clues read, if some rule was not."),
        option(
            "--format",
            type=click.Choice(FORMATS),
            help="Each line is a puzzle; other lines are prose; or the whole input is one puzzle.",
        ),
        click.argument(
            "inputs",
            nargs=-1,
            metavar="INPUT...",
            callback=lambda context, _parameter, words: resolve(words, **context.meta["reading"]),
        ),
    ):
        command = decorate(command)
    return command


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
seed_option = partial(click.option, "--seed", type=click.IntRange(0, LARGEST_SEED), metavar="S")
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1),
    callback=lambda _context, _parameter, jobs: thread_count(jobs),
    metavar="N",
    help="Use up to N processors.  [default: all]",
)
seconds_option = partial(click.option, "--time-budget", type=float, callback=_seconds, metavar="SECONDS")
time_budget_option = seconds_option(help="Give up on a puzzle after this long, with exit status 1.")


def csv_option(*columns: str) -> Callable[[Any], Any]:
    """The command gets the `columns` that it adds, or None without the flag."""
    return click.option(
        "--csv",
        "columns",
        is_flag=True,
        callback=lambda _context, _parameter, wanted: columns if wanted else None,
        help="Print CSV that keeps the input's other columns.",
    )
